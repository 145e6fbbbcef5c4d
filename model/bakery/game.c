#include "model/bakery/game.h"

const Name PHASES[PHASE_COUNT] = {
    {"appeased", "Appeased"},
    {"awoken", "Awoken"},
    {"displeased", "Displeased"},
    {"angered", "Angered"},
};
const Vocabulary PHASE_WORDS = VOCABULARY(PHASES);

const Name SEASONS[SEASON_COUNT] = {
    {"none", "No season"},      {"christmas", "Christmas"},
    {"halloween", "Halloween"}, {"valentines", "Valentine's day"},
    {"easter", "Easter"},       {"fools", "Business day"},
};
const Vocabulary SEASON_WORDS = VOCABULARY(SEASONS);

const Name HUNT_ACHIEVEMENTS[HUNT_COUNT] = {{"hide-seek-champion", "Hide & seek champion"},
                                            {"spooky-cookies", "Spooky cookies"},
                                            {"let-it-snow", "Let it snow"}};
const Vocabulary HUNT_ACHIEVEMENT_WORDS = VOCABULARY(HUNT_ACHIEVEMENTS);

const Name LUMP_TYPES[LUMP_COUNT] = {
    {"normal", "Normal"}, {"bifurcated", "Bifurcated"},   {"golden", "Golden"},
    {"meaty", "Meaty"},   {"caramelized", "Caramelized"},
};
const Vocabulary LUMP_WORDS = VOCABULARY(LUMP_TYPES);

const Name EFFECTS[EFFECT_COUNT] = {
    {"frenzy", "Frenzy"},
    {"lucky", "Lucky"},
    {"clot", "Clot"},
    {"ruin", "Ruin"},
    {"elder-frenzy", "Elder frenzy"},
    {"chain", "Cookie chain"},
    {"storm", "Cookie storm"},
    {"click-frenzy", "Click frenzy"},
    {"building-special", "Building special"},
    {"cursed-finger", "Cursed finger"},
    {"dragon-harvest", "Dragon Harvest"},
    {"dragonflight", "Dragonflight"},
    {"everything-must-go", "Everything must go"},
    {"sugar-lump", "Sugar lump"},
    {"blab", "Blab"},
    {"storm-drop", "Storm drop"},
};
static const char *const EFFECT_NICKNAMES[EFFECT_COUNT] = {
    [EFFECT_BUILDING_SPECIAL] = "Building", [EFFECT_ELDER_FRENZY] = "Elder"};
const Vocabulary EFFECT_WORDS = NICKNAMED_VOCABULARY(EFFECTS, EFFECT_NICKNAMES);

const Name AURAS[AURA_COUNT] = {
    {"none", "No aura"},
    {"breath-of-milk", "Breath of Milk"},
    {"dragon-cursor", "Dragon Cursor"},
    {"elder-battalion", "Elder Battalion"},
    {"reaper-of-fields", "Reaper of Fields"},
    {"earth-shatterer", "Earth Shatterer"},
    {"master-of-the-armory", "Master of the Armory"},
    {"fierce-hoarder", "Fierce Hoarder"},
    {"dragon-god", "Dragon God"},
    {"arcane-aura", "Arcane Aura"},
    {"dragonflight", "Dragonflight"},
    {"ancestral-metamorphosis", "Ancestral Metamorphosis"},
    {"unholy-dominion", "Unholy Dominion"},
    {"epoch-manipulator", "Epoch Manipulator"},
    {"mind-over-matter", "Mind Over Matter"},
    {"radiant-appetite", "Radiant Appetite"},
    {"dragons-fortune", "Dragon's Fortune"},
    {"dragons-curve", "Dragon's Curve"},
    {"reality-bending", "Reality Bending"},
    {"dragon-orbs", "Dragon Orbs"},
    {"supreme-intellect", "Supreme Intellect"},
    {"dragon-guts", "Dragon Guts"},
};
const char *const AURA_NICKNAMES[AURA_COUNT] = {
    [AURA_BREATH_OF_MILK] = "Milk",
    [AURA_ELDER_BATTALION] = "Battalion",
    [AURA_REAPER_OF_FIELDS] = "Reaper",
    [AURA_ARCANE_AURA] = "Arcane",
    [AURA_ANCESTRAL_METAMORPHOSIS] = "Ancestral",
    [AURA_UNHOLY_DOMINION] = "Unholy",
    [AURA_EPOCH_MANIPULATOR] = "Epoch",
    [AURA_RADIANT_APPETITE] = "Radiant",
    [AURA_DRAGONS_CURVE] = "Curve",
    [AURA_REALITY_BENDING] = "Bend",
    [AURA_SUPREME_INTELLECT] = "Intel",
};
const Vocabulary AURA_WORDS = NICKNAMED_VOCABULARY(AURAS, AURA_NICKNAMES);

const Name GODS[GOD_COUNT] = {
    {"none", "No god"},         {"holobore", "Holobore"}, {"vomitrax", "Vomitrax"},
    {"godzamok", "Godzamok"},   {"cyclius", "Cyclius"},   {"selebrak", "Selebrak"},
    {"dotjeiess", "Dotjeiess"}, {"muridal", "Muridal"},   {"jeremy", "Jeremy"},
    {"mokalsium", "Mokalsium"}, {"skruuia", "Skruuia"},   {"rigidel", "Rigidel"},
};
static const char *const GOD_TITLES[GOD_COUNT] = {
    [GOD_HOLOBORE] = "Spirit of Asceticism",  [GOD_VOMITRAX] = "Spirit of Decadence",
    [GOD_GODZAMOK] = "Spirit of Ruin",        [GOD_CYCLIUS] = "Spirit of Ages",
    [GOD_SELEBRAK] = "Spirit of Festivities", [GOD_DOTJEIESS] = "Spirit of Creation",
    [GOD_MURIDAL] = "Spirit of Labor",        [GOD_JEREMY] = "Spirit of Industry",
    [GOD_MOKALSIUM] = "Mother Spirit",        [GOD_SKRUUIA] = "Spirit of Scorn",
    [GOD_RIGIDEL] = "Spirit of Order",
};
const Vocabulary GOD_WORDS = NICKNAMED_VOCABULARY(GODS, GOD_TITLES);

const UpgradeInfo UPGRADES[UPGRADE_COUNT] = {
    {"lucky-day", "Lucky day", 52},
    {"serendipity", "Serendipity", 53},
    {"one-mind", "One mind", 69},
    {"communal-brainsweep", "Communal brainsweep", 71},
    {"elder-pact", "Elder Pact", 73},
    {"elder-covenant", "Elder Covenant", 84},
    {"get-lucky", "Get lucky", 86},
    {"golden-goose-egg", "Golden goose egg", 222},
    {"starspawn", "Starspawn", 269},
    {"starterror", "Starterror", 271},
    {"starlove", "Starlove", 272},
    {"startrade", "Startrade", 273},
    {"heavenly-luck", "Heavenly luck", 282},
    {"lasting-fortune", "Lasting fortune", 283},
    {"golden-switch", "Golden switch", 331},
    {"distilled-essence-of-redoubled-luck", "Distilled essence of redoubled luck", 397},
    {"stevia-caelestis", "Stevia Caelestis", 408},
    {"diabetica-daemonicus", "Diabetica Daemonicus", 409},
    {"sucralosia-inutilis", "Sucralosia Inutilis", 410},
    {"lucky-digit", "Lucky digit", 411},
    {"lucky-number", "Lucky number", 412},
    {"lucky-payout", "Lucky payout", 413},
    {"sugar-aging-process", "Sugar aging process", 451},
    {"green-yeast-digestives", "Green yeast digestives", 473},
    {"ichor-syrup", "Ichor syrup", 475},
    {"sacrificial-rolling-pins", "Sacrificial rolling pins", 87},
    {"heavenly-chip-secret", "Heavenly chip secret", 129},
    {"santas-bottomless-bag", "Santa's bottomless bag", 163},
    {"season-switcher", "Season switcher", 181},
    {"eternal-seasons", "Eternal seasons", 186},
    {"decisive-fate", "Decisive fate", 284},
    {"starter-kit", "Starter kit", 288},
    {"starter-kitchen", "Starter kitchen", 289},
    {"elderwort-biscuits", "Elderwort biscuits", 470},
    {"bakeberry-cookies", "Bakeberry cookies", 471},
    {"duketater-cookies", "Duketater cookies", 472},
    {"fern-tea", "Fern tea", 474},
    {"wheat-slims", "Wheat slims", 476},
    {"cosmic-beginners-luck", "Cosmic beginner's luck", 591},
    {"dragon-fang", "Dragon fang", 650},
    {"dragon-teddy-bear", "Dragon teddy bear", 651},
};
const Vocabulary UPGRADE_WORDS = VOCABULARY(UPGRADES);

const UpgradeInfo CHEATS[CHEAT_COUNT] = {
    {"ultrascience", "Ultrascience", 79},
    {"gold-hoard", "Gold hoard", 83},
    {"neuromancy", "Neuromancy", 91},
    {"perfect-idling", "Perfect idling", 124},
    {"wrinkler-doormat", "Wrinkler doormat", 142},
    {"reindeer-season", "Reindeer season", 167},
    {"magic-shenanigans", "Magic shenanigans", 208},
    {"occult-obstruction", "Occult obstruction", 398},
    {"glucose-charged-air", "Glucose-charged air", 399},
    {"turbo-charged-soil", "Turbo-charged soil", 459},
    {"a-really-good-guide-book", "A really good guide book", 644},
};
const Vocabulary CHEAT_WORDS = VOCABULARY(CHEATS);

const BuffInfo BUFFS[BUFF_KINDS] = {
    {"dragonflight", "Dragonflight", 7},
    {"sugar-blessing", "Sugar blessing", 11},
    {"magic-adept", "Magic adept", 16},
    {"magic-inept", "Magic inept", 17},
    {"frenzy", "Frenzy", 0},
    {"elder-frenzy", "Elder frenzy", 1},
    {"clot", "Clot", 2},
    {"dragon-harvest", "Dragon Harvest", 3},
    {"everything-must-go", "Everything must go", 4},
    {"cursed-finger", "Cursed finger", 5},
    {"click-frenzy", "Click frenzy", 6},
    {"storm", "Cookie storm", 8},
    {"building-special", "Building special", 9},
    {"building-debuff", "Building debuff", 10},
    {"hagglers-luck", "Haggler's luck", 12},
    {"hagglers-misery", "Haggler's misery", 13},
    {"crafty-pixies", "Crafty pixies", 14},
    {"nasty-goblins", "Nasty goblins", 15},
    {"devastation", "Devastation", 18},
    {"sugar-frenzy", "Sugar frenzy", 19},
    {"loan", "Loan", 20},
    {"other", "Another buff", -1},
};
const Vocabulary BUFF_WORDS = {&BUFFS[0].key, &BUFFS[0].name, sizeof BUFFS[0], BUFF_COUNT, NULL};
const Vocabulary BUFF_KIND_WORDS = VOCABULARY(BUFFS);

const BuildingInfo BUILDINGS[BUILDING_COUNT] = {
    {"cursor", "Cursor", 15},
    {"grandma", "Grandma", 100},
    {"farm", "Farm", 1100},
    {"mine", "Mine", 12000},
    {"factory", "Factory", 130000},
    {"bank", "Bank", 1400000},
    {"temple", "Temple", 20000000},
    {"wizard-tower", "Wizard tower", 330000000},
    {"shipment", "Shipment", 5100000000},
    {"alchemy-lab", "Alchemy lab", 75000000000},
    {"portal", "Portal", 1000000000000},
    {"time-machine", "Time machine", 14000000000000},
    {"antimatter-condenser", "Antimatter condenser", 170000000000000},
    {"prism", "Prism", 2.1e+15},
    {"chancemaker", "Chancemaker", 2.6e+16},
    {"fractal-engine", "Fractal engine", 3.1e+17},
    {"javascript-console", "Javascript console", 7.1e+19},
    {"idleverse", "Idleverse", 1.2e+22},
    {"cortex-baker", "Cortex baker", 1.9e+24},
    {"you", "You", 5.4e+26},
};
const Vocabulary BUILDING_WORDS = VOCABULARY(BUILDINGS);

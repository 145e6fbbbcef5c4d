#include "ui/answers/text/glossary.h"

#include <string.h>

#include "model/base/basics.h"

static const Definition TODAY[] = {
    {"production", "the cookies that the bakery makes each second by itself, with no buff"},
    {"import", "loading an export again at a chosen time, which decides the next lump's type"},
    {"wishes", "what the agenda may do: to the garden, to your set-up, and by closing the game"},
    {"Prestige", "the levels gained by ascending. Each adds 1%, once the heavenly upgrades allow"},
    {"Kittens and milk",
     "achievements give milk, and each kitten upgrade multiplies by some of it"},
    {"Heralds", "a bonus of up to 100%, which the game gives to every player alike"},
    {"Sugar baking", "1% for each sugar lump that you hold, up to 100"},
    {"Building gods", "Jeremy raises what buildings make, and Vomitrax and Muridal lower it"},
    {"Wrinklers", "each withers some production, and gives back more than that when popped"},
    {"Shimmering veil", "a switch that raises production until a click on any cookie breaks it"},
    {"diamond slot", "the first of the pantheon's three, where a god does most"},
};

static const Definition GARDEN[] = {
    {"target", "the plant that you are after"},
    {"parents", "the plants that must stand around a tile for the target to sprout there"},
    {"ripe", "mature: it counts as a parent, and harvesting it gives its seed"},
    {"dying", "ripe, and likely to die of age within an hour of play"},
    {"keep bare", "a tile left empty for a missing seed to sprout on. A blank one is not needed"},
    {"pin", "a tile that layouts, visits and the route leave as it is"},
};

static const Definition COOKIES[] = {
    {"Base",
     "the chance with no last cookie, as after a load: the no-repeat rule has nothing to remove"},
    {"overlap", "a time in which all the chosen buffs are on at once, and so multiply"},
    {"Share of time", "the part of all playing time for which the overlap is on"},
    {"Median wait", "from a random moment without the overlap, it has begun by then half the time"},
    {"90% wait", "from a random moment without the overlap, it has begun by then 9 times in 10"},
    {"95%", "a simulated figure is off by less than this, 19 times in 20"},
    {"Held", "how much of the bank needed you have"},
    {"More production",
     "what production must be multiplied by as well: no link pays over 6 hours of it"},
    {"chain tier", "the number of digits that a cookie chain's last link pays"},
    {"Reached", "the chance that a chain gets this far, when its first link has your usual colour"},
    {"Unbroken", "the total if every link has this colour and none breaks the chain"},
};

static const Definition FATE[] = {
    {"free skip",
     "a gamble whose spell has nothing to act on: the count moves on, and the magic comes back"},
    {"Other season",
     "what the cast gives in a season that changes spells; the bottom line names those"},
    {"Gambler", "the spell Gambler's Fever Dream, which casts another spell at half the cost. "
                "Fate's effects stand bare, and other spells in brackets"},
    {"steady", "does nothing in the second that a gamble takes to land, and has 2 s for each move"},
    {"expert", "also casts, sells and switches in the second before a gamble lands"},
    {"Gap", "the casts between a combo's effects, which only move the count on"},
    {"specials", "Building specials, each of which multiplies production by a tenth of one "
                 "building's count, plus 1"},
    {"Of bank", "what the combo's purchases and buying its towers back cost at the most, against "
                "the cookies in the bank"},
    {"gambles",
     "casts of Gambler's Fever Dream. The count is that of the spells you have ever cast"},
    {"Away", "how many spells you must cast first"},
};

static const Definition LUMPS[] = {
    {"mature", "a lump can be picked from then, but gives nothing half the time"},
    {"ripe", "a lump is sure to pay when picked, from about an hour before it falls"},
    {"falls",
     "the lump harvests itself and the next starts. Only a fall in a closed game can be planned"},
    {"Starts", "when the row's lump starts to grow, as the one before it falls. It ripens within a "
               "day. On import: that time has passed, so the import starts it part grown"},
    {"Rigidel", "the pantheon's god who ripens lumps sooner: by 60 minutes in the diamond slot, 40 "
                "in ruby and 20 in jade. He is off when unslotted, or when your buildings do not "
                "total a multiple of 10. On Steam no plan can use him"},
    {"Steps", "how many changes come before the export. Clock: the save's lump has fallen, so the "
              "computer's clock must first be set back"},
    {"Curve",
     "the aura Dragon's Curve. Bending is Reality Bending, and Intellect is Supreme Intellect"},
    {"Phases",
     "those that give the type, from Appeased to Angered. A + means that one or an angrier"},
    {"Ap  Aw", "the four phases, then Dragon's Curve, Reality Bending and Supreme Intellect"},
    {"Works at", "the discrepancies, of the usual three, at which the plan gives a wanted type"},
    {"meaty cells", "the counts on the map that give a meaty lump, which pays 0 to 2"},
    {"Of bank", "what the plan's purchases cost at the most, against the cookies in the bank. "
                "Buying back what it sells counts too, if that is over 1%"},
};

// For Explain and the Lab.
static const Definition CHANCE[] = {
    {"pool", "the list that the game builds by chance, and then picks from evenly"},
    {"pass",
     "one try at building a pool for a tile. Wood chips give three a tick, and other soils one"},
    {"Forms", "the chance that the pool comes out like this"},
    {"A pass", "what these pools give in one pass. All passes counts the later ones too"},
    {"Is made", "the chance that this pass happens, as those before it left the pool empty"},
    {"recipe", "the neighbours that let a plant sprout, and its chance to join the pool then"},
    {"frame", "one step of the game's clock: there are 30 a second"},
    {"Tempting", "the answer that most people reach for, which is wrong"},
    {"draw", "one random number from 0 to 1"},
    {"blab", "a cookie's effect that only shows a message"},
    {"finger", "Cursed finger: production stops for a while, and each click pays for all of it"},
};

static const Definition LAB[] = {
    {"storm", "Cookie storm: the screen fills with small cookies to click"},
    {"drop", "Storm drop: one of a storm's small cookies, worth minutes of production"},
    {"special", "Building special: a buff that grows with the count of one kind of building"},
    {"ascend", "to start the bakery again, for lasting upgrades. It makes a new seed"},
    {"phase", "how angry the grandmas are: Appeased, Awoken, Displeased or Angered. The angrier, "
              "the more cookies are wrath cookies, which have other effects"},
    {"auras", "the dragon's powers. Dragon's Curve and Reality Bending make a lump grow faster"},
    {"Rigidel", "a god of the temple's pantheon, who makes a lump ripen up to an hour sooner"},
};

static const Definition COMMON[] = {
    {"to the combo",
     "any spell moves the count on by one, so cheap ones lead to the cast where the combo starts"},
    {"tick",
     "one step of the garden, every 3 to 15 minutes by the soil. Plants age and sprout only then"},
    {"long run", "how often something comes over very many cookies, whatever came first"},
    {"no-repeat rule",
     "8 times in 10, the game takes the last cookie's effect out of the next one's pool"},
    {"discrepancy", "the milliseconds that pass while the game loads a save: usually 1, often 0 or "
                    "2. They are part of the next lump's seed"},
    {"combo", "spells cast within seconds of each other, so that their buffs multiply"},
    {"scenario", "your bakery with the changes that you have tried here. The game and its save are "
                 "never touched"},
};

static const struct {
    const char *pane; // NULL for every pane
    const Definition *rows;
    int count;
} GROUPS[] = {
    {"today", TODAY, COUNT_OF(TODAY)},       {"garden", GARDEN, COUNT_OF(GARDEN)},
    {"cookies", COOKIES, COUNT_OF(COOKIES)}, {"fate", FATE, COUNT_OF(FATE)},
    {"lumps", LUMPS, COUNT_OF(LUMPS)},       {"lab", LAB, COUNT_OF(LAB)},
    {NULL, CHANCE, COUNT_OF(CHANCE)},        {NULL, COMMON, COUNT_OF(COMMON)},
};

const Definition *glossary_at(const char *pane, int index) {
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        if (GROUPS[i].pane && strcmp(GROUPS[i].pane, pane) != 0) {
            continue;
        }
        if (index < GROUPS[i].count) {
            return &GROUPS[i].rows[index];
        }
        index -= GROUPS[i].count;
    }
    return NULL;
}

#include "model/cookies/set_ups.h"

#include <string.h>

#include "model/garden/plot_effects.h"

static const Name PART_NAMES[SET_UP_PARTS] = {
    {"auras", "Auras"}, {"phase", "Phase"}, {"gods", "Gods"}, {"garden", "Garden"}};
const Vocabulary SET_UP_PART_WORDS = VOCABULARY(PART_NAMES);

// Supreme Intellect acts through the gods' ranks.
static const Aura COOKIE_AURAS[] = {AURA_REAPER_OF_FIELDS,
                                    AURA_DRAGONFLIGHT,
                                    AURA_ARCANE_AURA,
                                    AURA_EPOCH_MANIPULATOR,
                                    AURA_ANCESTRAL_METAMORPHOSIS,
                                    AURA_UNHOLY_DOMINION,
                                    AURA_REALITY_BENDING,
                                    AURA_SUPREME_INTELLECT};

CookieSetUp set_up_now(const Scenario *scenario) {
    CookieSetUp set_up = {{scenario_aura_in(scenario, 0), scenario_aura_in(scenario, 1)},
                          scenario->phase,
                          .garden = {PLANT_NONE, false}};
    memcpy(set_up.gods, scenario->pantheon, sizeof set_up.gods);
    return set_up;
}

Soil set_up_soil(const Scenario *scenario) {
    const bool has_farms =
        !scenario_counts_are_known(scenario) ||
        scenario_building_count(scenario, BUILDING_FARM) >= SOILS[SOIL_CLAY].farms_needed;
    return has_farms || scenario->soil == SOIL_CLAY ? SOIL_CLAY : SOIL_DIRT;
}

static void plant_plot(Scenario *scenario, FullPlot garden) {
    const PlotBounds open = plot_bounds(scenario->farm_level);
    scenario->plot = plot_empty();
    for (int y = open.y0; y < open.y1; y++) {
        const Plant plant = garden.nursed && (y - open.y0) % 2 ? PLANT_NURSETULIP : garden.plant;
        for (int x = open.x0; x < open.x1; x++) {
            scenario->plot.at[y][x] = tile_mature(plant, scenario->seedless);
        }
    }
    scenario->soil = set_up_soil(scenario);
    scenario->frozen = false;
}

Scenario set_up_applied(const Scenario *scenario, const CookieSetUp *set_up) {
    Scenario changed = *scenario;
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (scenario_aura_in(&changed, slot) != set_up->auras[slot]) {
            scenario_set_aura_in(&changed, slot, set_up->auras[slot]);
        }
    }
    changed.phase = set_up->phase;
    memcpy(changed.pantheon, set_up->gods, sizeof set_up->gods);
    if (set_up->garden.plant != PLANT_NONE) {
        plant_plot(&changed, set_up->garden);
    }
    return changed;
}

static int distance_in(SetUpPart part, const CookieSetUp *a, const CookieSetUp *b) {
    const int distances[SET_UP_PARTS] = {
        [PART_AURAS] = (a->auras[0] != b->auras[0]) + (a->auras[1] != b->auras[1]),
        [PART_PHASE] = a->phase != b->phase,
        [PART_GODS] =
            (a->gods[0] != b->gods[0]) + (a->gods[1] != b->gods[1]) + (a->gods[2] != b->gods[2]),
        [PART_GARDEN] = a->garden.plant != b->garden.plant || a->garden.nursed != b->garden.nursed,
    };
    return distances[part];
}

BitSet set_up_changes(const CookieSetUp *from, const CookieSetUp *to) {
    BitSet changes = 0;
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        changes |= distance_in(part, from, to) ? bit_of((int)part) : 0;
    }
    return changes;
}

int set_up_distance(const CookieSetUp *from, const CookieSetUp *to) {
    int distance = 0;
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        distance += distance_in(part, from, to);
    }
    return distance;
}

CookieSetUp set_up_merged(CookieSetUp set_up, const CookieSetUp *other, BitSet parts) {
    if (has_bit(parts, PART_AURAS)) {
        memcpy(set_up.auras, other->auras, sizeof set_up.auras);
    }
    if (has_bit(parts, PART_GODS)) {
        memcpy(set_up.gods, other->gods, sizeof set_up.gods);
    }
    set_up.phase = has_bit(parts, PART_PHASE) ? other->phase : set_up.phase;
    set_up.garden = has_bit(parts, PART_GARDEN) ? other->garden : set_up.garden;
    return set_up;
}

bool god_hinders_cookies(God god) {
    return god == GOD_JEREMY || god == GOD_MOKALSIUM || god == GOD_SKRUUIA;
}

static void offer(SetUpChoices *choices, SetUpPart part, CookieSetUp set_up) {
    for (int i = 0; i < choices->counts[part]; i++) {
        if (!distance_in(part, &choices->of[part][i], &set_up)) {
            return;
        }
    }
    choices->of[part][choices->counts[part]++] = set_up;
}

// An aura that is already equipped keeps its slot, since each change costs a building.
static void offer_pair(SetUpChoices *choices, CookieSetUp now, Aura first, Aura second) {
    const bool crosses = first == now.auras[1] || second == now.auras[0];
    now.auras[0] = crosses ? second : first;
    now.auras[1] = crosses ? first : second;
    if (first != second) {
        offer(choices, PART_AURAS, now);
    }
}

static void offer_auras(const Scenario *scenario, SetUpChoices *choices, CookieSetUp now) {
    const bool has_two = scenario->dragon_level >= SECOND_AURA_LEVEL;
    for (int i = 0; i < COUNT_OF(COOKIE_AURAS); i++) {
        const Aura aura = COOKIE_AURAS[i];
        if (scenario_has_trained(scenario, aura)) {
            offer_pair(choices, now, aura, now.auras[1]);
        }
        if (has_two) { // by then every aura is trained
            offer_pair(choices, now, now.auras[0], aura);
            for (int other = 0; other < i; other++) {
                offer_pair(choices, now, COOKIE_AURAS[other], aura);
            }
        }
    }
}

// Any phase between these two passes within a minute or so.
static void offer_phases(const Scenario *scenario, SetUpChoices *choices, CookieSetUp now) {
    if (scenario->grandmas > 0) {
        now.phase = scenario_highest_phase(scenario);
        offer(choices, PART_PHASE, now);
    }
    if (scenario_owns(scenario, UPGRADE_ELDER_PACT)) {
        now.phase = PHASE_APPEASED;
        offer(choices, PART_PHASE, now);
    }
}

// As in the game, a god from another slot changes places with the one that is here.
static void put_god(CookieSetUp *set_up, God god, int slot) {
    for (int from = 0; god != GOD_NONE && from < PANTHEON_SLOTS; from++) {
        set_up->gods[from] = set_up->gods[from] == god ? set_up->gods[slot] : set_up->gods[from];
    }
    set_up->gods[slot] = god == GOD_NONE ? set_up->gods[slot] : god;
}

static CookieSetUp without_hindering_gods(CookieSetUp set_up) {
    for (God *god = set_up.gods; god < set_up.gods + PANTHEON_SLOTS; god++) {
        *god = god_hinders_cookies(*god) ? GOD_NONE : *god;
    }
    return set_up;
}

static void offer_gods(const Scenario *scenario, SetUpChoices *choices, CookieSetUp now) {
    static const God leads[][2] = {{GOD_NONE, GOD_NONE},
                                   {GOD_VOMITRAX, GOD_NONE},
                                   {GOD_SELEBRAK, GOD_NONE},
                                   {GOD_VOMITRAX, GOD_SELEBRAK},
                                   {GOD_SELEBRAK, GOD_VOMITRAX}};
    for (int i = 0; i < (scenario->season == SEASON_NONE ? 2 : COUNT_OF(leads)); i++) {
        CookieSetUp set_up = now;
        put_god(&set_up, leads[i][0], 0);
        put_god(&set_up, leads[i][1], 1);
        offer(choices, PART_GODS, set_up);
        set_up = without_hindering_gods(set_up);
        offer(choices, PART_GODS, set_up);
        put_god(&set_up, GOD_SKRUUIA, PANTHEON_SLOTS - 1);
        offer(choices, PART_GODS, set_up);
    }
}

static bool can_help(Plant plant) {
    return plant != PLANT_DROWSYFERN && (plant_has_effect(plant, PLOT_GOLDEN_FREQUENCY) ||
                                         plant_has_effect(plant, PLOT_GOLDEN_GAIN) ||
                                         plant_has_effect(plant, PLOT_GOLDEN_EFFECT_TIME) ||
                                         plant_has_effect(plant, PLOT_WRATH_GAIN));
}

static void offer_gardens(const Scenario *scenario, SetUpChoices *choices, CookieSetUp now) {
    const int ways = has_bit(scenario->seeds, PLANT_NURSETULIP) ? 2 : 1;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        for (int way = 0; way < ways && has_bit(scenario->seeds, plant) && can_help(plant); way++) {
            now.garden = (FullPlot){plant, way == 1};
            offer(choices, PART_GARDEN, now);
        }
    }
}

void set_up_choices(const Scenario *scenario, BitSet parts, SetUpChoices *choices) {
    static void (*const offers[SET_UP_PARTS])(const Scenario *, SetUpChoices *, CookieSetUp) = {
        offer_auras, offer_phases, offer_gods, offer_gardens};
    const bool is_open[SET_UP_PARTS] = {true, true,
                                        scenario->temple_level > 0 && !scenario->born_again,
                                        scenario->farm_level > 0 && !scenario->born_again};
    const CookieSetUp now = set_up_now(scenario);
    for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
        choices->counts[part] = 0;
        offer(choices, part, now);
        if (is_open[part] && has_bit(parts, (int)part)) {
            offers[part](scenario, choices, now);
        }
    }
}

int set_up_count(const SetUpChoices *choices) {
    int count = 1;
    for (int part = 0; part < SET_UP_PARTS; part++) {
        count *= choices->counts[part];
    }
    return count;
}

CookieSetUp set_up_at(const SetUpChoices *choices, int index) {
    CookieSetUp set_up = choices->of[0][0];
    for (int part = 0; part < SET_UP_PARTS; part++) {
        set_up =
            set_up_merged(set_up, &choices->of[part][index % choices->counts[part]], bit_of(part));
        index /= choices->counts[part];
    }
    return set_up;
}

// Taking a god out is free, and spares 2.052 the drop on a taken slot that breaks its import.
static void add_god_moves(Script *script, Playthrough *game, const God gods[PANTHEON_SLOTS]) {
    const God *slots = game->scenario.pantheon;
    if (memcmp(slots, gods, sizeof game->scenario.pantheon) != 0) {
        script_open(script, game, MINIGAME_PANTHEON);
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        const God occupant = slots[slot];
        const bool stays = occupant == gods[0] || occupant == gods[1] || occupant == gods[2];
        if (occupant != GOD_NONE && !stays) {
            script_add(script, game, move_slot_god(occupant, OUT_OF_PANTHEON));
        }
    }
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        if (gods[slot] != GOD_NONE && slots[slot] != gods[slot]) {
            script_add(script, game, move_slot_god(gods[slot], slot));
        }
    }
}

static void add_phase_moves(Script *script, Playthrough *game, Phase phase) {
    if (phase == PHASE_APPEASED) {
        script_add(script, game, move_buy(BUY_PLEDGE));
        return;
    }
    if (scenario_owns(&game->scenario, UPGRADE_ELDER_COVENANT)) {
        script_add(script, game, move_buy(BUY_REVOKE));
    }
    script_add(script, game, move_await_phase(phase));
}

Script set_up_script(const Scenario *scenario, const CookieSetUp *set_up, int64_t now) {
    Playthrough game = playthrough_start(scenario, now, PACE_CALM);
    Script script = {0};
    for (int slot = 0; slot < AURA_SLOTS; slot++) {
        if (scenario_aura_in(&game.scenario, slot) != set_up->auras[slot]) {
            script_add(&script, &game, move_set_aura(slot, set_up->auras[slot]));
        }
    }
    add_god_moves(&script, &game, set_up->gods);
    if (set_up->phase != scenario->phase) {
        add_phase_moves(&script, &game, set_up->phase);
    }
    return script;
}

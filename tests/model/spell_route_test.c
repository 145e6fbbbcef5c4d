// The route search against plain enumeration, and its routes against the follower.
#include <stdlib.h>
#include <string.h>

#include "model/fate/spell_route.h"
#include "tests/support/casters.h"
#include "tests/support/command.h"

enum { ROWS_MAX = 6, SEEN_SIZE = 1 << 18 };

// Every spell at every count of towers, in both seasons, with any cookies clicked. Towers and
// seasons cost nothing and no time passes. A frenzy is held, and the grandmas are appeased.
typedef struct {
    uint8_t row, halves, luck, can_refill, cookies, stuck, air_count;
    Gains gains;
    struct {
        uint8_t spell, cost, fee;
    } air[ROWS_MAX];
} Plain;

typedef struct {
    bool is_expert;
    int rows;
    Cast casts[ROWS_MAX + 1];
    RouteWorth worth;
    double chance[3]; // of a backfire: plain, adept, inept
    int level_count;
    struct {
        int maximum, towers, costs[SPELL_COUNT];
    } levels[128];
    double best;
    Plain *seen;
} Enumeration;

static void enumerate(Enumeration *it, Plain state);

static void summon_each_way(Enumeration *it, Plain state, double least_chance, int passes) {
    const Cast *cast = &it->casts[state.row];
    state.row = (uint8_t)(state.row + passes);
    for (int way = 0; way < 2 * (state.cookies + 1); way++) {
        Plain next = state;
        next.cookies = (uint8_t)(way / 2);
        const double chance = it->chance[state.luck] + 0.15 * (next.cookies + next.stuck);
        const Effect effect = cast->effect[cast_side(cast, fmax(chance, least_chance))][way % 2];
        const bool harms =
            effect == EFFECT_CLOT || effect == EFFECT_RUIN || effect == EFFECT_CURSED_FINGER;
        (harms ? &next.stuck : &next.cookies)[0]++;
        next.gains = effect == EFFECT_FRENZY ? next.gains : gains_with(next.gains, effect);
        enumerate(it, next);
    }
}

static void act(Enumeration *it, Plain state, Spell spell, double least_chance, int passes) {
    const bool wins =
        cast_side(&it->casts[state.row], fmax(it->chance[state.luck], least_chance)) == FATE_WIN;
    if (spell == SPELL_HAND_OF_FATE) {
        summon_each_way(it, state, least_chance, passes);
    } else if (spell != SPELL_SPONTANEOUS_EDIFICE && (wins || spell != SPELL_CONJURE_BAKED_GOODS)) {
        state.luck = spell != SPELL_DIMINISH_INEPTITUDE ? state.luck : wins ? 1 : 2;
        state.row = (uint8_t)(state.row + passes);
        enumerate(it, state);
    }
}

static void land(Enumeration *it, Plain state, int level) {
    const Spell spell = state.air[0].spell;
    const int cost = state.air[0].cost;
    const int fee = state.air[0].fee;
    memmove(state.air, state.air + 1, sizeof state.air - sizeof state.air[0]);
    memset(&state.air[--state.air_count], 0, sizeof state.air[0]);
    const bool is_idle =
        spell == SPELL_SPONTANEOUS_EDIFICE && it->levels[level].towers >= 400 &&
        cast_side(&it->casts[state.row], fmax(it->chance[state.luck], 0.5)) == FATE_WIN;
    if (state.halves < cost || spell == SPELL_RESURRECT_ABOMINATION || is_idle) {
        state.halves = (uint8_t)min_int(state.halves + fee, 2 * it->levels[level].maximum);
        enumerate(it, state);
    } else {
        state.halves = (uint8_t)(state.halves - cost);
        act(it, state, spell, 0.5, 0);
    }
}

static void cast_each_spell(Enumeration *it, Plain state, int level) {
    const int *costs = it->levels[level].costs;
    const int fee = 2 * costs[SPELL_GAMBLERS_FEVER_DREAM];
    Spell pool[SPELL_COUNT];
    int count = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        if (spell != SPELL_GAMBLERS_FEVER_DREAM && state.halves - fee >= costs[spell]) {
            pool[count++] = spell;
        }
        // Stretch Time is refused unless the held buff is really up.
        if (spell != SPELL_GAMBLERS_FEVER_DREAM && spell != SPELL_RESURRECT_ABOMINATION &&
            spell != SPELL_STRETCH_TIME && state.halves >= 2 * costs[spell]) {
            Plain next = state;
            next.halves = (uint8_t)(next.halves - 2 * costs[spell]);
            act(it, next, spell, 0, 1);
        }
    }
    if (count > 0) {
        const Spell spell = pool[(int)(it->casts[state.row++].first_draw * count)];
        state.air[state.air_count].spell = (uint8_t)spell;
        state.air[state.air_count].cost = (uint8_t)costs[spell];
        state.air[state.air_count++].fee = (uint8_t)fee;
        state.halves = (uint8_t)(state.halves - fee);
        it->is_expert ? enumerate(it, state) : land(it, state, level);
    }
}

static bool is_first_visit(Enumeration *it, const Plain *state) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < sizeof *state; i++) {
        hash = (hash ^ ((const uint8_t *)state)[i]) * 16777619U;
    }
    Plain *seen = &it->seen[(hash ^ hash >> 15) % SEEN_SIZE];
    const bool is_first = memcmp(seen, state, sizeof *state) != 0;
    *seen = *state;
    return is_first;
}

// As if every cast and gamble that is left gave each effect that any of the rows left holds.
static double at_the_very_most(const Enumeration *it, Plain state) {
    int fates = it->rows - state.row;
    for (int i = 0; i < state.air_count; i++) {
        fates += state.air[i].spell == SPELL_HAND_OF_FATE;
    }
    Gains held = {0};
    for (int i = 4 * state.row; fates > 0 && i < 4 * (it->rows + 1); i++) {
        held = gains_with(held, it->casts[i / 4].effect[i % 2][i / 2 % 2]);
    }
    return gains_multiplier(&it->worth,
                            (Gains){state.gains.set | held.set,
                                    (uint8_t)(state.gains.specials + (held.specials ? fates : 0))});
}

static void enumerate(Enumeration *it, Plain state) {
    if (state.air_count == 0) {
        it->best = fmax(it->best, gains_multiplier(&it->worth, state.gains));
    }
    if (at_the_very_most(it, state) <= it->best || !is_first_visit(it, &state)) {
        return;
    }
    for (int level = 0; level < it->level_count; level++) {
        const int most = 2 * it->levels[level].maximum;
        Plain next = state;
        next.halves = (uint8_t)min_int(state.halves, most);
        if (next.halves < state.halves) { // what can follow a sale, or a larger one, is tried there
            enumerate(it, next);
            return;
        }
        if (next.air_count > 0) {
            land(it, next, level);
        }
        if (next.row < it->rows) {
            cast_each_spell(it, next, level);
        }
        if (next.can_refill) {
            next.can_refill = false;
            next.halves = (uint8_t)min_int(next.halves + 200, most);
            enumerate(it, next);
        }
    }
}

static double best_by_enumeration(const Scenario *scenario, const RouteQuery *query) {
    Enumeration it = {.is_expert = query->skill == SKILL_EXPERT,
                      .rows = query->rows,
                      .worth = route_worth(scenario, query->holding),
                      .seen = allocate(SEEN_SIZE, sizeof(Plain))};
    it.chance[0] = spell_backfire_chance(scenario);
    it.chance[1] = it.chance[0] * 0.1;
    it.chance[2] = it.chance[0] * 5;
    casts_from(scenario, scenario->spells_cast, query->rows + 1, it.casts);
    for (int towers = scenario->towers; towers >= 1; towers--) {
        const int maximum = magic_maximum(scenario, towers);
        if (it.level_count == 0 || maximum != it.levels[it.level_count - 1].maximum) {
            it.levels[it.level_count].maximum = maximum;
            it.levels[it.level_count].towers = towers;
            for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
                it.levels[it.level_count].costs[spell] = spell_cost(scenario, spell, maximum);
            }
            it.level_count++;
        }
    }
    for (int row = 0; row < query->rows; row++) {
        enumerate(&it, (Plain){.row = (uint8_t)row,
                               .halves = (uint8_t)(2 * it.levels[0].maximum),
                               .can_refill = scenario->lumps_held > 0});
    }
    free(it.seen);
    return it.best;
}

static RouteQuery query_for(Skill skill, int rows) {
    return (RouteQuery){
        .rows = rows, .skill = skill, .holding = bit_of(EFFECT_FRENZY), .effort = 1};
}

static Scenario open_bakery(int towers) {
    Scenario scenario = scenario_demo(TEST_NOW);
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        scenario_add_buildings(&scenario, building,
                               (building == BUILDING_WIZARD_TOWER ? towers : 500) -
                                   scenario_building_count(&scenario, building));
    }
    scenario.tower_level = 1;
    scenario.magic = magic_maximum(&scenario, towers);
    scenario.bank = 1e200;
    scenario.upgrades |= bit_of(UPGRADE_ELDER_COVENANT);
    scenario.phase = PHASE_APPEASED;
    scenario.wrinklers = 0;
    return scenario;
}

static SpellRoute route_in(const Scenario *scenario, const RouteQuery *query) {
    const GrimoireState grimoire = grimoire_state_of(scenario, TEST_NOW);
    SpellRoute route;
    spell_route_find(&grimoire, query, (RouteWatch){0}, &route);
    return route;
}

// Most short stretches hold one buff at best, which would test little.
static void seek_rich_rows(Scenario *scenario, int rows) {
    for (int rich = 0; rich < 3;) {
        Cast casts[ROWS_MAX + 1];
        casts_from(scenario, ++scenario->spells_cast, rows + 1, casts);
        rich = 0;
        for (const Cast *cast = casts; cast <= casts + rows; cast++) {
            rich += cast < casts + 2 && cast->first_draw > 1 / 8.0 &&
                    cast->first_draw < 2 / 7.0; // Fate
            rich += cast->effect[FATE_WIN][0] == EFFECT_BUILDING_SPECIAL ||
                    cast->effect[FATE_WIN][1] == EFFECT_BUILDING_SPECIAL ||
                    cast->effect[FATE_BACKFIRE][0] == EFFECT_ELDER_FRENZY;
        }
    }
}

static void compare_with_enumeration(Skill skill, int rows, int rounds, int most_towers) {
    QuickRandom random = quick_random(15, (uint64_t)skill);
    int several = 0;
    int proved = 0;
    for (int round = 0; round < rounds; round++) {
        Scenario scenario = open_bakery(20 + quick_random_below(&random, most_towers));
        const RouteQuery query = query_for(skill, rows);
        scenario.tower_level = round % 4 == 3 ? 1 + quick_random_below(&random, 10) : 1;
        scenario.lumps_held = round % 2;
        scenario.auras[0] = round % 3 ? AURA_SUPREME_INTELLECT : AURA_NONE;
        scenario.spells_cast = quick_random_below(&random, 1000000);
        seek_rich_rows(&scenario, rows);
        const SpellRoute route = route_in(&scenario, &query);
        const RouteWorth worth = route_worth(&scenario, query.holding);
        const double best = best_by_enumeration(&scenario, &query);
        assert_true(gains_multiplier(&worth, route.gains) <= best);
        assert_true(gains_multiplier(&worth, route.gains) == best || !route.is_proved);
        proved += route.is_proved;
        several += best > 1000;
    }
    assert_true(several > rounds / 4 && proved >= rounds * 9 / 10);
}

TEST(a_steady_route_is_the_best_of_all) {
    compare_with_enumeration(SKILL_STEADY, 5, 14, 600);
}

TEST(an_expert_route_is_the_best_of_all) {
    compare_with_enumeration(SKILL_EXPERT, 3, 10, 70);
}

static void assert_followed(const Scenario *scenario, const SpellRoute *route, Skill skill,
                            double pace) {
    const GrimoireState grimoire = grimoire_state_of(scenario, TEST_NOW);
    Script script = spell_route_moves(&grimoire, route, skill);
    assert_int_equal(script.obstacle.kind, OBSTACLE_NONE);
    const Followed followed = follow_script(scenario, &script, pace);
    assert_string_equal(followed.failure.text, "");
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        int clicks = 0;
        for (int i = 0; i < followed.clicked_count; i++) {
            clicks += followed.clicked[i] == effect;
        }
        assert_true(clicks >= gains_count(route->gains, effect));
        assert_true(clicks == 0 || effect_is_harmless(effect));
    }
    for (int i = 0; i < route->move_count && skill == SKILL_STEADY; i++) {
        const Move *move = &route->moves[i];
        assert_true(move->kind != MOVE_CAST || move->cookie.spell != SPELL_GAMBLERS_FEVER_DREAM ||
                    move[1].kind == MOVE_LAND);
    }
    script_free(&script);
}

TEST(every_route_works_at_any_pace) {
    QuickRandom random = quick_random(16, 0);
    int followed = 0;
    for (int round = 0; round < 36; round++) {
        Scenario scenario = random_caster(&random);
        RouteQuery query = query_for(round % 3 ? SKILL_STEADY : SKILL_EXPERT, 7);
        query.holding = round % 4 ? query.holding : 0;
        seek_rich_rows(&scenario, 5);
        const SpellRoute route = route_in(&scenario, &query);
        followed += route.move_count > 0;
        assert_followed(&scenario, &route, query.skill, 0);
        assert_followed(&scenario, &route, query.skill, query.skill == SKILL_STEADY ? 2 : 0.2);
    }
    assert_true(followed > 30);
}

TEST(an_expert_gains_by_offsets_and_keeps_to_a_limit) {
    Scenario scenario = open_bakery(450);
    scenario.lumps_held = 0;
    const RouteQuery steady = query_for(SKILL_STEADY, 6);
    RouteQuery expert = query_for(SKILL_EXPERT, 6);
    SpellRoute route = {0};
    for (int tries = 0; route.peak < 4; tries++) {
        assert_true(tries < 60);
        scenario.spells_cast += 6;
        seek_rich_rows(&scenario, 6);
        route = route_in(&scenario, &expert);
    }
    assert_true(route.multiplier > route_in(&scenario, &steady).multiplier);
    expert.most_actions = 2;
    const SpellRoute limited = route_in(&scenario, &expert);
    assert_in_range(limited.peak, 1, 2);
    assert_true(!limited.is_proved || limited.gains.specials == route.gains.specials);
    assert_followed(&scenario, &limited, SKILL_EXPERT, 0);
}

TEST(an_expert_is_not_hurried_where_that_gains_nothing) {
    Scenario scenario = open_bakery(1050);
    const RouteQuery steady = query_for(SKILL_STEADY, 8);
    const RouteQuery expert = query_for(SKILL_EXPERT, 8);
    int ties = 0;
    scenario.lumps_held = 0;
    for (int round = 0; round < 8; round++, scenario.spells_cast += 10) {
        const SpellRoute calm = route_in(&scenario, &steady);
        const SpellRoute quick = route_in(&scenario, &expert);
        const bool is_tie = memcmp(&calm.gains, &quick.gains, sizeof calm.gains) == 0;
        assert_true(is_tie ? quick.peak <= 1 : quick.multiplier > calm.multiplier);
        ties += is_tie;
    }
    assert_true(ties > 3);
}

TEST(specials_multiply_only_on_different_buildings) {
    const Scenario scenario =
        scenario_with("buildings=130 building-counts=100,30 grandmas=30 towers=0");
    const RouteWorth worth = route_worth(&scenario, bit_of(EFFECT_FRENZY));
    assert_near(gains_multiplier(&worth, (Gains){0, 1}), (11 + 4) / 2.0, 1e-9);
    assert_near(gains_multiplier(&worth, (Gains){0, 2}), (11 + 4 + 2 * 44) / 4.0, 1e-9);
    assert_near(gains_multiplier(&worth, (Gains){GAIN_FRENZY | GAIN_CLICK_FRENZY, 0}), 777, 1e-9);
    const RouteWorth held = route_worth(&scenario, bit_of(EFFECT_BUILDING_SPECIAL));
    assert_near(gains_multiplier(&held, (Gains){GAIN_FRENZY, 1}), 7 * 25.75 / 7.5, 1e-9);
}

TEST(routes_ahead_grow_with_their_wait_and_work) {
    const Scenario scenario = open_bakery(600);
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    RouteQuery query = query_for(SKILL_STEADY, 6);
    RoutesAhead *ahead = allocate(1, sizeof *ahead);
    spell_routes_ahead(&grimoire, &query, 120, (RouteWatch){0}, ahead);
    assert_true(ahead->count >= 2);
    for (const SpellRoute *route = ahead->all + 1; route < ahead->all + ahead->count; route++) {
        assert_true(route->wait > route[-1].wait && route->multiplier > route[-1].multiplier);
    }
    const SpellRoute *last = &ahead->all[ahead->count - 1];
    assert_followed(&scenario, last, SKILL_STEADY, 2);
    for (query.from = 0; query.from < 115; query.from += 3) {
        assert_true(route_in(&scenario, &query).multiplier < last->multiplier * 1.2);
    }
    free(ahead);
}

static bool has_shown_nothing(void *shown, double fraction) {
    (void)fraction;
    return *(const double *)shown == 0;
}

static void note_shown(void *shown, const void *so_far) {
    *(double *)shown = ((const SpellRoute *)so_far)->multiplier;
}

TEST(a_search_shows_its_best_so_far_and_claims_no_proof_if_cancelled) {
    const Scenario scenario = open_bakery(450);
    const GrimoireState grimoire = grimoire_state_of(&scenario, TEST_NOW);
    const RouteQuery query = query_for(SKILL_EXPERT, 20);
    double shown = 0;
    SpellRoute route;
    spell_route_find(&grimoire, &query,
                     (RouteWatch){&(Progress){has_shown_nothing, &shown}, note_shown, &shown},
                     &route);
    assert_true(shown > 1 && route.multiplier >= shown);
    assert_false(route.is_proved);
}

TEST(the_commands_tell_a_route_or_why_there_is_none) {
    assert_prints("fate route", "Elder + Click frenzy, a combo of x 517,000");
    assert_prints("fate route --holding click-frenzy,elder-frenzy --rows 6", ": Frenzy");
    assert_prints("fate route --towers 3", "No combo is possible");
    assert_prints("fate ahead --count 100", "2 specials + Click frenzy");
    assert_refuses("fate route --born-again on", 1, "A Born again run has no grimoire");
    assert_refuses("fate route --towers 0 --bank 0", 1, "needs a wizard tower");
    assert_refuses("fate route --towers 1000000", 1, "up to 500 magic");
}

TEST(a_search_that_gives_up_claims_no_proof_and_more_effort_does_better) {
    Scenario scenario = scenario_demo(TEST_NOW);
    scenario.spells_cast = 400;
    RouteQuery query = query_for(SKILL_EXPERT, 20);
    const SpellRoute hasty = route_in(&scenario, &query);
    query.effort = 10;
    assert_true(route_in(&scenario, &query).multiplier > hasty.multiplier);
    assert_false(hasty.is_proved);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_route_is_the_best_of_all),
        cmocka_unit_test(an_expert_route_is_the_best_of_all),
        cmocka_unit_test(every_route_works_at_any_pace),
        cmocka_unit_test(an_expert_gains_by_offsets_and_keeps_to_a_limit),
        cmocka_unit_test(an_expert_is_not_hurried_where_that_gains_nothing),
        cmocka_unit_test(specials_multiply_only_on_different_buildings),
        cmocka_unit_test(routes_ahead_grow_with_their_wait_and_work),
        cmocka_unit_test(a_search_shows_its_best_so_far_and_claims_no_proof_if_cancelled),
        cmocka_unit_test(the_commands_tell_a_route_or_why_there_is_none),
        cmocka_unit_test(a_search_that_gives_up_claims_no_proof_and_more_effort_does_better),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

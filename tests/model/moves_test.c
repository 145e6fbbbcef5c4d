#include <stdlib.h>

#include "model/bakery/buffs.h"
#include "model/production/prices.h"
#include "tests/support/follower.h"
#include "ui/answers/moves/move_json.h"
#include "ui/answers/moves/move_words.h"

#define COUNTS                                                                                     \
    "building-counts=561,542,520,505,490,470,450,430,410,400,385,365,345,325,305,285,240,205,150," \
    "97 "
#define MOVES(...) (const Move[]){__VA_ARGS__}, COUNT_OF(((const Move[]){__VA_ARGS__}))

static Playthrough after(const char *settings, const Move moves[], int count, ObstacleKind want) {
    const Scenario scenario = scenario_with(settings);
    Playthrough game = playthrough_start(&scenario, TEST_NOW, PACE_CALM);
    Script script = script_replay(&game, moves, count);
    assert_int_equal(script.obstacle.kind, want);
    assert_true((want == OBSTACLE_NONE) == !obstacle_words(script.obstacle, TEST_NOW).text[0]);
    script_free(&script);
    return game;
}

TEST(a_minigame_needs_a_building_a_level_and_an_ordinary_run) {
    const Move god = move_slot_god(GOD_RIGIDEL, 0);
    after("born-again=on", MOVES(god), OBSTACLE_BORN_AGAIN);
    after("temple-level=0", MOVES(god), OBSTACLE_NO_LEVEL);
    after("building-counts=9", MOVES(god), OBSTACLE_NO_BUILDING);
    after("building-counts=9", MOVES(move_set_count(BUILDING_TEMPLE, 1), god), OBSTACLE_NONE);
    after("swaps=0", MOVES(god), OBSTACLE_NO_SWAP);
    after("swaps=0", MOVES(move_refill(MINIGAME_PANTHEON), god), OBSTACLE_NONE);
    after("refill-wait=60", MOVES(move_refill(MINIGAME_GRIMOIRE)), OBSTACLE_REFILL_WAIT);
    after("lumps-held=0", MOVES(move_refill(MINIGAME_GRIMOIRE)), OBSTACLE_NO_LUMP);
}

TEST(an_aura_needs_training_and_a_slot_and_costs_a_building) {
    const Move curve = move_set_aura(1, AURA_DRAGONS_CURVE);
    after("auras=none dragon-level=20", MOVES(curve), OBSTACLE_AURA_UNTRAINED);
    after("auras=none dragon-level=26", MOVES(curve), OBSTACLE_AURA_SLOT_HIDDEN);
    after("auras=dragons-curve", MOVES(curve), OBSTACLE_AURA_IN_USE);
    const Scenario end = after(COUNTS "auras=none", MOVES(curve), OBSTACLE_NONE).scenario;
    assert_int_equal(scenario_aura_in(&end, 0), AURA_NONE);
    assert_int_equal(scenario_aura_in(&end, 1), AURA_DRAGONS_CURVE);
    assert_int_equal(end.building_counts[BUILDING_YOU], 96);
    assert_int_equal(end.buildings, 7479);
}

TEST(starter_buildings_do_not_raise_the_price) {
    const Scenario kit = scenario_with("upgrades=starter-kit");
    assert_near(building_price(&kit, BUILDING_CURSOR, 8, 12), 15 * (3 + 1.15), 1e-9);
    assert_near(building_price(&kit, BUILDING_GRANDMA, 1, 2), 115, 1e-9);
    after("grandmas=1 bank=114", MOVES(move_set_count(BUILDING_GRANDMA, 2)), OBSTACLE_TOO_DEAR);
}

TEST(a_phase_is_sure_only_while_held_or_at_once) {
    const Move pledge = move_buy(BUY_PLEDGE);
    const Move covenant = move_buy(BUY_COVENANT);
    const Move displeased = move_await_phase(PHASE_DISPLEASED);
    after("pledges=0", MOVES(covenant), OBSTACLE_NEVER_PLEDGED);
    after("upgrades=one-mind", MOVES(pledge), OBSTACLE_NO_RESEARCH);
    after("", MOVES(pledge, pledge), OBSTACLE_NOT_ON_SALE);
    after("", MOVES(covenant, displeased), OBSTACLE_PHASE_HELD);
    after("", MOVES(covenant, move_buy(BUY_REVOKE), displeased), OBSTACLE_PHASE_PASSES);
    const Playthrough caught = after("pledges=0", MOVES(pledge, displeased), OBSTACLE_NONE);
    assert_int_equal(playthrough_phases(&caught), bit_of(PHASE_DISPLEASED));
    const Playthrough lapsed = after("", MOVES(pledge, move_wait(1800)), OBSTACLE_NONE);
    assert_int_equal(playthrough_phases(&lapsed), 0xE);
}

TEST(a_season_needs_the_switcher_and_gives_way_to_the_holiday) {
    const Move none = move_set_season(SEASON_NONE);
    const Move easter = move_set_season(SEASON_EASTER);
    after("upgrades=none", MOVES(easter), OBSTACLE_NO_SEASON_SWITCHER);
    after("season=valentines holiday=valentines", MOVES(none), OBSTACLE_HOLIDAY);
    after("bank=1e9", MOVES(easter), OBSTACLE_TOO_DEAR);
    assert_int_equal(
        after("holiday=fools", MOVES(easter, move_wait(86400)), OBSTACLE_NONE).scenario.season,
        SEASON_FOOLS);
}

TEST(an_unslotted_god_on_a_taken_slot_breaks_the_older_import) {
    const int64_t opens = scenario_with("").lump_time + MS_PER_DAY;
    const Move load = move_import((Span){opens, opens + MS_PER_HOUR});
    const Move god = move_slot_god(GOD_JEREMY, 0);
    after("rules=2.052", MOVES(god, move_plain(MOVE_EXPORT), load), OBSTACLE_IMPORT_CRASHES);
    after("rules=2.052", MOVES(god, move_plain(MOVE_RESTART), load), OBSTACLE_NONE);
    after("rules=2.058", MOVES(god, load), OBSTACLE_NONE);
    after("", MOVES(move_import((Span){opens, opens + MS_PER_DAY})), OBSTACLE_WRONG_WINDOW);
}

TEST(a_step_that_shortens_the_fall_can_drop_the_lump) {
    const Label settings = label_of("auras=none pantheon=none grandmas=0 lump-time=%lld",
                                    (long long)(TEST_NOW - 22 * MS_PER_HOUR - MS_PER_HOUR / 2));
    const Move export = move_plain(MOVE_EXPORT);
    after(settings.text, MOVES(move_set_count(BUILDING_GRANDMA, 200), export), OBSTACLE_NONE);
    after(settings.text,
          MOVES(move_set_count(BUILDING_GRANDMA, 400), move_set_count(BUILDING_GRANDMA, 0), export),
          OBSTACLE_LUMP_FALLS);
}

TEST(buffs_run_down_with_the_game) {
    const char *settings =
        "buffs=magic-inept,magic-adept other-buffs=1 buff-times=magic-inept:60,frenzy:100";
    const Scenario soon = after(settings, MOVES(move_wait(60)), OBSTACLE_NONE).scenario;
    assert_int_equal(soon.buffs, bit_of(BUFF_MAGIC_ADEPT));
    assert_near(buff_seconds_left(&soon, BUFF_FRENZY), 30, 1e-9);
    assert_int_equal(after(settings, MOVES(move_wait(95)), OBSTACLE_NONE).scenario.other_buffs, 0);
}

TEST(the_garden_keeps_its_rules) {
    const Move clay = move_set_soil(SOIL_CLAY);
    after("", MOVES(move_sow(PLANT_BAKERS_WHEAT, 0, 0)), OBSTACLE_TILE_TAKEN);
    after("", MOVES(move_harvest(1, 1)), OBSTACLE_TILE_EMPTY);
    after("farm-level=1", MOVES(move_harvest(0, 0)), OBSTACLE_TILE_CLOSED);
    after("seeds=none", MOVES(move_sow(PLANT_QUEENBEET, 1, 1)), OBSTACLE_SEED_UNKNOWN);
    after("seeds=none", MOVES(move_harvest(0, 0), move_sow(PLANT_QUEENBEET, 0, 0)), OBSTACLE_NONE);
    after("building-counts=1,1,99", MOVES(clay), OBSTACLE_TOO_FEW_FARMS);
    after("", MOVES(clay, move_set_soil(SOIL_DIRT)), OBSTACLE_SOIL_WAIT);
    after("", MOVES(move_freeze(true), clay), OBSTACLE_FROZEN);
    after("", MOVES(move_plain(MOVE_SACRIFICE)), OBSTACLE_SEEDS_MISSING);
    assert_int_equal(
        after("seeds=all", MOVES(move_plain(MOVE_SACRIFICE)), OBSTACLE_NONE).scenario.lumps_held,
        22);
}

static Move random_move(QuickRandom *random, const Playthrough *game) {
    const int x = quick_random_below(random, PLOT_SIDE);
    const int y = quick_random_below(random, PLOT_SIDE);
    const Building building = (Building)quick_random_below(random, 8);
    const Move moves[] = {
        move_set_count(
            building, max_int(0, scenario_building_count(&game->scenario, building) + 9 * (x - y))),
        move_set_aura(x % 2, (Aura)(AURA_DRAGONS_FORTUNE + y)),
        move_slot_god((God)(GOD_RIGIDEL - x), y % 4 - 1),
        move_buy((Purchase)(x % PURCHASE_COUNT)),
        move_set_season((Season)x),
        move_refill(x % 2 ? MINIGAME_GRIMOIRE : MINIGAME_PANTHEON),
        move_cast(x % 2 ? SPELL_HAND_OF_FATE : (Spell)(y + x / 2), NO_COOKIE),
        move_cast(SPELL_GAMBLERS_FEVER_DREAM, NO_COOKIE),
        move_click(game->summoned[0].effect),
        move_wait(x * 20),
        move_harvest(x, y),
        move_sow(PLANT_THUMBCORN, x, y),
        move_set_soil((Soil)(x % SOIL_COUNT)),
    };
    Move move = game->gamble_count ? move_land(NO_COOKIE)
                                   : moves[quick_random_below(random, COUNT_OF(moves))];
    const Obstacle obstacle = playthrough_obstacle(game, move);
    if (obstacle.kind == OBSTACLE_OTHER_COOKIE) {
        move.cookie.gives = obstacle.effect;
    }
    return move;
}

TEST(the_follower_can_make_whatever_a_playthrough_allows) {
    QuickRandom random = quick_random(12, 0);
    BitSet made = 0;
    for (int round = 0; round < 150; round++) {
        Scenario scenario = random_scenario(&random);
        scenario.soil = SOIL_WOOD_CHIPS;
        Playthrough game = playthrough_start(&scenario, TEST_NOW, PACE_BURST);
        Script script = {0};
        for (int tries = 0; tries < 30 || game.gamble_count > 0; tries++) {
            const Move move = random_move(&random, &game);
            const bool idle = (move.kind == MOVE_SET_SOIL && move.soil == game.scenario.soil) ||
                              (move.kind == MOVE_SLOT_GOD &&
                               scenario_god_slot(&game.scenario, move.god.god) == move.god.slot);
            if (!idle && playthrough_obstacle(&game, move).kind == OBSTACLE_NONE) {
                script_add(&script, &game, move);
                made |= bit_of((int)move.kind);
            }
        }
        cJSON *written = cJSON_CreateObject();
        json_add_moves(written, &script);
        char *text = json_into_text(written);
        cJSON *json = cJSON_Parse(text);
        const Followed followed = follow_moves(&scenario, json_member(json, "moves"),
                                               (Habits){.now = TEST_NOW, .pace = PACE_BURST});
        assert_string_equal(followed.failure.text, "");
        assert_int_equal(followed.game.spells_cast, game.scenario.spells_cast);
        assert_near(followed.game.magic, game.scenario.magic, 0.1);
        assert_true(has_bit(playthrough_phases(&game), (int)followed.game.phase));
        assert_memory_equal(followed.game.pantheon, game.scenario.pantheon,
                            sizeof scenario.pantheon);
        cJSON_Delete(json);
        free(text);
        script_free(&script);
    }
    assert_true(has_bit(made, MOVE_LAND) && has_bit(made, MOVE_CLICK) && has_bit(made, MOVE_SOW));
}

TEST(words_give_the_price_and_the_side_effects) {
    const Scenario scenario = scenario_with(COUNTS "wrinklers=10 bank=1024");
    Playthrough game = playthrough_start(&scenario, TEST_NOW, PACE_CALM);
    Script script =
        script_replay(&game, MOVES(move_buy(BUY_PLEDGE), move_set_aura(1, AURA_REALITY_BENDING),
                                   move_set_count(BUILDING_GRANDMA, 530)));
    assert_string_equal(made_move_words(&script.moves[1], TEST_NOW).text,
                        "Swap Radiant Appetite for Reality Bending");
    assert_string_equal(made_move_words(&script.moves[2], TEST_NOW).text,
                        "Sell 12 grandmas (to 530)");
    assert_contains(script_cost_words(&script).text, "512 cookies (50");
    assert_contains(script_cost_words(&script).text,
                    "pops 10 wrinklers; gives up Radiant Appetite; sacrifices one You.");
    script_free(&script);
}

TEST(an_import_window_is_told_in_whole_minutes_inside_it) {
    const MadeMove made = {.move = move_import((Span){TEST_NOW + 1, TEST_NOW + MS_PER_HOUR - 1})};
    assert_string_equal(made_move_words(&made, TEST_NOW).text,
                        label_of("Import the save from %s to %s",
                                 format_clock(TEST_NOW + MS_PER_MINUTE, TEST_NOW).text,
                                 format_clock(TEST_NOW + 59 * MS_PER_MINUTE, TEST_NOW).text)
                            .text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_minigame_needs_a_building_a_level_and_an_ordinary_run),
        cmocka_unit_test(an_aura_needs_training_and_a_slot_and_costs_a_building),
        cmocka_unit_test(starter_buildings_do_not_raise_the_price),
        cmocka_unit_test(a_phase_is_sure_only_while_held_or_at_once),
        cmocka_unit_test(a_season_needs_the_switcher_and_gives_way_to_the_holiday),
        cmocka_unit_test(an_unslotted_god_on_a_taken_slot_breaks_the_older_import),
        cmocka_unit_test(a_step_that_shortens_the_fall_can_drop_the_lump),
        cmocka_unit_test(buffs_run_down_with_the_game),
        cmocka_unit_test(the_garden_keeps_its_rules),
        cmocka_unit_test(the_follower_can_make_whatever_a_playthrough_allows),
        cmocka_unit_test(words_give_the_price_and_the_side_effects),
        cmocka_unit_test(an_import_window_is_told_in_whole_minutes_inside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

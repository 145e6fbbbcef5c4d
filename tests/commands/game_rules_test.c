// Rules of the game that are easy to miss, each on the smallest bakery that shows it.
#include <stdlib.h>
#include <string.h>

#include "model/bakery/lump_timing.h"
#include "model/bakery/save.h"
#include "model/fate/combo_income.h"
#include "model/garden/plot_news.h"
#include "model/lumps/lump_check.h"
#include "model/lumps/lump_strip.h"
#include "model/production/production.h"
#include "tests/support/command.h"
#include "tests/support/saves.h"
#include "ui/answers/moves/move_words.h"

#define ROW_OF(tile) tile "," tile "," tile "," tile "," tile "," tile
#define PLOT_OF(tile)                                                                              \
    ROW_OF(tile)                                                                                   \
    "/" ROW_OF(tile) "/" ROW_OF(tile) "/" ROW_OF(tile) "/" ROW_OF(tile) "/" ROW_OF(tile)
#define CORNER(tile)                                                                               \
    tile ",.,.,.,.,./" ROW_OF(".") "/" ROW_OF(".") "/" ROW_OF(".") "/" ROW_OF(".") "/" ROW_OF(".")

static Playthrough game_with(const char *settings) {
    const Scenario scenario = bakery_with(settings);
    return playthrough_start(&scenario, TEST_NOW, 0);
}

TEST(a_drop_in_the_store_is_not_lacking) {
    const Scenario ascended = bakery_with("in-store=470-476");
    assert_prints(label_of("garden drops --save %s", save_file_of(&ascended)).text,
                  "All seven upgrades that plants drop have dropped. 7 wait in the store.");
    assert_prints("garden drops --in-store 476", "can still drop 6 upgrades for you. 1 waits");
}

TEST(an_overdue_tick_comes_before_the_player_can_act) {
#define OLD_THUMBCORN "--seeds bakers-wheat --game-runs off --plot " CORNER("thumbcorn:96")
    assert_prints("garden visit --next-tick 1748962860000 " OLD_THUMBCORN, "Harvest Thumbcorn");
    assert_prints("garden visit --next-tick 1748962800000 " OLD_THUMBCORN,
                  "1 old plant should die");
    const Run run =
        run_command("today --next-tick 1 --now %lld " OLD_THUMBCORN, (long long)TEST_NOW);
    assert_null(strstr(run.out, "arvest Thumbcorn"));
    run_free(run);
    Scenario young = scenario_with("next-tick=1 plot=" CORNER("thumbcorn:14"));
    assert_int_equal(make_overdue_tick(&young, TEST_NOW), 0);
    assert_int_equal(young.plot.at[0][0].age, 20);
    assert_int_equal(young.next_tick, TEST_NOW + 5 * (int64_t)MS_PER_MINUTE);
    Scenario frozen = scenario_with("next-tick=1 frozen=on plot=" CORNER("thumbcorn:99"));
    assert_int_equal(make_overdue_tick(&frozen, TEST_NOW), 0);
}

TEST(fungi_that_will_burst_for_much_are_left_standing) {
#define FUNGI(tile) "--seeds bakers-wheat,doughshroom,crumbspore --plot " PLOT_OF(tile)
    assert_prints("garden visit " FUNGI("doughshroom:93"), "Leave the garden as it is");
    assert_prints("garden drops " FUNGI("doughshroom:93"), "up to 7 ticks, 36 fungi burst");
    cJSON *json = json_of_command("garden drops --production 1e6 " FUNGI("doughshroom:93"));
    assert_near(number_at(json, "harvest/when_fungi_burst"), 90 * 60 * 1e6, 1);
    assert_near(number_at(json, "harvest/cookies"), 0, 0);
    cJSON_Delete(json);
    assert_prints("garden visit " FUNGI("crumbspore:93"), "uprooted would have burst");
}

TEST(a_visit_sows_only_what_the_bank_buys_as_prices_move) {
    // Each seedling raises production, and so the price of the next.
    for (int seeds = 2; seeds <= 12; seeds++) {
        const Scenario bare = bakery_with("plot=empty soil=clay");
        const double bank = (seeds + 0.001) * 60 * production_at_rest(&bare);
        cJSON *json = json_of_command(
            label_of("garden visit --seeds bakers-wheat --plot empty --soil clay --bank %.17g",
                     bank)
                .text);
        assert_true(cJSON_IsTrue(json_member(json, "followable")));
        assert_true(cJSON_GetArraySize(json_member(json, "moves")) > 0);
        cJSON_Delete(json);
    }
}

TEST(each_move_changes_what_the_next_pays_or_costs) {
    Playthrough game = game_with("soil=dirt");
    const double bank = game.scenario.bank;
    const MadeMove first = playthrough_make(&game, move_harvest(0, 0));
    const MadeMove second = playthrough_make(&game, move_harvest(1, 0));
    assert_near(second.crop / first.crop, 1 / 0.98, 1e-12);
    assert_near(game.scenario.bank, bank + first.crop + second.crop, 0);
    Playthrough dimmed = game;
    playthrough_make(&dimmed, move_set_aura(1, AURA_NONE));
    assert_near(playthrough_make(&dimmed, move_sow(PLANT_QUEENBEET, 0, 0)).price /
                    playthrough_make(&game, move_sow(PLANT_QUEENBEET, 0, 0)).price,
                0.5, 0.002);
}

TEST(an_edifice_that_the_bank_cannot_half_pay_is_a_free_skip) {
    static const char *const banks[] = {"--bank 0", "--bank 1e60"};
    for (int rich = 0; rich < 2; rich++) {
        cJSON *json = json_of_command(label_of("fate gambler --count 60 %s", banks[rich]).text);
        int wins = 0;
        for (const cJSON *cast = json_member(json, "casts")->child; cast; cast = cast->next) {
            const char *spell = cJSON_GetStringValue(json_member(cast, "spell"));
            if (strcmp(spell, "spontaneous-edifice") == 0 &&
                cJSON_IsFalse(json_member(cast, "backfire"))) {
                assert_int_equal(cJSON_IsTrue(json_member(cast, "free_skip")), !rich);
                wins++;
            }
        }
        assert_true(wins > 0);
        cJSON_Delete(json);
    }
}

TEST(a_season_whose_biscuit_is_not_bought_cannot_be_ended) {
#define EASTER "season=easter season-ends=1749000000000 "
    for (int stuck = 0; stuck < 2; stuck++) {
        const Scenario made = bakery_with(stuck ? EASTER "season-stuck=on" : EASTER);
        char *text = read_file(save_file_of(&made));
        Save save = {.scenario = scenario_defaults(0)};
        Problem problem;
        assert_true(save_read(slice_of(text), &save, &problem));
        free(text);
        Playthrough game = playthrough_start(&save.scenario, TEST_NOW, 0);
        assert_int_equal(other_season(&save.scenario, SEASON_EASTER),
                         stuck ? SEASON_CHRISTMAS : SEASON_NONE);
        assert_int_equal(playthrough_obstacle(&game, move_set_season(SEASON_NONE)).kind,
                         stuck ? OBSTACLE_SEASON_STUCK : OBSTACLE_NONE);
        playthrough_make(&game, move_set_season(SEASON_CHRISTMAS));
        assert_int_equal(playthrough_obstacle(&game, move_set_season(SEASON_NONE)).kind,
                         OBSTACLE_NONE);
    }
}

TEST(a_click_breaks_the_veil_once) {
    Playthrough game = game_with("veil=on bought=592 building-counts=0,0,1000 grandmas=0 towers=0 "
                                 "farm-level=0 upgrades=none auras=none pantheon=none");
    const MadeMove first = playthrough_make(&game, move_click(EFFECT_FRENZY));
    const MadeMove second = playthrough_make(&game, move_click(EFFECT_FRENZY));
    assert_contains(made_move_remarks(&first).text,
                    "Breaks the Shimmering veil 9 times in 10: production falls from 12,800 to "
                    "8,000 a second, and lighting it again costs 691.2 million");
    assert_null(strstr(made_move_remarks(&second).text, "veil"));
    assert_prints("fate route --veil on", "Shimmering veil");
}

TEST(the_story_switches_rigidel_with_the_total) {
    const Scenario demo = bakery_with("");
    const LumpStrip strip = lump_strip(&demo, STRIP_GRANDMAS, 0);
    const double rigidels_ms = 40 * MS_PER_MINUTE / 1.05;
    assert_near(strip.born[540] - strip.born[541], rigidels_ms + 6000 / 1.05, 0.01);
    assert_near(strip.born[539] - strip.born[540], 6000 / 1.05, 0.01);
}

TEST(on_steam_rigidel_counts_only_in_a_running_game) {
    const Scenario web = bakery_with("");
    const Scenario steam = bakery_with("edition=steam");
    const Scenario godless = bakery_with("pantheon=none");
    assert_near(lump_ages(&steam).fall, lump_ages(&godless).fall, 0);
    assert_near(lump_ages_running(&steam).fall, lump_ages(&web).fall, 0);
    cJSON *json = json_of_command("lump plan --edition steam --want all --limit 0 --row 1");
    assert_true(number_at(json, "found") > 1000);
    for (const cJSON *plan = json_member(json, "plans")->child; plan; plan = plan->next) {
        assert_string_equal(json_member(json_member(plan, "setup"), "rigidel")->valuestring, "off");
    }
    cJSON_Delete(json);
}

TEST(on_steam_the_import_comes_before_rigidel_would_drop_the_new_lump) {
    const Scenario steam = bakery_with("edition=steam");
    cJSON *json = json_of_command("lump plan --edition steam --want all --rank easiest --row 1");
    assert_near(number_at(json, "plans/0/changes"), 0, 0);
    const double falls_again = lump_next_born(&steam) + lump_ages_running(&steam).fall;
    assert_near(number_at(json, "moves/1/to"), falls_again - MS_PER_MINUTE / 2.0,
                MS_PER_MINUTE / 2.0 + 2);
    cJSON_Delete(json);
}

TEST(a_check_offers_steam_and_then_follows_it) {
    const Scenario before = bakery_with("");
    Scenario after = bakery_with("edition=steam");
    after.lump_time = (int64_t)lump_next_born(&after);
    assert_int_equal(lump_check(&before, &after).verdict, VERDICT_AS_PLANNED);
    const Run run = run_command("lump check --before %s --lump-time %lld", save_file_of(&before),
                                (long long)after.lump_time);
    assert_contains(run.out, "The pantheon was not loaded");
    assert_contains(run.out, "--edition steam");
    run_free(run);
}

static Edition edition_of(const char *version, const char *name) {
    Save save = {.scenario = scenario_defaults(0)};
    Problem problem;
    assert_true(
        save_read(slice_of(label_of("%s||0;0;1;A;b|0|0;0|0;0|||", version).text), &save, &problem));
    save_note_file_name(&save, name);
    return save.scenario.edition;
}

TEST(a_cki_file_or_steams_own_version_chooses_the_edition) {
    assert_int_equal(edition_of("2.052", "cki.txt"), EDITION_WEB);
    assert_int_equal(edition_of("2.052", "saves/save.CKI"), EDITION_STEAM);
    assert_int_equal(edition_of("2.053", ""), EDITION_STEAM);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_drop_in_the_store_is_not_lacking),
        cmocka_unit_test(an_overdue_tick_comes_before_the_player_can_act),
        cmocka_unit_test(fungi_that_will_burst_for_much_are_left_standing),
        cmocka_unit_test(a_visit_sows_only_what_the_bank_buys_as_prices_move),
        cmocka_unit_test(each_move_changes_what_the_next_pays_or_costs),
        cmocka_unit_test(an_edifice_that_the_bank_cannot_half_pay_is_a_free_skip),
        cmocka_unit_test(a_season_whose_biscuit_is_not_bought_cannot_be_ended),
        cmocka_unit_test(a_click_breaks_the_veil_once),
        cmocka_unit_test(the_story_switches_rigidel_with_the_total),
        cmocka_unit_test(on_steam_rigidel_counts_only_in_a_running_game),
        cmocka_unit_test(on_steam_the_import_comes_before_rigidel_would_drop_the_new_lump),
        cmocka_unit_test(a_check_offers_steam_and_then_follows_it),
        cmocka_unit_test(a_cki_file_or_steams_own_version_chooses_the_edition),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

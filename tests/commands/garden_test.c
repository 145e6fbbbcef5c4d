// The garden's commands, on the cases where a plausible answer is wrong.
#include <math.h>
#include <string.h>

#include "tests/support/command.h"
#include "ui/answers/garden/garden_tables.h"

#define NOW "--now 1748962800000"
#define BARE_ROW ".,.,.,.,.,."
#define TWO_BEETS                                                                                  \
    BARE_ROW "/.,juicy-queenbeet:20,.,.,juicy-queenbeet:15,./" BARE_ROW "/" BARE_ROW "/" BARE_ROW  \
             "/.,.,.,.,.,elderwort:5"
// A small plot has few recipes to lay out, which keeps a route quick.
#define SMALL_ROUTE "garden route --farm-level 2 --plot empty --threads 1 "

static void assert_never_prints(const char *line, const char *part) {
    const Run run = run_command("%s", line);
    assert_int_equal(run.status, 0);
    assert_null(strstr(run.out, part));
    run_free(run);
}

TEST(a_born_again_run_has_no_garden_to_play) {
    assert_refuses("garden route --born-again on", 1, "Born again");
    assert_refuses("garden visit --born-again on", 1, "Born again");
}

TEST(a_bakery_with_no_farm_buys_one_and_has_only_dirt) {
#define NO_FARMS "--building-counts 9,9,0,9 --soil dirt "
    assert_prints(SMALL_ROUTE NO_FARMS "--runs 2", "Buy a farm first");
    assert_prints(SMALL_ROUTE NO_FARMS "--runs 2", "300 farms");
    assert_never_prints(SMALL_ROUTE NO_FARMS "--runs 2 --json", "wood-chips");
    assert_near(number_of("garden visit " NO_FARMS, "moves/0/to"), 1, 0);
    assert_never_prints("garden visit --json " NO_FARMS, "set-soil");
}

TEST(a_route_sows_over_no_juicy_queenbeet_pin_or_missing_seed) {
    cJSON *json = json_of_command(
        "garden route --runs 1 --pins 0:0 --seeds bakers-wheat,juicy-queenbeet --plot " TWO_BEETS);
    int plots = 0;
    for (const cJSON *step = json_member(json, "steps")->child; step; step = step->next) {
        const char *plot = cJSON_GetStringValue(json_member(step, "plot"));
        if (plot) {
            assert_contains(plot, "juicy-queenbeet:20");
            assert_contains(plot, "juicy-queenbeet:15");
            assert_contains(plot, "elderwort:5");
            assert_int_equal(plot[0], '.');
            plots++;
        }
    }
    assert_int_equal(plots, 31);
    // The loop is played from scratch, whatever the route starts from.
    assert_near(number_at(json, "lumps_a_day"), 240 / number_at(json, "loop_hours"), 1e-12);
    assert_in_range(number_at(json, "loop_hours"), 50, 600);
    cJSON_Delete(json);
}

TEST(a_routes_figures_are_what_they_are_called) {
    cJSON *json = json_of_command(SMALL_ROUTE "--runs 21");
    assert_true(number_at(json, "p90_hours") > 1.1 * number_at(json, "median_hours"));
    assert_near(number_at(json, "p90_days") * 24, number_at(json, "p90_hours"), 1e-9);
    assert_near(number_at(json, "median_days") * 24, number_at(json, "median_hours"), 1e-9);
    assert_true(number_at(json, "mean_hours") > number_at(json, "p10_days") * 24);
    for (const cJSON *step = json_member(json, "steps")->child; step; step = step->next) {
        assert_true(number_at(step, "work_ticks") <= number_at(step, "unlock_tick"));
    }
    cJSON_Delete(json);
}

TEST(a_route_that_cannot_finish_says_so) {
    assert_prints(SMALL_ROUTE "--runs 1 --visits 20:00", "but most plays never got");
}

TEST(known_seeds_come_first_and_the_first_fungi_come_from_weeds) {
#define FUNGUS "garden layout --target crumbspore --seeds bakers-wheat,meddleweed"
    assert_prints(FUNGUS, "Sow Meddleweed on Fertilizer, and uproot it");
    assert_near(number_of(FUNGUS, "chance_per_planting"), 1 - pow(0.91, 36), 1e-12);
    assert_prints("garden layout --target elderwort --seeds cronerice,wrinklegill",
                  "sow Wrinklegill");
}

TEST(a_chance_over_time_counts_ageing_and_death) {
    assert_prints("garden odds --target juicy-queenbeet",
                  "Juicy queenbeet has a 15% chance to sprout before its parents die");
    assert_never_prints("garden odds --target juicy-queenbeet", "4 h 50 min");
    assert_near(number_of("garden layout --target juicy-queenbeet", "chance_per_planting"), 0.094,
                0.005);
    assert_prints("garden odds --farm-level 1 --plot " BARE_ROW "/" BARE_ROW
                  "/.,.,queenbeet:94,queenbeet,.,./.,.,queenbeet:20,queenbeet,.,./" BARE_ROW
                  "/" BARE_ROW,
                  "3 of 4 plants are ripe. Next to ripen: Queenbeet, in about 4 h 10 min.");
}

TEST(a_ripe_new_seed_is_the_first_thing_said) {
    assert_prints("garden odds --seeds none", "Harvest Queenbeet in row 1, column 1");
}

TEST(a_seed_costs_its_minutes_of_production) {
#define BEETS "garden layout --target juicy-queenbeet "
    assert_near(number_of(BEETS "--production 1e10", "price"), 21 * 90 * 60 * 1e10, 1);
    assert_near(number_of(BEETS "--production 1 --seedless on", "price"), 21 * 0.95e9, 1e-3);
    const double production =
        number_of("production --save saves/2.058-late.txt", "with_buffs/per_second");
    const double price =
        number_of(BEETS "--save saves/2.058-late.txt --farm-level 9 --seedless off", "price");
    assert_near(price / (21 * 90 * 60 * production), 1, 0.01); // the farm's level counts too
}

TEST(a_garden_that_stands_still_has_no_time_to_come_back) {
#define YOUNG "garden growth " NOW " --plot " TWO_BEETS
    assert_prints(YOUNG " --frozen on", "frozen, and stands still");
    assert_never_prints(YOUNG " --frozen on --csv", "2025-06");
    assert_prints(YOUNG " --csv", "2025-06-0");
    assert_prints(YOUNG " --csv --game-runs off --visits 08:00", "2025-0");
    assert_never_prints(YOUNG " --csv --game-runs off --visits 08:00", "2025-06-0");
}

TEST(a_juicy_queenbeet_comes_with_its_whole_job) {
    assert_prints(YOUNG, "every 10 h from");
    assert_prints(YOUNG, "Elderwort around it would save");
}

TEST(drops_take_their_plantings_and_a_harvest_pays_by_the_bank) {
    cJSON *json =
        json_of_command("garden drops --production 1e6 --bank 1e9 --upgrades wheat-slims");
    assert_null(json_member(json_member(json, "drops"), "wheat-slims"));
    assert_near(number_at(json, "drops/bakeberry-cookies/p50/harvests"), 46, 0);
    assert_near(number_at(json, "drops/bakeberry-cookies/p90/plantings"), 5, 0);
    assert_near(number_at(json, "drops/bakeberry-cookies/p50/cookies"), 46 * 45 * 60 * 1e6, 1);
    assert_near(number_at(json, "drops/bakeberry-cookies/p50/hours"), 2 * 33.6 / 20, 0.02);
    assert_near(number_at(json, "harvest/cookies"), 1e9 * (pow(1.04, 21) - 1), 1);
    assert_near(number_at(json, "harvest/most_cookies"), 21 * 3600 * 1e6, 1);
    assert_near(number_at(json, "harvest/bank_for_most"), 25 * 3600 * 1e6, 1);
    cJSON_Delete(json);
}

TEST(people_count_rows_and_columns_from_1_and_programs_x_and_y_from_0) {
#define SMALL_PLOT                                                                                 \
    "--farm-level 2 --plot " BARE_ROW "/" BARE_ROW "/.,.,.,.,thumbcorn,./" BARE_ROW "/" BARE_ROW   \
    "/" BARE_ROW
    assert_prints("garden odds --seeds none " SMALL_PLOT, "Thumbcorn in row 1, column 3");
    assert_prints("garden visit --seeds none " SMALL_PLOT, "Thumbcorn in row 1, column 3");
    assert_prints("garden visit --seeds none --plot empty", "(Bw) in row ");
    assert_prints("garden growth", "21 Queenbeet  row 1, column 1");
    assert_prints("garden growth --csv", "Queenbeet,\"0,0 +20\"");
    assert_prints("garden odds", "row 2, column 4  Juicy");
    assert_prints("garden odds --csv", "\"3,1\",Juicy");
    assert_prints("garden odds --csv", "y\\x,0,1,2,3,4,5");
}

TEST(a_visit_that_cannot_be_made_opens_with_why) {
    assert_prints("garden visit --json --bank 0 " NO_FARMS,
                  "\"text\":\t\"The garden is closed until you own a farm");
}

TEST(ripe_plants_that_pay_are_harvested_and_the_rest_uprooted) {
#define BERRIES(age)                                                                               \
    "garden visit --seeds bakers-wheat,bakeberry --bank 1e15 --production 1 --farm-level 1 "       \
    "--plot " BARE_ROW "/" BARE_ROW "/.,.,bakeberry:" age ",bakeberry:" age                        \
    ",.,./.,.,bakeberry:" age ",bakeberry:" age ",.,./" BARE_ROW "/" BARE_ROW
    assert_prints(BERRIES("90"), "Harvest 4 ripe plants for 7,200 cookies");
    assert_never_prints(BERRIES("90"), "proot");
    assert_prints(BERRIES("10"),
                  "4 plants are left to ripen: at the next visit that pays about 7,200");
    assert_prints(BERRIES("10") " --bank 1000", "Uproot 4 plants");
}

TEST(a_death_is_called_the_first) {
    assert_prints("garden odds --plot " BARE_ROW "/.,.,thumbcorn:10,.,thumbcorn:90,./" BARE_ROW
                  "/" BARE_ROW "/" BARE_ROW "/" BARE_ROW,
                  "1 of 2 plants is ripe");
    assert_prints("garden odds", "First to die: Queenbeet");
}

TEST(a_route_never_drops_the_column_that_it_is_ordered_by) {
    static const SeedRoute route = {.at_visits = true};
    Table table = {0};
    route_table(&table, &route);
    assert_string_equal(table.columns[2].title, "Start");
    assert_int_equal(table.columns[2].spare, 0);
    table_free(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_born_again_run_has_no_garden_to_play),
        cmocka_unit_test(a_bakery_with_no_farm_buys_one_and_has_only_dirt),
        cmocka_unit_test(a_route_sows_over_no_juicy_queenbeet_pin_or_missing_seed),
        cmocka_unit_test(a_routes_figures_are_what_they_are_called),
        cmocka_unit_test(a_route_that_cannot_finish_says_so),
        cmocka_unit_test(known_seeds_come_first_and_the_first_fungi_come_from_weeds),
        cmocka_unit_test(a_chance_over_time_counts_ageing_and_death),
        cmocka_unit_test(a_ripe_new_seed_is_the_first_thing_said),
        cmocka_unit_test(a_seed_costs_its_minutes_of_production),
        cmocka_unit_test(a_garden_that_stands_still_has_no_time_to_come_back),
        cmocka_unit_test(a_juicy_queenbeet_comes_with_its_whole_job),
        cmocka_unit_test(drops_take_their_plantings_and_a_harvest_pays_by_the_bank),
        cmocka_unit_test(people_count_rows_and_columns_from_1_and_programs_x_and_y_from_0),
        cmocka_unit_test(a_visit_that_cannot_be_made_opens_with_why),
        cmocka_unit_test(ripe_plants_that_pay_are_harvested_and_the_rest_uprooted),
        cmocka_unit_test(a_death_is_called_the_first),
        cmocka_unit_test(a_route_never_drops_the_column_that_it_is_ordered_by),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

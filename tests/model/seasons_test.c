// The seasons' drops, against a player who rolls every die.
#include <stdlib.h>

#include "model/bakery/upgrade_ids.h"
#include "model/seasons/hunt_set_up.h"
#include "tests/support/saves.h"

enum { PLAYS = 1500, FPS = 30, CRAWL_FRAMES = 300, PLACES_MAX = 14 };

typedef struct {
    QuickRandom random;
    Hunt hunt;
    BitSet lacks;
} Player;

static int pick(Player *player) {
    if (player->hunt != HUNT_EASTER) {
        return quick_random_below(&player->random, 7);
    }
    return quick_random_draw(&player->random) < 0.1 ? 12 + quick_random_below(&player->random, 8)
                                                    : quick_random_below(&player->random, 12);
}

static void try_for_drop(Player *player, double roll) {
    if (quick_random_draw(&player->random) < roll) {
        int item = pick(player);
        if (player->hunt == HUNT_EASTER && !has_bit(player->lacks, item)) {
            item = pick(player);
        }
        player->lacks &= ~bit_of(item);
    }
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static Quantiles quantiles_of(double sample[PLAYS]) {
    qsort(sample, PLAYS, sizeof *sample, by_value);
    return (Quantiles){sample[PLAYS / 2], sample[PLAYS * 9 / 10]};
}

typedef struct {
    const char *settings;
    HuntQuery query;
    int places;             // for wrinklers
    double wrinkler_chance; // for each, on a frame
} Case;

static double next_wrinkler(Player *player, const Case *game) {
    const double luck = log(1 - quick_random_draw(&player->random));
    return game->wrinkler_chance > 0 ? ceil(luck / log1p(-game->wrinkler_chance)) + CRAWL_FRAMES
                                     : INFINITY;
}

// Each place for a wrinkler has its own clock, and the last clock is the cookie's or the
// reindeer's.
static double frames_to_finish(Player *player, const Case *game, const Scenario *scenario,
                               const HuntPace *pace, const int32_t waits[PLAYS]) {
    const int timed = game->places;
    const DropSource source = HUNTS[player->hunt].source;
    double due[PLACES_MAX + 1];
    for (int place = 0; place < timed; place++) {
        due[place] = place < scenario->wrinklers ? 0 : next_wrinkler(player, game);
    }
    due[timed] =
        source == SOURCE_WRINKLER ? INFINITY : waits[quick_random_below(&player->random, PLAYS)];
    double now = 0;
    while (player->lacks) {
        int first = 0;
        for (int i = 1; i <= timed; i++) {
            first = due[i] < due[first] ? i : first;
        }
        now = due[first];
        try_for_drop(player, pace->roll[first == timed ? source : SOURCE_WRINKLER]);
        due[first] += first == timed ? waits[quick_random_below(&player->random, PLAYS)]
                                     : next_wrinkler(player, game);
    }
    return now;
}

TEST(the_hours_are_those_of_a_simulated_hunt) {
    static const Case cases[] = {
        {"bought=none phase=appeased", {HUNT_EASTER, false}, 0, 0},
        {"bought=210-221,226,292,364 phase=angered wrinklers=12 pantheon=selebrak,skruuia,none",
         {HUNT_EASTER, false},
         12,
         3e-5 * 5 * 2},
        {"bought=215-227 phase=angered wrinklers=10", {HUNT_EASTER, true}, 0, 0},
        {"bought=none phase=displeased", {HUNT_HALLOWEEN, true}, 10, 2e-5},
        {"bought=134-137,292 phase=angered wrinklers=6 auras=dragon-guts pantheon=skruuia "
         "season-achievements=spooky-cookies",
         {HUNT_HALLOWEEN, false},
         12,
         3e-5 * 5 * 2.5},
        {"bought=157 rules=2.052 season-achievements=let-it-snow", {HUNT_CHRISTMAS, false}, 0, 0},
    };
    for (const Case *game = cases; game < cases + COUNT_OF(cases); game++) {
        const Scenario bakery = bakery_with(game->settings);
        const Hunt hunt = game->query.hunt;
        const Scenario scenario = scenario_in_season(&bakery, hunt);
        const HuntOutlook outlook = hunt_outlook(&scenario, game->query);
        const SpawnWindow window =
            hunt == HUNT_CHRISTMAS ? reindeer_window(&scenario) : spawn_window(&scenario);
        int32_t waits[PLAYS];
        double seconds[PLAYS];
        spawn_quantiles(&window, waits, PLAYS);
        for (int play = 0; play < PLAYS; play++) {
            Player player = {quick_random(25, (uint64_t)play), hunt, hunt_lacks(&scenario, hunt)};
            seconds[play] = frames_to_finish(&player, game, &scenario, &outlook.pace, waits) / FPS;
        }
        const Quantiles played = quantiles_of(seconds);
        assert_near(outlook.seconds.half / played.half, 1, 0.05);
        assert_near(outlook.seconds.most / played.most, 1, 0.05);
    }
}

TEST(the_tries_and_the_last_eggs_share_are_those_of_a_simulated_hunt) {
    const Scenario scenario = bakery_with("season=easter bought=210-215,223-224");
    const HuntOutlook outlook = hunt_outlook(&scenario, (HuntQuery){HUNT_EASTER, true});
    double tries[PLAYS] = {0};
    double all = 0;
    double for_the_last = 0;
    for (int play = 0; play < PLAYS; play++) {
        Player player = {quick_random(7, (uint64_t)play), HUNT_EASTER,
                         hunt_lacks(&scenario, HUNT_EASTER)};
        for (; player.lacks; tries[play]++, all++) {
            for_the_last += count_members(player.lacks) == 1;
            try_for_drop(&player, outlook.pace.roll[SOURCE_COOKIE]);
        }
    }
    assert_near(outlook.mean_tries / (all / PLAYS), 1, 0.03);
    assert_near(last_item_share(&outlook), for_the_last / all, 0.02);
    assert_near(outlook.tries.half / quantiles_of(tries).half, 1, 0.04);
    assert_near(outlook.tries.most / quantiles_of(tries).most, 1, 0.05);
}

TEST(seven_equal_cookies_are_the_collectors_problem) {
    const Collection *seven = &HUNTS[HUNT_CHRISTMAS].collection;
    const Items all = {7, 0};
    assert_near(collection_mean_draws(seven, all).in_all, 18.15, 1e-12);
    assert_near(collection_mean_draws(seven, all).with_missing[1], 7, 1e-12);
    const Unfinished unfinished = collection_unfinished(seven, all);
    assert_near(unfinished.after[6], 1, 0);
    assert_near(1 - unfinished.after[7], 5040 / pow(7, 7), 1e-15);
}

TEST(one_missing_item_is_a_geometric_wait) {
    const Scenario scenario = bakery_with("season=easter bought=210-228 upgrades=golden-goose-egg");
    const HuntOutlook outlook = hunt_outlook(&scenario, (HuntQuery){HUNT_EASTER, true});
    const double chance = 0.19 * (1 - pow(1 - 0.1 / 8, 2)); // with the Omelette, and a second pick
    assert_near(outlook.mean_tries, 1 / chance, 1e-9);
    assert_near(outlook.tries.half, ceil(log(0.5) / log1p(-chance)), 0);
    assert_near(outlook.tries.most, ceil(log(0.1) / log1p(-chance)), 0);
}

TEST(a_windows_mean_is_the_same_either_way) {
    const Scenario scenario = bakery_with("");
    const SpawnWindow window = reindeer_window(&scenario);
    assert_near(spawn_mean_seconds(&window), spawn_times(&window).mean_seconds, 1e-6);
}

static double wait_with(DropSource source, Plant plant) {
    Scenario scenario = bakery_with("soil=dirt bought=none phase=awoken");
    scenario.plot = plot_empty();
    scenario.plot.at[2][2] = (Tile){plant, 95};
    return source_wait_seconds(&scenario, source);
}

TEST(plants_hurry_or_hold_off_wrinklers_and_reindeer) {
    assert_near(wait_with(SOURCE_WRINKLER, PLANT_WARDLICHEN), (1e5 / 0.85 / 30 + 10) / 10, 1e-6);
    assert_near(wait_with(SOURCE_WRINKLER, PLANT_WRINKLEGILL), (1e5 / 1.02 / 30 + 10) / 10, 1e-6);
    assert_near(wait_with(SOURCE_REINDEER, PLANT_THUMBCORN) /
                    wait_with(SOURCE_REINDEER, PLANT_CHIMEROSE),
                1.01, 0.001);
}

static HuntSetUp best_for(const char *settings, HuntQuery query) {
    const Scenario bakery = bakery_with(settings);
    const Scenario scenario = scenario_in_season(&bakery, query.hunt);
    return best_hunt_set_up(&scenario, query);
}

TEST(the_best_set_up_wakes_the_grandmas_and_takes_both_gods_for_halloween) {
    const HuntSetUp best =
        best_for("bought=none phase=appeased seeds=all", (HuntQuery){HUNT_HALLOWEEN, false});
    assert_int_equal(best.set_up.phase, PHASE_ANGERED);
    assert_int_equal(bit_of((int)best.set_up.gods[0]) | bit_of((int)best.set_up.gods[1]),
                     bit_of(GOD_SELEBRAK) | bit_of(GOD_SKRUUIA));
    assert_int_equal(best.set_up.garden.plant, PLANT_KEENMOSS);
    assert_true(isfinite(best.seconds.most));
}

TEST(the_best_set_up_uses_only_what_the_player_has_and_spares_radiant_appetite) {
    const HuntQuery query = {HUNT_CHRISTMAS, false};
    const char *beginner =
        "bought=none dragon-level=0 auras=none temple-level=0 pantheon=none farm-level=0";
    assert_int_equal(best_for(beginner, query).changes, 0);
    assert_int_equal(best_for("", query).changes, 0); // the set is finished
    const HuntSetUp best = best_for("bought=none auras=radiant-appetite,dragons-curve", query);
    assert_int_equal(best.set_up.auras[0], AURA_RADIANT_APPETITE);
    assert_int_equal(best.set_up.auras[1], AURA_MIND_OVER_MATTER);
    assert_false(has_bit(best_for("", (HuntQuery){HUNT_EASTER, true}).changes, PART_PHASE));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_hours_are_those_of_a_simulated_hunt),
        cmocka_unit_test(the_tries_and_the_last_eggs_share_are_those_of_a_simulated_hunt),
        cmocka_unit_test(seven_equal_cookies_are_the_collectors_problem),
        cmocka_unit_test(one_missing_item_is_a_geometric_wait),
        cmocka_unit_test(a_windows_mean_is_the_same_either_way),
        cmocka_unit_test(plants_hurry_or_hold_off_wrinklers_and_reindeer),
        cmocka_unit_test(the_best_set_up_wakes_the_grandmas_and_takes_both_gods_for_halloween),
        cmocka_unit_test(the_best_set_up_uses_only_what_the_player_has_and_spares_radiant_appetite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

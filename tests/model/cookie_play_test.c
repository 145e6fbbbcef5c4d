// The simulated player, held to what can be worked out exactly.
#include <stdlib.h>

#include "model/cookies/ranking.h"
#include "tests/support/check.h"

#define QUICK "plot=empty upgrades=lucky-day,serendipity,get-lucky "

static CookieDeck *deck_of(const Scenario *scenario) {
    CookieDeck *deck = allocate(1, sizeof *deck);
    EffectOdds odds;
    effect_odds_of(scenario, &odds);
    cookie_deck_of(scenario, &odds, deck);
    return deck;
}

static Overlap overlap_of(const Scenario *scenario, WantedBuffs wanted, double within, int seed) {
    Overlap overlap;
    overlap_measure(scenario, &(OverlapQuery){wanted, within, .seed = (uint64_t)seed}, &overlap);
    return overlap;
}

// A chain's later links are forced, so they are no steps of the Markov chain.
static void assert_follows_chain(const char *settings) {
    enum { COOKIES = 1000000 };
    const Scenario scenario = scenario_with(settings);
    CookieDeck *deck = deck_of(&scenario);
    Chain *chain = cookie_chain(&scenario);
    Clicker clicker = clicker_start(deck, quick_random(1, 0));
    double pairs[EFFECT_COUNT][EFFECT_COUNT] = {{0}};
    double after[EFFECT_COUNT] = {0};
    Effect last = clicker_click(deck, &clicker).effect;
    for (int i = 0; i < COOKIES; i++) {
        const bool is_step = clicker.tier == 0;
        const CookieClick click = clicker_click(deck, &clicker);
        pairs[last][click.effect] += is_step;
        after[last] += is_step;
        last = click.effect;
    }
    for (int from = 0; from < EFFECT_COUNT; from++) {
        assert_near(after[from] / COOKIES, chain->long_run.of[from],
                    chain->long_run.of[from] * 0.3 + 1e-4);
        for (int to = 0; to < EFFECT_COUNT; to++) {
            const double expected = after[from] * chain->after[from].of[to];
            assert_near(pairs[from][to], expected, 4.5 * sqrt(expected) + (expected > 0 ? 2 : 0));
        }
    }
    free(chain);
    free(deck);
}

TEST(every_step_has_the_chance_that_the_exact_chain_gives) {
    assert_follows_chain(QUICK "phase=awoken auras=reaper-of-fields,dragonflight season=fools");
    assert_follows_chain(QUICK "rules=2.052 pantheon=skruuia,none,none");
}

// With no bank a chain has one link, so that every cookie is one step and one wait.
TEST(one_buff_is_on_for_all_the_time_that_cookies_give_it) {
    const Scenario scenario = scenario_with("phase=awoken bank=0 upgrades=lucky-day");
    const CookieFactors time = cookie_time_factors(&scenario, COOKIE_GOLDEN);
    Chain *chain = cookie_chain(&scenario);
    const double exact = chain->long_run.of[EFFECT_FRENZY] * effect_seconds(EFFECT_FRENZY, &time) /
                         spawn_times_overall(&scenario).mean_seconds;
    const Overlap overlap = overlap_of(&scenario, (WantedBuffs){1U << EFFECT_FRENZY, 0}, 0.003, 0);
    assert_near(overlap.share.value, exact, exact * 0.004);
    free(chain);
}

// Frenzy lasts 154 s and cookies are about 150 s apart, so only the very next one can join it.
TEST(two_buffs_meet_as_often_as_the_chain_pairs_them) {
    const Scenario scenario = scenario_with(
        "phase=appeased bank=0 plot=empty upgrades=lucky-day,serendipity,get-lucky baked=0 "
        "pantheon=mokalsium,jeremy,none");
    const SpawnWindow window = spawn_window(&scenario);
    const int frenzy_frames = 154 * FRAMES_PER_SECOND;
    double waiting = 1;
    for (int frame = window.min_frames; frame < frenzy_frames; frame++) {
        waiting *= 1 - spawn_chance_on_frame(&window, frame);
    }
    Chain *chain = cookie_chain(&scenario);
    const double exact = chain->long_run.of[EFFECT_FRENZY] *
                         chain->after[EFFECT_FRENZY].of[EFFECT_CLICK_FRENZY] * (1 - waiting) *
                         SECONDS_PER_HOUR / spawn_times(&window).mean_seconds;
    const WantedBuffs wanted = {1U << EFFECT_FRENZY | 1U << EFFECT_CLICK_FRENZY, 0};
    const Overlap overlap = overlap_of(&scenario, wanted, 0.01, 0);
    // A Frenzy on top of another lasts a little longer, which adds a few.
    assert_near(overlap.per_hour.value, exact * 1.01, exact * 0.025);
    free(chain);
}

TEST(intervals_hold_the_truth_about_as_often_as_they_say) {
    enum { RUNS = 40 };
    const Scenario scenario = scenario_with(QUICK "phase=appeased");
    const WantedBuffs wanted = {1U << EFFECT_FRENZY, 1};
    const Overlap truth = overlap_of(&scenario, wanted, 0.003, RUNS);
    int held[3] = {0};
    for (int seed = 0; seed < RUNS; seed++) {
        const Overlap run = overlap_of(&scenario, wanted, 0.2, seed);
        held[0] += fabs(run.share.value - truth.share.value) < run.share.margin;
        held[1] += fabs(run.per_hour.value - truth.per_hour.value) < run.per_hour.margin;
        held[2] += fabs(run.wait_90.value - truth.wait_90.value) < run.wait_90.margin;
        assert_true(run.share.margin < 0.04 * truth.share.value);
    }
    for (int figure = 0; figure < COUNT_OF(held); figure++) {
        assert_in_range(held[figure], 33, RUNS);
    }
}

TEST(a_random_moment_falls_in_the_longer_gap) {
    Gaps *gaps = allocate(1, sizeof *gaps);
    gaps_add(gaps, 100);
    gaps_add(gaps, 900);
    assert_near(gaps_wait(gaps, 0.5).value, 400, 1e-9);
    assert_near(gaps_wait(gaps, 0.1).value, 50, 1e-9);
    assert_near(gaps_over_by(gaps, 100), 0.2, 1e-12);
    free(gaps);
}

TEST(a_sample_hour_has_its_overlap_where_its_buffs_meet) {
    const Scenario scenario = scenario_with(QUICK "phase=appeased");
    SampleHour *hour = allocate(1, sizeof *hour);
    overlap_sample(&scenario, (WantedBuffs){1U << EFFECT_FRENZY, 1}, 0, hour);
    int together = 0;
    for (const SampleSecond *one = hour->seconds; one < hour->seconds + SECONDS_PER_HOUR; one++) {
        assert_int_equal(one->is_overlap,
                         has_bit(one->effects, EFFECT_FRENZY) && one->specials > 0);
        together += one->is_overlap;
    }
    assert_true(hour->number > 0 && together > 0);
    free(hour);
}

// Without upgrades no two buffs ever meet, so each effect adds a fixed amount.
TEST(income_is_the_sum_of_what_each_effect_adds) {
    const Scenario scenario =
        scenario_with("phase=appeased plot=empty upgrades=none baked=0 bank=1e9 production=1e4");
    Chain *chain = cookie_chain(&scenario);
    const double *share = chain->long_run.of;
    const double wait = spawn_times_overall(&scenario).mean_seconds;
    const double boost =
        1 + (share[EFFECT_FRENZY] * 6 * 77 +
             share[EFFECT_BUILDING_SPECIAL] * (special_buildings(&scenario).mean - 1) * 30) /
                wait;
    const CookieGoal goal = {COOKIE_GOAL_INCOME, .clicking = {4, 0.1}};
    const CookieSetUp now = set_up_now(&scenario);
    const GoalScore income = goal_score(&scenario, &now, &goal, 0);
    assert_near(income.from[INCOME_PRODUCTION], boost, boost * 0.015);
    assert_near(income.from[INCOME_LUCKY], share[EFFECT_LUCKY] * 900 / wait, 0.01);
    assert_near(income.from[INCOME_CLICKS],
                0.4 * (boost + share[EFFECT_CLICK_FRENZY] * 776 * 13 / wait), 0.04);
    free(chain);
}

TEST(a_chain_pays_its_expected_total_on_average) {
    enum { CHAINS = 20000 };
    const Scenario scenario = scenario_with("phase=awoken bank=1.45e20 production=1e30 plot=empty");
    const ChainPayout payout = chain_payout(&scenario, COOKIE_GOLDEN, 1);
    QuickRandom random = quick_random(3, 0);
    double total = 0;
    for (int run = 0; run < CHAINS; run++) {
        PayoutBasis basis = {scenario.bank, scenario.given_production, 1};
        CookieColour colour = COOKIE_GOLDEN;
        for (int tier = payout.first_tier;; tier++) {
            const ChainLink link = chain_link(basis, colour, tier);
            total += link.pays;
            basis.bank += link.pays;
            colour = quick_random_below(&random, 3) ? COOKIE_GOLDEN : COOKIE_WRATH;
            if (link.is_last || quick_random_draw(&random) < 0.01) {
                break;
            }
        }
    }
    assert_near(total / CHAINS / payout.expected, 1, 0.03);
    assert_true(payout.expected > 2 * payout.total); // a wrath link slips under the cap
}

static SetUpRanking ranking_of(const Scenario *scenario, CookieGoal goal, BitSet parts,
                               int threads) {
    SetUpRanking ranking;
    rank_set_ups(scenario, &(RankingQuery){goal, parts, .threads = threads}, &ranking);
    return ranking;
}

TEST(the_race_finds_what_playing_every_set_up_finds) {
    const Scenario scenario = scenario_with(QUICK "phase=angered dragon-level=17 auras=none "
                                                  "seeds=golden-clover pantheon=jeremy,none,none");
    const CookieGoal goal = {.wanted = {1U << EFFECT_ELDER_FRENZY | 1U << EFFECT_CLOT, 0}};
    const BitSet parts = bit_of(PART_AURAS) | bit_of(PART_GODS);
    const SetUpRanking ranking = ranking_of(&scenario, goal, parts, 1);
    SetUpChoices auras;
    SetUpChoices gods;
    set_up_choices(&scenario, goal.kind, set_up_now(&scenario), PART_AURAS, &auras);
    set_up_choices(&scenario, goal.kind, set_up_now(&scenario), PART_GODS, &gods);
    for (int index = 0; index < auras.count * gods.count; index++) {
        const CookieSetUp set_up = set_up_merged(auras.all[index / gods.count],
                                                 &gods.all[index % gods.count], bit_of(PART_GODS));
        const Scenario changed = set_up_applied(&scenario, &set_up);
        const Overlap overlap = overlap_of(&changed, goal.wanted, 0.2, 1);
        assert_false(
            score_is_ahead(&(GoalScore){.score = {overlap.share.value, 2 * overlap.share.margin}},
                           &ranking.rows[0].result));
    }
    assert_true(score_is_ahead(&ranking.rows[0].result, &ranking.rows[ranking.present].result));
    assert_near(ranking_of(&scenario, goal, parts, 2).rows[0].result.score.value,
                ranking.rows[0].result.score.value, 0);
}

TEST(every_set_up_on_offer_can_be_reached) {
    QuickRandom random = quick_random(5, 0);
    Scenario scenario = scenario_demo(TEST_NOW);
    for (int level = 0; level <= SECOND_AURA_LEVEL; level++) {
        SetUpChoices choices;
        scenario.dragon_level = level;
        scenario.season = (Season)(level % SEASON_COUNT);
        CookieSetUp set_up = set_up_now(&scenario);
        for (SetUpPart part = 0; part < SET_UP_PARTS; part++) {
            set_up_choices(&scenario, (CookieGoalKind)(level % 2), set_up, part, &choices);
            set_up = choices.all[quick_random_below(&random, choices.count)];
        }
        Script script = set_up_script(&scenario, &set_up, TEST_NOW);
        Playthrough game = playthrough_start(&scenario, TEST_NOW, PACE_CALM);
        for (int i = 0; i < script.count; i++) {
            playthrough_make(&game, script.moves[i].move);
        }
        const CookieSetUp reached = set_up_now(&game.scenario);
        assert_true(script_is_followable(&script));
        assert_int_equal(set_up_changes(&reached, &set_up) & ~bit_of(PART_GARDEN), 0);
        script_free(&script);
    }
    SetUpChoices choices;
    scenario.born_again = true;
    for (SetUpPart part = PART_GODS; part <= PART_GARDEN; part++) {
        set_up_choices(&scenario, COOKIE_GOAL_INCOME, set_up_now(&scenario), part, &choices);
        assert_int_equal(choices.count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_step_has_the_chance_that_the_exact_chain_gives),
        cmocka_unit_test(one_buff_is_on_for_all_the_time_that_cookies_give_it),
        cmocka_unit_test(two_buffs_meet_as_often_as_the_chain_pairs_them),
        cmocka_unit_test(intervals_hold_the_truth_about_as_often_as_they_say),
        cmocka_unit_test(a_random_moment_falls_in_the_longer_gap),
        cmocka_unit_test(a_sample_hour_has_its_overlap_where_its_buffs_meet),
        cmocka_unit_test(income_is_the_sum_of_what_each_effect_adds),
        cmocka_unit_test(a_chain_pays_its_expected_total_on_average),
        cmocka_unit_test(the_race_finds_what_playing_every_set_up_finds),
        cmocka_unit_test(every_set_up_on_offer_can_be_reached),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

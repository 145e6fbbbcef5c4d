// Simulating cookies, on one thread.
#include "model/cookies/ranking.h"
#include "tests/support/bench.h"
#include "tests/support/check.h"

enum { COOKIES = 1000000 };

// In the demo this begins 0.8 times an hour.
static const WantedBuffs WANTED = {1U << EFFECT_FRENZY, 1};

static void play(void *deck) {
    OverlapWatch watch = {clicker_start(deck, quick_random(0, 0)), .wanted = WANTED};
    overlap_play(deck, &watch, COOKIES);
}

static bool stop_once_shown(void *is_shown, double fraction) {
    (void)fraction;
    return !*(const bool *)is_shown;
}

static void note_shown(void *is_shown, const Overlap *so_far) {
    (void)so_far;
    *(bool *)is_shown = true;
}

static void first_figure(void *scenario) {
    bool is_shown = false;
    Overlap overlap;
    SampleHour hour;
    overlap_sample(scenario, WANTED, 0, &hour);
    overlap_measure(scenario,
                    &(OverlapQuery){WANTED, 0.02, 0, &(Progress){stop_once_shown, &is_shown},
                                    note_shown, &is_shown},
                    &overlap);
}

static void measure(void *scenario) {
    Overlap overlap;
    overlap_measure(scenario, &(OverlapQuery){WANTED, .within = 0.02}, &overlap);
}

// With every seed, in a season, and with gods to take out: the most set-ups that there can be.
static void rank(void *goal) {
    Scenario scenario = scenario_demo(TEST_NOW);
    SetUpRanking ranking;
    scenario.seeds = bit_of(PLANT_COUNT) - 1;
    scenario.season = SEASON_FOOLS;
    scenario.pantheon[2] = GOD_MOKALSIUM;
    rank_set_ups(&scenario, &(RankingQuery){*(const CookieGoal *)goal, ~(BitSet)0, .threads = 1},
                 &ranking);
}

int main(int argc, char **argv) {
    const double sweep = bench_sweep_ms(argc, argv);
    Scenario scenario = scenario_demo(TEST_NOW);
    EffectOdds odds;
    CookieDeck deck;
    effect_odds_of(&scenario, &odds);
    cookie_deck_of(&scenario, &odds, &deck);
    bench_report("Simulated cookies", COOKIES * sweep / bench_median_ms(play, &deck, 9), "a sweep",
                 AT_LEAST, 300000);
    bench_report("An hourly overlap: the first figure", bench_median_ms(first_figure, &scenario, 9),
                 "ms", AT_MOST, 16);
    bench_report("The same to within 2%", bench_median_ms(measure, &scenario, 9) / sweep, "sweeps",
                 AT_MOST, 1);
    CookieGoal goal = {COOKIE_GOAL_OVERLAP, WANTED, {5, FIELD_AUTO}};
    bench_report("Ranking every set-up for an overlap", bench_median_ms(rank, &goal, 3) / sweep,
                 "sweeps", AT_MOST, 25);
    goal.kind = COOKIE_GOAL_INCOME;
    bench_report("Ranking every set-up for income", bench_median_ms(rank, &goal, 3) / sweep,
                 "sweeps", AT_MOST, 25);
    bench_report("Ranking: peak memory", bench_peak_mb(), "MB", AT_MOST, 32);
    return 0;
}

#include "model/cookies/ranking.h"

#include <string.h>

#include "model/base/parallel.h"
#include "model/base/sort.h"
#include "model/cookies/contenders.h"
#include "model/production/production.h"

// In cookies. Income takes about twice as long for each, so it gets half as many.
enum { ROUNDS = 5, ROUND_COOKIES = 1 << 21, FINAL_COOKIES = 1 << 19, WARM_UP_COOKIES = 64 };

static int64_t affordable(const CookieGoal *goal, int64_t cookies) {
    return goal->kind == COOKIE_GOAL_INCOME ? cookies / 2 : cookies;
}

static GoalScore overlap_score(const CookieDeck *deck, WantedBuffs wanted, Clicker clicker,
                               Stretches *stretches) {
    OverlapWatch watch = {.clicker = clicker, .wanted = wanted};
    overlap_play(deck, &watch, WARM_UP_COOKIES);
    while (stretches->count < STRETCHES_LEAST) {
        stretches_add(stretches, overlap_play(deck, &watch, stretches->cookies_each));
    }
    const Measured share = stretches_ratio(stretches, SUM_GOAL, SUM_FRAMES, 1);
    return (GoalScore){.score = share,
                       .per_hour =
                           stretches_ratio(stretches, SUM_STARTS, SUM_FRAMES, FRAMES_AN_HOUR),
                       .is_too_rare = share.value < 0.5 &&
                                      stretches_total(stretches, SUM_STARTS) < OVERLAP_LEAST_SEEN};
}

static GoalScore income_score(const CookieDeck *deck, Earning earning, Clicker clicker,
                              Stretches *stretches) {
    IncomeWatch watch = {clicker, .earning = earning};
    income_play(deck, &watch, WARM_UP_COOKIES);
    watch = (IncomeWatch){watch.clicker, .earning = earning};
    while (stretches->count < STRETCHES_LEAST) {
        stretches_add(stretches, income_play(deck, &watch, stretches->cookies_each));
    }
    GoalScore result = {.score = stretches_ratio(stretches, SUM_GOAL, SUM_FRAMES, 1)};
    for (int source = 0; source < INCOME_SOURCES; source++) {
        result.from[source] = watch.from[source] / stretches_total(stretches, SUM_FRAMES);
    }
    return result;
}

// Every set-up of a round gets the same draws, so that like ones differ less by luck.
typedef struct {
    const CookieGoal *goal;
    QuickRandom random;
    int64_t cookies;
} Round;

static Round final_round(const CookieGoal *goal, uint64_t seed) {
    return (Round){goal, quick_random(seed, ROUNDS), affordable(goal, FINAL_COOKIES)};
}

// With the golden switch on there is nothing to play.
static GoalScore score_without_cookies(CookieGoalKind kind, const Earning *earning) {
    if (kind == COOKIE_GOAL_OVERLAP) {
        return (GoalScore){.is_too_rare = true};
    }
    return (GoalScore){.score = {earning_alone(earning), 0},
                       .from = {[INCOME_PRODUCTION] = earning->production,
                                [INCOME_CLICKS] = earning->click_shares + earning->click_flats}};
}

static GoalScore play(const Scenario *scenario, const CookieSetUp *set_up, const EffectOdds *odds,
                      const Round *round) {
    const CookieGoal *goal = round->goal;
    const bool is_income = goal->kind == COOKIE_GOAL_INCOME;
    const Scenario changed = set_up_applied(scenario, set_up);
    const Scenario played = scenario_in_play(&changed, goal->clicking);
    const Earning earning = is_income
                                ? earning_of(&played, goal->clicking, production_at_rest(scenario))
                                : (Earning){0};
    if (set_up->golden_switch) {
        return score_without_cookies(goal->kind, &earning);
    }
    CookieDeck deck;
    cookie_deck_of(&played, odds, &deck);
    const Clicker clicker = clicker_start(&deck, round->random);
    Stretches stretches = {.cookies_each = 1 + round->cookies / STRETCHES_LEAST};
    return is_income ? income_score(&deck, earning, clicker, &stretches)
                     : overlap_score(&deck, goal->wanted, clicker, &stretches);
}

GoalScore goal_score(const Scenario *scenario, const CookieSetUp *set_up, const CookieGoal *goal,
                     uint64_t seed) {
    const Round round = final_round(goal, seed);
    const Scenario changed = set_up_applied(scenario, set_up);
    EffectOdds odds;
    effect_odds_of(&changed, &odds);
    return play(scenario, set_up, &odds, &round);
}

bool score_is_ahead(const GoalScore *first, const GoalScore *second) {
    return !first->is_too_rare && first->score.value - second->score.value >
                                      hypot(first->score.margin, second->score.margin);
}

double score_against(const GoalScore *score, const GoalScore *other) {
    return score->is_too_rare || other->is_too_rare ? NAN : score->score.value / other->score.value;
}

double income_an_hour(const Scenario *scenario, const GoalScore *income) {
    return income->score.value * production_at_rest(scenario) * SECONDS_PER_HOUR;
}

typedef struct {
    const Scenario *scenario;
    const RankingQuery *query;
    Contenders contenders;
    Round round;
    int number; // of the round; ROUNDS is the final
} Race;

// The final counts alone: the rounds before it favour whichever was lucky in them.
static void play_contender(void *context, int index, int worker) {
    (void)worker;
    const Race *race = context;
    Contender *one = &race->contenders.all[index];
    const double cookies = (double)race->round.cookies;
    one->ranked.result = play(race->scenario, &one->ranked.set_up,
                              race->contenders.odds[one->pool_kind], &race->round);
    one->cookies = race->number == ROUNDS ? cookies : one->cookies + cookies;
    one->standing += (one->ranked.result.score.value - one->standing) * (cookies / one->cookies);
}

static int by_standing(const void *first, const void *second) {
    const Contender *a = first;
    const Contender *b = second;
    if (a->standing != b->standing) {
        return a->standing > b->standing ? -1 : 1;
    }
    return a->distance != b->distance ? a->distance - b->distance : a->index - b->index;
}

static int places_in(int heat) {
    return heat == HEAT_MIXED ? RANKED_MIXED : heat == HEAT_PRESENT ? 1 : RANKED_A_PART;
}

// Each heat shrinks by the same factor in every round that is left, down to its places.
static void cut_field(Contenders *contenders, int rounds_left) {
    int sizes[HEATS] = {0};
    int room[HEATS];
    for (int i = 0; i < contenders->count; i++) {
        sizes[contenders->all[i].heat]++;
    }
    for (int heat = 0; heat < HEATS; heat++) {
        const double excess = fmax(1, (double)sizes[heat] / places_in(heat));
        room[heat] = (int)ceil(places_in(heat) * pow(excess, 1 - 1.0 / rounds_left));
    }
    int kept = 0;
    for (int i = 0; i < contenders->count; i++) {
        if (room[contenders->all[i].heat] > 0) {
            room[contenders->all[i].heat]--;
            contenders->all[kept] = contenders->all[i];
            kept++;
        }
    }
    contenders->count = kept;
}

static void list_leaders(const Contenders *contenders, SetUpRanking *ranking) {
    int taken[HEATS] = {0};
    ranking->count = 0;
    for (const Contender *one = contenders->all; one < contenders->all + contenders->count; one++) {
        if (taken[one->heat] < places_in(one->heat)) {
            taken[one->heat]++;
            if (one->heat == HEAT_PRESENT) {
                ranking->present = ranking->count;
            }
            ranking->rows[ranking->count] = one->ranked;
            ranking->count++;
        }
    }
}

// A leader that is ahead only by luck may well earn less.
static void lead_with_present_unless_beaten(SetUpRanking *ranking) {
    const RankedSetUp present = ranking->rows[ranking->present];
    if (!score_is_ahead(&ranking->rows[0].result, &present.result)) {
        memmove(ranking->rows + 1, ranking->rows, (size_t)ranking->present * sizeof present);
        ranking->rows[0] = present;
        ranking->present = 0;
    }
}

static bool report_round(void *context, double fraction) {
    const double final_weight = 4;
    const Race *race = context;
    const double done = race->number + fraction * (race->number == ROUNDS ? final_weight : 1);
    return progress_report(race->query->progress, done / (ROUNDS + final_weight));
}

static bool run_round(Race *race) {
    const RankingQuery *query = race->query;
    Contenders *contenders = &race->contenders;
    const int64_t share = ROUND_COOKIES / max_int(contenders->count, RANKED_MAX);
    race->round = race->number == ROUNDS
                      ? final_round(&query->goal, query->seed)
                      : (Round){&query->goal, quick_random(query->seed, (uint64_t)race->number),
                                affordable(&query->goal, share)};
    const bool is_done = parallel_for(contenders->count, query->threads, play_contender, race,
                                      &(Progress){report_round, race});
    sort_stably(contenders->all, (size_t)contenders->count, sizeof(Contender), by_standing);
    return is_done;
}

void rank_set_ups(const Scenario *scenario, const RankingQuery *query, SetUpRanking *ranking) {
    const CookieGoal *goal = &query->goal;
    Race race = {scenario, query,
                 .contenders = goal->kind == COOKIE_GOAL_INCOME
                                   ? income_contenders(scenario, query)
                                   : overlap_contenders(scenario, query)};
    *ranking = (SetUpRanking){race.contenders.considered, .played = race.contenders.count};
    for (; race.number <= ROUNDS && run_round(&race); race.number++) {
        list_leaders(&race.contenders, ranking);
        if (race.number < ROUNDS) {
            cut_field(&race.contenders, ROUNDS - race.number);
        }
        if (race.number < ROUNDS && query->show) {
            query->show(query->context, ranking);
        }
    }
    if (goal->kind == COOKIE_GOAL_INCOME) {
        lead_with_present_unless_beaten(ranking);
    }
    for (RankedSetUp *row = ranking->rows; row < ranking->rows + ranking->count; row++) {
        const Scenario changed = set_up_applied(scenario, &row->set_up);
        row->production_change = production_change(scenario, &changed);
    }
    contenders_free(&race.contenders);
}

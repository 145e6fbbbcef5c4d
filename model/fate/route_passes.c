#include "model/fate/route_passes.h"

// Each pass may try this share of the steps. The proof gets what is left of three quarters.
enum { A_TENTH = 10, A_TWELFTH = 12 };

// Few actions in a second leave few bursts to search, and those are the ones that are preferred.
// So an expert's pass is run under each of these limits in turn.
enum { ANY_NUMBER = 0 };
static const int ACTION_LIMITS[] = {1, 2, 3, 4, 6, 9, ANY_NUMBER};
enum { STRICT_LIMITS = 4, ALL_LIMITS = COUNT_OF(ACTION_LIMITS) };

static bool is_as_easy_as(const Burst *burst, int limit) {
    return burst->peak <= limit && !burst->has_refilled;
}

static void run_under_limits(BurstSearch *search, SearchPass pass, int limit_count, int64_t steps) {
    const int allowed = search->rules.most_actions;
    // A steady player makes one move at a time.
    const int tries = search->rules.is_expert ? limit_count : 1;
    for (int i = 0; i < tries; i++) {
        const int limit = ACTION_LIMITS[i];
        const bool is_all_allowed =
            allowed != ANY_NUMBER && (limit == ANY_NUMBER || limit >= allowed);
        search->rules.most_actions = is_all_allowed ? allowed : limit;
        burst_search_run(search, pass, steps / tries);
        if (is_all_allowed || (pass == PASS_POLISH && is_as_easy_as(&search->best.end, limit))) {
            break;
        }
    }
    search->rules.most_actions = allowed;
}

// Asks for one action fewer in a second, for as long as that can be had, and then for fewer moves.
static void make_easier(BurstSearch *search, int64_t steps) {
    const int allowed = search->rules.most_actions;
    const int64_t last_try = search->tried + steps;
    while (search->best.end.peak > 1) {
        const int peak = search->best.end.peak;
        search->rules.most_actions = peak - 1;
        burst_search_run(search, PASS_EASE, last_try - search->tried);
        if (search->best.end.peak >= peak) {
            break;
        }
    }
    search->rules.most_actions = max_int(search->best.end.peak, 1);
    burst_search_run(search, PASS_POLISH, steps);
    search->rules.most_actions = allowed;
}

bool search_in_passes(BurstSearch *search, int64_t steps) {
    burst_search_run(search, PASS_QUICK, steps / A_TENTH);
    run_under_limits(search, PASS_THOROUGH, STRICT_LIMITS, steps / A_TENTH);

    const bool ceiling_is_known =
        burst_search_run(search, PASS_IDEAL, steps * 3 / 4 - search->tried);
    if (search->ceiling > search->best.multiplier) {
        burst_search_run(search, PASS_THOROUGH, steps / A_TENTH);
    }

    run_under_limits(search, PASS_POLISH, ALL_LIMITS, steps / A_TWELFTH);
    make_easier(search, steps / A_TENTH);
    return ceiling_is_known && search->ceiling <= search->best.multiplier;
}

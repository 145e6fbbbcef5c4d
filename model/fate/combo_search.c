#include "model/fate/combo_search.h"

#include <stdlib.h>
#include <string.h>

enum { STRETCH = 1024 - 16, STRETCHES_A_SHOW = 32, PATTERNS = 1 << COMBO_MAX_CASTS };

// The cost in magic depends only on which casts are Fate, so each pattern is worked out once.
typedef struct {
    bool is_known;
    Payment payment;
} PatternCost;

typedef struct {
    const Scenario *scenario;
    const ComboQuery *query;
    BitSet effects;
    Season other_season;
    const Cast *casts; // from the combo's first
    Combo trial;
    Combo best;
    bool has_best;
    PatternCost costs[PATTERNS];
} Search;

// A building special is only a frenzy unless some building is owned ten times.
static BitSet possible_effects(const Scenario *scenario) {
    Rule rule;
    fate_cast_rule(scenario, 0.5, &rule);
    const Odds odds = rule_odds(&rule, NO_ITEM);
    int most = scenario->origin.version > 0 ? 0 : scenario->buildings;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        most = max_int(most, scenario_building_count(scenario, building));
    }
    BitSet effects = 0;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        effects |= odds.of[effect] > 0 && (effect != EFFECT_BUILDING_SPECIAL || most >= 10)
                       ? bit_of(effect)
                       : 0;
    }
    return effects;
}

bool combo_query_is_possible(const Scenario *scenario, const ComboQuery *query, Problem *problem) {
    if (query->ends_in_click_frenzy && scenario_has_buff(scenario, BUFF_DRAGONFLIGHT)) {
        return problem_set(problem, "No cast gives a click frenzy during the Dragonflight buff.");
    }
    return (query->effects & possible_effects(scenario)) != 0 ||
           problem_set(problem, "Force the Hand of Fate gives none of those effects in this "
                                "bakery.");
}

Spell cheapest_pass(const Scenario *scenario, const Cast casts[2], int maximum, double *cost) {
    const Gamble gamble = gamble_at(scenario, casts, maximum, maximum);
    const bool is_harmless = gamble.is_free || gamble.spell == SPELL_HAGGLERS_CHARM ||
                             gamble.spell == SPELL_CRAFTY_PIXIES;
    *cost = spell_cost(scenario, SPELL_HAGGLERS_CHARM, maximum);
    if (!is_harmless || gamble.cost >= *cost) {
        return SPELL_HAGGLERS_CHARM;
    }
    *cost = gamble.cost;
    return SPELL_GAMBLERS_FEVER_DREAM;
}

// Cookies can be clicked later but not brought back, so the way that leaves most is never worse.
static bool choose_way(const Search *search, const Cast *cast, BitSet wanted, ComboCast before,
                       ComboCast *way) {
    const Scenario *scenario = search->scenario;
    const Season seasons[] = {
        before.season, before.season == scenario->season ? search->other_season : scenario->season};
    way->on_screen = -1;
    for (int i = 0; i < 2 * (1 + search->query->switches_seasons); i++) {
        const FateSide side = (FateSide)(i % 2);
        const Effect effect =
            cast->effect[side][fate_season_shifts(scenario->rules, seasons[i / 2])];
        if (!has_bit(wanted, (int)effect)) {
            continue;
        }
        const int flip = cast_backfires_from(scenario, cast);
        const int on_screen = side == FATE_WIN           ? min_int(before.on_screen, flip - 1)
                              : before.on_screen >= flip ? before.on_screen
                                                         : -1;
        if (on_screen > way->on_screen) {
            *way = (ComboCast){.spell = SPELL_HAND_OF_FATE,
                               .effect = effect,
                               .side = side,
                               .season = seasons[i / 2],
                               .on_screen = on_screen};
        }
    }
    return way->on_screen >= 0;
}

static void offer_trial(Search *search, int count) {
    Combo *trial = &search->trial;
    unsigned pattern = 0;
    for (int i = 0; i < count; i++) {
        pattern |= (unsigned)(trial->casts[i].spell == SPELL_HAND_OF_FATE) << i;
    }
    PatternCost *cost = &search->costs[pattern];
    if (!cost->is_known) {
        ComboCast casts[COMBO_MAX_CASTS];
        memcpy(casts, trial->casts, sizeof casts);
        *cost = (PatternCost){true, combo_pay(search->scenario, casts, count)};
    }
    trial->count = count;
    trial->gap = count - search->query->length;
    trial->payment = cost->payment;
    const int gain =
        payment_is_possible(trial->payment) - payment_is_possible(search->best.payment);
    if (!search->has_best || gain > 0 || (gain == 0 && count < search->best.count)) {
        search->best = *trial;
        search->has_best = true;
    }
}

// `now` holds the season and the cookies on screen before the cast at `index`.
static void extend(Search *search, int index, int effects, ComboCast now) {
    const ComboQuery *query = search->query;
    const bool is_last = effects + 1 == query->length;
    const BitSet wanted =
        is_last && query->ends_in_click_frenzy ? bit_of(EFFECT_CLICK_FRENZY) : search->effects;
    ComboCast *cast = &search->trial.casts[index];
    if (choose_way(search, &search->casts[index], wanted, now, cast)) {
        if (is_last) {
            offer_trial(search, index + 1);
            return;
        }
        const int stays = cast->effect != EFFECT_STORM_DROP; // a drop is gone in seconds
        extend(search, index + 1, effects + 1,
               (ComboCast){.season = cast->season, .on_screen = cast->on_screen + stays});
    }
    if (index > 0 && index - effects < query->gap) {
        *cast = (ComboCast){
            .spell = SPELL_HAGGLERS_CHARM, .season = now.season, .on_screen = now.on_screen};
        extend(search, index + 1, effects, now);
    }
}

static void insert(ComboList *list, const Scenario *scenario, const Combo *combo, bool by_gap) {
    int at = list->count;
    while (by_gap && at > 0 && combo->gap < list->all[at - 1].gap) {
        at--;
    }
    if (at < COMBOS_KEPT) {
        list->count = min_int(list->count + 1, COMBOS_KEPT);
        memmove(&list->all[at + 1], &list->all[at], (size_t)(list->count - 1 - at) * sizeof *combo);
        list->all[at] = *combo;
        combo_pay(scenario, list->all[at].casts, combo->count);
    }
}

static void look_at(Search *search, const Cast *casts, Approach approach, Combos *combos) {
    search->casts = casts;
    search->has_best = false;
    extend(
        search, 0, 0,
        (ComboCast){.season = search->scenario->season, .on_screen = search->scenario->on_screen});
    if (!search->has_best) {
        return;
    }
    const bool is_payable = payment_is_possible(search->best.payment);
    *(is_payable ? &combos->payable : &combos->unpayable) += 1;
    if (is_payable || search->query->keeps_unpayable) {
        search->best.first = casts->count;
        search->best.approach = approach;
        insert(&combos->earliest, search->scenario, &search->best, false);
        insert(&combos->tightest, search->scenario, &search->best, true);
    }
}

static void pass_by(const Scenario *scenario, const Cast *casts, int maximum, Approach *approach,
                    Combos *combos) {
    double cost = 0;
    if (cheapest_pass(scenario, casts, maximum, &cost) == SPELL_HAGGLERS_CHARM) {
        approach->hagglers++;
    } else {
        approach->gambles++;
        approach->free_gambles += cost == 0;
        if (combos->gamble_count < GAMBLES_LISTED) {
            combos->gambles[combos->gamble_count++] = casts->count;
        }
    }
    approach->seconds += magic_seconds(maximum - cost, maximum, maximum);
}

void combos_find(const Scenario *scenario, const ComboQuery *query, ComboWatch watch,
                 Combos *combos) {
    const int maximum = magic_maximum(scenario, scenario->towers);
    Search *search = allocate(1, sizeof *search);
    search->scenario = scenario;
    search->query = query;
    search->effects = query->effects & possible_effects(scenario);
    search->other_season =
        fate_season_shifts(scenario->rules, scenario->season) ? SEASON_NONE : SEASON_EASTER;
    Approach approach = {.seconds = magic_seconds(scenario->magic, maximum, maximum)};
    Cast casts[STRETCH + COMBO_MAX_CASTS];
    memset(combos, 0, sizeof *combos);
    while (combos->searched < query->count &&
           progress_report(watch.progress, (double)combos->searched / query->count)) {
        const int starts = min_int(STRETCH, query->count - combos->searched);
        casts_from(scenario, scenario->spells_cast + combos->searched, starts + COMBO_MAX_CASTS,
                   casts);
        for (int i = 0; i < starts; i++) {
            look_at(search, &casts[i], approach, combos);
            pass_by(scenario, &casts[i], maximum, &approach, combos);
        }
        combos->searched += starts;
        if (watch.show && combos->searched / STRETCH % STRETCHES_A_SHOW == 1) {
            watch.show(watch.context, combos);
        }
    }
    free(search);
}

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
    const GrimoireState *grimoire;
    const Scenario *scenario;
    BurstRules *rules;
    const ComboQuery *query;
    BitSet effects;
    bool switches_seasons;
    Season seasons[2]; // the one that a combo begins in, and the other
    const Cast *casts; // from the combo's first
    Combo trial;
    Combo best;
    bool has_best;
    PatternCost costs[PATTERNS];
} Search;

static BitSet possible_effects(const Scenario *scenario) {
    Rule rule;
    fate_cast_rule(scenario, 0.5, &rule);
    const Odds odds = rule_odds(&rule, NO_ITEM);
    BitSet effects = 0;
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        effects |= odds.of[effect] > 0 ? bit_of(effect) : 0;
    }
    return fate_special_is_possible(scenario) ? effects
                                              : effects & ~bit_of(EFFECT_BUILDING_SPECIAL);
}

bool combo_query_is_possible(const Scenario *scenario, const ComboQuery *query, Problem *problem) {
    if (query->ends_in_click_frenzy && scenario_has_buff(scenario, BUFF_DRAGONFLIGHT)) {
        return problem_set(problem, "No cast gives a click frenzy during the Dragonflight buff.");
    }
    return (query->effects & possible_effects(scenario)) != 0 ||
           problem_set(problem, "Force the Hand of Fate gives none of those effects in this "
                                "bakery.");
}

// The same buff twice only lasts longer. Each building has a special of its own.
static bool adds_nothing_twice(Effect effect) {
    return effect == EFFECT_FRENZY || effect == EFFECT_CLOT || effect == EFFECT_ELDER_FRENZY ||
           effect == EFFECT_CLICK_FRENZY || effect == EFFECT_CURSED_FINGER ||
           effect == EFFECT_STORM;
}

// Cookies can be clicked later but not brought back, so the way that leaves most is never worse.
static bool choose_way(const Search *search, const Cast *cast, BitSet wanted, ComboCast before,
                       ComboCast *way) {
    const Scenario *scenario = search->scenario;
    const Season seasons[] = {before.season, search->seasons[before.season == search->seasons[0]]};
    way->on_screen = -1;
    for (int i = 0; i < 2 * (1 + search->switches_seasons); i++) {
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
                               .on_screen = on_screen,
                               .backfires_from = side == FATE_WIN ? 0 : flip};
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
        *cost = (PatternCost){true, combo_pay(search->rules, casts, count)};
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
static void extend(Search *search, int index, int effects, BitSet open, ComboCast now) {
    const ComboQuery *query = search->query;
    const bool is_last = effects + 1 == query->length;
    BitSet wanted = is_last && query->ends_in_click_frenzy ? bit_of(EFFECT_CLICK_FRENZY) : open;
    ComboCast *cast = &search->trial.casts[index];
    while (wanted && choose_way(search, &search->casts[index], wanted, now, cast)) {
        if (is_last) {
            offer_trial(search, index + 1);
            return;
        }
        const BitSet given = bit_of((int)cast->effect);
        wanted &= ~given;
        extend(search, index + 1, effects + 1,
               adds_nothing_twice(cast->effect) ? open & ~given : open,
               (ComboCast){.season = cast->season,
                           .on_screen = cast->on_screen + combo_cast_leaves_cookie(cast)});
    }
    if (index > 0 && index - effects < query->gap) {
        *cast = (ComboCast){
            .spell = SPELL_HAGGLERS_CHARM, .season = now.season, .on_screen = now.on_screen};
        extend(search, index + 1, effects, open, now);
    }
}

static void insert(ComboList *list, BurstRules *rules, const Combo *combo, bool by_gap) {
    int at = list->count;
    while (by_gap && at > 0 && combo->gap < list->all[at - 1].gap) {
        at--;
    }
    if (at < COMBOS_KEPT) {
        list->count = min_int(list->count + 1, COMBOS_KEPT);
        memmove(&list->all[at + 1], &list->all[at], (size_t)(list->count - 1 - at) * sizeof *combo);
        list->all[at] = *combo;
        Combo *kept = &list->all[at];
        combo_pay(rules, kept->casts, kept->count);
        Script script = combo_burst_by(rules, kept);
        kept->obstacle = script.obstacle;
        kept->price = script.price;
        script_free(&script);
    }
}

static void look_at(Search *search, const Cast *casts, const Approach *approach, Combos *combos) {
    const Season season = approach_season(search->grimoire, approach);
    if (season != search->seasons[0]) {
        search->seasons[0] = season;
        search->seasons[1] = other_season(search->scenario, season);
    }
    search->casts = casts;
    search->has_best = false;
    extend(search, 0, 0, search->effects,
           (ComboCast){.season = season, .on_screen = search->scenario->on_screen});
    if (!search->has_best) {
        return;
    }
    const bool is_payable = payment_is_possible(search->best.payment);
    if (is_payable) {
        combos->payable++;
    } else {
        combos->unpayable++;
    }
    if (is_payable || search->query->keeps_unpayable) {
        search->best.first = casts->count;
        search->best.approach = *approach;
        insert(&combos->earliest, search->rules, &search->best, false);
        insert(&combos->tightest, search->rules, &search->best, true);
    }
}

static Search *start_search(const GrimoireState *grimoire, const ComboQuery *query) {
    const Scenario *scenario = &grimoire->settled;
    const BitSet closing = query->ends_in_click_frenzy ? bit_of(EFFECT_CLICK_FRENZY) : 0;
    Search *search = allocate(1, sizeof *search);
    search->grimoire = grimoire;
    search->scenario = scenario;
    search->rules = combo_rules_of(grimoire);
    search->query = query;
    search->effects = query->effects & possible_effects(scenario) & ~closing;
    search->switches_seasons =
        query->switches_seasons && scenario_owns(scenario, UPGRADE_SEASON_SWITCHER);
    search->seasons[0] = scenario->season;
    search->seasons[1] = other_season(scenario, scenario->season);
    return search;
}

void combos_find(const GrimoireState *grimoire, const ComboQuery *query, ComboWatch watch,
                 Combos *combos) {
    Search *search = start_search(grimoire, query);
    Approach approach = approach_start(grimoire);
    Cast casts[STRETCH + COMBO_MAX_CASTS];
    memset(combos, 0, sizeof *combos);
    while (combos->searched < query->count &&
           progress_report(watch.progress, (double)combos->searched / query->count)) {
        const int starts = min_int(STRETCH, query->count - combos->searched);
        casts_from(&grimoire->settled, grimoire->settled.spells_cast + combos->searched,
                   starts + COMBO_MAX_CASTS, casts);
        for (int i = 0; i < starts; i++) {
            look_at(search, &casts[i], &approach, combos);
            if (approach_pass(grimoire, &casts[i], &approach) == SPELL_GAMBLERS_FEVER_DREAM &&
                combos->gamble_count < GAMBLES_LISTED) {
                combos->gambles[combos->gamble_count] = casts[i].count;
                combos->gamble_count++;
            }
        }
        combos->searched += starts;
        if (watch.show && combos->searched / STRETCH % STRETCHES_A_SHOW == 1) {
            watch.show(watch.context, combos);
        }
    }
    combo_rules_free(search->rules);
    free(search);
}

void combos_followable_first(const ComboList *list, int order[COMBOS_KEPT]) {
    int placed = 0;
    for (int is_blocked = 0; is_blocked < 2; is_blocked++) {
        for (int i = 0; i < list->count; i++) {
            if ((list->all[i].obstacle.kind != OBSTACLE_NONE) == is_blocked) {
                order[placed] = i;
                placed++;
            }
        }
    }
}

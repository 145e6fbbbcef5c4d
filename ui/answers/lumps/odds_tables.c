// The growing lump, and the odds of each type.
#include "ui/answers/lumps/lump_tables.h"

LumpView lump_view(const Request *request) {
    LumpView view = {request->scenario, .now = lump_present(request->scenario, request->now),
                     .clock = request->now};
    if (request->answer->options_size > 0) {
        view.options = *(const LumpOptions *)request->options;
    }
    view.options.query.now =
        request->wants_json || request_gave(request, "harvests") ? 0 : view.now;
    return view;
}

bool lump_is_foretellable(const Request *request, Problem *problem) {
    return lump_can_be_foretold(request->scenario, problem) &&
           (request->wants_json ||
            lump_has_been_born(request->scenario, lump_view(request).now, problem));
}

Scenario lump_view_scenario(const LumpView *view) {
    Scenario scenario = *view->scenario;
    scenario.harvests =
        max_int(scenario.harvests,
                lump_harvests_at(&scenario, lump_ages(&scenario).fall, view->options.query.now));
    return scenario;
}

Role lump_role(LumpType type) {
    return type == LUMP_GOLDEN ? ROLE_GOLD : type == LUMP_CARAMELIZED ? ROLE_SPECIAL : ROLE_TEXT;
}

void growing_lump_note(Sheet *sheet, const LumpView *view) {
    const Scenario loaded = lump_view_scenario(view);
    const LumpAges ages = lump_ages(&loaded);
    const double born = (double)loaded.lump_time;
    const int fallen = lump_harvests_at(&loaded, ages.fall, view->now);
    const Label falls = format_clock(born + ages.fall, view->clock);
    if (fallen == 0) {
        sheet_note(sheet, "Growing: %s. Mature %s, ripe %s, falls %s.",
                   LUMP_TYPES[loaded.lump_type].name,
                   format_clock(born + ages.mature, view->clock).text,
                   format_clock(born + ages.ripe, view->clock).text, falls.text);
    } else {
        sheet_note(sheet, "This save's lump has fallen (%s); %s.", falls.text,
                   view->options.query.now ? "plans are for the window open now. If you have "
                                             "played since, export the save afresh"
                                           : label_of("a load now finds %d", fallen).text)
            ->role = ROLE_GOLD;
    }
    const LumpType next = lump_type_born_at(&loaded, lump_next_born(&loaded));
    sheet_note(sheet, "Change nothing and the next is %s (at a discrepancy of %d ms).",
               LUMP_TYPES[next].name, loaded.discrepancy)
        ->role = lump_role(next);
}

void lump_odds_table(Table *table, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    const Odds odds = *(const Odds *)reply->result;
    table_columns(table, "Type|>Lumps|>Chance|#");
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        table_row(table);
        table_text(table, "%s", LUMP_TYPES[type].name)->role = lump_role(type);
        table_number(table, lump_yield(scenario, type),
                     label_of("%g", lump_yield(scenario, type)).text);
        table_chance(table, odds.of[type]);
        table_bar(table, odds.of[type]);
    }
}

static void set_power(Scenario *scenario, unsigned power) {
    scenario->auras[0] = power & WITH_CURVE ? AURA_DRAGONS_CURVE : AURA_NONE;
    scenario->auras[1] = power & WITH_BENDING ? AURA_REALITY_BENDING : AURA_NONE;
    scenario->dragon_level = max_int(scenario->dragon_level, SECOND_AURA_LEVEL);
}

static Scenario variant_of(const Scenario *scenario, int variant) {
    Scenario changed = *scenario;
    if (variant >= PHASE_COUNT) {
        set_power(&changed, (unsigned)(variant - PHASE_COUNT));
    } else if (variant != NO_VARIANT) {
        changed.phase = (Phase)variant;
    }
    return changed;
}

void lump_variants_table(Table *table, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    static const char *const powers[POWER_COUNT] = {"Neither aura", "Curve", "Bending",
                                                    "Both auras"};
    table_column(table, "With", COLUMN_LEFT);
    for (LumpType type = 0; type < LUMP_COUNT; type++) {
        table_column(table, LUMP_TYPES[type].name, COLUMN_RIGHT);
    }
    table_column(table, "Mean", COLUMN_RIGHT);
    for (int variant = 0; variant < LUMP_VARIANTS; variant++) {
        const Scenario changed = variant_of(scenario, variant);
        const Odds odds = lump_odds(&changed);
        const double mean = lump_mean_yield(&changed, &odds);
        table_row(table);
        table_text(table, "%s",
                   variant < PHASE_COUNT ? PHASES[variant].name : powers[variant - PHASE_COUNT]);
        for (LumpType type = 0; type < LUMP_COUNT; type++) {
            table_chance(table, odds.of[type]);
        }
        table_number(table, mean, label_of("%.4f", mean).text);
        const bool is_current = changed.phase == scenario->phase &&
                                scenario_aura_power(&changed, AURA_DRAGONS_CURVE) ==
                                    scenario_aura_power(scenario, AURA_DRAGONS_CURVE);
        table_row_role(table, is_current ? ROLE_STRONG : ROLE_TEXT);
    }
}

static void pose_odds(const void *about, const Scenario *scenario, Subject *subject) {
    const Scenario changed = variant_of(scenario, *(const int *)about);
    lump_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "a new lump while %s", PHASES[changed.phase].name);
}

Question lump_odds_question(int variant, int outcome) {
    return QUESTION(pose_odds, asked_about(outcome), variant);
}

typedef struct {
    bool is_planned; // else only its harvests count
    LumpPlan plan;
} NextLump;

static void pose_seeded(const void *about, const Scenario *scenario, Subject *subject) {
    const NextLump *next = about;
    Scenario changed = *scenario;
    double fall = lump_ages(scenario).fall;
    if (next->is_planned) {
        fall = lump_pace_fall(scenario, next->plan.pace);
        set_power(&changed, next->plan.pace.power);
        changed.phase = next->plan.setup.phase;
    }
    const int harvests = next->plan.harvests;
    lump_seeded_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "the next lump, while %s", PHASES[changed.phase].name);
    TEXT_SET(
        subject->seed, "%s",
        lump_seed(scenario, lump_born(scenario->lump_time, scenario->discrepancy, harvests, fall))
            .text);
    TEXT_SET(subject->nearby_seed, "%s",
             lump_seed(scenario,
                       lump_born(scenario->lump_time, scenario->discrepancy + 1, harvests, fall))
                 .text);
    subject->nearby = "1 ms later";
}

Question lump_seed_question(const LumpView *view, const LumpPlan *plan) {
    const NextLump next = {
        plan != NULL, plan ? *plan : (LumpPlan){.harvests = lump_view_scenario(view).harvests}};
    return QUESTION(pose_seeded, asked_about(OUTCOME_DEFAULT), next);
}

// The odds of each type, and the rolls that Explain can take apart.
#include "ui/answers/lumps/lump_tables.h"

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

enum { LUMP_VARIANTS = PHASE_COUNT + POWER_COUNT };

static Scenario variant_of(const Scenario *scenario, int variant) {
    Scenario changed = *scenario;
    if (variant >= PHASE_COUNT) {
        lump_set_power(&changed, (unsigned)(variant - PHASE_COUNT));
    } else {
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
    (void)about;
    lump_rule(scenario, &subject->rule);
    TEXT_SET(subject->title, "a new lump while %s", PHASES[scenario->phase].name);
}

Question lump_odds_question(int outcome) {
    return (Question){.pose = pose_odds, .asked = asked_about(outcome)};
}

static void pose_born(const void *about, const Scenario *scenario, Subject *subject) {
    const double born = *(const double *)about;
    lump_seeded_rule(scenario, &subject->rule);
    TEXT_SET(subject->title, "this cell's lump, while %s", PHASES[scenario->phase].name);
    TEXT_SET(subject->seed, "%s", lump_seed(scenario, born).text);
    TEXT_SET(subject->nearby_seed, "%s", lump_seed(scenario, born + 1).text);
    subject->nearby = "1 ms later";
    subject->whose = "This cell's";
}

Question lump_born_question(double born) {
    return QUESTION(pose_born, asked_about(OUTCOME_DEFAULT), born);
}

typedef struct {
    bool is_planned; // else only its harvests count
    LumpPlan plan;
    int64_t now;
} NextLump;

static void pose_seeded(const void *about, const Scenario *scenario, Subject *subject) {
    const NextLump *next = about;
    Scenario changed = lump_scenario_loaded(scenario, next->now, true);
    double fall = lump_ages(scenario).fall;
    if (next->is_planned) {
        fall = lump_pace_fall(scenario, next->plan.pace);
        lump_set_power(&changed, next->plan.pace.power);
        changed.phase = next->plan.setup.phase;
    }
    const int harvests = next->plan.harvests;
    lump_seeded_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "%s, while %s",
             next->is_planned ? "this plan's lump" : "the next lump", PHASES[changed.phase].name);
    TEXT_SET(
        subject->seed, "%s",
        lump_seed(scenario, lump_born(scenario->lump_time, scenario->discrepancy, harvests, fall))
            .text);
    TEXT_SET(subject->nearby_seed, "%s",
             lump_seed(scenario,
                       lump_born(scenario->lump_time, scenario->discrepancy + 1, harvests, fall))
                 .text);
    subject->nearby = "1 ms later";
    subject->whose = next->is_planned ? "This plan's" : NULL;
}

Question lump_seed_question(const LumpView *view, const LumpPlan *plan) {
    const Scenario loaded =
        lump_scenario_loaded(&view->start.scenario, view->now, view->harvests_given);
    const NextLump next = {plan != NULL, plan ? *plan : (LumpPlan){.harvests = loaded.harvests},
                           view->now};
    return QUESTION(pose_seeded, asked_about(OUTCOME_DEFAULT), next);
}

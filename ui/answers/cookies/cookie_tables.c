#include "ui/answers/cookies/cookie_tables.h"

#include <stdlib.h>

static bool parse_last(void *record, const char *text, Problem *problem) {
    if (list_is_none(text)) {
        *(int *)record = NO_ITEM;
        return true;
    }
    return vocabulary_parse(&EFFECT_WORDS, slice_of(text), record, problem);
}

static void format_last(const void *record, char *out, size_t size) {
    const int last = *(const int *)record;
    text_set(out, size, "%s", last == NO_ITEM ? "none" : EFFECTS[last].key);
}

const FieldForm LAST_EFFECT_FORM = {parse_last, format_last, "EFFECT", false};

Label cookie_mix_label(const Scenario *scenario) {
    const double wrath = cookie_wrath_chance(scenario);
    if (wrath == 1) {
        return label_of("Every cookie is wrath%s",
                        scenario->phase == PHASE_ANGERED ? "" : " (Skruuia)");
    }
    return wrath == 0
               ? label_of("Every cookie is golden")
               : label_of("%.0f in 3 cookies %s wrath", wrath * 3, wrath < 0.5 ? "is" : "are");
}

int cookie_effect_named(const char *name) {
    return vocabulary_find(&EFFECT_WORDS, slice_of(name));
}

void cookie_odds_table(Table *table, const Scenario *scenario, int last) {
    Chain *chain = cookie_chain(scenario);
    const double most = chain->long_run.of[odds_likeliest(&chain->long_run)];
    table_columns(table, label_of("Effect|>Base|>After %s|>Long run|#",
                                  last == NO_ITEM ? "none" : EFFECTS[last].name)
                             .text);
    for (int effect; (effect = chain_item_at(chain, table->row_count)) != NO_ITEM;) {
        table_row(table);
        table_text(table, "%s", EFFECTS[effect].name);
        table_chance(table, chain->first.of[effect]);
        table_chance(table, chain_after(chain, last)->of[effect]);
        table_chance(table, chain->long_run.of[effect]);
        table_bar(table, chain->long_run.of[effect] / most);
    }
    free(chain);
}

void cookie_matrix_table(Table *table, const Scenario *scenario, bool joint) {
    Rule rule;
    cookie_rule(scenario, &rule);
    Chain *chain = chain_of(&rule);
    chain_matrix_table(table, &rule, chain, joint);
    free(chain);
}

void cookie_phases_table(Table *table, const Scenario *scenario) {
    Odds long_run[PHASE_COUNT];
    Scenario changed = *scenario;
    table_column(table, "Effect", COLUMN_LEFT);
    for (changed.phase = 0; changed.phase < PHASE_COUNT; changed.phase++) {
        Chain *chain = cookie_chain(&changed);
        long_run[changed.phase] = chain->long_run;
        free(chain);
        table_column(table, PHASES[changed.phase].name, COLUMN_RIGHT);
    }
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (long_run[PHASE_AWOKEN].of[effect] > 0) {
            table_row(table);
            table_text(table, "%s", EFFECTS[effect].name);
            for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
                table_chance(table, long_run[phase].of[effect])->role =
                    phase == scenario->phase ? ROLE_STRONG : ROLE_TEXT;
            }
        }
    }
}

const char *spawn_absence(const Scenario *scenario) {
    if (!scenario_traits(scenario)->modern_cookies) {
        return "The classic rules cover effects only. Choose 2.052 or 2.058 for spawn times.";
    }
    return spawn_window(scenario).happens
               ? NULL
               : "No golden cookie appears while the golden switch is on. Take golden-switch out "
                 "of the upgrades to see the times.";
}

static void add_time(Table *table, const char *name, double seconds) {
    table_row(table);
    table_text(table, "%s", name);
    table_number(table, seconds, label_of("%.1f", seconds).text);
}

void spawn_times_table(Table *table, const Scenario *scenario) {
    static const int percentiles[] = {1, 10, 25, 50, 75, 90, 99};
    const SpawnWindow window = spawn_window(scenario);
    const SpawnTimes times = spawn_times(&window);
    table_columns(table, "Appeared|>Seconds");
    add_time(table, "Earliest", (double)window.min_frames / FRAMES_PER_SECOND);
    for (int i = 0; i < COUNT_OF(percentiles); i++) {
        const int percent = percentiles[i];
        add_time(table, label_of("%d%%%s", percent, percent == 50 ? " (median)" : "").text,
                 times.seconds_at[percent]);
        table_row_role(table, percent == 50 ? ROLE_STRONG : ROLE_TEXT);
    }
    add_time(table, "Latest", (double)window.max_frames / FRAMES_PER_SECOND);
    add_time(table, "Mean", times.mean_seconds);
}

void spawn_modifiers_table(Table *table, const Scenario *scenario) {
    const SpawnWindow window = spawn_window(scenario);
    table_columns(table, "Modifier|>Wait");
    table_row(table);
    table_text(table, "Base");
    table_text(table, "5 to 15 min");
    for (const SpawnModifier *modifier = window.modifiers;
         modifier < window.modifiers + window.modifier_count; modifier++) {
        table_row(table);
        table_text(table, "%s", modifier->name);
        table_number(table, modifier->factor, label_of("× %.4g", modifier->factor).text)->role =
            modifier->factor < 1 ? ROLE_GOOD : ROLE_BAD;
    }
}

void spawn_report(Sheet *sheet, const Scenario *scenario) {
    if (spawn_absence(scenario)) {
        sheet_note(sheet, "%s", spawn_absence(scenario));
        return;
    }
    spawn_times_table(sheet_table(sheet, "The wait for the next cookie"), scenario);
    spawn_modifiers_table(sheet_table(sheet, "%s", ""), scenario);
}

static void pose_cookie(const Question *question, const Scenario *scenario, Subject *subject) {
    Scenario changed = *scenario;
    changed.phase =
        question->detail[0] == CURRENT_PHASE ? scenario->phase : (Phase)question->detail[0];
    cookie_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "a cookie while %s", PHASES[changed.phase].name);
}

Question cookie_question(Asked asked, int phase) {
    return (Question){.pose = pose_cookie, .asked = asked, .detail = {phase}};
}

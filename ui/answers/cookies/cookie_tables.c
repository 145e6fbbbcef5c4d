#include "ui/answers/cookies/cookie_tables.h"

#include <stdlib.h>
#include <string.h>

#include "ui/answers/explain/inquiry.h"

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

static const Golden *golden_of(const Reply *reply) {
    return reply->result;
}

void cookie_odds_table(Table *table, const Reply *reply) {
    const Chain *chain = golden_of(reply)->chain;
    const int last = ((const GoldenOptions *)reply->request.options)->last;
    const double most = chain->long_run.of[odds_likeliest(&chain->long_run)];
    table_columns(table, label_of("Effect|>Base|>After %s|>Long run|#",
                                  last == NO_ITEM ? "none" : EFFECTS[last].name)
                             .text);
    for (int effect = 0; effect < EFFECT_COUNT; effect++) {
        if (chain_reaches(chain, effect)) {
            table_row_for(table, effect);
            table_text(table, "%s", EFFECTS[effect].name);
            table_chance(table, chain->first.of[effect]);
            table_chance(table, chain_after(chain, last)->of[effect]);
            table_chance(table, chain->long_run.of[effect]);
            table_bar(table, chain->long_run.of[effect] / most);
        }
    }
}

void cookie_matrix_table(Table *table, const Reply *reply) {
    chain_matrix_table(table, &golden_of(reply)->rule, golden_of(reply)->chain, false);
}

void cookie_pairs_table(Table *table, const Reply *reply) {
    chain_matrix_table(table, &golden_of(reply)->rule, golden_of(reply)->chain, true);
}

void cookie_phases_table(Table *table, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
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
            table_row_for(table, effect);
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

void spawn_times_table(Table *table, const Reply *reply) {
    static const int percentiles[] = {1, 10, 25, 50, 75, 90, 99};
    const SpawnWindow window = golden_of(reply)->window;
    const SpawnTimes times = golden_of(reply)->times;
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

void spawn_modifiers_table(Table *table, const Reply *reply) {
    const SpawnWindow window = golden_of(reply)->window;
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

void spawn_report(Sheet *sheet, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    if (spawn_absence(scenario)) {
        sheet_note(sheet, "%s", spawn_absence(scenario));
        return;
    }
    spawn_times_table(sheet_table(sheet, "The wait for the next cookie"), reply);
    spawn_modifiers_table(sheet_table(sheet, "%s", ""), reply);
}

static void pose_cookie(const void *about, const Scenario *scenario, Subject *subject) {
    const int phase = *(const int *)about;
    Scenario changed = *scenario;
    changed.phase = phase == CURRENT_PHASE ? scenario->phase : (Phase)phase;
    cookie_rule(&changed, &subject->rule);
    TEXT_SET(subject->title, "a cookie while %s", PHASES[changed.phase].name);
}

Question cookie_question(Asked asked, int phase) {
    return QUESTION(pose_cookie, asked, phase);
}

static void pose_spawn(const void *about, const Scenario *scenario, Subject *subject) {
    (void)about;
    const SpawnWindow window = spawn_window(scenario);
    const SpawnTimes times = spawn_times(&window);
    Figure *figure = &subject->figure;
    subject->kind = SUBJECT_WAIT;
    TEXT_SET(subject->title, "The mean wait for a golden cookie");
    *figure =
        (Figure){UNIT_SECONDS, times.mean_seconds, .steps_title = {"The earliest that it can come"},
                 .steps_unit = UNIT_SECONDS, .span = times.span_seconds};
    TEXT_SET(figure->meaning,
             "%s%sNo cookie comes for %s. Then each frame's chance is the fifth power of how far "
             "the wait has got towards %s, so it stays tiny for a while and then soars: 8 in 10 "
             "come between %s and %s.",
             spawn_absence(scenario) ? spawn_absence(scenario) : "",
             spawn_absence(scenario) ? " Otherwise:\n" : "",
             unit_label(UNIT_SECONDS, times.seconds_at[0]).text,
             unit_label(UNIT_SECONDS, (double)window.max_frames / FRAMES_PER_SECOND).text,
             unit_label(UNIT_SECONDS, times.seconds_at[10]).text,
             unit_label(UNIT_SECONDS, times.seconds_at[90]).text);
    reckon(&figure->steps, TERM_START, SPAWN_EARLIEST_MINUTES * 60, "Base");
    for (int i = 0; i < window.modifier_count; i++) {
        reckon(&figure->steps, TERM_TIMES, window.modifiers[i].factor, window.modifiers[i].name);
    }
    _Static_assert(sizeof figure->over_by == sizeof times.appeared, "the curves have one size");
    memcpy(figure->over_by, times.appeared, sizeof figure->over_by);
}

Question spawn_question(void) {
    return (Question){.pose = pose_spawn};
}

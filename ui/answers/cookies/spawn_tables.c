// The wait for the next cookie.
#include <string.h>

#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/explain/inquiry.h"

const char *spawn_absence(const Scenario *scenario) {
    if (!scenario_traits(scenario)->modern_cookies) {
        return "The classic rules cover effects only. Choose 2.052 or 2.058 for spawn times.";
    }
    return spawn_window(scenario).happens
               ? NULL
               : "No golden cookie appears while the golden switch is on. Take golden-switch out "
                 "of the upgrades to see the times.";
}

// Whether both colours come, and the wait after them differs. The tables then show each.
static bool spawn_differs(const Scenario *scenario) {
    const double wrath = cookie_wrath_chance(scenario);
    return wrath > 0 && wrath < 1 &&
           spawn_window_after(scenario, COOKIE_GOLDEN).max_frames !=
               spawn_window_after(scenario, COOKIE_WRATH).max_frames;
}

static Label seconds_label(double seconds) {
    return unit_label(UNIT_SECONDS, seconds);
}

static Sentence spawn_words(const Reply *reply) {
    const Golden *golden = reply->result;
    Sentence words = {""};
    if (spawn_differs(reply->request.scenario)) {
        TEXT_SET(words.text,
                 "The next cookie comes about %s after a golden one and %s after a wrath one: the "
                 "garden treats them apart.",
                 seconds_label(golden->after[COOKIE_GOLDEN].seconds_at[50]).text,
                 seconds_label(golden->after[COOKIE_WRATH].seconds_at[50]).text);
    } else {
        TEXT_SET(words.text, "The next cookie comes about %s after the last is clicked or fades.",
                 seconds_label(golden->times.seconds_at[50]).text);
    }
    return words;
}

enum { ROW_LATEST = 100, ROW_MEAN }; // after the percentiles

static void add_seconds(Table *table, const SpawnTimes *times, int row) {
    const double seconds = row == ROW_MEAN     ? times->mean_seconds
                           : row == ROW_LATEST ? times->latest_seconds
                                               : times->seconds_at[row];
    table_number(table, seconds, label_of("%.1f", seconds).text);
}

static void spawn_times_table(Table *table, const Reply *reply) {
    static const struct {
        int row;
        const char *name;
    } rows[] = {{0, "Earliest"},        {1, "1%"},         {10, "10%"}, {25, "25%"},
                {50, "50% (median)"},   {75, "75%"},       {90, "90%"}, {99, "99%"},
                {ROW_LATEST, "Latest"}, {ROW_MEAN, "Mean"}};
    const Golden *golden = reply->result;
    const bool differs = spawn_differs(reply->request.scenario);
    table_columns(table, differs ? "Appeared|>Seconds|>Golden|>Wrath" : "Appeared|>Seconds");
    for (int i = 0; i < COUNT_OF(rows); i++) {
        table_row(table);
        table_text(table, "%s", rows[i].name);
        add_seconds(table, &golden->times, rows[i].row);
        for (int last = 0; differs && last < COOKIE_COLOURS; last++) {
            add_seconds(table, &golden->after[last], rows[i].row);
        }
        table_row_role(table, rows[i].row == 50 ? ROLE_STRONG : ROLE_TEXT);
    }
}

static void add_modifier(Table *table, const char *name, double factor) {
    table_row(table);
    table_text(table, "%s", name);
    table_number(table, factor, label_of("× %.4g", factor).text)->role =
        factor < 1 ? ROLE_GOOD : ROLE_BAD;
}

static bool has_factor(const CookieFactors *factors, CookieFactor wanted) {
    for (const CookieFactor *one = factors->all; one < factors->all + factors->count; one++) {
        if (one->factor == wanted.factor && strcmp(one->name, wanted.name) == 0) {
            return true;
        }
    }
    return false;
}

static void spawn_modifiers_table(Table *table, const Reply *reply) {
    const SpawnWindow *windows = ((const Golden *)reply->result)->windows;
    const bool differs = spawn_differs(reply->request.scenario);
    const CookieColour usual = cookie_usual_colour(reply->request.scenario);
    table_columns(table, "Modifier|>Wait");
    table_row(table);
    table_text(table, "%s", windows[usual].is_cheated ? "Gold hoard" : "Base");
    table_text(table, "%s", windows[usual].is_cheated ? "0.6 s" : "5 to 15 min");
    for (CookieColour last = 0; last < COOKIE_COLOURS; last++) {
        const CookieFactors *own = &windows[last].modifiers;
        for (const CookieFactor *one = own->all; one < own->all + own->count; one++) {
            if (differs && !has_factor(&windows[1 - last].modifiers, *one)) {
                add_modifier(table,
                             label_of("Garden, after %s", COOKIE_COLOUR_NAMES[last].name).text,
                             one->factor);
            } else if (last == usual) {
                add_modifier(table, one->name, one->factor);
            }
        }
    }
}

void spawn_report(Sheet *sheet, const Reply *reply) {
    const Scenario *scenario = reply->request.scenario;
    if (spawn_absence(scenario)) {
        sheet_note(sheet, "%s", spawn_absence(scenario));
        return;
    }
    sheet_note(sheet, "%s", spawn_words(reply).text);
    spawn_times_table(sheet_table(sheet, "The wait for the next cookie"), reply);
    spawn_modifiers_table(sheet_table(sheet, "%s", ""), reply);
}

static void describe_wait(const Scenario *scenario, const SpawnTimes *times, Figure *figure) {
    if (spawn_absence(scenario)) {
        TEXT_SET(figure->meaning, "%s Otherwise:\n", spawn_absence(scenario));
    }
    TEXT_APPEND(figure->meaning,
                "No cookie comes for %s. Then each frame's chance is the fifth power of how far "
                "the wait has got towards %s, so it stays tiny for a while and then soars: 8 in 10 "
                "come between %s and %s.",
                seconds_label(times->seconds_at[0]).text, seconds_label(times->latest_seconds).text,
                seconds_label(times->seconds_at[10]).text,
                seconds_label(times->seconds_at[90]).text);
}

static void pose_spawn(const void *about, const Scenario *scenario, Subject *subject) {
    const CookieColour asked = *(const CookieColour *)about;
    const bool is_either = asked == COOKIE_COLOURS;
    const CookieColour last = is_either ? cookie_usual_colour(scenario) : asked;
    const SpawnWindow window = spawn_window_after(scenario, last);
    const SpawnTimes times = is_either ? spawn_times_overall(scenario) : spawn_times(&window);
    const Label after = label_of(" after a %s one", COOKIE_COLOUR_NAMES[last].name);
    Figure *figure = &subject->figure;
    subject->kind = SUBJECT_WAIT;
    TEXT_SET(subject->title, "The mean wait for a golden cookie%s", is_either ? "" : after.text);
    *figure = (Figure){.unit = UNIT_SECONDS,
                       .value = times.mean_seconds,
                       .steps_unit = UNIT_SECONDS,
                       .span = times.span_seconds};
    TEXT_SET(figure->steps_title.text, "The earliest that it can come%s",
             spawn_differs(scenario) ? after.text : "");
    describe_wait(scenario, &times, figure);
    if (window.is_cheated) {
        TEXT_SET(figure->meaning, "The cheat Gold hoard replaces the whole timer.");
        reckon(&figure->steps, TERM_START, times.seconds_at[0], "Gold hoard");
    } else {
        reckon(&figure->steps, TERM_START, SPAWN_EARLIEST_MINUTES * 60, "Base");
    }
    factors_reckon(&window.modifiers, &figure->steps);
    _Static_assert(sizeof figure->over_by == sizeof times.appeared, "the curves have one size");
    memcpy(figure->over_by, times.appeared, sizeof figure->over_by);
}

Question spawn_question(CookieColour last) {
    return QUESTION(pose_spawn, asked_about(OUTCOME_DEFAULT), last);
}

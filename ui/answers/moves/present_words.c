#include "ui/answers/moves/present_words.h"

#include "ui/answers/text/dates.h"
#include "ui/answers/text/format.h"

enum { FRESH_MS = 10 * MS_PER_MINUTE };

// The first within a year, from a few days back, since a past visit may lie before a change.
static ClockChange clock_change_near(int64_t now) {
    enum { DAYS_BACK = 3, STEP_DAYS = 14, STEPS = 26 };
    int64_t before = now - (int64_t)DAYS_BACK * SECONDS_PER_DAY;
    int64_t after = before;
    const int32_t zone_before = offset_from_utc(before);
    for (int step = 0; offset_from_utc(after) == zone_before; step++) {
        if (step == STEPS) {
            return (ClockChange){0};
        }
        before = after;
        after += (int64_t)STEP_DAYS * SECONDS_PER_DAY;
    }
    while (after - before > 1) {
        const int64_t middle = before + (after - before) / 2;
        if (offset_from_utc(middle) == zone_before) {
            before = middle;
        } else {
            after = middle;
        }
    }
    return (ClockChange){after * MS_PER_SECOND, zone_before, offset_from_utc(after)};
}

LocalTime local_time(int64_t ms) {
    const int64_t now = ms / MS_PER_SECOND;
    struct tm today;
    if (!local_date((double)now, &today)) {
        return (LocalTime){.ms = ms};
    }
    const int64_t year_began = now - (int64_t)today.tm_yday * SECONDS_PER_DAY;
    return (LocalTime){ms, offset_from_utc(now), offset_from_utc(year_began),
                       clock_change_near(now)};
}

static void add_assumption(Sentence *list, Label assumption) {
    TEXT_APPEND(list->text, "%s%s", list->text[0] ? "; " : "", assumption.text);
}

Sentence assumed_words(const Assumed *assumed) {
    Sentence list = {""};
    const bool season_changed = assumed->season != assumed->season_was;
    if (season_changed && assumed->season_was != SEASON_NONE) {
        add_assumption(&list, label_of("%s %s", SEASONS[assumed->season_was].name,
                                       assumed->season_ran_out ? "has run out" : "is over"));
    }
    if (season_changed && assumed->season != SEASON_NONE) {
        add_assumption(&list, label_of("it is %s by the calendar", SEASONS[assumed->season].name));
    }
    if (assumed->pledge_ran_out) {
        add_assumption(&list, label_of("the Elder Pledge has run out"));
    }
    if (assumed->swap_came_back) {
        add_assumption(&list, label_of("a worship swap is back"));
    }
    Sentence words = {""};
    if (assumed->age < FRESH_MS && list.text[0]) {
        TEXT_SET(words.text, "Assumed for the present: %s.", list.text);
    } else if (assumed->age >= FRESH_MS) {
        TEXT_SET(words.text, "The save is %s old. Assuming the game was closed since%s%s.",
                 format_duration((double)assumed->age / MS_PER_SECOND).text,
                 list.text[0] ? ": " : "", list.text);
    }
    return words;
}

Sentence scenario_warning_words(const Scenario *scenario) {
    Sentence words = {""};
    for (int cheat = 0; cheat < CHEAT_COUNT; cheat++) {
        if (has_bit(scenario->cheats, cheat)) {
            TEXT_APPEND(words.text, "%s%s", words.text[0] ? ", " : "A cheat is on (",
                        CHEATS[cheat].name);
        }
    }
    if (words.text[0]) {
        TEXT_APPEND(words.text,
                    "), and no number here allows for it but production and the waits.");
    }
    if (scenario->born_again) {
        TEXT_APPEND(words.text, "%sA Born again run has no garden, pantheon or grimoire.",
                    words.text[0] ? " " : "");
    }
    return words;
}

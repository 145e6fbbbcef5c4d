// The time that a lump takes to fall: as a table and an explanation.
#include "ui/answers/lumps/lump_tables.h"

typedef struct {
    const char *name;
    double ms;
} Saving;

enum { SAVING_COUNT = 4 };

// In the order in which they come off the end of the day.
static void list_savings(const FallParts *parts, Saving savings[SAVING_COUNT]) {
    savings[0] = (Saving){"Stevia", parts->stevia};
    savings[1] = (Saving){"Grandmas", parts->grandmas};
    savings[2] = (Saving){"Rigidel", parts->rigidel};
    savings[3] = (Saving){"Curve", parts->curve};
}

static void add_time(Table *table, const char *name, double ms) {
    table_row(table);
    table_text(table, "%s", name);
    table_duration(table, ms / MS_PER_SECOND);
    table_bar(table, ms / MS_PER_DAY);
}

void fall_table(Table *table, const Scenario *scenario) {
    const FallParts parts = lump_fall_parts(scenario);
    Saving savings[SAVING_COUNT];
    list_savings(&parts, savings);
    table_columns(table, "Fall time|>Takes|#");
    add_time(table, "A day", MS_PER_DAY);
    for (const Saving *saving = savings; saving < savings + SAVING_COUNT; saving++) {
        if (saving->ms > 0) {
            add_time(table, label_of("less %s", saving->name).text, saving->ms);
        }
    }
    add_time(table, "Falls after", parts.fall);
}

static void pose_fall(const void *about, const Scenario *scenario, Subject *subject) {
    (void)about;
    subject->kind = SUBJECT_PRODUCT;
    TEXT_SET(subject->title, "The time that a lump takes to fall");
    subject->figure = (Figure){
        .unit = UNIT_SECONDS,
        .value = lump_ages(scenario).fall / MS_PER_SECOND,
        .meaning =
            "A lump that falls while the game is closed is followed by one born at that very "
            "millisecond, and that millisecond seeds its type. So each step below that you can "
            "change is another roll of the dice.",
        .steps_title = {"From birth to falling"},
        .steps_unit = UNIT_SECONDS,
        .steps = lump_fall_steps(scenario)};
}

Question lump_fall_question(void) {
    return (Question){.pose = pose_fall, .asked = asked_about(OUTCOME_DEFAULT)};
}

// The time that a lump takes to fall: as a bar, a table and an explanation.
#include "ui/answers/lumps/lump_tables.h"

typedef struct {
    const char *name; // its initial fills its part of the bar
    double ms;
    Role role;
} Saving;

enum { SAVING_COUNT = 4 };

// In the order in which they come off the end of the day.
static void list_savings(const FallParts *parts, Saving savings[SAVING_COUNT]) {
    savings[0] = (Saving){"Stevia", parts->stevia, ROLE_GOOD};
    savings[1] = (Saving){"Grandmas", parts->grandmas, ROLE_SPECIAL};
    savings[2] = (Saving){"Rigidel", parts->rigidel, ROLE_GOLD};
    savings[3] = (Saving){"Curve", parts->curve, ROLE_KEY};
}

static int cells_for(double ms, int width) {
    return (int)lround(fmin(fmax(ms / MS_PER_DAY, 0), 1) * width);
}

void fall_bar_draw(Area area, const Scenario *scenario, int64_t now) {
    const FallParts parts = lump_fall_parts(scenario);
    Saving savings[SAVING_COUNT];
    list_savings(&parts, savings);
    int end = area.width;
    int x = area_text(area, 0, 1, ROLE_DIM, parts.fall < MS_PER_DAY ? "Minutes off 24 h:" : "24 h");
    for (const Saving *saving = savings; saving < savings + SAVING_COUNT; saving++) {
        if (saving->ms > 0) {
            const int cells = max_int(1, cells_for(saving->ms, area.width));
            const char *comma = end < area.width ? "," : "";
            end -= cells;
            area_fill(area_part(area, end, 0, cells, 1), (uint32_t)saving->name[0], saving->role);
            x = area_print(area, x, 1, saving->role, "%s %s %.0f", comma, saving->name,
                           saving->ms / MS_PER_MINUTE);
        }
    }
    area_print(area, x, 1, ROLE_DIM, "%s %s", end < area.width ? " →" : ": nothing shortens the",
               end < area.width ? format_duration(parts.fall / MS_PER_SECOND).text : "fall");
    const int grown = min_int(cells_for((double)(now - scenario->lump_time), area.width), end);
    area_fill(area_part(area, 0, 0, end, 1), U'░', ROLE_DIM);
    area_fill(area_part(area, 0, 0, grown, 1), U'█', ROLE_ACCENT);
    area_put(area, end - 1, 0, U'│', ROLE_STRONG);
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
        UNIT_SECONDS,
        lump_ages(scenario).fall / MS_PER_SECOND,
        "A lump that falls while the game is closed is followed by one born at that very "
        "millisecond, and that millisecond seeds its type. So each step below that you can "
        "change is another roll of the dice.",
        {"From birth to falling"},
        UNIT_SECONDS,
        .steps = lump_fall_steps(scenario)};
}

Question lump_fall_question(void) {
    return (Question){.pose = pose_fall, .asked = asked_about(OUTCOME_DEFAULT)};
}

#include "ui/answers/bakery/show.h"

#include "model/bakery/settings.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/moves/present_words.h"

// Long values go on over several rows, broken after a list's commas or a plot's slashes.
static void add_setting(Table *table, const Field *field, const Scenario *scenario) {
    enum { WIDTH = 60 };
    char value[FIELD_TEXT_MAX];
    field_show(field, scenario, value, sizeof value);
    const bool is_plot = field == fields_find(SETTINGS, "plot");
    const char *key = field->key;
    Slice rest = slice_of(value);
    Slice line = {value, 0};
    for (Slice part; slice_take_part(&rest, is_plot ? '/' : ',', &part);) {
        line.length += part.length + (rest.start != NULL);
        if (!rest.start || is_plot || line.length + slice_part(rest, ',', 0).length >= WIDTH) {
            line = slice_trim(line);
            table_row(table);
            table_text(table, "%s", key);
            table_text(table, "%.*s", (int)line.length, line.start);
            key = "";
            line = (Slice){rest.start, 0};
        }
    }
}

static void show_sheet(const Reply *reply, Sheet *sheet) {
    const Request *request = &reply->request;
    const Scenario *scenario = request->scenario;
    Table *table = sheet_table(
        sheet, "%s", request->has_save ? "" : "The demo bakery; --save FILE reads your own.");
    table_column(table, "Setting", COLUMN_LEFT);
    table_column(table, "Value", COLUMN_LEFT);
    for (int i = 0; request->has_save && i < ORIGIN_FIELDS.count; i++) {
        add_setting(table, &ORIGIN_FIELDS.rows[i], scenario);
    }
    for (int i = 0; i < SETTINGS.count; i++) {
        add_setting(table, &SETTINGS.rows[i], scenario);
    }
    const Sentence warning = scenario_warning_words(scenario);
    const char *const warnings[] = {lump_future_words(scenario, request->now), warning.text};
    for (int i = 0; i < COUNT_OF(warnings); i++) {
        if (warnings[i][0]) {
            sheet_note(sheet, "%s", warnings[i]);
        }
    }
}

static void show_json(const Reply *reply, cJSON *json) {
    json_take_members(json, scenario_to_json(reply->request.scenario));
}

const Answer SHOW_ANSWER = {.name = "show",
                            .summary = "Every setting, as read from the save and the flags",
                            .updating = UPDATE_NEVER,
                            .sheet = show_sheet,
                            .json = show_json};

void changed_settings_table(Table *table, const Scenario *before, const Scenario *after) {
    table_columns(table, "Changed|Before|After");
    const SettingSet changed = settings_differing(before, after);
    for (int i = 0; i < SETTINGS.count; i++) {
        if (set_has(&changed, i)) {
            table_row(table);
            table_text(table, "%s", SETTINGS.rows[i].key);
            for (int side = 0; side < 2; side++) {
                Label value;
                field_show(&SETTINGS.rows[i], side ? after : before, value.text, sizeof value.text);
                table_text(table, "%s", value.text);
            }
        }
    }
}

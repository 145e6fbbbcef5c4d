// Every setting and the pane's own options, in one list beside the pane that they change.
#include "model/bakery/settings.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/editors.h"
#include "ui/explorer/overlays/line_editor.h"

typedef struct {
    Cursor cursor;
    LineEditor filter;
    bool filtering;
} SettingsScreen;

typedef struct {
    const Field *field;
    void *record; // NULL for the scenario
} Entry;

// The entry at `row` among those that the filter lets through; its field is NULL past the end.
// By its name, or by a choice such as "steam".
static bool is_found_by(const Field *field, const char *filter) {
    return name_contains(field->key, filter) ||
           (field->type == FIELD_CHOICE && vocabulary_find(field->words, slice_of(filter)) >= 0);
}

static Entry entry_at(const App *app, const SettingsScreen *self, int row) {
    const Layer *pane = app_pane(app);
    const FieldTable options = pane->view->options;
    for (int i = 0; i < options.count + SETTINGS.count; i++) {
        const Entry entry = i < options.count ? (Entry){&options.rows[i], pane->state}
                                              : (Entry){&SETTINGS.rows[i - options.count], NULL};
        if (!is_found_by(entry.field, self->filter.text)) {
            continue;
        }
        if (row == 0) {
            return entry;
        }
        row--;
    }
    return (Entry){NULL, NULL};
}

static Table entries_table(const App *app, const SettingsScreen *self) {
    Table table = {0};
    table_column(&table, "", COLUMN_LEFT)->least_width = 15;
    table_column(&table, "", COLUMN_LEFT);
    for (Entry entry; (entry = entry_at(app, self, table.row_count)).field;) {
        char value[256];
        field_show(entry.field, entry.record ? entry.record : app_scenario(app), value,
                   sizeof value);
        const bool changed =
            !entry.record && settings_include(app->current.overridden, entry.field->key);
        table_row(&table);
        table_text(&table, "%s", entry.field->key)->role = entry.record ? ROLE_ACCENT : ROLE_TEXT;
        table_text(&table, "%s%s", changed ? "* " : "", value)->role =
            changed ? ROLE_GOLD : ROLE_TEXT;
    }
    return table;
}

static void draw(App *app, void *state, Area area) {
    SettingsScreen *self = state;
    Area inside = draw_box(area_take_right(&area, 52), "Settings");
    draw_footnote(inside, "← → change   * differs from the save");
    Area help = area_take_bottom(&inside, 3);
    if (self->filtering || self->filter.text[0]) {
        Area line = area_take_top(&inside, 1);
        area_text(area_take_left(&line, 2), 0, 0, ROLE_KEY, "/");
        line_editor_draw(&self->filter, line);
    }
    Table table = entries_table(app, self);
    table_draw(inside, &table, &self->cursor);
    table_free(&table);
    const Entry entry = entry_at(app, self, self->cursor.row);
    draw_divider(&help, "%s",
                 entry.record ? label_of("%s option", app_pane(app)->view->name).text : "");
    const char *about = entry.field ? entry.field->help : "No setting has that in its name.";
    draw_paragraph(help, ROLE_DIM, "%s", about ? about : "");
}

static void move(App *app, void *state, Motion motion) {
    SettingsScreen *self = state;
    self->cursor.row = max_int(0, self->cursor.row + motion.dy);
    const Entry entry = entry_at(app, self, self->cursor.row);
    if (motion.dx && entry.field) {
        field_nudge(app, entry.field, entry.record, motion.dx);
    }
}

static void edit(App *app, void *state) {
    SettingsScreen *self = state;
    const Entry entry = entry_at(app, self, self->cursor.row);
    self->filtering = false;
    if (entry.field) {
        field_edit(app, entry.field, entry.record);
    }
}

static void restore(App *app, void *state) {
    const SettingsScreen *self = state;
    const Entry entry = entry_at(app, self, self->cursor.row);
    if (entry.record) {
        fields_set_defaults((FieldTable){entry.field, 1}, entry.record);
        app_touch(app);
    } else if (entry.field) {
        Scenario scenario = *app_scenario(app);
        field_copy(entry.field, &scenario, app_opened(app));
        app_change(app, &scenario);
    }
}

static void start_filter(App *app, void *state) {
    (void)app;
    SettingsScreen *self = state;
    self->filtering = true;
    line_editor_set(&self->filter, "");
}

static bool type(App *app, void *state, Key key) {
    SettingsScreen *self = state;
    if (!self->filtering && key == ',') {
        app_pop(app);
        return true;
    }
    const bool typed = self->filtering && line_editor_type(&self->filter, key);
    if (typed) {
        self->cursor.row = 0;
    }
    return typed;
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "edit", "Edit the setting", edit, NULL},
    {'/', "filter", "Show only the settings whose name has this", start_filter, NULL},
    {PRESS_DELETE, "restore", "Go back to the save's value, or the default", restore, NULL},
};

void settings_screen_open(App *app) {
    static const View view = {.name = "Settings",
                              .state_size = sizeof(SettingsScreen),
                              .actions = ACTION_TABLE(ACTIONS),
                              .draw = draw,
                              .move = move,
                              .key = type};
    app_push(app, &view);
}

void settings_screen_open_at(App *app, const char *key) {
    const FieldTable options = app_pane(app)->view->options;
    const int row = (int)(fields_find(options, key) - options.rows);
    settings_screen_open(app);
    ((SettingsScreen *)app_top(app)->state)->cursor = (Cursor){.row = row, .top = row};
}

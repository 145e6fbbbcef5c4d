#include "ui/explorer/overlays/picker.h"

#include <limits.h>
#include <stdlib.h>

#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/line_editor.h"

enum {
    NARROWEST = 30, // room to type in the filter
    MARGINS = 6,    // the frame, and the cursor's mark
    HEAD_LINES = 3, // the frame, and the filter
    FOOT_LINES = 3, // where rows are cut: a divider, and the selected row's detail in full
};

typedef struct {
    Picker picker;
    Label title;
    LineEditor filter;
    Cursor cursor;
} PickerState;

static void stop(void *state) {
    const Picker *picker = &((PickerState *)state)->picker;
    if (picker->context_size) {
        free(picker->context);
    }
}

static PickerRow row_at(const App *app, const PickerState *self, int index) {
    PickerRow row = {.ticked = false};
    self->picker.describe(app, self->picker.context, index, &row);
    return row;
}

static bool some_name_matches(const App *app, const PickerState *self) {
    for (int i = 0; i < self->picker.count; i++) {
        if (name_contains(row_at(app, self, i).name.text, self->filter.text)) {
            return true;
        }
    }
    return false;
}

// Whether the filter keeps the row: by its name, or by its detail if it keeps none by name.
static bool describe(const App *app, const PickerState *self, int index, PickerRow *row) {
    *row = row_at(app, self, index);
    return name_contains(row->name.text, self->filter.text) ||
           (name_contains(row->detail.text, self->filter.text) && !some_name_matches(app, self));
}

static Table rows_table(const App *app, const PickerState *self, bool filtered) {
    Table table = {0};
    table_column(&table, "", COLUMN_LEFT);
    table_column(&table, "", COLUMN_LEFT)->least_width = 1;
    table_column(&table, "", COLUMN_LEFT);
    for (int i = 0; i < self->picker.count; i++) {
        PickerRow row;
        if (describe(app, self, i, &row) || !filtered) {
            table_row(&table);
            table_text(&table, "%s", row.name.text);
            table_text(&table, "%s", row.ticked ? "✓" : "")->role = ROLE_GOOD;
            table_text(&table, "%s", row.detail.text)->role = ROLE_DIM;
        }
    }
    return table;
}

// The row under the cursor, which may have moved past the end since the last frame; -1 if none.
static int selected_index(const App *app, const PickerState *self) {
    int index = -1;
    for (int i = 0, shown = 0; i < self->picker.count && shown <= self->cursor.row; i++) {
        PickerRow row;
        if (describe(app, self, i, &row)) {
            index = i;
            shown++;
        }
    }
    return index;
}

static int uncut_width(const App *app, const PickerState *self) {
    Table table = rows_table(app, self, false);
    const int width = table_layout(&table, INT_MAX, app_digits(app)).total;
    table_free(&table);
    return width + MARGINS;
}

static void draw_whole_detail(const App *app, const PickerState *self, Area foot) {
    const int index = selected_index(app, self);
    draw_divider(&foot, "%s", "");
    if (index >= 0) {
        draw_paragraph(foot, ROLE_TEXT, "%s", row_at(app, self, index).detail.text);
    }
}

static void draw(App *app, void *state, Area area) {
    PickerState *self = state;
    const int content = uncut_width(app, self);
    const int foot_lines = content > area.width ? FOOT_LINES : 0;
    const int width = max_int(content, max_int(NARROWEST, text_width(self->title.text) + MARGINS));
    const int height = HEAD_LINES + self->picker.count + foot_lines;
    Area inside = draw_box(area_centred(area, width, height), "%s", self->title.text);
    if (foot_lines > 0) {
        draw_whole_detail(app, self, area_take_bottom(&inside, foot_lines));
    }
    Area filter = area_take_top(&inside, 1);
    area_text(area_take_left(&filter, 2), 0, 0, ROLE_KEY, "/");
    line_editor_draw(&self->filter, filter);
    area_text(filter, 2, 0, ROLE_DIM, self->filter.text[0] ? "" : "type to filter");
    Table table = rows_table(app, self, true);
    table_draw(inside, &table, &self->cursor);
    area_text(inside, 2, 0, ROLE_DIM, table.row_count ? "" : "Nothing matches.");
    table_free(&table);
}

static void choose(App *app, void *state) {
    PickerState *self = state;
    const int index = selected_index(app, self);
    if (index >= 0) {
        self->picker.choose(app, self->picker.context, index);
    }
}

static void choose_and_close(App *app, void *state) {
    if (selected_index(app, state) >= 0) {
        app_pop(app);
        choose(app, state);
    }
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    PickerState *self = state;
    self->cursor.row = clamp_int(self->cursor.row + motion.dy, 0, self->picker.count - 1);
}

static bool type(App *app, void *state, Key key) {
    (void)app;
    PickerState *self = state;
    const bool typed = key != '/' && line_editor_type(&self->filter, key);
    if (typed) {
        self->cursor.row = 0;
    }
    return typed;
}

static bool is_multiple(const void *state) {
    return ((const PickerState *)state)->picker.multiple;
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "choose", "Choose this row", choose_and_close, NULL},
    {' ', "tick and stay", "Tick or untick this row", choose, is_multiple},
};

void picker_open(App *app, const Picker *picker) {
    static const View view = {.name = "Picker",
                              .state_size = sizeof(PickerState),
                              .actions = ACTION_TABLE(ACTIONS),
                              .takes_text = true,
                              .stop = stop,
                              .draw = draw,
                              .move = move,
                              .key = type};
    PickerState *self = app_push(app, &view);
    self->picker = *picker;
    if (picker->context_size) {
        self->picker.context = allocate_copy(picker->context, picker->context_size);
    }
    TEXT_SET(self->title.text, "%s", picker->title);
    self->cursor.row = max_int(0, picker->selected);
}

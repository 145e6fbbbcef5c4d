#include "ui/explorer/overlays/help.h"

#include <string.h>

#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/page_words.h"

typedef struct {
    Sheet sheet;
    int top;
} HelpScreen;

// A long text goes on in a second row, so that 80 columns clip nothing.
static void add_key(Table *table, const char *key, const char *help) {
    enum { MOST_BYTES = 64 };
    size_t length = strlen(help);
    while (length > MOST_BYTES || (help[length] && help[length] != ' ')) {
        length--;
    }
    table_row(table);
    table_text(table, "%s", key)->role = ROLE_KEY;
    table_text(table, "%.*s", (int)length, help);
    if (help[length]) {
        add_key(table, "", help + length + 1);
    }
}

static Table *keys_table(Sheet *sheet, const char *title) {
    Table *table = sheet_table(sheet, "%s", title);
    table_column(table, "", COLUMN_LEFT)->least_width = 9;
    table_column(table, "", COLUMN_LEFT);
    return table;
}

// With a `state`, only those that apply to it now.
static void add_actions(Table *table, ActionTable actions, const void *state) {
    for (int i = 0; i < actions.count; i++) {
        if (!state || action_applies(&actions.rows[i], state)) {
            add_key(table, key_label(actions.rows[i].key).text, actions.rows[i].help);
        }
    }
}

static void add_common_keys(const App *app, Sheet *sheet) {
    Table *table = keys_table(sheet, "Everywhere");
    for (int i = 0; i < app->pane_table.count; i++) {
        add_key(table, key_label(app->pane_table.rows[i].press).text, app->pane_table.rows[i].help);
    }
    add_actions(table, app->global_actions, NULL);
    table = keys_table(sheet, "Moving");
    add_key(table, "hjkl", "Move, as the arrow keys do");
    add_key(table, "PgUp PgDn", "Move by a page; Home and End go all the way");
    add_key(table, "Esc", "Close the window on top");
    add_key(table, "Mouse", "Click a tab, key or row; the wheel scrolls");
    if (app_is_in_web_page(app)) {
        add_key(table, "Touch", "Tap as you would click; a swipe up or down scrolls");
        add_key(table, "o, Del", "Make this browser forget your bakery");
    } else {
        add_key(table, "Ctrl-L", "Redraw the screen");
        add_key(table, "Ctrl-Z", "Suspend");
    }
}

static void stop(void *state) {
    sheet_free(&((HelpScreen *)state)->sheet);
}

static void draw(App *app, void *state, Area area) {
    (void)app;
    HelpScreen *self = state;
    sheet_draw(draw_box(area, "Help"), &self->sheet, &self->top);
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    HelpScreen *self = state;
    self->top = clamp_int(self->top + motion.dy, 0, MOTION_FAR);
}

static void close_help(App *app, void *state) {
    app_close(app, state);
}

static const Action ACTIONS[] = {{'?', NULL, "Close the help", close_help, NULL}};

void help_open(App *app) {
    static const View view = {.name = "Help",
                              .state_size = sizeof(HelpScreen),
                              .actions = ACTION_TABLE(ACTIONS),
                              .covers_pane = true,
                              .stop = stop,
                              .draw = draw,
                              .move = move};
    const Layer beneath = *app_top(app);
    Sheet words = {0};
    page_words(app, &words);
    HelpScreen *self = app_push(app, &view);
    self->sheet = words;
    add_actions(keys_table(&self->sheet, beneath.view->name), beneath.view->actions, beneath.state);
    add_common_keys(app, &self->sheet);
}

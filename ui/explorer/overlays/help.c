#include "ui/explorer/overlays/help.h"

#include <string.h>

#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/page_words.h"

typedef struct {
    Sheet sheet;
    int top;
} HelpScreen;

enum {
    KEY_WIDTH = 9, // "Shift-Tab"
    MARGINS = 7,   // the frame, and the gap after the key
};

typedef struct {
    Table *table;
    size_t help_width;
} KeyList;

static KeyList key_list(const App *app, Sheet *sheet, const char *title) {
    Table *table = sheet_table(sheet, "%s", title);
    table_column(table, "", COLUMN_LEFT)->least_width = KEY_WIDTH;
    table_column(table, "", COLUMN_LEFT);
    const int window_width = max_int(app->canvas.width, LEAST_WIDTH);
    return (KeyList){table, (size_t)(window_width - KEY_WIDTH - MARGINS)};
}

// The length of as many of the first words as fit.
static size_t fitting_length(const char *text, size_t width) {
    size_t length = strlen(text);
    while (length > width || (text[length] && text[length] != ' ')) {
        length--;
    }
    return length;
}

// A long text goes on in further rows, so that the window clips nothing.
static void add_key(KeyList list, const char *key, const char *help) {
    for (const char *rest = help; *rest; rest += strspn(rest, " ")) {
        const size_t length = fitting_length(rest, list.help_width);
        table_row(list.table);
        table_text(list.table, "%s", rest == help ? key : "")->role = ROLE_KEY;
        table_text(list.table, "%.*s", (int)length, rest);
        rest += length;
    }
}

// With a `state`, only those that apply to it now.
static void add_actions(KeyList list, ActionTable actions, const void *state) {
    for (int i = 0; i < actions.count; i++) {
        if (!state || action_applies(&actions.rows[i], state)) {
            add_key(list, key_label(actions.rows[i].key).text, actions.rows[i].help);
        }
    }
}

static void add_common_keys(const App *app, Sheet *sheet) {
    KeyList list = key_list(app, sheet, "Everywhere");
    for (int i = 0; i < app->pane_table.count; i++) {
        add_key(list, key_label(app->pane_table.rows[i].press).text, app->pane_table.rows[i].help);
    }
    add_actions(list, app->global_actions, NULL);
    list = key_list(app, sheet, "Moving");
    add_key(list, "hjkl", "Move, as the arrow keys do");
    add_key(list, "PgUp PgDn", "Move by a page; Home and End go all the way");
    add_key(list, "Esc", "Close the window on top");
    add_key(list, "Mouse", "Click a tab, key or row; the wheel scrolls");
    if (app_is_in_web_page(app)) {
        add_key(list, "Touch", "Tap as you would click; a swipe up or down scrolls");
        add_key(list, "o, Del", "Make this browser forget your bakery");
    } else {
        add_key(list, "Ctrl-L", "Redraw the screen");
        add_key(list, "Ctrl-Z", "Suspend");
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
    add_actions(key_list(app, &self->sheet, beneath.view->name), beneath.view->actions,
                beneath.state);
    add_common_keys(app, &self->sheet);
}

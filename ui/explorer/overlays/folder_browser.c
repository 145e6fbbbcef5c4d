#include "ui/explorer/overlays/folder_browser.h"

#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/table_view.h"
#include "ui/explorer/draw/widgets.h"
#include "ui/explorer/overlays/line_editor.h"

enum { ROW_STEAM = -2, ROW_PARENT = -1, ROW_NONE = -3 };

typedef struct {
    FileWanted wanted;
    Folder folder;
    char steam_path[PATH_SIZE];
    LineEditor typed; // a filter, or a whole path
    Cursor cursor;
} Browser;

static void stop(void *state) {
    Folder *folder = &((Browser *)state)->folder;
    for (int i = 0; i < folder->count; i++) {
        free(folder->entries[i].name);
    }
    free(folder->entries);
}

static bool enter_folder(App *app, Browser *self, const char *path, Problem *problem) {
    Folder folder;
    if (!app->host->list(path, &folder, problem)) {
        return false;
    }
    stop(self);
    self->folder = folder;
    self->cursor = (Cursor){.row = 0};
    line_editor_set(&self->typed, "");
    return true;
}

static bool is_listed(const Browser *self, int index) {
    const char *typed = self->typed.text;
    if (index < 0) {
        return !typed[0] && (index == ROW_PARENT || self->steam_path[0]);
    }
    const char *name = self->folder.entries[index].name;
    return (name[0] != '.' || typed[0] == '.') && name_contains(name, typed);
}

static int selected_index(const Browser *self) {
    int index = ROW_NONE;
    for (int i = ROW_STEAM, shown = 0; i < self->folder.count && shown <= self->cursor.row; i++) {
        if (is_listed(self, i)) {
            index = i;
            shown++;
        }
    }
    return index;
}

static void add_entry(Table *table, const FolderEntry *entry, int64_t now) {
    table_text(table, "%s%s", entry->name, entry->is_folder ? "/" : "")->role =
        entry->is_folder ? ROLE_ACCENT : ROLE_TEXT;
    if (!entry->is_folder) {
        table_text(table, "%s kB", format_count((double)(entry->size + 999) / 1000).text)->role =
            ROLE_DIM;
        table_text(table, "%s", format_clock((double)entry->changed, now).text)->role = ROLE_DIM;
    }
}

static Table entries_table(const App *app, const Browser *self) {
    Table table = {0};
    table_column(&table, "", COLUMN_LEFT)->least_width = 30;
    table_column(&table, "", COLUMN_RIGHT);
    table_column(&table, "", COLUMN_RIGHT);
    for (int i = ROW_STEAM; i < self->folder.count; i++) {
        if (!is_listed(self, i)) {
            continue;
        }
        table_row(&table);
        if (i >= 0) {
            add_entry(&table, &self->folder.entries[i], app_now(app));
        } else {
            table_text(&table, "%s", i == ROW_STEAM ? "Steam's save" : "../")->role =
                i == ROW_STEAM ? ROLE_GOLD : ROLE_ACCENT;
        }
    }
    return table;
}

static void draw(App *app, void *state, Area area) {
    Browser *self = state;
    Area inside = draw_box(area_centred(area, 100, 30), "%s", self->wanted.title);
    Area line = area_take_top(&inside, 1);
    line_editor_draw(&self->typed, line);
    area_text(line, 2, 0, ROLE_DIM,
              self->typed.text[0] ? "" : "paste the text itself, or type a name or a path");
    draw_divider(&inside, "%s", self->folder.path);
    Table table = entries_table(app, self);
    table_draw(inside, &table, &self->cursor);
    area_text(inside, 2, 0, ROLE_DIM,
              table.row_count ? "" : "Enter opens what you typed as a path.");
    table_free(&table);
}

static void selected_path(const Browser *self, char path[PATH_SIZE]) {
    const char *typed = self->typed.text;
    const int index = selected_index(self);
    if (index == ROW_STEAM || typed[0] == '/' || typed[0] == '~') {
        text_set(path, PATH_SIZE, "%s", index == ROW_STEAM ? self->steam_path : typed);
        return;
    }
    const char *name = index == ROW_NONE     ? typed
                       : index == ROW_PARENT ? ".."
                                             : self->folder.entries[index].name;
    text_set(path, PATH_SIZE, "%s/%s", self->folder.path, name);
}

static void open_selected(App *app, void *state) {
    Browser *self = state;
    char path[PATH_SIZE];
    selected_path(self, path);
    Problem problem;
    Slice bytes;
    if (enter_folder(app, self, path, &problem)) {
        return;
    }
    if (!app->host->read(path, SAVE_MAX_BYTES, &bytes, &problem)) {
        app_warn(app, "%s.", problem.message);
        return;
    }
    file_deliver(app, self, &self->wanted, bytes, path);
    free((void *)bytes.start);
}

static void move(App *app, void *state, Motion motion) {
    Browser *self = state;
    self->cursor.row = clamp_int(self->cursor.row + motion.dy, 0, self->folder.count + 1);
    char parent[PATH_SIZE];
    Problem problem;
    TEXT_SET(parent, "%s/..", self->folder.path);
    if (motion.dx < 0 && !enter_folder(app, self, parent, &problem)) {
        app_warn(app, "%s.", problem.message);
    }
}

// The row of the name exactly as typed, which beats newer files that only contain it; else 0.
static int best_row(const Browser *self) {
    for (int i = 0, row = 0; self->typed.text[0] && i < self->folder.count; i++) {
        if (strcmp(self->folder.entries[i].name, self->typed.text) == 0) {
            return row;
        }
        row += is_listed(self, i);
    }
    return 0;
}

static bool type(App *app, void *state, Key key) {
    (void)app;
    Browser *self = state;
    const bool typed = line_editor_type(&self->typed, key);
    if (typed) {
        self->cursor.row = best_row(self);
    }
    return typed;
}

// A path is short, on one line, and has none of the commas and braces of a plot or of JSON.
static bool paste(App *app, void *state, Slice text) {
    enum { LONGEST_PATH = 400 };
    Browser *self = state;
    const Slice line = slice_trim(text);
    const bool is_path = line.length < LONGEST_PATH && !memchr(line.start, '\n', line.length) &&
                         !memchr(line.start, '\r', line.length) &&
                         !memchr(line.start, '{', line.length) &&
                         slice_part(line, ',', 5).length == 0;
    if (is_path) {
        line_editor_paste(&self->typed, line);
        self->cursor.row = best_row(self);
    } else {
        file_deliver(app, self, &self->wanted, text, "");
    }
    return true;
}

static const Action ACTIONS[] = {
    {PRESS_ENTER, "open", "Open the file or folder", open_selected, NULL},
};

static const View BROWSER = {.name = "Open",
                             .state_size = sizeof(Browser),
                             .actions = ACTION_TABLE(ACTIONS),
                             .takes_text = true,
                             .stop = stop,
                             .draw = draw,
                             .move = move,
                             .key = type,
                             .paste = paste};

void folder_browser_open(App *app, FileWanted wanted) {
    Browser *self = app_push(app, &BROWSER);
    self->wanted = wanted;
    Problem problem;
    if (!enter_folder(app, self, ".", &problem)) {
        app_warn(app, "%s.", problem.message);
    }
    if (!wanted.is_bakery || !app->host->find_steam_save(self->steam_path)) {
        self->steam_path[0] = '\0';
    }
}

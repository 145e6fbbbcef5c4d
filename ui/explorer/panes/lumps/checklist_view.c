// A plan's checklist: beside the list, and in full in a window of its own.
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

typedef struct {
    Label title;
    ChecklistWords words;
    int top;
} ChecklistScreen;

static void draw_changes(Area area, const ChecklistWords *words, int count) {
    Pen pen = {.area = area};
    for (int i = 0; i < count; i++) {
        const bool fits = pen.x + 6 + text_width(words->lines[i].deed.text) <= area.width;
        pen_write(&pen, ROLE_TEXT, "%s%d. %s",
                  i == 0                        ? ""
                  : fits && count > area.height ? "   "
                                                : "\n",
                  i + 1, words->lines[i].deed.text);
    }
    if (pen_lines(&pen) > area.height) {
        const Area last = area_line(area, area.height - 1);
        area_fill(last, ' ', ROLE_TEXT);
        area_text(last, 0, 0, ROLE_DIM, "… Enter shows every step.");
    }
}

// Exporting and importing keep the last lines, so that only their times move with the cursor.
static void draw_deeds(Area area, const ChecklistWords *words) {
    const int end = words->count - 1; // the closing check is left to the full list
    const int changes = max_int(0, end - 2);
    for (int i = end - 1; i >= changes; i--) {
        area_print(area_take_bottom(&area, 1), 0, 0, ROLE_TEXT, "%d. %s", i + 1,
                   words->lines[i].deed.text);
    }
    if (changes == 0) {
        area_text(area, 0, 0, ROLE_GOOD, "Nothing to change.");
    }
    draw_changes(area, words, changes);
}

void checklist_draw(Area area, const Chosen *chosen, int64_t clock) {
    const ChecklistWords words = checklist_words(&chosen->start, &chosen->plan, clock);
    Sheet sheet = {0};
    checklist_notes(&sheet, &words);
    if (sheet_height(&sheet, area) <= area.height) {
        sheet_draw(area, &sheet, &(int){0});
    } else {
        draw_deeds(area, &words);
    }
    sheet_free(&sheet);
}

static void report(App *app, void *state, Sheet *sheet) {
    (void)app;
    checklist_notes(sheet, &((const ChecklistScreen *)state)->words);
}

static void draw(App *app, void *state, Area area) {
    ChecklistScreen *self = state;
    Sheet sheet = {0};
    report(app, self, &sheet);
    const Area inside = draw_box(area, "%s", self->title.text);
    sheet_show(area_part(inside, 0, 0, 100, inside.height), &sheet, &self->top);
}

static void move(App *app, void *state, Motion motion) {
    (void)app;
    ChecklistScreen *self = state;
    self->top = clamp_int(self->top + motion.dy, 0, MOTION_FAR);
}

HANDLER(copy, report_copy(app))
static const Action ACTIONS[] = {{'y', "copy", "Copy the checklist", copy, NULL}};

void checklist_open(App *app, const Chosen *chosen, int64_t clock) {
    static const View view = {.name = "Checklist",
                              .state_size = sizeof(ChecklistScreen),
                              .actions = ACTION_TABLE(ACTIONS),
                              .covers_pane = true,
                              .draw = draw,
                              .move = move,
                              .report = report};
    ChecklistScreen *self = app_push(app, &view);
    self->title = label_of("Checklist: %s, falling %s", LUMP_TYPES[chosen->plan.type].name,
                           format_clock(chosen->plan.born, clock).text);
    self->words = checklist_words(&chosen->start, &chosen->plan, clock);
}

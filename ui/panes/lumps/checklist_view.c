// A plan's checklist: beside the list, and in full in a window of its own.
#include "ui/overlays/files.h"
#include "ui/panes/lumps/lumps_state.h"

typedef struct {
    Label title;
    ChecklistWords words;
    int top;
} ChecklistScreen;

void checklist_draw(Area area, const Chosen *chosen, int64_t now) {
    const ChecklistWords words = checklist_words(&chosen->start, &chosen->plan, now);
    Sheet sheet = {0};
    checklist_notes(&sheet, &words);
    if (sheet_height(&sheet, area) <= area.height) {
        sheet_show(area, &sheet, NULL);
        return;
    }
    sheet_free(&sheet);
    Pen pen = {.area = area};
    for (int i = 0; i < words.count; i++) {
        const bool fits = pen.x + 5 + text_width(words.lines[i].deed.text) <= area.width;
        pen_write(&pen, ROLE_KEY, "%s%d ",
                  i == 0                              ? ""
                  : fits && words.count > area.height ? "   "
                                                      : "\n",
                  i + 1);
        pen_write(&pen, ROLE_TEXT, "%s", words.lines[i].deed.text);
    }
    if (pen_lines(&pen) > area.height) {
        const Area last = area_line(area, area.height - 1);
        area_fill(last, ' ', ROLE_TEXT);
        area_text(last, 0, 0, ROLE_DIM, "… Enter shows every step.");
    }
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

void checklist_open(App *app, const Chosen *chosen, int64_t now) {
    static const View view = {.name = "Checklist",
                              .state_size = sizeof(ChecklistScreen),
                              .actions = ACTION_TABLE(ACTIONS),
                              .covers_pane = true,
                              .draw = draw,
                              .move = move,
                              .report = report};
    ChecklistScreen *self = app_push(app, &view);
    self->title = label_of("Checklist: %s, falling %s", LUMP_TYPES[chosen->plan.type].name,
                           format_clock(chosen->plan.born, now).text);
    self->words = checklist_words(&chosen->start, &chosen->plan, now);
}

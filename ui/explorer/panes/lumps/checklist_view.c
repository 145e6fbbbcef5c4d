// A plan's checklist: beside the list, and in full in a window of its own.
#include <stdlib.h>

#include "ui/explorer/overlays/files.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

typedef struct {
    Label title;
    ChecklistWords words;
    int top;
} ChecklistScreen;

static void draw_deed(Area line, const ChecklistWords *words, int index) {
    const ChecklistLine *step = &words->lines[index];
    area_print(line, 0, 0, step->obstacle.text[0] ? ROLE_BAD : ROLE_TEXT, "%d. %s", index + 1,
               step->deed.text);
}

// One step a line. The closing check is left to the full list.
static void draw_deeds(Area area, const ChecklistWords *words) {
    const int count = words->count - 1;
    if (words->why_not.text[0]) {
        const int lines = text_lines(words->why_not.text, area.width - 2);
        pen_write(&(Pen){.area = area_take_top(&area, min_int(lines, 2)), .indent = 2}, ROLE_BAD,
                  "✗ %s", words->why_not.text);
    }
    // Exporting and importing keep the last lines, so that only their times move with the cursor.
    const int kept = count <= area.height && count > 2 ? 2 : 0;
    const int shown = count <= area.height ? count - kept : area.height - 1;
    for (int i = count - 1; i >= count - kept; i--) {
        draw_deed(area_take_bottom(&area, 1), words, i);
    }
    for (int i = 0; i < shown; i++) {
        draw_deed(area_take_top(&area, 1), words, i);
    }
    if (shown + kept < count) {
        area_print(area, 0, 0, ROLE_DIM, "… and %d more; Enter shows every step.", count - shown);
    } else if (text_lines(words->side_effects.text, area.width) <= area.height) {
        pen_write(&(Pen){.area = area}, ROLE_DIM, "%s", words->side_effects.text);
    }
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
    free(words.lines);
}

void streak_deeds_draw(Area area, const LumpStreak *streak, int64_t clock) {
    for (int i = 0; i < streak->count && area.height > 2; i++) {
        const LumpPlan *plan = &streak->steps[i].plan;
        const ChecklistWords words = checklist_words(&streak->starts[i], plan, clock);
        draw_divider(&area, "Lump %d: %s", i + 1, LUMP_TYPES[plan->type].name);
        draw_deeds(area_take_top(&area, words.count), &words);
        free(words.lines);
    }
}

static void report(App *app, void *state, Sheet *sheet) {
    (void)app;
    checklist_notes(sheet, &((const ChecklistScreen *)state)->words);
}

static void stop(void *state) {
    free(((ChecklistScreen *)state)->words.lines);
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
                              .stop = stop,
                              .draw = draw,
                              .move = move,
                              .report = report};
    ChecklistScreen *self = app_push(app, &view);
    self->title = label_of("Checklist: %s, falling %s", LUMP_TYPES[chosen->plan.type].name,
                           format_clock(chosen->plan.born, clock).text);
    self->words = checklist_words(&chosen->start, &chosen->plan, clock);
}

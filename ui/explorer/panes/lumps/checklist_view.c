// A plan's checklist: beside the list, and in full in a window of its own.
#include <stdlib.h>

#include "ui/explorer/overlays/files.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

typedef struct {
    Label title;
    ChecklistWords words;
    int top;
} ChecklistScreen;

enum { HANG = 3 };

static void add_deed(Sheet *sheet, const ChecklistWords *words, int index) {
    SheetBlock *note = sheet_note(sheet, "%d. %s", index + 1, words->lines[index].made.text);
    note->role = words->lines[index].obstacle.text[0] ? ROLE_BAD : ROLE_TEXT;
    note->hang = HANG;
}

// How much of a checklist a short form has.
typedef struct {
    int moves;
    bool side_effects;
    int reasons;
} Extent;

static Sheet short_form(const ChecklistWords *words, Extent extent) {
    Sheet sheet = {0};
    if (words->why_not.text[0]) {
        SheetBlock *note = sheet_note(&sheet, "✗ %s", words->why_not.text);
        note->role = ROLE_BAD;
        note->hang = 2;
    }
    for (int i = 0; i < extent.moves; i++) {
        add_deed(&sheet, words, i);
        if (i < extent.reasons && words->lines[i].reason.text[0]) {
            SheetBlock *note = sheet_note(&sheet, "%s", words->lines[i].reason.text);
            note->role = ROLE_DIM;
            note->indent = HANG;
        }
    }
    if (extent.moves < words->count) {
        sheet_note(&sheet, "… and %d more; Enter shows every step.", words->count - extent.moves)
            ->role = ROLE_DIM;
    } else if (extent.side_effects && (words->production.text[0] || words->side_effects.text[0])) {
        sheet_note(&sheet, "%s%s%s", words->production.text, words->production.text[0] ? " " : "",
                   words->side_effects.text)
            ->role = ROLE_GOLD;
    }
    return sheet;
}

// What does not fit goes: the reasons from the last, then the side effects, then the last deeds.
// Returns the lines drawn.
static int draw_deeds(Area area, const ChecklistWords *words) {
    Extent extent = {words->count, true, words->count};
    Sheet sheet = short_form(words, extent);
    while (sheet_height(&sheet, area) > area.height && extent.moves > 0) {
        if (extent.reasons > 0) {
            extent.reasons--;
        } else if (extent.side_effects) {
            extent.side_effects = false;
        } else {
            extent.moves--;
        }
        sheet_free(&sheet);
        sheet = short_form(words, extent);
    }
    const int height = min_int(sheet_height(&sheet, area), area.height);
    sheet_show(area, &sheet, NULL);
    return height;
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
        area_take_top(&area, draw_deeds(area, &words));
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
    self->title =
        label_of("Checklist: %s, starting %s", LUMP_TYPES[chosen->plan.type].name,
                 chosen->plan.born <= (double)clock ? "on import"
                                                    : format_clock(chosen->plan.born, clock).text);
    self->words = checklist_words(&chosen->start, &chosen->plan, clock);
}

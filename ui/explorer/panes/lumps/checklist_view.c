// A plan's checklist: beside the map, and in full in a window of its own.
#include <stdlib.h>

#include "ui/answers/moves/production_words.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/panes/lumps/lumps_state.h"

enum { HANG = 3 };

static void add_step(Sheet *sheet, const ChecklistWords *words, int index) {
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
        add_step(&sheet, words, i);
        if (i < extent.reasons && words->lines[i].reason.text[0]) {
            SheetBlock *note = sheet_note(&sheet, "%s", words->lines[i].reason.text);
            note->role = ROLE_DIM;
            note->indent = HANG;
        }
    }
    if (extent.moves < words->count) {
        sheet_note(&sheet, "… Enter shows %d more.", words->count - extent.moves)->role = ROLE_DIM;
    } else if (extent.side_effects && (words->production.text[0] || words->side_effects.text[0])) {
        sheet_note(&sheet, "%s%s%s", words->production.text, words->production.text[0] ? " " : "",
                   words->side_effects.text)
            ->role = ROLE_GOLD;
    }
    return sheet;
}

// What does not fit goes: the reasons from the last, then the side effects, then the last steps.
static void draw_steps(Area area, const ChecklistWords *words) {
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
    sheet_show(area, &sheet, NULL);
}

void checklist_draw(Area area, const Chosen *chosen, int64_t clock) {
    const ChecklistWords words = checklist_words(&chosen->start, &chosen->plan, clock);
    Sheet sheet = {0};
    checklist_notes(&sheet, &words);
    if (sheet_height(&sheet, area) <= area.height) {
        sheet_draw(area, &sheet, &(int){0});
    } else {
        draw_steps(area, &words);
    }
    sheet_free(&sheet);
    free(words.lines);
}

Label chosen_cost_label(const Chosen *chosen) {
    const LumpCost cost = lump_plan_cost(&chosen->start, &chosen->plan);
    Label words = label_of("Cost: %s", lump_cost_label(cost).text);
    if (cost.price <= 0 && !lump_is_dear(cost.buy_back, cost.bank)) {
        words = label_of("Costs no cookies");
    }
    if (trend_of(cost.production_change, 1) != 0) {
        TEXT_APPEND(words.text, "; production %s", change_label(cost.production_change).text);
    }
    return words;
}

void checklist_open(App *app, const Chosen *chosen) {
    const int64_t clock = app_now(app);
    const double born = chosen->plan.born;
    Sheet sheet = {0};
    plan_notes(&sheet, &chosen->start, &chosen->plan, clock);
    Label title = label_of("Checklist: %s, starting %s", LUMP_TYPES[chosen->plan.type].name,
                           born <= (double)clock ? "on import" : format_clock(born, clock).text);
    if (chosen->step > 0) {
        TEXT_APPEND(title.text, " (import %d of %d)", chosen->step, chosen->steps);
    }
    sheet_window_open(app, title.text, sheet);
}

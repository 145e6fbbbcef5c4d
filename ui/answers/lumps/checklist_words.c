// A plan's checklist, and the verdict after loading, in words.
#include <stdlib.h>

#include "ui/answers/lumps/lump_tables.h"

static void add_detail(ChecklistLine *line, const char *detail) {
    TEXT_APPEND(line->detail.text, "%s%s", line->detail.text[0] && detail[0] ? " " : "", detail);
}

static void tell_total(ChecklistLine *line, const Deed *deed, const LumpPlan *plan) {
    add_detail(line,
               label_of("That makes %s buildings: Rigidel works only at a multiple of 10, and "
                        "this plan needs him %s.",
                        format_count(deed->total).text,
                        plan->setup.rigidel == RIGIDEL_OFF ? "off" : "on")
                   .text);
}

static void tell_export(ChecklistLine *line, const LumpChecklist *list, int64_t clock) {
    if (list->changes == 0 && list->phase_is_brief) {
        line->deed = label_of("Keep this save: nothing needs changing");
        add_detail(line, "A later export may not do, as the phase moves on while the game runs.");
        return;
    }
    line->deed = label_of("Export the save %sbefore %s",
                          list->phase_is_brief ? "at once, "
                          : list->needs_pledge ? "while the pledge lasts, "
                                               : "",
                          format_clock((double)list->deadline, clock).text);
    add_detail(line, list->phase_is_brief ? "The phase moves on within a minute or so." : "");
    add_detail(line, list->sets_clock ? "Then put the clock right."
                                      : "Open that export here, to see the plan all ticked.");
}

static void tell_import(ChecklistLine *line, const LumpPlan *plan) {
    const bool needs_rigidel = plan->setup.rigidel != RIGIDEL_OFF;
    TEXT_APPEND(line->deed.text, "%s", needs_rigidel ? ", into a running game" : "");
    add_detail(line,
               needs_rigidel
                   ? "At start-up the pantheon is not loaded yet, and Rigidel would not count."
                   : "Starting the game on that save does the same.");
    add_detail(line, "Whatever is played after that save is lost.");
    if (plan->harvests > 1) {
        add_detail(line, label_of("%d lumps have fallen by then, all but the first normal.",
                                  plan->harvests)
                             .text);
    }
}

static ChecklistLine line_of(const LumpChecklist *list, int index, const LumpPlan *plan,
                             int64_t clock) {
    const Deed *deed = &list->script.deeds[index];
    const Move move = deed->move;
    ChecklistLine line = {deed_words(deed, clock), deed_remarks(deed),
                          obstacle_words(deed->obstacle, clock)};
    if (index == list->total_move) {
        tell_total(&line, deed, plan);
    } else if (move.kind == MOVE_EXPORT) {
        tell_export(&line, list, clock);
    } else if (move.kind == MOVE_IMPORT) {
        tell_import(&line, plan);
    } else if (move.kind == MOVE_SET_CLOCK) {
        add_detail(&line, "Its lump has fallen, so any other load would harvest it before you "
                          "could change a thing.");
    } else if (move.kind == MOVE_WAIT) {
        add_detail(&line, list->script.deeds[index + 1].move.kind == MOVE_BUY
                              ? "The pledge has to run out before it can be bought again."
                              : "That is until Rigidel can be moved.");
    } else if (move.kind == MOVE_SLOT_GOD && move.god.slot == OUT_OF_PANTHEON) {
        add_detail(&line, "That is free. Dropping Rigidel on him would make the import crash.");
    } else if (move.kind == MOVE_BUY && move.purchase == BUY_PLEDGE &&
               plan->setup.phase != PHASE_APPEASED) {
        add_detail(&line, "As it runs out, the grandmas start again from awoken.");
    }
    return line;
}

ChecklistWords checklist_words(const Playthrough *start, const LumpPlan *plan, int64_t clock) {
    LumpChecklist list = lump_checklist(start, plan);
    const Script *script = &list.script;
    ChecklistWords words = {.lines = allocate((size_t)script->count + 1, sizeof(ChecklistLine)),
                            .count = script->count + 1,
                            .side_effects = script_side_effect_words(script),
                            .why_not = obstacle_words(script->obstacle, clock)};
    for (int i = 0; i < script->count; i++) {
        words.lines[i] = line_of(&list, i, plan, clock);
    }
    ChecklistLine *last = &words.lines[script->count];
    last->deed = label_of("Export again and check it here");
    TEXT_SET(last->detail.text,
             "The plan counts on a discrepancy of %d ms. If the load had another, import again.",
             start->scenario.discrepancy);
    script_free(&list.script);
    return words;
}

void checklist_notes(Sheet *sheet, const ChecklistWords *words) {
    if (words->why_not.text[0]) {
        sheet_note(sheet, "Cannot be followed. %s", words->why_not.text)->role = ROLE_BAD;
    }
    for (int i = 0; i < words->count; i++) {
        const ChecklistLine *line = &words->lines[i];
        SheetBlock *deed = sheet_note(sheet, "%d. %s%s", i + 1, line->deed.text,
                                      line->obstacle.text[0] ? " ✗" : "");
        deed->role = line->obstacle.text[0] ? ROLE_BAD : ROLE_STRONG;
        deed->hang = 3;
        if (line->detail.text[0]) {
            sheet_note(sheet, "%s", line->detail.text)->indent = 3;
        }
    }
}

void plan_notes(Sheet *sheet, const Playthrough *start, const LumpPlan *plan, int64_t clock) {
    const ChecklistWords words = checklist_words(start, plan, clock);
    checklist_notes(sheet, &words);
    free(words.lines);
}

void check_notes(Sheet *sheet, const LumpCheck *check) {
    const char *type = LUMP_TYPES[check->type].name;
    const char *planned = LUMP_TYPES[check->planned_type].name;
    sheet_note(sheet, "%s.", LUMP_VERDICTS[check->verdict].name)->role =
        check->verdict == VERDICT_AS_PLANNED ? ROLE_GOOD : ROLE_BAD;
    if (check->verdict == VERDICT_AS_PLANNED) {
        sheet_note(sheet, "The discrepancy was %d ms, as expected. Now growing: %s. Play on.",
                   check->discrepancy, type);
    } else if (check->verdict == VERDICT_DISCREPANCY_DIFFERS) {
        sheet_note(sheet,
                   "It was %d ms, not %d. Now growing: %s; planned: %s. Import the earlier save "
                   "again until it is %d. If it is %d every time, set 'discrepancy' to that and "
                   "pick a new plan.",
                   check->discrepancy, check->expected, type, planned, check->expected,
                   check->discrepancy);
    } else if (check->verdict == VERDICT_PANTHEON_NOT_LOADED) {
        sheet_note(sheet,
                   "The lump fell as if Rigidel were not there, which happens when the game starts "
                   "on the save. Now growing: %s; planned: %s. Leave the game running, and import "
                   "the earlier save into it.",
                   type, planned);
    } else {
        sheet_note(sheet,
                   "The later lump (%s) did not come from loading the earlier save: it is the same "
                   "lump, was picked by hand, or fell while the game ran. Use the save that you "
                   "imported, then the one exported just after.",
                   type);
    }
}

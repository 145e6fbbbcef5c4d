// A plan's checklist, and the verdict after loading, in words.
#include <stdlib.h>

#include "model/production/production.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/moves/production_words.h"

static const char STEAM_OFFER[] =
    "If that happens a second time, your game restarts on an import, as Steam's does, and no plan "
    "with Rigidel can work. Set 'edition' to steam (--edition steam), and pick a new plan.";

static void add_detail(ChecklistLine *line, const char *detail) {
    TEXT_APPEND(line->detail.text, "%s%s", line->detail.text[0] && detail[0] ? " " : "", detail);
}

static void give_reason(ChecklistLine *line, Label reason) {
    if (!line->reason.text[0]) {
        line->reason = reason;
    }
    add_detail(line, reason.text);
}

// The last change that moves the total of buildings, or else the first line.
static int total_line(const LumpChecklist *list) {
    int line = 0;
    for (int i = 0; i < list->changes; i++) {
        const MadeMove *made = &list->script.moves[i];
        if (made->move.kind == MOVE_SET_COUNT || made->sacrifices) {
            line = i;
        }
    }
    return line;
}

// He is never taken out: the total switches him, often with no step of its own.
static void tell_rigidel(ChecklistLine *line, const LumpChecklist *list, const LumpPlan *plan) {
    const Label total = format_count(list->exported.buildings);
    if (scenario_god_slot(&list->exported, GOD_RIGIDEL) < 0) {
        return;
    }
    if (plan->setup.rigidel != RIGIDEL_OFF) {
        give_reason(line, label_of("Rigidel is on at %s buildings, a multiple of 10. Not on Steam.",
                                   total.text));
    } else if (list->exported.edition == EDITION_STEAM) {
        give_reason(line, label_of("Leave Rigidel in: on Steam he does not count at an import."));
    } else {
        give_reason(line,
                    label_of("Leave Rigidel in: at %s buildings, no multiple of 10, he is off.",
                             total.text));
    }
}

static const char *deadline_reason(const Playthrough *start, const LumpChecklist *list) {
    if (list->deadline == lump_falls_running(&list->exported)) {
        return "The growing lump falls then, which must not be in a running game.";
    }
    if (list->deadline == lump_falls_running(&start->scenario)) {
        return "Until the changes are made, the growing lump is due to fall then.";
    }
    return list->deadline == list->exported.pledge_ends
               ? "The pledge runs out then, and the phase moves on."
               : "Part-way through the changes, the growing lump is due to fall then.";
}

static void tell_export(ChecklistLine *line, const Playthrough *start, const LumpChecklist *list,
                        int64_t clock) {
    if (list->changes == 0 && list->phase_is_brief) {
        line->made = label_of("Keep this save as it is, and close the game");
        add_detail(line, "A later export may not do, as the phase moves on while the game runs.");
        return;
    }
    line->made = label_of("Export %sbefore %s, then close the game%s",
                          list->phase_is_brief ? "at once, "
                          : list->needs_pledge ? "while pledged, "
                                               : "the save ",
                          format_clock((double)list->deadline, clock).text,
                          list->sets_clock ? " and put the clock right" : "");
    give_reason(line,
                label_of("%s", list->phase_is_brief ? "The phase moves on within a minute or so."
                                                    : deadline_reason(start, list)));
    add_detail(line, list->sets_clock ? "" : "Open that export here, to see the plan all ticked.");
}

static void tell_import(ChecklistLine *line, const LumpChecklist *list, const LumpPlan *plan,
                        int64_t clock) {
    const bool needs_rigidel = plan->setup.rigidel != RIGIDEL_OFF;
    // With no export before it, no other line says to close the game.
    if (list->script.count == 1 && list->script.moves[0].move.window.from > clock) {
        line->made = label_of("Keep this save and close the game. %s", line->made.text);
    }
    TEXT_APPEND(line->made.text, "%s", needs_rigidel ? ", into a running game" : "");
    add_detail(line, needs_rigidel ? "Start the game first: at start-up the pantheon is not loaded "
                                     "yet, and Rigidel would not count."
                                   : "Starting the game on that save does the same.");
    add_detail(line, "Any play between that save and this import is lost; play after it counts.");
    if (plan->harvests > 1) {
        add_detail(line, label_of("%d lumps have fallen by then, all but the first normal.",
                                  plan->harvests)
                             .text);
    }
}

static void tell_god(ChecklistLine *line, const LumpChecklist *list, const MadeMove *made) {
    if (made->move.god.slot == OUT_OF_PANTHEON) {
        add_detail(line, "That is free.");
        give_reason(line,
                    label_of("Dropping an unslotted god on a taken slot would crash the import."));
    } else if (made->displaced != GOD_NONE &&
               scenario_god_slot(&list->exported, made->displaced) >= 0) {
        give_reason(line,
                    label_of("Rigidel is slotted already, so the two trade places: that is safe."));
    }
}

static ChecklistLine line_of(const Playthrough *start, const LumpChecklist *list, int index,
                             const LumpPlan *plan, int64_t clock) {
    const MadeMove *made = &list->script.moves[index];
    const Move move = made->move;
    ChecklistLine line = {.made = made_move_words(made, clock),
                          .detail = made_move_remarks(made),
                          .obstacle = obstacle_words(made->obstacle, clock)};
    if (move.kind == MOVE_EXPORT) {
        tell_export(&line, start, list, clock);
    } else if (move.kind == MOVE_IMPORT) {
        tell_import(&line, list, plan, clock);
    } else if (move.kind == MOVE_SET_CLOCK) {
        give_reason(
            &line, label_of("Its lump has fallen: any other load harvests it before you can act."));
    } else if (move.kind == MOVE_WAIT) {
        add_detail(&line, list->script.moves[index + 1].move.kind == MOVE_BUY
                              ? "The pledge has to run out before it can be bought again."
                              : "That is until Rigidel can be moved.");
    } else if (move.kind == MOVE_SLOT_GOD) {
        tell_god(&line, list, made);
    } else if (move.kind == MOVE_BUY && move.purchase == BUY_PLEDGE &&
               plan->setup.phase != PHASE_APPEASED) {
        add_detail(&line, "As it runs out, the grandmas start again from awoken.");
    }
    if (index == total_line(list)) {
        tell_rigidel(&line, list, plan);
    }
    return line;
}

// The import only starts the lump. In a streak, the next step counts on its falling by itself.
static ChecklistLine closing_line(const LumpChecklist *list, const LumpPlan *plan, int64_t clock) {
    const double ripens = plan->born + lump_ages_running(&list->exported).ripe;
    const bool leads_on = plan->import_by > 0;
    ChecklistLine line = {
        .made =
            label_of("Check a new export here. Do not pick this lump: the next import needs it")};
    TEXT_SET(line.detail.text,
             "The plan counts on the game losing %d ms as it loads: the discrepancy. If the check "
             "finds another, import again.",
             list->exported.discrepancy);
    if (!leads_on) {
        line.made = label_of(
            "Check a new export here. Pick the lump once it is ripe%s%s",
            ripens > (double)clock ? ", " : "",
            ripens > (double)clock ? format_clock(ripens + MS_PER_MINUTE - 1, clock).text : "");
        add_detail(&line, label_of("The %s lump then has to grow, about a day in all. Picked "
                                   "unripe, it gives nothing half the time.",
                                   LUMP_TYPES[plan->type].key)
                              .text);
        add_detail(&line, list->changes > 0
                              ? "Undoing the changes keeps its type, and moves the time."
                              : "");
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
    if (list.changes > 0) {
        const double change = production_change(&start->scenario, &list.exported);
        words.production = production_change_sentence("The plan", &start->scenario, change);
    }
    for (int i = 0; i < script->count; i++) {
        words.lines[i] = line_of(start, &list, i, plan, clock);
    }
    words.lines[script->count] = closing_line(&list, plan, clock);
    script_free(&list.script);
    return words;
}

void checklist_notes(Sheet *sheet, const ChecklistWords *words) {
    if (words->why_not.text[0]) {
        sheet_note(sheet, "Cannot be followed. %s", words->why_not.text)->role = ROLE_BAD;
    }
    for (int i = 0; i < words->count; i++) {
        const ChecklistLine *line = &words->lines[i];
        SheetBlock *made = sheet_note(sheet, "%d. %s%s", i + 1, line->made.text,
                                      line->obstacle.text[0] ? " ✗" : "");
        made->role = line->obstacle.text[0] ? ROLE_BAD : ROLE_STRONG;
        made->hang = 3;
        if (line->detail.text[0]) {
            sheet_note(sheet, "%s", line->detail.text)->indent = 3;
        }
    }
    if (words->production.text[0]) {
        sheet_note(sheet, "%s", words->production.text);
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
        sheet_note(sheet, "%s", STEAM_OFFER)->role = ROLE_GOLD;
    } else {
        sheet_note(sheet,
                   "The later lump (%s) did not come from loading the earlier save: it is the same "
                   "lump, was picked by hand, or fell while the game ran. Use the save that you "
                   "imported, then the one exported just after.",
                   type);
    }
}

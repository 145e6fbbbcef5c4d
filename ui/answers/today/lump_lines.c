// The lines of a lump's plan: the changes and the export, the import, and putting things back.
#include <ctype.h>

#include "ui/answers/today/planning.h"

enum { CHANGES_NAMED = 3 };

static Label promise_of(const ImportPlan *plan, int64_t now) {
    if (plan->imports == 1) {
        return label_of("the next lump is %s", LUMP_TYPES[plan->type].key);
    }
    return label_of("a %s lump is %d imports away, due %s", LUMP_TYPES[plan->type].key,
                    plan->imports, format_clock(plan->due, now).text);
}

// "sell 12 grandmas (to 530), equip Dragon's Curve"
static Sentence moves_words(const MadeMove moves[], int count, int64_t now) {
    const int named = count > CHANGES_NAMED + 1 ? CHANGES_NAMED : count;
    Sentence words = {""};
    for (int i = 0; i < named; i++) {
        Label move = made_move_words(&moves[i], now);
        move.text[0] = (char)tolower((unsigned char)move.text[0]);
        TEXT_APPEND(words.text, "%s%s", i > 0 ? ", " : "", move.text);
    }
    if (count > named) {
        TEXT_APPEND(words.text, ", make %d more changes", count - named);
    }
    return words;
}

static ItemCost whole_cost(const ImportPlan *plan, double production_change) {
    return (ItemCost){production_change, plan->cost.closed_seconds, plan->cost.lost,
                      plan->cost.spent};
}

static void add_export_line(Agenda *agenda, const ImportPlan *plan, Script changes) {
    const LumpImport *first = &plan->first;
    const AgendaItem item = {ITEM_EXPORT,
                             ITEM_TASK,
                             .at = first->closure.export_at,
                             .until = first->deadline,
                             .script = changes,
                             .cost = whole_cost(plan, first->change)};
    const int waits =
        changes.moves[0].move.kind == MOVE_WAIT; // a second, which is not worth a word
    Sentence steps = moves_words(changes.moves + waits, changes.count - waits - 1, agenda->now);
    TEXT_APPEND(steps.text, "%sexport and close the game", steps.text[0] ? ", " : "");
    text_capitalise(steps.text);
    agenda_add(agenda, item, "%s: %s%s%s.", steps.text, promise_of(plan, agenda->now).text,
               has_bit(plan->cost.touches, POSSESSION_WRINKLERS) ? "; the wrinklers are popped"
                                                                 : "",
               plan->cost.is_lasting ? "; the changes are dear to undo, or stay" : "");
}

static void add_import_line(Agenda *agenda, const ImportPlan *plan, Script script) {
    const LumpImport *first = &plan->first;
    const Span window = script.moves[0].move.window;
    AgendaItem item = {ITEM_IMPORT,        ITEM_TASK,        .at = first->closure.import_at,
                       .until = window.to, .script = script, .cost.production_change = 1};
    const char *running = first->plan.setup.rigidel == RIGIDEL_OFF ? "" : " into a running game";
    const Label times =
        window.from <= agenda->now
            ? label_of("%s", "")
            : label_of(", between %s and %s", agenda_clock(window.from, agenda->now).text,
                       agenda_clock(window.to, agenda->now).text);
    const char *check = "It often takes several tries, so check a fresh save here.";
    if (first->exports) {
        agenda_add(agenda, item, "Import that export%s%s. %s", running, times.text, check);
        return;
    }
    item.cost = whole_cost(plan, 1);
    agenda_add(agenda, item, "Unless you have played since this save, import it%s%s: %s. %s",
               running, times.text, promise_of(plan, agenda->now).text, check);
}

void add_put_back_line(Agenda *agenda, AgendaItem item, bool is_whole, bool wakes_rigidel) {
    if (item.script.count > 0) {
        agenda_add(agenda, item, "Put %s back: %s%s.", is_whole ? "things" : "what you can",
                   moves_words(item.script.moves, item.script.count, agenda->now).text,
                   wakes_rigidel ? "; the last keeps Rigidel awake" : "");
    } else if (!is_whole) {
        item.kind = ITEM_NOTE;
        item.when = label_of("Later");
        agenda_add(agenda, item, "Your bank or your swaps are too few to put the changes back.");
    }
}

// The garden's moves may have spent the bank or changed the total of buildings.
static bool replay_after_other_lines(Planning *planning, ImportScripts *scripts) {
    ImportPlan *plan = &planning->lump;
    ImportStart *start = &planning->lump_start;
    if (plan->first.exports) {
        start->game = planning->game;
        start->game.pace = PACE_CALM;
        start->is_the_save = false;
    }
    const LumpImport import = lump_import(start, &plan->first.plan, scripts);
    const bool is_put_back = set_up_is_usual(&import.end.scenario, &start->usual);
    if (!import.is_simple || !(is_put_back || planning->wishes->lasting_changes)) {
        import_scripts_free(scripts);
        return false;
    }
    plan->first = import;
    return true;
}

void add_lump_lines(Planning *planning) {
    Agenda *agenda = planning->agenda;
    ImportPlan *plan = &planning->lump;
    ImportScripts scripts;
    if (plan->imports == 0) {
        return;
    }
    if (!replay_after_other_lines(planning, &scripts)) {
        agenda_add(agenda, (AgendaItem){ITEM_NO_LUMP_PLAN, ITEM_NOTE, .when = {"No plan"}},
                   "The lump's plan depends on the moves above. Open a fresh save after them.");
        plan->imports = 0;
        return;
    }
    const LumpImport *first = &plan->first;
    if (agenda->begun.born == 0) {
        agenda->begun =
            begun_plan_of(&planning->lump_start, plan, &scripts.put_back, planning->steps_done);
    }
    if (first->exports) {
        add_export_line(agenda, plan, scripts.changes);
    }
    add_import_line(agenda, plan, scripts.import);
    const AgendaItem put_back = {ITEM_PUT_BACK, ITEM_TASK, .at = first->closure.import_at,
                                 .script = scripts.put_back,
                                 .cost.production_change = first->change_back};
    add_put_back_line(agenda, put_back,
                      set_up_is_usual(&first->end.scenario, &planning->lump_start.usual),
                      first->wakes_rigidel);
    planning->game = first->end;
    planning->game.clock = (double)first->closure.import_at;
    planning->game.pace = 0;
    planning->follows_import = true;
    plan->imports = 0;
}

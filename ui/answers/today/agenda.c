// The order in which the agenda is made. Each part plans for the game as the parts before it leave
// it, and makes its moves there; so the lines agree.
#include <stdlib.h>
#include <string.h>

#include "model/lumps/growing_lump.h"
#include "ui/answers/today/planning.h"

Request planning_request(const Planning *planning, const Answer *answer, const void *options,
                         const Scenario *scenario) {
    return (Request){.answer = answer,
                     .scenario = scenario,
                     .options = options,
                     .settings_given = planning->request->settings_given,
                     .now = (int64_t)planning->game.clock,
                     .progress = planning->request->progress};
}

Scenario bakery_to_spend(const Planning *planning) {
    Scenario scenario = planning->game.scenario;
    if (planning->lump.imports > 0) {
        scenario.bank = fmax(0, scenario.bank - fmax(0, planning->lump.first.cost.spent));
    }
    return scenario;
}

int64_t planning_delayed(const Planning *planning, int64_t time) {
    const Closure closure = planning->lump.first.closure;
    const bool is_after_export = planning->lump.imports > 0 && time > closure.export_at;
    return is_after_export ? time + closure.import_at - closure.export_at : time;
}

void hold_back(Planning *planning, ItemId id, const char *gain, const char *flags) {
    Label *all_flags = &planning->agenda->flags_to_allow;
    TEXT_APPEND(planning->held_back.text, "%s%s", planning->held_back.text[0] ? "; " : "", gain);
    planning->last_held = id;
    if (!strstr(all_flags->text, flags)) {
        TEXT_APPEND(all_flags->text, "%s%s", all_flags->text[0] ? " " : "", flags);
    }
}

void make_again(Playthrough *game, const Script *script, Script *made) {
    for (int i = 0; i < script->count; i++) {
        script_add(made, game, script->moves[i].move);
    }
}

static void add_held_back_line(Planning *planning) {
    const ItemSubject *subject = &ITEM_SUBJECTS[planning->last_held];
    const AgendaItem item = {ITEM_HELD_BACK, ITEM_NOTE, .when = {"Held back"},
                             .topic = subject->topic, .page = subject->page};
    if (planning->held_back.text[0]) {
        text_capitalise(planning->held_back.text);
        agenda_add(planning->agenda, item, "%s.", planning->held_back.text);
    }
}

static void add_lines(Planning *planning, const BegunPlan *begun) {
    follow_up(planning, begun);
    // An import of the save itself would undo whatever was done before it.
    if (!planning->lump.first.exports) {
        add_lump_lines(planning);
    }
    add_minigame_lines(planning->agenda);
    static void (*const slow_parts[])(Planning *) = {add_garden_lines, add_fate_lines,
                                                     add_lump_lines};
    for (int i = 0; i < COUNT_OF(slow_parts); i++) {
        if (!progress_report(planning->request->progress, (double)i / COUNT_OF(slow_parts))) {
            return;
        }
        slow_parts[i](planning);
    }
    add_golden_lump_line(planning->agenda);
    add_cookie_lines(planning);
    add_held_back_line(planning);
}

void agenda_make(const Request *request, Agenda *agenda) {
    const TodayOptions *options = request->options;
    const Scenario scenario = lump_scenario_at(request->scenario, request->now);
    *agenda = (Agenda){.scenario = *request->scenario, .now = request->now};
    PaneChoices *choices = pane_choices_of(request);
    Planning *planning = allocate(1, sizeof *planning);
    planning->agenda = agenda;
    planning->request = request;
    planning->wishes = &options->wishes;
    planning->choices = choices;
    planning->game = playthrough_start(&scenario, request->now, 0);
    add_lines(planning, &options->begun);
    agenda_sort(agenda);
    free(planning);
    free(choices);
}

// What the parts of the agenda share while it is being made. agenda.c has the order.
#pragma once

#include "ui/answers/today/agenda.h"

typedef struct {
    Agenda *agenda;
    const Request *request;
    const Wishes *wishes;
    const PaneChoices *choices;
    Playthrough game; // after the lines so far that are to be done now
    ImportPlan lump;  // until its lines are added
    ImportStart lump_start;
    int steps_done;      // of the lump's plan, before this agenda
    bool follows_import; // what is planned now starts from the bakery that an import leaves
    Sentence held_back;
    ItemId last_held; // the note stands in its pane
} Planning;

// The request for an answer about a bakery, at the planning's time. Both must outlive its reply.
Request planning_request(const Planning *planning, const Answer *answer, const void *options,
                         const Scenario *scenario);
// The bakery, less the cookies that the lump's next import will need.
Scenario bakery_to_spend(const Planning *planning);
// When something comes that would come at `time` if the lump's plan did not close the game.
int64_t planning_delayed(const Planning *planning, int64_t time);
// Notes the gain of a line that the wishes do not allow, and the flags that would.
void hold_back(Planning *planning, ItemId id, const char *gain, const char *flags);
// Makes another plan's moves in `game`, and adds them to `made`.
void make_again(Playthrough *game, const Script *script, Script *made);

// Says what the save shows of a plan that was begun, and then finds the lump's plan.
void follow_up(Planning *planning, const BegunPlan *begun);
// From the game as it stands. If there is no golden one, it says why.
void find_lump_plan(Planning *planning);
// False if no plan starts with that birth.
bool find_begun_plan(Planning *planning, int64_t born, const UsualSetUp *usual);
void add_lump_lines(Planning *planning);
// A line that undoes the changes. It takes over the script.
void add_put_back_line(Agenda *agenda, AgendaItem item, bool is_whole, bool wakes_rigidel);
void add_golden_lump_line(Agenda *agenda);
// What to spend lumps on, while a minigame is still closed.
void add_minigame_lines(Agenda *agenda);
void add_garden_lines(Planning *planning);
void add_fate_lines(Planning *planning);
void add_cookie_lines(Planning *planning);

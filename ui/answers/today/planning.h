// What the parts of the agenda share while it is being made. agenda.c has the order.
#pragma once

#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/today/agenda.h"

// The next lump's plan, placed at the player's visits.
typedef struct {
    bool is_there;
    bool exports; // else the save as it is gets imported
    LumpPlan plan;
    int steps_to_golden; // if this lump is only on the way to one
    double golden_at;
    int64_t export_at;
    int64_t import_at; // from the export to this, nothing that the game does is kept
    Scenario exported;
} LumpStep;

enum { MOST_ASKED = 24 };

typedef struct {
    Agenda *agenda;
    const Request *request;
    const PaneChoices *choices;
    int reply_count;
    Reply replies[MOST_ASKED]; // kept until the agenda is whole
    Playthrough game;          // after every line so far
    LumpStep lump;
    bool follows_import; // what is planned now starts from the bakery that the import leaves
} Planning;

// Works an answer out. Its reply holds until the agenda is whole.
const Reply *planning_ask(Planning *planning, Request request);
// The request for an answer about a game as it stands. `options` must outlive it.
Request planning_request(const Planning *planning, const Answer *answer, const void *options,
                         const Playthrough *game);
// When something comes that would come at `time` if the lump's plan did not close the game.
int64_t planning_delayed(const Planning *planning, int64_t time);
// The game once it has run until then, for a player who takes their time.
Playthrough game_at(const Playthrough *game, int64_t time);
// "" unless undoing its sales would take much of the bank; then a clause that says so.
const char *buy_back_warning(const Script *script);
// Makes some of another plan's moves in `game`, and says whether nothing stood in their way.
bool make_again(Playthrough *game, const Script *script, int first, int end);

void lump_step_find(Planning *planning);
void add_lump_lines(Planning *planning);
void add_lump_check(Planning *planning);
void add_garden_lines(Planning *planning);
// Plans from `from`. False, adding nothing, if the lines so far or the lump's would spoil the
// route.
bool add_fate_lines(Planning *planning, const Playthrough *from);
void add_cookie_lines(Planning *planning);
// Says what opens the minigame, and returns true, if it is closed.
bool add_closed_line(Planning *planning, Topic topic, const char *page, Minigame minigame);

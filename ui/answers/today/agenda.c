// The order in which the agenda is made. Each part asks the answers that the panes show, about the
// game as the parts before it leave it, and makes its moves there; so the lines agree.
#include <stdlib.h>

#include "ui/answers/today/planning.h"

Request planning_request(const Planning *planning, const Answer *answer, const void *options,
                         const Playthrough *game) {
    return (Request){.answer = answer,
                     .scenario = &game->scenario,
                     .options = options,
                     .settings_given = planning->request->settings_given,
                     .now = (int64_t)game->clock};
}

const Reply *planning_ask(Planning *planning, Request request) {
    if (planning->reply_count == MOST_ASKED) {
        abort();
    }
    request.scenario = allocate_copy(request.scenario, sizeof(Scenario));
    request.options = allocate_copy(request.options, request.answer->options_size);
    request.progress = planning->request->progress;
    Reply *reply = &planning->replies[planning->reply_count];
    planning->reply_count++;
    *reply = reply_to(&request);
    return reply;
}

static void free_replies(Planning *planning) {
    for (Reply *reply = planning->replies; reply < planning->replies + planning->reply_count;
         reply++) {
        reply_free(reply);
        free((void *)reply->request.scenario);
        free((void *)reply->request.options);
    }
}

int64_t planning_delayed(const Planning *planning, int64_t time) {
    const LumpStep *step = &planning->lump;
    return step->is_there && time > step->export_at ? time + step->import_at - step->export_at
                                                    : time;
}

Playthrough game_at(const Playthrough *game, int64_t time) {
    Playthrough later = *game;
    later.pace = PACE_CALM;
    playthrough_run(&later, fmax(0, ((double)time - game->clock) / MS_PER_SECOND));
    return later;
}

const char *buy_back_warning(const Script *script) {
    double share = 0;
    for (int i = 0; i < script->count; i++) {
        share = fmax(share, script->moves[i].buy_back / fmax(1, script->moves[i].bank));
    }
    return share > 1     ? "; buying back costs more than your bank"
           : share > 0.1 ? "; buying back takes much of your bank"
                         : "";
}

bool make_again(Playthrough *game, const Script *script, int first, int end) {
    bool works = true;
    for (int i = first; i < end; i++) {
        works =
            playthrough_make(game, script->moves[i].move).obstacle.kind == OBSTACLE_NONE && works;
    }
    return works;
}

bool add_closed_line(Planning *planning, Topic topic, const char *page, Minigame minigame) {
    const Obstacle obstacle = minigame_obstacle(&planning->game.scenario, minigame);
    if (obstacle.kind != OBSTACLE_NONE) {
        agenda_add(
            planning->agenda,
            (AgendaItem){.topic = topic, .page = page, .kind = ITEM_NOTE, .when = {"Not yet"}},
            "%s", obstacle_words(obstacle, planning->agenda->now).text);
    }
    return obstacle.kind != OBSTACLE_NONE;
}

static void follow_import(Planning *planning) {
    planning->follows_import = planning->lump.is_there;
    planning->lump.is_there = false;
}

static void add_lines(Planning *planning) {
    add_lump_check(planning);
    lump_step_find(planning);
    // Importing the save itself would undo whatever was done before it.
    if (planning->lump.is_there && !planning->lump.exports) {
        add_lump_lines(planning);
        follow_import(planning);
    }
    const Playthrough start = planning->game;
    add_garden_lines(planning);
    const bool has_route = add_fate_lines(planning, &start);
    add_lump_lines(planning);
    if (!has_route) {
        const Playthrough after = planning->game;
        follow_import(planning);
        add_fate_lines(planning, &after);
    }
    add_cookie_lines(planning);
}

void agenda_make(const Request *request, Agenda *agenda) {
    *agenda = (Agenda){.scenario = *request->scenario, .now = request->now};
    PaneChoices *choices = pane_choices_of(request);
    Planning planning = {.agenda = agenda,
                         .request = request,
                         .choices = choices,
                         .game = playthrough_start(request->scenario, request->now, 0)};
    add_lines(&planning);
    agenda_sort(agenda);
    free_replies(&planning);
    free(choices);
}

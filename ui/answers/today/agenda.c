// The order in which the agenda is made. Each part asks the answers that the panes show, about the
// game as the parts before it leave it, and makes its moves there; so the lines agree.
#include "ui/answers/today/planning.h"

Request planning_request(const Planning *planning, const Answer *answer, const void *options,
                         const Playthrough *game) {
    return (Request){answer, &game->scenario, options,
                     .settings_given = planning->request->settings_given,
                     .now = (int64_t)game->clock};
}

const Reply *planning_ask(Planning *planning, Topic topic, Request request) {
    const Reply *reply = planning->asker.ask(planning->asker.context, request);
    planning->agenda->waiting |= reply->state == REPLY_WORKING ? bit_of((int)topic) : 0;
    return reply->state == REPLY_WORKING ? NULL : reply;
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
        agenda_add(planning->agenda, (AgendaItem){topic, page, ITEM_NOTE, .when = {"Not yet"}},
                   "%s", obstacle_words(obstacle, planning->agenda->now).text);
    }
    return obstacle.kind != OBSTACLE_NONE;
}

static void follow_import(Planning *planning) {
    planning->follows_import = planning->lump.is_there;
    planning->lump.is_there = false;
}

void agenda_make(const Request *request, Asker asker, Agenda *agenda) {
    *agenda = (Agenda){*request->scenario, .now = request->now};
    Planning planning = {agenda, request, asker,
                         .game = playthrough_start(request->scenario, request->now, 0)};
    add_lump_check(&planning);
    lump_step_find(&planning);
    // Importing the save itself would undo whatever was done before it.
    if (planning.lump.is_there && !planning.lump.exports) {
        add_lump_lines(&planning);
        follow_import(&planning);
    }
    const Playthrough start = planning.game;
    add_garden_lines(&planning);
    const bool has_route = add_fate_lines(&planning, &start);
    add_lump_lines(&planning);
    if (!has_route && agenda->waiting) {
        agenda->waiting |= bit_of(TOPIC_FATE);
    } else if (!has_route) {
        const Playthrough after = planning.game;
        follow_import(&planning);
        add_fate_lines(&planning, &after);
    }
    add_cookie_lines(&planning);
    agenda_sort(agenda);
}

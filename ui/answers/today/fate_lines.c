// The next route that is worth its wait, and the spell to cast now.
#include "model/bakery/visits.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/planning.h"

// Where the lump's export falls among the route's moves: after any gamble has landed.
static int moves_before(const Script *script, int64_t time) {
    int count = 0;
    while (count < script->count &&
           (script->moves[count].at < time || script->moves[count].move.kind == MOVE_LAND)) {
        count++;
    }
    return count;
}

// Replays the route around the lump's plan. If both work, the game is left as the export finds it.
static bool agrees(Planning *planning, const SpellRoute *route, const Script *script) {
    const LumpStep *lump = &planning->lump;
    const int before = lump->is_there ? moves_before(script, lump->export_at) : script->count;
    Playthrough game = planning->game;
    game.pace = PACE_BURST;
    bool works = make_again(&game, script, 0, before);
    if (works && lump->is_there) {
        const Playthrough then = game_at(&game, lump->export_at);
        LumpChecklist list = lump_checklist(&then, &lump->plan);
        Playthrough later = game_at(&list.end, lump->import_at);
        later.pace = PACE_BURST;
        works = script_is_followable(&list.script) &&
                (before == script->count || before <= script->count - route->move_count) &&
                make_again(&later, script, before, script->count);
        script_free(&list.script);
    }
    if (works) {
        planning->game = game;
    }
    return works;
}

static Script part_of(const Script *script, int first, int end) {
    return script_copy(&(Script){script->moves + first, end - first, end - first, .price = 0});
}

// A burst that is further off than one sitting is put at the first visit that can reach it.
static void add_burst_line(Planning *planning, const SpellRoute *route, Script script) {
    enum { SITTING_SECONDS = 30 * 60 };
    const double away = (double)approach_casts(&route->approach);
    const int64_t soonest =
        planning_delayed(planning, script.moves[script.count - route->move_count].at);
    AgendaItem item = {
        .topic = TOPIC_FATE, .page = "ahead", .kind = ITEM_TASK, .at = soonest, .script = script};
    if (route->wait > SITTING_SECONDS) {
        item.at = visit_after(&planning->game.scenario, local_time(soonest - 1));
    }
    if (away > 0) {
        item.when = label_of("In %s cast%s", format_count(away).text, plural(away));
    }
    agenda_add(planning->agenda, item, "%s for %s (%s)%s%s.",
               away == 0 && planning->follows_import ? "After the import, cast a combo"
                                                     : "Cast a combo",
               gains_words(route->gains).text, multiplier_words(route->multiplier).text,
               away > 0 ? label_of(", after %s at the game",
                                   format_duration(ceil(route->wait / 600) * 600).text)
                              .text
                        : "",
               buy_back_warning(&script));
}

static void add_lines(Planning *planning, const SpellRoute *route, const Script *script) {
    const int64_t away = approach_casts(&route->approach);
    int first = 0; // the moves of the first cast on the way
    if (away > 0) {
        const MadeMove *cast = script->moves;
        while (cast->move.kind != MOVE_CAST) {
            cast++;
        }
        const bool is_gamble = cast[1].move.kind == MOVE_LAND;
        first = (int)(cast - script->moves) + (is_gamble ? 2 : 1);
        agenda_add(planning->agenda,
                   (AgendaItem){.topic = TOPIC_FATE,
                                .page = "ahead",
                                .kind = ITEM_TASK,
                                .at = planning_delayed(planning, cast->at),
                                .script = part_of(script, 0, first)},
                   "%s %s: %s to the combo.",
                   planning->follows_import ? "After the import, cast" : "Cast",
                   SPELLS[cast->move.cookie.spell].name,
                   away == 1 ? "the last step"
                             : label_of("1 of %s steps", format_count((double)away).text).text);
    }
    add_burst_line(planning, route, part_of(script, first, script->count));
}

bool add_fate_lines(Planning *planning, const Playthrough *from) {
    const RouteOptions options = next_route_options(planning->choices);
    const Reply *reply =
        planning_ask(planning, planning_request(planning, &FATE_AHEAD_ANSWER, &options, from));
    const SpellRoute *route = next_route(reply);
    if (!route) {
        if (!add_closed_line(planning, TOPIC_FATE, "odds", MINIGAME_GRIMOIRE)) {
            agenda_add(
                planning->agenda,
                (AgendaItem){
                    .topic = TOPIC_FATE, .page = "ahead", .kind = ITEM_NOTE, .when = {"Not yet"}},
                "%s",
                reply->state == REPLY_REFUSED
                    ? reply->refusal.message
                    : label_of(
                          "No combo in the next %d casts adds a buff that your magic pays for.",
                          options.count)
                          .text);
        }
        return true;
    }
    const GrimoireState grimoire = grimoire_state_of(reply->request.scenario, reply->request.now);
    Script script = spell_route_moves(&grimoire, route, SKILL_STEADY);
    const bool works = script_is_followable(&script) && agrees(planning, route, &script);
    if (works) {
        add_lines(planning, route, &script);
    }
    script_free(&script);
    return works;
}

// The lump's lines. An import undoes all play since the export, so the export comes as late as the
// player's visits allow, and the import as soon.
#include "model/bakery/visits.h"
#include "ui/answers/moves/present_words.h"
#include "ui/answers/today/planning.h"

enum { PLANS_WEIGHED = 50, MOST_DAYS_CLOSED = 2, TIME_TO_SPARE_MS = 15 * MS_PER_MINUTE };

static const Reply *ask_for_plans(Planning *planning, const Playthrough *game) {
    LumpOptions options = planning->choices->lumps;
    options.limit = PLANS_WEIGHED;
    options.query.rank = RANK_EASIEST;
    return planning_ask(planning, planning_request(planning, &LUMP_PLAN_ANSWER, &options, game));
}

// Takes the plan if it can be followed from `game`.
static bool place_step(LumpStep *step, const Playthrough *game, int64_t *deadline) {
    LumpChecklist list = lump_checklist(game, &step->plan);
    const bool works = script_is_followable(&list.script);
    if (works) {
        const Span window = list.script.moves[list.script.count - 1].move.window;
        const int64_t visit = visit_after(&game->scenario, local_time(window.from - 1));
        const int64_t now = (int64_t)game->clock;
        step->exports = list.script.count > 1;
        step->export_at = now;
        step->import_at = window.from <= now ? now : visit < window.to ? visit : window.from;
        step->exported = list.exported;
        *deadline = list.sets_clock ? now : list.deadline;
    }
    script_free(&list.script);
    return works;
}

static LumpStep step_of(const Reply *reply, const Playthrough *game, int64_t *deadline) {
    const LumpView view = lump_view(&reply->request);
    const LumpAdvice *advice = reply_result(reply);
    const Playthrough *start = NULL;
    const LumpRow *row = advice ? lump_next_step(&view, advice, &start) : NULL;
    LumpStep step = {.is_there = false};
    if (row) {
        step.plan = row->plan;
        step.steps_to_golden = row == advice->chase.steps ? advice->chase.count : 0;
        step.golden_at =
            advice->chase.count ? advice->chase.steps[advice->chase.count - 1].plan.born : 0;
        step.is_there = place_step(&step, game, deadline);
    }
    return step;
}

static Label promise_of(const LumpStep *step, int64_t now) {
    if (step->steps_to_golden > 1) {
        return label_of("step 1 of %d to a golden lump, due %s", step->steps_to_golden,
                        format_clock(step->golden_at, now).text);
    }
    return label_of("the next lump is %s", LUMP_TYPES[step->plan.type].key);
}

static void put_off_to_last_visit(LumpStep *step, const Playthrough *game, int64_t deadline) {
    const int64_t visit =
        visit_at_or_before(&game->scenario, local_time(deadline - TIME_TO_SPARE_MS));
    const Playthrough then = game_at(game, visit);
    LumpStep late = *step;
    if (visit >= visit_after_this(&game->scenario, local_time((int64_t)game->clock)) &&
        place_step(&late, &then, &deadline)) {
        *step = late;
    }
}

// A plan that keeps the game closed for days is offered, but nothing else is built around it.
void lump_step_find(Planning *planning) {
    const AgendaItem note = {
        .topic = TOPIC_LUMPS, .page = "plans", .kind = ITEM_NOTE, .when = {"Not yet"}};
    const Playthrough game = game_at(&planning->game, 0);
    const Reply *reply = ask_for_plans(planning, &game);
    int64_t deadline = 0;
    LumpStep step = reply ? step_of(reply, &game, &deadline) : (LumpStep){.is_there = false};
    if (step.is_there && step.exports) {
        put_off_to_last_visit(&step, &game, deadline);
    }
    const double closed = (double)(step.import_at - step.export_at);
    if (step.is_there && closed <= MOST_DAYS_CLOSED * MS_PER_DAY) {
        planning->lump = step;
    } else if (step.is_there) {
        agenda_add(planning->agenda, note, "The best plan keeps the game closed for %s: %s.",
                   format_duration(closed / MS_PER_SECOND).text,
                   promise_of(&step, planning->agenda->now).text);
    } else if (reply) {
        agenda_add(
            planning->agenda, note, "%s",
            reply->state == REPLY_REFUSED
                ? reply->refusal.message
                : "No plan for the next lump can be followed with this bank and these buildings.");
    }
}

static void add_export_line(Planning *planning, const LumpChecklist *list) {
    const LumpStep *step = &planning->lump;
    const int64_t now = planning->agenda->now;
    AgendaItem item = {.topic = TOPIC_LUMPS,
                       .page = "plans",
                       .kind = ITEM_TASK,
                       .at = step->export_at,
                       .until = list->sets_clock ? 0 : list->deadline,
                       .script = script_copy(&list->script)};
    script_cut(&item.script, list->script.count - 1);
    const Label changes =
        list->changes == 0   ? label_of("Export")
        : list->changes == 1 ? label_of("%s, export", made_move_words(list->script.moves, now).text)
                             : label_of("Make %d changes, export", list->changes);
    agenda_add(planning->agenda, item, "%s and close the game: %s%s%s.", changes.text,
               promise_of(step, now).text, buy_back_warning(&list->script),
               lump_moves_pop_wrinklers(&list->script) ? "; that pops all the wrinklers" : "");
}

static void add_import_line(Planning *planning, const LumpChecklist *list) {
    const LumpStep *step = &planning->lump;
    const int64_t now = planning->agenda->now;
    MadeMove *import = &list->script.moves[list->script.count - 1];
    const Span window = import->move.window;
    const AgendaItem item = {.topic = TOPIC_LUMPS,
                             .page = "plans",
                             .kind = ITEM_TASK,
                             .at = step->import_at,
                             .until = window.to,
                             .script = script_copy(&(Script){import, 1, 1, .price = 0})};
    const char *running = step->plan.setup.rigidel == RIGIDEL_OFF ? "" : " into a running game";
    const Label times = window.from <= now
                            ? label_of("%s", "")
                            : label_of(", between %s and %s", agenda_clock(window.from, now).text,
                                       agenda_clock(window.to, now).text);
    if (list->script.count > 1) {
        agenda_add(planning->agenda, item, "Import that export%s%s.", running, times.text);
    } else {
        agenda_add(planning->agenda, item,
                   "Unless you have played since this save, import it%s%s: %s.", running,
                   times.text, promise_of(step, now).text);
    }
}

// The plan is made again from the game as the other lines leave it, since they may have spent the
// bank or changed the total of buildings.
void add_lump_lines(Planning *planning) {
    LumpStep *step = &planning->lump;
    const Playthrough then = game_at(&planning->game, step->export_at);
    int64_t deadline = 0;
    LumpStep replayed = *step;
    if (step->is_there && !place_step(&replayed, &then, &deadline)) {
        const Reply *reply = ask_for_plans(planning, &then);
        *step = reply ? step_of(reply, &then, &deadline) : (LumpStep){.is_there = false};
    }
    if (!step->is_there) {
        return;
    }
    LumpChecklist list = lump_checklist(&then, &step->plan);
    if (list.script.count > 1) {
        add_export_line(planning, &list);
    }
    add_import_line(planning, &list);
    planning->game = game_at(&list.end, step->import_at);
    planning->game.pace = 0;
    script_free(&list.script);
}

void add_lump_check(Planning *planning) {
    Request request =
        planning_request(planning, &LUMP_CHECK_ANSWER, &(LumpCheckOptions){""}, &planning->game);
    request.input = (Slice){(const char *)&planning->choices->earlier_save, sizeof(Scenario)};
    const LumpCheck *check =
        planning->choices->has_earlier_save ? reply_result(planning_ask(planning, request)) : NULL;
    if (check && check->verdict != VERDICT_UNRELATED && check->type == check->planned_type) {
        agenda_add(
            planning->agenda,
            (AgendaItem){
                .topic = TOPIC_LUMPS, .page = "check", .kind = ITEM_EVENT, .when = {"✓ Done"}},
            "The last load gave the lump that was planned: %s.", LUMP_TYPES[check->type].key);
    } else if (check && check->verdict != VERDICT_UNRELATED) {
        agenda_add(planning->agenda,
                   (AgendaItem){.topic = TOPIC_LUMPS, .page = "check", .kind = ITEM_TASK},
                   "%s, and the lump is %s, not %s: import the earlier export again%s.",
                   LUMP_VERDICTS[check->verdict].name, LUMP_TYPES[check->type].key,
                   LUMP_TYPES[check->planned_type].key,
                   check->verdict == VERDICT_PANTHEON_NOT_LOADED
                       ? ", into a running game. If that fails too, set 'edition' to steam"
                       : "");
    }
}

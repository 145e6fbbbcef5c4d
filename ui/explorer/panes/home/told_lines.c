// What the agenda has told the player: carrying its plan to the next save, ticking lines off, and
// ringing when a line's time comes.
#include <stdlib.h>
#include <string.h>

#include "model/moves/done.h"
#include "ui/explorer/panes/home/home_state.h"

enum { WARNING_MS = 10 * MS_PER_MINUTE };

static void take_choices(const App *app, PaneChoices *choices) {
    pane_choices_start(choices);
    app_copy_options(app, "cookies", GOLDEN_BEST_ANSWER.options, &choices->cookies);
    app_copy_options(app, "fate", FATE_AHEAD_ANSWER.options, &choices->fate);
    app_copy_options(app, "lumps", LUMP_STREAK_ANSWER.options, &choices->lumps);
    app_copy_options(app, "lumps", LUMP_PLAN_ANSWER.options, &choices->lumps);
}

const Reply *ask_with_choices(App *app, const Scenario *scenario, const Answer *answer,
                              const void *options) {
    PaneChoices *choices = allocate(1, sizeof *choices);
    take_choices(app, choices);
    Request request = app_request_about(app, scenario, answer, options);
    request.input = (Slice){(const char *)choices, sizeof *choices};
    const Reply *reply = app_reply(app, request);
    free(choices);
    return reply;
}

// Each agenda leaves a plan for the next save. Taking it up any sooner would only ask again.
const Agenda *ask_for_agenda(App *app, HomePane *self, const Scenario *scenario) {
    const int64_t saved_at = app_scenario(app)->origin.saved_at;
    if (self->followed_in != saved_at) {
        self->followed = self->begun;
        self->followed_in = saved_at;
    }
    const TodayOptions options = {.wishes = self->wishes, .begun = self->followed};
    return reply_result(ask_with_choices(app, scenario, &TODAY_ANSWER, &options));
}

static void add_done_line(HomePane *self, Sentence line) {
    memmove(self->done + 1, self->done, (DONE_KEPT - 1) * sizeof *self->done);
    self->done[0] = line;
    self->done_count = min_int(self->done_count + 1, DONE_KEPT);
}

// A plan of several imports rests on one discrepancy, so another is taken up only when the plan is
// over, or when its own never seems to come.
static void learn_discrepancy(App *app, HomePane *self, const Agenda *agenda) {
    const ImportCheck check = agenda->check;
    const bool has_hit = check.verdict == IMPORT_HIT;
    if ((!has_hit && check.verdict != IMPORT_MISSED) ||
        self->counted_birth == agenda->scenario.lump_time) {
        return;
    }
    self->counted_birth = agenda->scenario.lump_time;
    discrepancies_add(&self->discrepancies, check.discrepancy);
    Scenario scenario = *app_scenario(app);
    const int expected = scenario.discrepancy;
    const bool is_over = has_hit && self->followed.step == self->followed.steps;
    if (is_over || discrepancy_never_comes(&self->discrepancies, expected)) {
        scenario.discrepancy = usual_discrepancy(&self->discrepancies, expected);
    }
    if (scenario.discrepancy != expected) {
        Sentence line = {""};
        TEXT_SET(line.text, "Your imports mostly lose %d ms, not %d, so plans now count on that.",
                 scenario.discrepancy, expected);
        add_done_line(self, line);
        app_change(app, &scenario);
    }
}

// Putting things back ends as the bakery began, so it cannot be done before the import is.
static bool is_done_in(const Agenda *told, const AgendaItem *item, const Scenario *later) {
    const bool is_too_soon =
        item->id == ITEM_PUT_BACK && later->lump_time == told->scenario.lump_time;
    return item->kind == ITEM_TASK && !is_too_soon &&
           script_shows_in(&item->script, told->scenario.spells_cast, later);
}

static void tick_off(HomePane *self, const Scenario *later) {
    const Agenda *told = &self->told;
    const int64_t told_at = told->scenario.origin.saved_at;
    if (strcmp(later->seed, told->scenario.seed) != 0 || later->origin.saved_at < told_at) {
        self->done_count = 0;
        return;
    }
    for (int i = 0; i < told->count && later->origin.saved_at > told_at; i++) {
        if (is_done_in(told, &told->items[i], later)) {
            add_done_line(self, told->items[i].text);
        }
    }
}

void follow_agenda(App *app, HomePane *self) {
    const Agenda *agenda = ask_for_agenda(app, self, app_scenario(app));
    app_redraw_in(app, (int)(MS_PER_MINUTE - app_now(app) % MS_PER_MINUTE));
    if (agenda) {
        tick_off(self, &agenda->scenario);
        agenda_free(&self->told);
        agenda_copy(&self->told, agenda);
        self->begun = agenda->begun;
        learn_discrepancy(app, self, &self->told);
    }
}

static bool has_come(const HomePane *self, int64_t time, int64_t now) {
    return time > self->told.now && time > self->alerted_to && time <= now;
}

static void ring_for(App *app, const HomePane *self, const AgendaItem *item) {
    const int64_t now = app_now(app);
    if (item->kind != ITEM_NOTE && has_come(self, item->at, now)) {
        app_alert(app, item->text.text);
    } else if (item->until && has_come(self, item->until - WARNING_MS, now)) {
        Sentence warning;
        TEXT_SET(warning.text, "By %s: %s", agenda_clock(item->until, now).text, item->text.text);
        app_alert(app, warning.text);
    }
}

// It rings before the agenda is made again, since a time that has come is then only "now".
void home_watch(App *app, void *state) {
    HomePane *self = state;
    for (int i = 0; i < self->told.count && self->alerts; i++) {
        ring_for(app, self, &self->told.items[i]);
    }
    self->alerted_to = app_now(app);
    if (self->alerts) {
        follow_agenda(app, self);
    }
}

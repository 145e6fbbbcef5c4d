// What the agenda has told the player: ringing when a line's time comes, and ticking lines off.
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
    if (app_opened_before(app)) {
        choices->has_earlier_save = true;
        memcpy(&choices->earlier_save, app_opened_before(app), sizeof(Scenario));
    }
}

const Reply *ask_with_choices(App *app, const Scenario *scenario, const Answer *answer) {
    PaneChoices *choices = allocate(1, sizeof *choices);
    take_choices(app, choices);
    const TodayOptions plain = {.line = false};
    Request request =
        app_request_about(app, scenario, answer, answer == &TODAY_ANSWER ? &plain : NULL);
    request.input = (Slice){(const char *)choices, sizeof *choices};
    const Reply *reply = app_reply(app, request);
    free(choices);
    return reply;
}

static void tick_off(HomePane *self, const Scenario *later) {
    const Agenda *told = &self->told;
    const int64_t told_at = told->scenario.origin.saved_at;
    if (strcmp(later->seed, told->scenario.seed) != 0 || later->origin.saved_at < told_at) {
        self->done_count = 0;
        return;
    }
    for (int i = 0; i < told->count && later->origin.saved_at > told_at; i++) {
        if (script_shows_in(&told->items[i].script, told->scenario.spells_cast, later)) {
            memmove(self->done + 1, self->done, (DONE_KEPT - 1) * sizeof *self->done);
            self->done[0] = told->items[i].text;
            self->done_count = min_int(self->done_count + 1, DONE_KEPT);
        }
    }
}

void follow_agenda(App *app, HomePane *self) {
    const Agenda *agenda = reply_result(ask_with_choices(app, app_scenario(app), &TODAY_ANSWER));
    app_redraw_in(app, (int)(MS_PER_MINUTE - app_now(app) % MS_PER_MINUTE));
    if (agenda) {
        tick_off(self, &agenda->scenario);
        agenda_free(&self->told);
        agenda_copy(&self->told, agenda);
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

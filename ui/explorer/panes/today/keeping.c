// Keeping the agenda current: making it again, ticking lines off, and alerts.
#include <stdlib.h>
#include <string.h>

#include "model/moves/done.h"
#include "ui/explorer/panes/today/today_state.h"

enum { WARNING_MS = 10 * MS_PER_MINUTE };

static const Reply *ask_the_app(void *app, Request request) {
    return app_reply(app, request);
}

static void take_the_panes_options(void *app, Topic topic, const Answer *answer, void *options) {
    app_copy_options(app, TOPICS[topic].key, answer->options, options);
}

Asker today_asker(App *app) {
    return (Asker){ask_the_app, take_the_panes_options, app};
}

static void tick_off(TodayPane *self, const Scenario *later) {
    const Agenda *agenda = &self->agenda;
    if (strcmp(later->seed, agenda->scenario.seed) != 0 ||
        later->origin.saved_at < agenda->scenario.origin.saved_at) {
        self->done_count = 0;
        return;
    }
    for (const AgendaItem *item = agenda->items;
         later->origin.saved_at > agenda->scenario.origin.saved_at &&
         item < agenda->items + agenda->count;
         item++) {
        if (script_shows_in(&item->script, agenda->scenario.spells_cast, later)) {
            memmove(self->done + 1, self->done, (DONE_KEPT - 1) * sizeof *self->done);
            self->done[0] = item->text;
            self->done_count = min_int(self->done_count + 1, DONE_KEPT);
        }
    }
}

// After a change the lines fill in as they come. When only the minute has turned, the old agenda
// stays until the new one is whole, so that the screen changes once.
void today_update(App *app, TodayPane *self) {
    const int64_t now = app_now(app);
    const bool has_changed = self->revision != app_revision(app);
    if (has_changed) {
        tick_off(self, app_scenario(app));
    }
    if (has_changed ||
        (!self->making_at && now / MS_PER_MINUTE != self->agenda.now / MS_PER_MINUTE)) {
        self->revision = app_revision(app);
        self->making_at = now;
    }
    app_redraw_in(app, (int)(MS_PER_MINUTE - now % MS_PER_MINUTE));
    if (!self->making_at) {
        return;
    }
    Request request = app_request(app, &TODAY_ANSWER, NULL);
    request.now = self->making_at;
    request.input = (Slice){(const char *)app_opened_before(app), sizeof(Scenario)};
    Agenda *fresh = allocate(1, sizeof *fresh);
    agenda_make(&request, today_asker(app), fresh);
    self->making_at = fresh->waiting ? self->making_at : 0;
    if (has_changed || self->agenda.waiting || !fresh->waiting) {
        agenda_free(&self->agenda);
        self->agenda = *fresh;
    } else {
        agenda_free(fresh);
    }
    free(fresh);
}

static bool has_come(const TodayPane *self, int64_t time, int64_t now) {
    return time > self->agenda.now && time > self->alerted_to && time <= now;
}

// This reads the agenda before it is made again, since a time that has come is then only "now".
void today_watch(App *app, void *state) {
    TodayPane *self = state;
    const int64_t now = app_now(app);
    for (const AgendaItem *item = self->agenda.items;
         self->alerts && item < self->agenda.items + self->agenda.count; item++) {
        if (item->kind != ITEM_NOTE && has_come(self, item->at, now)) {
            app_alert(app, item->text.text);
        } else if (item->until && has_come(self, item->until - WARNING_MS, now)) {
            Sentence warning;
            TEXT_SET(warning.text, "By %s: %s", agenda_clock(item->until, now).text,
                     item->text.text);
            app_alert(app, warning.text);
        }
    }
    self->alerted_to = now;
    if (self->alerts) {
        today_update(app, self);
    }
}

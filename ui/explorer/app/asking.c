#include "ui/explorer/app/asking.h"

#include "ui/answers/picture/bars.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"

// Within the grace, quick work never flashes a progress bar.
enum { FRAME_GRACE_MS = 20, KEY_GRACE_MS = 50 };

Request app_request_about(const App *app, const Scenario *scenario, const Answer *answer,
                          const void *options) {
    Request request = {.answer = answer,
                       .scenario = scenario,
                       .options = options,
                       .settings_given = app->current.overridden,
                       .now = app_now(app)};
    // As it was asked while it was the present one, so that its result is found again.
    if (scenario == app_baseline(app)) {
        request.settings_given = app->is_pinned ? app->pinned_overridden : app->previous_overridden;
    }
    return request;
}

Request app_request(const App *app, const Answer *answer, const void *options) {
    return app_request_about(app, app_scenario(app), answer, options);
}

const Reply *app_reply(App *app, Request request) {
    const int frame_grace =
        app->jobs.frame == 0 ? 0 : FRAME_GRACE_MS; // the first must come at once
    const Reply *reply =
        jobs_ask(&app->jobs, &request, app->is_drawing ? frame_grace : KEY_GRACE_MS);
    if (reply->state == REPLY_WORKING) {
        app->key_came_early = app->key_came_early || !app->is_drawing;
        app_redraw_in(app, REDRAW_MS);
        if (app->is_drawing && (!app->slowest || reply->seconds > app->slowest->seconds)) {
            app->slowest = reply;
        }
    }
    return reply;
}

const Reply *app_ask(App *app, const Answer *answer, const void *options) {
    return app_reply(app, app_request(app, answer, options));
}

const Reply *app_ask_about(App *app, const Scenario *scenario, const Answer *answer,
                           const void *options) {
    return app_reply(app, app_request_about(app, scenario, answer, options));
}

const Reply *app_reply_or_last(App *app, Request request) {
    const Reply *reply = app_reply(app, request);
    const Reply *last = reply->state == REPLY_WORKING ? jobs_last_done(&app->jobs, &request) : NULL;
    return last ? last : reply;
}

const void *app_measure(App *app, Request request, PageFigures *figures) {
    const Reply *reply = app_reply(app, request);
    if (reply->state == REPLY_WORKING) {
        figures->is_working = true;
    }
    return reply_result(reply);
}

bool app_draw_work(const App *app, Area line) {
    const double worth_mentioning_seconds = 0.3;
    if (app->slowest && app->slowest->seconds > worth_mentioning_seconds) {
        draw_progress(area_between_margins(line, 1), "Working", app->slowest->fraction,
                      app->slowest->seconds);
        return true;
    }
    return false;
}

const void *reply_await(const Reply *reply, Area area, const char *label) {
    if (reply->state == REPLY_WORKING) {
        draw_notice(area, "%s…", label);
    } else if (reply->state == REPLY_REFUSED) {
        draw_notice(area, "%s", reply->refusal.message);
    }
    return reply_result(reply);
}

void reply_report(const Reply *reply, Sheet *sheet) {
    if (reply->state == REPLY_DONE) {
        reply->request.answer->sheet(reply, sheet);
    }
}

Table app_marked_table(App *app, const Answer *answer, const void *options,
                       void (*fill)(Table *table, const Reply *reply)) {
    Table table = {0};
    Table before = {0};
    fill(&table, app_ask(app, answer, options));
    fill(&before, app_ask_about(app, app_baseline(app), answer, options));
    table_mark_changes(&table, &before);
    return table;
}

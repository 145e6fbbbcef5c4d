#include "ui/explorer/app/asking.h"

#include "ui/answers/picture/charts.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/draw/widgets.h"

// Within the grace, quick work never flashes a progress bar.
enum { FRAME_GRACE_MS = 20, KEY_GRACE_MS = 50 };

Request app_request(const App *app, const Answer *answer, const void *options) {
    return (Request){answer, app_scenario(app), options, .settings_given = app->current.overridden,
                     .now = app_now(app)};
}

const Reply *app_reply(App *app, Request request) {
    const int frame_grace =
        app->jobs.frame == 0 ? 0 : FRAME_GRACE_MS; // the first must come at once
    const Reply *reply =
        jobs_ask(&app->jobs, &request, app->is_drawing ? frame_grace : KEY_GRACE_MS);
    if (reply->state == REPLY_WORKING) {
        app->key_came_early = app->key_came_early || !app->is_drawing;
        app_redraw_in(app, REDRAW_MS);
    }
    return reply;
}

const Reply *app_ask(App *app, const Answer *answer, const void *options) {
    return app_reply(app, app_request(app, answer, options));
}

const void *reply_await(const Reply *reply, Area area, const char *label) {
    if (reply->state == REPLY_WORKING) {
        draw_progress(area_line(area, 0), label, reply->fraction, reply->seconds);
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
    Request request = app_request(app, answer, options);
    Table table = {0};
    Table before = {0};
    fill(&table, app_reply(app, request));
    request.scenario = app_baseline(app);
    fill(&before, app_reply(app, request));
    table_mark_changes(&table, &before);
    return table;
}

// How a page gets an answer: it asks in every frame, and the app keeps the work and its result.
#pragma once

#include "ui/answers/core/answer.h"
#include "ui/explorer/app/app.h"

// For the current scenario. Change what you need, then give it to app_reply.
Request app_request(const App *app, const Answer *answer, const void *options);
// The reply holds until the end of the frame or key. While it is working a frame is drawn again
// soon, and a key is pressed again once it is done, so a key must do nothing without a result.
const Reply *app_reply(App *app, Request request);
const Reply *app_ask(App *app, const Answer *answer, const void *options);

// The same about another scenario, such as the baseline.
Request app_request_about(const App *app, const Scenario *scenario, const Answer *answer,
                          const void *options);
const Reply *app_ask_about(App *app, const Scenario *scenario, const Answer *answer,
                           const void *options);
// For drawing. Until the reply is done, the last finished one of that answer stands in
// for it, so that a toggle never blanks a page. Draw it by its own request.
const Reply *app_reply_or_last(App *app, Request request);
// For a page's `measure`: the result once it is done, noting in `figures` while it is not.
const void *app_measure(App *app, Request request, PageFigures *figures);
// The progress of what the frame waits for, if that takes long enough to mention.
// False if it drew nothing.
bool app_draw_work(const App *app, Area line);

// Says what is being worked out, or draws the refusal. The result once it is done.
const void *reply_await(const Reply *reply, Area area, const char *label);
// Adds the answer's own sheet, once it is done.
void reply_report(const Reply *reply, Sheet *sheet);
// A table of a quick answer, with what differs from the baseline marked.
Table app_marked_table(App *app, const Answer *answer, const void *options,
                       void (*fill)(Table *table, const Reply *reply));

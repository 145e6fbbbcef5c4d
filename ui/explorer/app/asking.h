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

// Draws the progress on the area's first line, or the refusal. The result once it is done.
const void *reply_await(const Reply *reply, Area area, const char *label);
// Adds the answer's own sheet, once it is done.
void reply_report(const Reply *reply, Sheet *sheet);
// A table of a quick answer, with what differs from the baseline marked.
Table app_marked_table(App *app, const Answer *answer, const void *options,
                       void (*fill)(Table *table, const Reply *reply));

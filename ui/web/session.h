// One run of the explorer in a web page. The page calls these, and each ends by telling the browser
// what to show and when to wake it.
//
// Those that may give a job a turn return nothing: a call that has switched fibers loses its
// result.
#pragma once

#include "ui/explorer/explorer.h"

typedef struct WebSession WebSession;

// Recalls the last visit, and draws nothing yet. `url` is the page's, up to its '#'.
NEVER_NULL WebSession *web_open(const char *url);
// Takes what follows the '#'. It too draws nothing before the first web_resize.
void web_follow_link(WebSession *session, const char *link);
void web_resize(WebSession *session, int width, int height);

void web_press(WebSession *session, Key key);
void web_click(WebSession *session, int x, int y);
Target web_target_at(const WebSession *session, int x, int y);
// 1 is down, and -1 is up.
void web_wheel(WebSession *session, int direction);
// How many bytes of a paste or file are worth giving: enough to tell that it is too large.
size_t web_most_bytes(void);
// `name` is the file's, or "" for a paste.
void web_take_text(WebSession *session, const char *bytes, size_t length, const char *name);
// For what only the browser knows, such as that it refused the clipboard.
void web_warn(WebSession *session, const char *text);

void web_wake(WebSession *session);
// Stores the state now, since the page may be about to close.
void web_remember(WebSession *session);
void web_close(WebSession *session);

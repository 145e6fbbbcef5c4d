#include "ui/web/session.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "ui/web/browser.h"
#include "ui/web/markup.h"
#include "ui/web/storage.h"
#include "ui/web/turns.h"

#define NEVER ((double)INFINITY)

struct WebSession {
    Host host;
    App *app;
    Storage storage;
    bool has_warned; // that the storage fails
    int width;       // 0 until the page has been measured
    int height;
    Canvas shown;
    double redraw_at; // these two are on the steady clock, or NEVER
    double remember_at;
};

static int64_t host_now(void *context) {
    (void)context;
    return (int64_t)browser_now_ms();
}

static bool download(const char *name, Slice bytes, Problem *problem) {
    (void)problem;
    browser_download(name, bytes.start, bytes.length);
    return true;
}

// The browser renames a download that would replace a file.
static WriteCheck allow_any_name(const char *name, Problem *problem) {
    (void)name;
    (void)problem;
    return WRITE_FREE;
}

static void pass_on_requests(const WebSession *session) {
    char *copied = app_take_copied(session->app);
    if (copied) {
        browser_copy(copied);
    }
    free(copied);
    const Problem alert = app_take_alert(session->app);
    if (alert.message[0]) {
        browser_alert(alert.message);
    }
}

static void show_frame(WebSession *session) {
    const Canvas *frame = app_draw(session->app, session->width, session->height);
    char *rows = markup_of_changes(frame, &session->shown);
    browser_show(rows);
    free(rows);
    char *address = app_address(session->app);
    browser_show_address(address);
    free(address);
    pass_on_requests(session);
    const int wait_ms = app_wait_ms(session->app);
    session->redraw_at = wait_ms < 0 ? NEVER : browser_steady_ms() + wait_ms;
}

static void ask_for_waking(const WebSession *session) {
    const double next = fmin(session->redraw_at, session->remember_at);
    if (turns_have_work()) {
        browser_wake_in(0);
    } else {
        browser_wake_in(next == NEVER ? -1 : (int)ceil(fmax(0, next - browser_steady_ms())));
    }
}

static void show_at_once(WebSession *session) {
    if (session->width > 0) {
        show_frame(session);
        ask_for_waking(session);
    }
}

static void note_change(WebSession *session) {
    session->remember_at = browser_steady_ms() + REMEMBER_AFTER_MS;
}

static void handle(WebSession *session, Event event) {
    app_handle(session->app, &event);
    note_change(session);
    show_at_once(session);
}

WebSession *web_open(const char *url) {
    WebSession *session = allocate(1, sizeof *session);
    session->host = (Host){.kind = HOST_WEB_PAGE,
                           .now = host_now,
                           .workers = &TURNS,
                           .write = download,
                           .check_write = allow_any_name,
                           .pick_file = browser_pick_file,
                           .url = allocate_copy(url, strlen(url) + 1)};
    session->app = app_create(&session->host);
    session->remember_at = NEVER;
    Problem problem;
    if (!storage_recall(&session->storage, session->app, &problem)) {
        app_warn(session->app, "%s", problem.message);
    }
    app_remark_on_save(session->app);
    return session;
}

void web_follow_link(WebSession *session, const char *link) {
    Problem problem;
    if (session->width > 0) {
        app_clear_message(session->app); // what was said on opening has been seen
    }
    if (link[0] && !app_follow_link(session->app, link, &problem)) {
        app_warn(session->app, "Could not follow the link: %s.", problem.message);
    }
    note_change(session);
    show_at_once(session);
}

void web_resize(WebSession *session, int width, int height) {
    session->width = clamp_int(width, 1, LARGEST_SIDE);
    session->height = clamp_int(height, 1, LARGEST_SIDE);
    show_at_once(session);
}

void web_press(WebSession *session, Key key) {
    handle(session, (Event){.kind = EVENT_KEY, .key = key});
}

void web_click(WebSession *session, int x, int y) {
    handle(session, (Event){.kind = EVENT_CLICK, .x = x, .y = y});
}

Target web_target_at(const WebSession *session, int x, int y) {
    return app_target_at(session->app, x, y);
}

void web_wheel(WebSession *session, int direction) {
    handle(session, (Event){.kind = EVENT_WHEEL, .y = direction});
}

size_t web_most_bytes(void) {
    return SAVE_MAX_BYTES + 1;
}

void web_take_text(WebSession *session, const char *bytes, size_t length, const char *name) {
    const EventKind kind = name[0] ? EVENT_FILE : EVENT_PASTE;
    handle(session, (Event){.kind = kind, .text = {bytes, length}, .name = name});
}

void web_warn(WebSession *session, const char *text) {
    app_warn(session->app, "%s", text);
    show_at_once(session);
}

void web_remember(WebSession *session) {
    Problem problem;
    session->remember_at = NEVER;
    const bool is_stored = storage_remember(&session->storage, session->app, &problem);
    if (!is_stored && !session->has_warned) {
        app_warn(session->app, "This visit will not be remembered: %s. w downloads your scenario.",
                 problem.message);
        show_at_once(session);
    }
    session->has_warned = !is_stored;
}

// Each waking does one thing, so that a key can come between any two.
void web_wake(WebSession *session) {
    const double now = browser_steady_ms();
    if (now >= session->remember_at) {
        web_remember(session);
    } else if (now >= session->redraw_at) {
        if (app_press_waiting_keys(session->app)) {
            note_change(session);
        }
        show_frame(session);
    } else if (turns_give_one()) {
        session->redraw_at = now; // there is a result to show
    }
    ask_for_waking(session);
}

void web_close(WebSession *session) {
    app_destroy(session->app);
    canvas_free(&session->shown);
    storage_free(&session->storage);
    free((void *)session->host.url);
    free(session);
}

// The explorer as the program around it sees it: events in, frames out. No terminal is needed.
#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/app/app.h"
#include "ui/explorer/app/host.h"

enum { LEAST_WIDTH = 60, LEAST_HEIGHT = 16 };

typedef enum { EVENT_KEY, EVENT_PASTE, EVENT_CLICK, EVENT_WHEEL } EventKind;

typedef struct {
    EventKind kind;
    Key key;
    Slice text; // of a paste
    int x;
    int y; // of a click; for the wheel, 1 down or -1 up
} Event;

// Starts on the demo bakery. `host` must outlive the explorer.
NEVER_NULL App *app_create(const Host *host);
void app_destroy(App *app);

void app_handle(App *app, const Event *event);
const Canvas *app_draw(App *app, int width, int height);
// The frame as it would be after an Esc, with nothing changed: the Esc may yet prove to be the
// start of an arrow. This is why Esc does nothing but close the top overlay.
const Canvas *app_draw_escaped(App *app, int width, int height);
// Whether letters would be typed into a line, and not run as keys.
bool app_takes_text(const App *app);
// After app_draw: the ms until it wants to be drawn again, or -1.
int app_wait_ms(const App *app);
bool app_has_quit(const App *app);
// Text that is waiting to go to the clipboard, or NULL. Free it.
char *app_take_copied(App *app);

// Before the first frame: start from `opened`, read from `path` (or ""), with the `overridden`
// settings taken from `scenario`. What was there before becomes the save that it replaced.
void app_begin(App *app, const Scenario *opened, const char *path);
void app_override(App *app, const Scenario *scenario, BitSet overridden);
void app_set_digits(App *app, Digits digits);
// Shows the tour unless it has been seen.
void app_offer_tour(App *app);

// Opens a save, a scenario or a plot, as one step of undo. `path` is "" for a paste.
bool app_open(App *app, Slice bytes, const char *path, Problem *problem);
// The file that the current scenario came from, or "".
const char *app_watched_path(const App *app);
// Reads that file again, keeping the player's overrides. A file that does not read is left for
// later: the game may be halfway through writing it.
void app_reload(App *app);

// The scenario and preferences, to be kept between runs.
cJSON *app_memory(const App *app);
bool app_recall(App *app, const cJSON *memory, Problem *problem);

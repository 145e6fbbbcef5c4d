// The explorer as the program around it sees it: events in, frames out. No terminal is needed.
#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/app/app.h"
#include "ui/explorer/app/running.h"

enum { ADDRESS_SIZE = 16384 };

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

extern const ActionTable GLOBAL_ACTIONS;

// A key with one meaning, which several pages carry out in their own way. Any other key does the
// very same wherever it is bound.
typedef struct {
    Key key;
    const char *meaning;
} SharedKey;

// NULL past the last.
const SharedKey *shared_key_at(int index);

void app_handle(App *app, const Event *event);
// Tries again the keys that wait for a result; call it on every waking. False if none waited.
bool app_press_waiting_keys(App *app);
const Canvas *app_draw(App *app, int width, int height);
// The frame as it would be after an Esc, with nothing changed: the Esc may yet prove to be the
// start of an arrow. This is why Esc does nothing but close the top overlay.
const Canvas *app_draw_escaped(App *app, int width, int height);
// Whether letters would be typed into a line, and not run as keys.
bool app_takes_text(const App *app);

// Shows "PANE/PAGE?OPTION=VALUE&...". In the Lab, a story or a lesson may stand for the page.
bool app_open_address(App *app, const char *address, Problem *problem);
// Copies the command line that opens what is on show, on the same bakery.
void app_copy_command(App *app);

// The scenario and preferences, to be kept between runs.
cJSON *app_memory(const App *app);
// Rewrites stored state of an older version in the current one; leaves anything else.
void memory_migrate(cJSON *memory);
bool app_recall(App *app, const cJSON *memory, Problem *problem);

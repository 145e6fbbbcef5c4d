// The explorer as the program around it sees it: events in, frames out. No terminal is needed.
#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/address.h"
#include "ui/explorer/app/app.h"
#include "ui/explorer/app/running.h"

typedef enum { EVENT_KEY, EVENT_PASTE, EVENT_FILE, EVENT_CLICK, EVENT_WHEEL } EventKind;

typedef struct {
    EventKind kind;
    Key key;
    Slice text;       // of a paste, or of a file that was dropped on a web page or picked
    const char *name; // of that file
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

typedef enum { TARGET_NONE, TARGET_SLIDER, TARGET_OTHER } Target;

// What a click on this cell of the last frame would hit.
Target app_target_at(const App *app, int x, int y);
// Tries again the keys that wait for a result; call it on every waking. False if none waited.
bool app_press_waiting_keys(App *app);
const Canvas *app_draw(App *app, int width, int height);
// The frame as it would be after an Esc, with nothing changed: the Esc may yet prove to be the
// start of an arrow. This is why Esc does nothing but close the top overlay.
const Canvas *app_draw_escaped(App *app, int width, int height);
// Whether letters would be typed into a line, and not run as keys.
bool app_takes_text(const App *app);

// The web page's URL, the address on show, and the player's toggles. Free it.
NEVER_NULL char *app_link(const App *app);
// Takes what follows a link's '#'. Its toggles are one step of undo; a bad link sets none of them.
bool app_follow_link(App *app, const char *link, Problem *problem);
// Copies that link, or in a terminal the command that opens the same view on the same bakery.
void app_share_view(App *app);

// Changes are stored once the player pauses, so that even a killed explorer loses little.
enum { REMEMBER_AFTER_MS = 700 };

// The scenario and preferences, to be kept between runs.
cJSON *app_memory(const App *app);
// Rewrites stored state of an older version in the current one; leaves anything else.
void memory_migrate(cJSON *memory);
// Whether a later release stored it.
bool memory_is_newer(const cJSON *memory);
// Writes over `stored` what differs between `known` and `ours`, so that two explorers lose nothing
// of each other's. `known` is the memory as this explorer last read or wrote it.
void memory_merge(cJSON *stored, const cJSON *known, const cJSON *ours);
bool app_recall(App *app, const cJSON *memory, Problem *problem);

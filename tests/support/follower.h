// A player who follows advice, frame by frame and with dice, from its JSON alone. It shares no code
// with the planners or with model/moves, so it can judge both.
#pragma once

#include "tests/support/check.h"
#include "ui/answers/json/json.h"

enum { FOLLOWED_COOKIES_MAX = 64 };

typedef struct {
    int64_t now;     // when the first move is made
    double pace;     // seconds between moves
    double lateness; // 0 imports as the window opens, and 1 at its last ms
    uint64_t luck;   // seeds the grandmas
} Habits;

typedef struct {
    Label failure; // empty if every move could be made
    Scenario game; // at the end
    double clock;
    double born; // of the lump that the last import started
    LumpType type;
    int clicked_count;
    Effect clicked[FOLLOWED_COOKIES_MAX];
} Followed;

// `save` is the bakery as it was saved. It is loaded at `now`, unless the moves start by setting
// the clock or by importing it.
Followed follow_moves(const Scenario *save, const cJSON *moves, Habits habits);
// The bakery after running untouched from `now` until then. Its garden stands still.
Scenario follow_idling(const Scenario *save, int64_t now, int64_t until);

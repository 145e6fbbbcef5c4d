// Undo and redo, written once: every change makes a new scenario.
#pragma once

#include "model/bakery/settings.h"

enum { HISTORY_DEPTH = 200 };

typedef struct {
    Scenario scenario;
    Scenario opened;       // what the file, paste or demo gave
    SettingSet overridden; // the settings that are the player's own
    int source;            // which opening this descends from
} Moment;

typedef struct {
    Moment *moments;
    int count;
    int current;
} History;

// Drops what could be redone, and the oldest moment once there are HISTORY_DEPTH.
void history_push(History *history, const Moment *moment);
// Undoes (-1) or redoes (1). False at either end.
bool history_step(History *history, int direction);
Moment *history_now(const History *history);
void history_free(History *history);

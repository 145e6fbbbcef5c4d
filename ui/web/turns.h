// Workers for a page that has one thread: each is a fiber, and they take turns with the browser.
#pragma once

#include "ui/explorer/app/workers.h"

// How long a key may have to wait for the turn to end, if the work gives way often enough.
enum { TURN_MS = 8 };

extern const Workers TURNS;

bool turns_have_work(void);
// Gives a turn to the worker that has waited longest. True if its work is now done.
bool turns_give_one(void);

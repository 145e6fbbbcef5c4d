// A function with a stack of its own, which can pause and go on later. wasm/fiber.c makes them, and
// the tests have their own.
#pragma once

#include "ui/explorer/app/workers.h"

typedef struct Fiber Fiber;

// It does not run until it is resumed.
Fiber *fiber_create(Work *work, void *argument);
// Runs it until it pauses or ends. True if it has ended, and then it is freed.
bool fiber_resume(Fiber *fiber);
// From its work: goes back to whoever resumed it.
void fiber_pause(Fiber *fiber);

// WebAssembly cannot switch stacks. Emscripten's Asyncify rewrites the program so that a call can
// be unwound into memory and wound up again, and its fibers are built on that.
#include "ui/web/fiber.h"

#include <emscripten/fiber.h>
#include <stdalign.h>
#include <stdlib.h>

// For the local variables of every call in progress. The deepest search needs a few kB.
enum { UNWOUND_BYTES = 256 << 10 };
enum { STACK_ALIGNMENT = 16 }; // as WebAssembly's C wants it

typedef struct {
    emscripten_fiber_t context;
    char unwound[UNWOUND_BYTES];
} Side;

struct Fiber {
    Work *work;
    void *argument;
    bool has_ended;
    Side own;
    Side resumer;
    alignas(STACK_ALIGNMENT) char stack[WORKER_STACK_BYTES];
};

// Emscripten ends the program if this returns.
static void run(void *argument) {
    Fiber *fiber = argument;
    fiber->work(fiber->argument);
    fiber->has_ended = true;
    fiber_pause(fiber);
}

Fiber *fiber_create(Work *work, void *argument) {
    // Not zeroed: most of the stack is never touched.
    Fiber *fiber = aligned_alloc(alignof(Fiber), sizeof *fiber);
    if (!fiber) {
        abort();
    }
    fiber->work = work;
    fiber->argument = argument;
    fiber->has_ended = false;
    emscripten_fiber_init(&fiber->own.context, run, fiber, fiber->stack, sizeof fiber->stack,
                          fiber->own.unwound, UNWOUND_BYTES);
    return fiber;
}

bool fiber_resume(Fiber *fiber) {
    emscripten_fiber_init_from_current_context(&fiber->resumer.context, fiber->resumer.unwound,
                                               UNWOUND_BYTES);
    emscripten_fiber_swap(&fiber->resumer.context, &fiber->own.context);
    const bool has_ended = fiber->has_ended;
    if (has_ended) {
        free(fiber);
    }
    return has_ended;
}

void fiber_pause(Fiber *fiber) {
    emscripten_fiber_swap(&fiber->own.context, &fiber->resumer.context);
}

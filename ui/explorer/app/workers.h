// How slow work runs beside the frames: on threads in a terminal, and by turns in a web page.
#pragma once

#include <stdbool.h>

// For each worker's stack. The searches keep whole gardens and routes there.
enum { WORKER_STACK_BYTES = 4 << 20 };

typedef struct Worker Worker;
typedef void Work(void *argument);

typedef struct {
    // From any fixed moment. Unlike the time of day, it never goes back.
    double (*steady_ms)(void);
    // NULL if no worker can be had.
    Worker *(*start)(Work *work, void *argument);
    // The work calls this every few milliseconds. Where work takes turns, a turn may end here.
    void (*give_way)(void);
    // Returns once the work is done, or the steady clock has reached `until_ms`.
    void (*wait)(Worker *worker, double until_ms);
    // Waits for as long as the work takes, and frees the worker.
    void (*join)(Worker *worker);
} Workers;

#include "ui/web/turns.h"

#include <math.h>
#include <stdlib.h>

#include "model/base/basics.h"
#include "ui/web/browser.h"
#include "ui/web/fiber.h"

struct Worker {
    Fiber *fiber; // NULL once its work is done
    Worker *next; // in the queue
};

// One for the whole program, as its thread is.
static struct {
    Worker *queue;   // those with work left
    Worker *running; // NULL between turns
    double turn_ends_ms;
} turns;

// The link that leads to this worker; for NULL, the one at the queue's end.
static Worker **link_to(const Worker *worker) {
    Worker **link = &turns.queue;
    while (*link != worker) {
        link = &(*link)->next;
    }
    return link;
}

static Worker *start(Work *work, void *argument) {
    Worker *worker = allocate(1, sizeof *worker);
    worker->fiber = fiber_create(work, argument);
    *link_to(NULL) = worker;
    return worker;
}

// Afterwards it is last in the queue, or done.
static void give_turn(Worker *worker, double until_ms) {
    *link_to(worker) = worker->next;
    worker->next = NULL;
    turns.running = worker;
    turns.turn_ends_ms = until_ms;
    if (fiber_resume(worker->fiber)) {
        worker->fiber = NULL;
    } else {
        *link_to(NULL) = worker;
    }
    turns.running = NULL;
}

// Quick work is done on the spot, in nobody's turn.
static void give_way(void) {
    if (turns.running && browser_steady_ms() >= turns.turn_ends_ms) {
        fiber_pause(turns.running->fiber);
    }
}

static void wait_until(Worker *worker, double until_ms) {
    if (worker->fiber && browser_steady_ms() < until_ms) {
        give_turn(worker, until_ms);
    }
}

static void join(Worker *worker) {
    wait_until(worker, INFINITY);
    free(worker);
}

const Workers TURNS = {browser_steady_ms, start, give_way, wait_until, join};

bool turns_have_work(void) {
    return turns.queue != NULL;
}

bool turns_give_one(void) {
    Worker *worker = turns.queue;
    if (!worker) {
        return false;
    }
    give_turn(worker, browser_steady_ms() + TURN_MS);
    return !worker->fiber;
}

// Work longer than a frame, on a thread of its own.
#pragma once

#include "model/base/progress.h"
#include "ui/explorer/app/app.h"

typedef struct Job Job;

// `data` is the job's own copy: inputs in, results out. Pass job_progress(job) to the model.
typedef void JobWork(Job *job, void *data);

// Copies `size` bytes of `data` and starts. `release` (or NULL) frees what the results point to.
NEVER_NULL Job *job_start(JobWork *work, const void *data, size_t size,
                          void (*release)(void *data));
// Cancels the job if it still runs, waits for it, frees it and sets `*job` to NULL (as it may be).
void job_stop(Job **job);

// The data once the work is done. Until then NULL, and a redraw is booked. The first frame gives a
// job a few ms, so that quick work never flashes a progress bar. The first key that needs its
// result gives it longer, so that keys typed ahead act on the answer.
void *job_result(App *app, Job *job);
double job_fraction(const Job *job);

// A job that follows the scenario. Starts zeroed.
typedef struct {
    Job *job;
    uint64_t revision;
    int64_t key;
} Task;

// If the explorer's revision or `key` has changed since the last call, stops the job and returns
// true: the caller then starts another.
bool task_is_stale(const App *app, Task *task, int64_t key);
// As job_result; meanwhile it shows `label` and the progress on the first line of `area`.
void *task_result(App *app, const Task *task, Area area, const char *label);

const Progress *job_progress(Job *job);
// Around partial results, on both sides: the work writes them and `draw` reads them.
void *job_lock(Job *job);
void job_unlock(Job *job);

// Recent answers, kept by their inputs. Slow ones are worked out by workers of their own.
#pragma once

#include "ui/answers/core/answer.h"
#include "ui/explorer/app/workers.h"

// Finished ones that the last frame did not ask for. Quick ones are counted apart, so that an
// animation does not push out a result that took seconds.
enum { JOBS_KEPT = 16, QUICK_JOBS_KEPT = 8 };

typedef struct Job Job;

// Starts zeroed, but for its workers.
typedef struct {
    const Workers *workers;
    Job *latest;
    uint64_t frame;
    double waited_ms; // in this frame
} Jobs;

// Finds the job with these inputs, or starts it on copies of them. It waits until the job has had
// `grace_ms` in all, or the frame has waited that long. The reply holds until the frame ends.
const Reply *jobs_ask(Jobs *jobs, const Request *request, int grace_ms);
// The finished reply that was last asked for of this answer, about the same save; or NULL.
const Reply *jobs_last_done(Jobs *jobs, const Request *request);
// Cancels the running jobs that this frame did not ask for, without waiting for them to stop.
void jobs_end_frame(Jobs *jobs);
void jobs_free(Jobs *jobs);

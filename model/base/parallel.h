// Spreads independent pieces of work over the machine's cores.
#pragma once

#include "model/base/progress.h"

enum { PARALLEL_MAX_THREADS = 16 };

// `worker` is below PARALLEL_MAX_THREADS and names the thread, for scratch space of its own.
typedef void ParallelWork(void *context, int piece, int worker);

// Runs pieces 0 .. count - 1, started in order, on `threads` threads (0: one for each core).
// Returns false if `progress` cancelled it.
bool parallel_for(int count, int threads, ParallelWork *work, void *context,
                  const Progress *progress);

#include "tests/support/bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "model/base/basics.h"

double bench_sweep_ms(int argc, char **argv) {
    const double ms = argc > 1 ? strtod(argv[1], NULL) : 0;
    if (!(ms > 0)) {
        fprintf(stderr, "usage: %s SWEEP_MS (scripts/bench measures it)\n", argv[0]);
        exit(2);
    }
    return ms;
}

double bench_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int by_value(const void *a, const void *b) {
    const double left = *(const double *)a;
    const double right = *(const double *)b;
    return (left > right) - (left < right);
}

double bench_median_ms(void (*work)(void *context), void *context, int runs) {
    double *times = allocate((size_t)runs, sizeof *times);
    for (int run = 0; run < runs; run++) {
        const double start = bench_clock_ms();
        work(context);
        times[run] = bench_clock_ms() - start;
    }
    qsort(times, (size_t)runs, sizeof *times, by_value);
    const double median = times[runs / 2];
    free(times);
    return median;
}

double bench_peak_mb(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return (double)usage.ru_maxrss / (1024 * 1024);
#else
    return (double)usage.ru_maxrss / 1024;
#endif
}

void bench_report(const char *work, double figure, const char *unit, BenchGoal goal,
                  double target) {
    const bool met = goal == AT_MOST ? figure <= target : figure >= target;
    printf("%-52s %10.*f %-14s %s %-7g %s\n", work,
           figure < 10    ? 3
           : figure < 100 ? 1
                          : 0,
           figure, unit, goal == AT_MOST ? "<=" : ">=", target, met ? "met" : "MISSED");
    fflush(stdout);
}

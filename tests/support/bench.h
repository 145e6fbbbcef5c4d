// Timing for the benchmarks. Each takes the yardstick's ms as its argument and prints sweeps.
#pragma once

// The yardstick's time, from the command line; exits with a usage line if it is missing.
double bench_sweep_ms(int argc, char **argv);
double bench_clock_ms(void);
// The median wall time of `runs` calls.
double bench_median_ms(void (*work)(void *context), void *context, int runs);
// The peak resident memory of this process so far.
double bench_peak_mb(void);

typedef enum { AT_MOST, AT_LEAST } BenchGoal;
// Prints one row: the work, its figure and unit, its target, and whether that is met.
void bench_report(const char *work, double figure, const char *unit, BenchGoal goal, double target);

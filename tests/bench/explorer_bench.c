// The real explorer at 80 x 24 on 256 colours: how soon it answers, and how many bytes it sends.
// With `--through COMMAND` it runs that in its place, and measures what does not need a yardstick.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "model/chance/odds.h"
#include "model/chance/rule_edit.h"
#include "tests/support/bench.h"
#include "tests/support/screen.h"

enum { QUIET_MS = 120, IDLE_MS = 3000, TRIES = 9 };

typedef struct {
    double ms; // to its last byte
    double bytes;
} Reply;

static Reply press(Screen *screen, const char *keys) {
    const size_t before = screen->raw_length;
    const double start = bench_clock_ms();
    Reply reply = {0, 0};
    screen_keys(screen, keys);
    while (screen_read(screen, QUIET_MS)) {
        reply = (Reply){bench_clock_ms() - start, (double)(screen->raw_length - before)};
    }
    return reply;
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double values[TRIES]) {
    qsort(values, TRIES, sizeof *values, by_value);
    return values[TRIES / 2];
}

// Presses the keys of `cycle` in turn.
static Reply median_reply(Screen *screen, const char *cycle) {
    double ms[TRIES];
    double bytes[TRIES];
    for (int i = 0; i < TRIES; i++) {
        const Reply reply = press(screen, label_of("%c", cycle[i % (int)strlen(cycle)]).text);
        ms[i] = reply.ms;
        bytes[i] = reply.bytes;
    }
    return (Reply){median(ms), median(bytes)};
}

static Screen *started(const char *command, const char *arguments) {
    Screen *screen = screen_start((ScreenOptions){.arguments = arguments, .command = command});
    if (!screen_await(screen, "q quit", true)) {
        fprintf(stderr, "no first frame:\n%s", screen_text(screen));
        exit(1);
    }
    return screen;
}

// A figure from Linux's /proc/PID/status; 0 elsewhere.
static double process_figure(const Screen *screen, const char *name) {
    char line[256];
    double figure = 0;
    FILE *status = fopen(label_of("/proc/%d/status", (int)screen->pid).text, "r");
    while (status && fgets(line, sizeof line, status)) {
        figure =
            strncmp(line, name, strlen(name)) == 0 ? strtod(line + strlen(name), NULL) : figure;
    }
    if (status) {
        fclose(status);
    }
    return figure;
}

static void report_panes(Screen *screen, double sweep) {
    static const char *const names[] = {"Garden", "Cookies", "Fate", "Lumps"};
    // The lump's toggles never return to a scenario, whose plans the app would still hold.
    static const char *const toggles[] = {"Ss", "pP", "+-", "ps"};
    for (int pane = 0; pane < COUNT_OF(names); pane++) {
        press(screen, label_of("%d", pane + 1).text);
        const Reply move = median_reply(screen, "jjjkkk");
        const Reply toggle = median_reply(screen, toggles[pane]);
        bench_report(label_of("%s: a cursor move", names[pane]).text, move.bytes, "bytes", AT_MOST,
                     300);
        bench_report(label_of("%s: a toggle", names[pane]).text, toggle.bytes, "bytes", AT_MOST,
                     2500);
        if (sweep > 0) {
            bench_report(label_of("%s: a toggle, recomputed and drawn", names[pane]).text,
                         toggle.ms / sweep, "sweeps", AT_MOST, 0.25);
        } else {
            printf("%s: key to last byte %.1f ms\n", names[pane], toggle.ms);
        }
    }
}

static void report_idle(Screen *screen, bool is_local) {
    press(screen, "1");
    screen_read(screen, 1500); // the explorer stores its state once the player pauses
    const size_t bytes = screen->raw_length;
    const double wakes = process_figure(screen, "voluntary_ctxt_switches:");
    screen_read(screen, IDLE_MS);
    bench_report("Idle for 3 s: output", (double)(screen->raw_length - bytes), "bytes", AT_MOST, 0);
    if (is_local && wakes > 0) {
        bench_report("Idle for 3 s: times woken",
                     process_figure(screen, "voluntary_ctxt_switches:") - wakes, "", AT_MOST, 0);
        bench_report("Peak memory after those four panes", process_figure(screen, "VmHWM:") / 1024,
                     "MB", AT_MOST, 6);
    }
}

static double first_frame_ms(void) {
    double ms[TRIES];
    for (int i = 0; i < TRIES; i++) {
        const double start = bench_clock_ms();
        Screen *screen = started(NULL, "");
        ms[i] = bench_clock_ms() - start;
        screen_free(screen);
    }
    return median(ms);
}

static void report_today(double sweep) {
    double ms[TRIES];
    for (int i = 0; i < TRIES; i++) {
        const double start = bench_clock_ms();
        Screen *screen = started(NULL, "");
        screen_await(screen, "Burst for", true);
        screen_await(screen, "Working out", false);
        ms[i] = bench_clock_ms() - start;
        screen_free(screen);
    }
    bench_report("Today: start to the whole agenda", median(ms) / sweep, "sweeps", AT_MOST, 25);
    Screen *screen = started(NULL, "");
    screen_await(screen, "Burst for", true);
    press(screen, "");
    bench_report("Today: sent until it is whole", (double)screen->raw_length, "bytes", AT_MOST,
                 10000);
    bench_report("Today: memory at rest", process_figure(screen, "VmRSS:") / 1024, "MB", AT_MOST,
                 8);
    bench_report("Today: a cursor move", median_reply(screen, "jjjkkk").bytes, "bytes", AT_MOST,
                 300);
    screen_free(screen);
}

static void solve_pool(void *rule) {
    rule_odds(rule, NO_ITEM);
}

static double large_pool_ms(void) {
    Rule rule;
    Problem problem;
    rule_start(&rule, NULL);
    for (int i = 0; i < 64; i++) {
        rule_insert_step(&rule, i - 1, &problem);
        rule_parse_step(&rule, i, label_of("add %d%% item %d", i + 1, i).text, &problem);
    }
    return bench_median_ms(solve_pool, &rule, TRIES);
}

int main(int argc, char **argv) {
    const char *command = argc == 3 && strcmp(argv[1], "--through") == 0 ? argv[2] : NULL;
    const double sweep = command ? 0 : bench_sweep_ms(argc, argv);
    if (!command) {
        bench_report("Exact odds of 64 independent candidates", large_pool_ms() / sweep, "sweeps",
                     AT_MOST, 0.25);
        bench_report("Start to first frame", first_frame_ms() / sweep, "sweeps", AT_MOST, 0.5);
        report_today(sweep);
    }
    Screen *screen = started(command, "--open garden");
    press(screen, "");
    bench_report("First frame", (double)screen->raw_length, "bytes", AT_MOST, 10000);
    report_panes(screen, sweep);
    report_idle(screen, !command);
    press(screen, "q");
    const int status = screen_end(screen, false);
    screen_free(screen);
    return status != 0;
}

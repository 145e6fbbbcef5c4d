// The real explorer at 80 x 24 on 256 colours: how soon it answers, and how many bytes it sends.
// With `--through COMMAND` it runs that in its place, and measures what does not need a yardstick.
#include <math.h>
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

// Waits until the page has had nothing to work out for a while.
static void settle(Screen *screen) {
    enum { LONGEST_PAUSE_MS = 600 }; // between two frames of a page that is working
    while (screen_read(screen, LONGEST_PAUSE_MS)) {
    }
}

// All that it sends, also for slow answers that come in later.
static double toggle_bytes(Screen *screen, const char *keys) {
    double most = 0;
    for (const char *key = keys; *key; key++) {
        const size_t before = screen->raw_length;
        screen_keys(screen, label_of("%c", *key).text);
        settle(screen);
        most = fmax(most, (double)(screen->raw_length - before));
    }
    return most;
}

typedef struct {
    const char *name; // as the list of pages has it
    const char *moves;
    const char *toggles; // those that move the most on it
    bool is_quick;       // its answer is held to a time
} PageKeys;

// The lump's toggles never return to a scenario, whose plans the app would still hold.
static const PageKeys PAGES[] = {
    {"Home: Overview", "lh", "sSpP", true},   {"Home: Agenda", "jjjkkk", "sS", false},
    {"Home: Bakery", "jjjkkk", "sS", true},   {"Home: Drops", "jjjkkk", "pP", true},
    {"Garden: Plot", "jjjkkk", "Ss", true},   {"Garden: Visit", "jk", "sS", false},
    {"Garden: Layouts", "jk", "sS", false},   {"Garden: Seeds", "jjjkkk", "sS", false},
    {"Cookies: Chain", "jjjkkk", "pP", true}, {"Cookies: Timing", "lh", "pP", false},
    {"Cookies: Worth", "jjjkkk", "sS", true}, {"Cookies: Best", "jjjkkk", "pP", false},
    {"Fate: Forecast", "jjjkkk", "+-", true}, {"Fate: Combo", "jjjkkk", "+-", false},
    {"Fate: Odds", "jjjkkk", "+-", true},     {"Lumps: Plan", "kkkjjj", "ps", true},
    {"Lumps: Streak", "jk", "pP", false},     {"Lumps: Odds", "jjjkkk", "pP", true},
    {"Lab: Stories", "jk", "sS", true},       {"Lab: Lessons", "jk", "sS", true},
    {"Lab: Sandbox", "jk", "sS", true},
};

static void report_page(const char *command, const PageKeys *page, double sweep) {
    const char *name = page->name;
    Screen *screen = started(command, "");
    screen_keys(screen, label_of(":%s<Enter>", name).text);
    settle(screen);
    bench_report(label_of("%s, a cursor move", name).text, median_reply(screen, page->moves).bytes,
                 "bytes", AT_MOST, 300);
    bench_report(label_of("%s, a toggle", name).text, toggle_bytes(screen, page->toggles), "bytes",
                 AT_MOST, page == PAGES ? 4000 : 2500);
    if (page->is_quick && sweep > 0) {
        bench_report(label_of("%s, a toggle, recomputed and drawn", name).text,
                     median_reply(screen, page->toggles).ms / sweep, "sweeps", AT_MOST, 0.25);
    } else if (page->is_quick) {
        printf("%s: key to last byte %.1f ms\n", name, median_reply(screen, page->toggles).ms);
    }
    settle(screen);
    const size_t bytes = screen->raw_length;
    screen_read(screen, IDLE_MS / 3);
    bench_report(label_of("%s, idle", name).text, (double)(screen->raw_length - bytes), "bytes",
                 AT_MOST, 0);
    if (!command) {
        bench_report(label_of("%s, memory at rest", name).text,
                     process_figure(screen, "VmRSS:") / 1024, "MB", AT_MOST, 8);
    }
    screen_keys(screen, "uuuuuuuuuuuuuuuuq"); // a host that remembers starts the next page afresh
    screen_end(screen, false);
    screen_free(screen);
}

static void report_idle(void) {
    Screen *screen = started(NULL, "--open garden");
    press(screen, "");
    bench_report("First frame", (double)screen->raw_length, "bytes", AT_MOST, 10000);
    for (const char *key = "Ss2pP3+-4psp1"; *key; key++) {
        press(screen, label_of("%c", *key).text);
    }
    screen_read(screen, 1500); // the explorer stores its state once the player pauses
    const double wakes = process_figure(screen, "voluntary_ctxt_switches:");
    screen_read(screen, IDLE_MS);
    if (wakes > 0) {
        bench_report("Idle for 3 s: times woken",
                     process_figure(screen, "voluntary_ctxt_switches:") - wakes, "", AT_MOST, 0);
        bench_report("Peak memory after toggles on four panes",
                     process_figure(screen, "VmHWM:") / 1024, "MB", AT_MOST, 6);
    }
    screen_free(screen);
}

// From a key to the first figure of an answer that takes seconds.
static double first_estimate_ms(const char *arguments, const char *keys, const char *text) {
    double ms[TRIES];
    for (int i = 0; i < TRIES; i++) {
        Screen *screen = started(NULL, arguments);
        press(screen, "");
        const double start = bench_clock_ms();
        screen_keys(screen, keys);
        screen_await(screen, text, true);
        ms[i] = bench_clock_ms() - start;
        screen_free(screen);
    }
    return median(ms);
}

static void report_first_estimates(double sweep) {
    bench_report("Seeds: the first estimate",
                 first_estimate_ms("--open garden/plot", "V", "seeds to go") / sweep, "sweeps",
                 AT_MOST, 5);
    bench_report("The same at four visits a day",
                 first_estimate_ms("--open garden/plot --visits 08:00,13:00,18:00,23:00", "V",
                                   "seeds to go") /
                     sweep,
                 "sweeps", AT_MOST, 5);
    bench_report("Compare: the first estimate of an hour's income",
                 first_estimate_ms("--open today/bakery", "=p", "quindecillion") / sweep, "sweeps",
                 AT_MOST, 5);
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
        Screen *screen = started(NULL, "--open today/agenda");
        screen_await(screen, "Cast a combo", true);
        screen_await(screen, "Working out", false);
        ms[i] = bench_clock_ms() - start;
        screen_free(screen);
    }
    bench_report("Today: start to the whole agenda", median(ms) / sweep, "sweeps", AT_MOST, 10);
    Screen *screen = started(NULL, "--open today/agenda");
    screen_await(screen, "Cast a combo", true);
    press(screen, "");
    bench_report("Today: sent until it is whole", (double)screen->raw_length, "bytes", AT_MOST,
                 10000);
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
        report_first_estimates(sweep);
        report_idle();
    }
    for (int i = 0; i < COUNT_OF(PAGES); i++) {
        report_page(command, &PAGES[i], sweep);
    }
    return 0;
}

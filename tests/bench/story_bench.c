// The bytes that each beat of a story's animation sends at 80 x 24 on 256 colours, and a paused
// one.
#include <stdio.h>

#include "tests/support/bench.h"
#include "tests/support/screen.h"
#include "ui/answers/stories/story.h"

enum { WITHIN_BEAT_MS = 60, PAST_BEAT_MS = 1000, PAUSE_MS = 3000 };

// The next burst of output, or 0 if none starts in time.
static double burst_bytes(Screen *screen, int wait_ms) {
    const size_t before = screen->raw_length;
    for (int ms = wait_ms; screen_read(screen, ms);) {
        ms = WITHIN_BEAT_MS;
    }
    return (double)(screen->raw_length - before);
}

// The reveal is a change of page, and not counted as a beat.
static Screen *revealed(const Story *story, int step) {
    const Label arguments = label_of("--open 'lab/%s?step=%d'", story_key(story), step + 1);
    Screen *screen = screen_start((ScreenOptions){.arguments = arguments.text});
    screen_await(screen, "q quit", true);
    burst_bytes(screen, WITHIN_BEAT_MS);
    screen_keys(screen, " ");
    burst_bytes(screen, PAST_BEAT_MS);
    return screen;
}

static void report_beats(const Story *story, int step) {
    Screen *screen = revealed(story, step);
    double most = 0;
    for (double bytes; (bytes = burst_bytes(screen, PAST_BEAT_MS)) > 0;) {
        most = fmax(most, bytes);
    }
    bench_report(label_of("Story %s, step %d: the largest beat", story_key(story), step + 1).text,
                 most > 0 ? most : NAN, "bytes", AT_MOST, 1000);
    screen_free(screen);
}

int main(void) {
    for (int i = 0; i < STORY_COUNT; i++) {
        for (int step = 0; step < STORIES[i]->scene_count; step++) {
            if (STORIES[i]->scenes[step].beats > 0) {
                report_beats(STORIES[i], step);
            }
        }
    }
    Screen *screen = revealed(&CHAIN_STORY, 1);
    screen_keys(screen, "j");
    burst_bytes(screen, WITHIN_BEAT_MS);
    bench_report("A story paused for 3 s: output", burst_bytes(screen, PAUSE_MS), "bytes", AT_MOST,
                 0);
    screen_free(screen);
    return 0;
}

#include "model/lessons/waits.h"

#include "model/chance/dice.h"
#include "model/chance/odds.h"

Waits waits_of(const Scenario *scenario) {
    Waits waits = {.window = spawn_window(scenario)};
    waits.times = spawn_times(&waits.window);
    waits.steady_chance = 1 / (waits.times.mean_seconds * FRAMES_PER_SECOND);
    return waits;
}

static int frame_at(double seconds) {
    return (int)round(seconds * FRAMES_PER_SECOND);
}

double wait_frame_chance(const Waits *waits, WaitKind kind, double seconds) {
    return kind == WAIT_STEADY ? waits->steady_chance
                               : spawn_chance_on_frame(&waits->window, frame_at(seconds));
}

double wait_ends_within(const Waits *waits, WaitKind kind, double waited, double more) {
    if (kind == WAIT_STEADY) {
        return chance_within(waits->steady_chance, frame_at(more));
    }
    double ended = 0;
    const int first = max_int(frame_at(waited), waits->window.min_frames) + 1;
    for (int frame = first; frame <= frame_at(waited + more) && ended < 1 - 1e-12; frame++) {
        ended += (1 - ended) * spawn_chance_on_frame(&waits->window, frame);
    }
    return ended;
}

double wait_time_for(const Waits *waits, WaitKind kind, double share) {
    if (kind == WAIT_STEADY) {
        return ceil(log1p(-share) / log1p(-waits->steady_chance)) / FRAMES_PER_SECOND;
    }
    int frame = waits->window.min_frames;
    for (double waiting = 1; 1 - waiting < share;) {
        frame++;
        waiting *= 1 - spawn_chance_on_frame(&waits->window, frame);
    }
    return (double)frame / FRAMES_PER_SECOND;
}

int wait_arrivals(const Waits *waits, WaitKind kind, uint64_t seed, double span, double *times,
                  int most) {
    QuickRandom random = quick_random(seed, 0);
    double time = 0;
    int count = 0;
    while (count < most) {
        time += wait_time_for(waits, kind, quick_random_draw(&random));
        if (time > span) {
            break;
        }
        times[count] = time;
        count++;
    }
    return count;
}

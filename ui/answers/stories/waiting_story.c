// Why golden cookies come so regularly.
#include "model/lessons/waits.h"
#include "ui/answers/stories/stage.h"

enum { SHAPE_POINTS = 128, RUN_BEATS = 24, RUN_HOURS = 3, MOST_ARRIVALS = 128, SOON_SECONDS = 30 };

static const struct {
    const char *name;
    Role role;
} KINDS[] = {[WAIT_STEADY] = {"A constant chance", ROLE_SPECIAL},
             [WAIT_RISING] = {"The game's rising chance", ROLE_ACCENT}};

#define DURATION(seconds) format_duration(seconds).text

static Waits plain_waits(void) {
    const Scenario bakery = plain_bakery();
    return waits_of(&bakery);
}

static double latest_of(const Waits *waits) {
    return (double)waits->window.max_frames / FRAMES_PER_SECOND;
}

static double earliest_of(const Waits *waits) {
    return (double)waits->window.min_frames / FRAMES_PER_SECOND;
}

static Axis time_axis(double span) {
    return (Axis){.kind = AXIS_SECONDS, .last = span};
}

static void mark_time(Area area, double span, double seconds) {
    area_fill(area_column_at(area, seconds / span), U'│', ROLE_GOLD);
}

// Returns the area of the curve.
static Area draw_endings(Area area, const Waits *waits, WaitKind kind) {
    const double span = latest_of(waits);
    const double step = span / (SHAPE_POINTS - 1);
    double over_by[SHAPE_POINTS] = {0};
    for (int i = 1; i < SHAPE_POINTS; i++) {
        const double before = round((i - 1) * step * FRAMES_PER_SECOND) / FRAMES_PER_SECOND;
        over_by[i] = over_by[i - 1] + (1 - over_by[i - 1]) *
                                          wait_ends_within(waits, kind, before, i * step - before);
    }
    write_left(area_take_top(&area, 1), KINDS[kind].role, "How many waits end at each time");
    draw_wait_shape(area, &(EvenPoints){over_by, SHAPE_POINTS, span}, KINDS[kind].role);
    return area;
}

static double steady_chance_at(const void *waits, double seconds) {
    return wait_frame_chance(waits, WAIT_STEADY, seconds);
}

static double rising_chance_at(const void *waits, double seconds) {
    return wait_frame_chance(waits, WAIT_RISING, seconds);
}

static Chart frame_chances(const Waits *waits, WaitKind kind, double span, double top) {
    return (Chart){.axis = time_axis(span),
                   .top = top,
                   .curve = {kind == WAIT_STEADY ? steady_chance_at : rising_chance_at, waits,
                             KINDS[kind].role}};
}

// Returns the area of the curve.
static Area draw_frame_chances(Area area, WaitKind kind, const Chart *chart) {
    write_left(area_take_top(&area, 1), KINDS[kind].role, "%s on each frame: %s%s",
               KINDS[kind].name, kind == WAIT_RISING ? "from 0 to " : "",
               PERCENT(wait_frame_chance(chart->curve.context, kind, chart->axis.last)));
    area_fill(area_line(area, area.height - 1), U'·', ROLE_BORDER);
    draw_curves(area, chart);
    return area;
}

// The chance on each frame, and once that is revealed, when the waits end. Returns the area of
// those.
static Area draw_chance_and_endings(const Stage *stage, Area area, const Waits *waits,
                                    WaitKind kind) {
    const bool is_steady = kind == WAIT_STEADY;
    const Chart chart =
        frame_chances(waits, kind, latest_of(waits), is_steady ? 2 * waits->steady_chance : 1);
    draw_axis(area_take_bottom(&area, 1), &chart.axis);
    draw_frame_chances(area_share_top(&area, is_steady ? 0.3 : 0.5), kind, &chart);
    if (stage->is_revealed) {
        return draw_endings(area, waits, kind);
    }
    write_centred(area_middle_line(area), ROLE_GOLD, "When does the wait end?");
    return area_take_top(&area, 0);
}

static void tell_steady(const Stage *stage) {
    const Waits waits = plain_waits();
    const double waited = stage->dials.waited;
    const double soon = wait_ends_within(&waits, WAIT_STEADY, waited, SOON_SECONDS);
    mark_time(draw_chance_and_endings(stage, stage->area, &waits, WAIT_STEADY), latest_of(&waits),
              waited);
    note_figure(stage, "soon", soon);
    lead_with(stage,
              "The game rolls for a golden cookie on every frame, 30 times a second. Imagine the "
              "same chance each time, for an average wait of %s.",
              DURATION(waits.times.mean_seconds));
    ask_guess(stage, "In which minute would the most waits end?",
              "All minutes alike|The eighth, around the average|The first", 2);
    conclude(
        stage,
        "A later minute only counts if all before it missed, so short waits are the commonest. And "
        "a cookie is never due: after %s (│), the chance of one in the next 30 s is still %s.",
        DURATION(waited), PERCENT(soon));
}

static void tell_rising(const Stage *stage) {
    const Waits waits = plain_waits();
    const double span = latest_of(&waits);
    const double waited = stage->dials.waited;
    const double soon = wait_ends_within(&waits, WAIT_RISING, waited, SOON_SECONDS);
    mark_time(draw_chance_and_endings(stage, stage->area, &waits, WAIT_RISING), span, waited);
    note_figure(stage, "mean_seconds", waits.times.mean_seconds);
    lead_with(stage,
              "With no upgrades, the real chance is 0 for %s after a cookie. Then it rises, slowly "
              "and then ever faster, until it is certain at %s.",
              DURATION(earliest_of(&waits)), DURATION(span));
    ask_guess(
        stage, "When will the most waits end?",
        "Right after 5 min|At 7 to 8 min, while it is still low|At 13 to 15 min, where it is high",
        1);
    conclude(stage,
             "At 30 rolls a second, a chance too small to see is enough: the average is %s. Now a "
             "cookie does come due. After %s (│), the chance of one in the next 30 s is %s.",
             DURATION(waits.times.mean_seconds), DURATION(waited), PERCENT(soon));
}

static Label usual_range(const Waits *waits, WaitKind kind) {
    return label_of("%s to %s", DURATION(wait_time_for(waits, kind, 0.05)),
                    DURATION(wait_time_for(waits, kind, 0.95)));
}

static void tell_squeeze(const Stage *stage) {
    const Waits waits = plain_waits();
    const double span = waits.times.span_seconds;
    const double top = wait_frame_chance(&waits, WAIT_RISING, span);
    const double waited = fmin(stage->dials.waited, span);
    const double times = wait_frame_chance(&waits, WAIT_RISING, waited) / waits.steady_chance;
    Chart chart = frame_chances(&waits, WAIT_RISING, span, top);
    chart.ghost = (Curve){steady_chance_at, &waits, ROLE_SPECIAL};
    Area area = stage->area;
    draw_axis(area_take_bottom(&area, 1), &chart.axis);
    Area band = area_take_bottom(&area, 1);
    Area curve = draw_frame_chances(area, WAIT_RISING, &chart);
    write_left(area_line(curve, curve.height - 2), ROLE_SPECIAL, "the constant one: %s",
               PERCENT(waits.steady_chance));
    if (stage->is_revealed) {
        area_fill(
            axis_span(band, &chart.axis, waits.times.seconds_at[5], waits.times.seconds_at[95]),
            U'━', ROLE_GOOD);
        write_right(area_share_left(&band, waits.times.seconds_at[5] / span), ROLE_GOOD,
                    "nine waits in ten end here  ");
        mark_time(curve, span, waited);
        write_right(area_share_left(&curve, waited / span), ROLE_GOLD, "%s × the constant one  ",
                    format_number(times).text);
    }
    note_figure(stage, "spread_seconds", waits.times.seconds_at[95] - waits.times.seconds_at[5]);
    lead_with(stage, "Magnify the foot of that curve, beside the constant chance. Both give the "
                     "same average wait.");
    ask_guess(stage, "Nine in ten of the game's waits lie within a stretch of",
              "About 2 min|About 5 min|About 10 min", 0);
    conclude(stage,
             "Early on the chance is too low to fire, and soon after too high to miss. Nine waits "
             "in ten take %s. With the constant chance, they take %s.",
             usual_range(&waits, WAIT_RISING).text, usual_range(&waits, WAIT_STEADY).text);
}

// Hours of cookies, an hour a line, as far as `until`. Returns the longest gap of all.
static double draw_arrivals(Area area, const Waits *waits, WaitKind kind, uint64_t run,
                            double until) {
    enum { HOUR = 3600, NAME_WIDTH = 7 };
    double times[MOST_ARRIVALS];
    const int count = wait_arrivals(waits, kind, run, RUN_HOURS * HOUR, times, MOST_ARRIVALS);
    area_text(area_take_top(&area, 1), 0, 0, KINDS[kind].role, KINDS[kind].name);
    const int pitch = max_int(1, area.height / RUN_HOURS);
    const Area names = area_take_left(&area, NAME_WIDTH);
    for (int hour = 0; hour < RUN_HOURS; hour++) {
        const double passed = fmin(1, fmax(0, until / HOUR - hour));
        area_print(names, 0, hour * pitch + pitch / 2, ROLE_DIM, "hour %d", hour + 1);
        area_fill(area_line(area, hour * pitch + pitch / 2), U'·', ROLE_BORDER);
        area_fill(area_part(area, 0, hour * pitch + pitch / 2, (int)(passed * area.width), 1), U'─',
                  ROLE_BORDER);
    }
    double longest = 0;
    for (int i = 0; i < count; i++) {
        const int hour = (int)(times[i] / HOUR);
        longest = fmax(longest, times[i] - (i ? times[i - 1] : 0));
        if (times[i] <= until) {
            area_put(area, (int)((times[i] / HOUR - hour) * area.width), hour * pitch + pitch / 2,
                     U'●', ROLE_GOLD);
        }
    }
    return longest;
}

static void tell_hours(const Stage *stage) {
    const Waits waits = plain_waits();
    const double until = RUN_HOURS * 3600.0 * (stage->is_revealed ? stage->beat : 0) / RUN_BEATS;
    const uint64_t run = (uint64_t)stage->dials.run;
    Area area = stage->area;
    const double steady =
        draw_arrivals(area_take_top(&area, area.height / 2), &waits, WAIT_STEADY, run, until);
    const double rising = draw_arrivals(area_take_top(&area, stage->area.height / 2), &waits,
                                        WAIT_RISING, run, until);
    note_figure(stage, "longest_steady", steady);
    note_figure(stage, "longest_rising", rising);
    lead_with(stage, "Play three hours each way, clicking every cookie (●) at once. On average "
                     "both give the same number of cookies.");
    ask_guess(stage, "Which will have clumps and long droughts?",
              "The game's|The constant chance|Both alike", 1);
    conclude(stage,
             "A constant chance clumps: its longest drought here is %s. The game's is %s. Each "
             "cookie restarts the rising chance, so they come almost like clockwork.",
             DURATION(steady), DURATION(rising));
}

// The stretch in which the chance rises, under the axis.
static void draw_thirds(Area whole, const Waits *waits) {
    static const char *const names[] = {"first", "middle", "last"};
    Area line = whole;
    area_share_left(&line, earliest_of(waits) / latest_of(waits));
    for (int i = 0; i < COUNT_OF(names); i++) {
        Area third = area_column(line, i, COUNT_OF(names));
        area_fill(area_take_left(&third, 1), U'├', ROLE_TEXT);
        area_fill(third, U'─', ROLE_TEXT);
        write_centred(third, ROLE_TEXT, " %s%s ", names[i],
                      picture_is_narrow(whole) ? "" : " third");
    }
}

static void tell_own_wait(const Stage *stage) {
    const Waits waits = waits_of(stage->bakery);
    const double span = latest_of(&waits);
    const double mean = waits.times.mean_seconds;
    const double along = (mean - earliest_of(&waits)) / (span - earliest_of(&waits));
    Area area = stage->area;
    draw_thirds(area_take_bottom(&area, 1), &waits);
    mark_time(draw_chance_and_endings(stage, area, &waits, WAIT_RISING), span, mean);
    note_own_figure(stage, "average wait", DURATION(mean));
    note_figure(stage, "mean_seconds", mean);
    lead_with(stage, "In your bakery%s the chance starts to rise after %s, and is certain at %s.",
              waits.window.happens ? ", with its upgrades, gods and plants,"
                                   : ", once the golden switch is off,",
              DURATION(earliest_of(&waits)), DURATION(span));
    ask_guess(stage, "Where in that stretch does your average wait end?",
              "In its first third|In the middle third|In its last third",
              min_int(2, (int)(along * 3)));
    conclude(stage,
             "Your cookies come after %s on average (│), and nine in ten take %s. The chance rises "
             "so steeply that waits are all much alike.",
             DURATION(mean), usual_range(&waits, WAIT_RISING).text);
}

static const Scene SCENES[] = {
    {"A constant chance", tell_steady, "waited", 0},
    {"A rising chance", tell_rising, "waited", 0},
    {"Too low, then too high", tell_squeeze, "waited", 0},
    {"Three hours", tell_hours, "run", RUN_BEATS},
    {"Your cookies", tell_own_wait, NULL, 0},
};

static const Field DIALS[] = {
    {STEP_DIAL(SCENES)},
    {DIAL("waited", FIELD_WHOLE, waited), .high = 900, .step = 30, .fallback = "480",
     .help = "Seconds waited"},
    {DIAL("run", FIELD_WHOLE, run), .low = 1, .high = 1000, .fallback = "1", .help = "Which run"},
};

const Story WAITING_STORY = {
    STORY("waiting", "Why do golden cookies come so regularly?", DIALS, SCENES), .path = &PATHS[5],
    .upshot = "Their chance starts at 0 after each cookie, and then rises steeply."};

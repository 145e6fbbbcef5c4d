// Lessons that ask "by when?": tries, hits, learning and crops.
#include "model/chance/odds.h"
#include "ui/answers/lab/pictures.h"

static void solve_tries(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const double needed = tries_needed(input);
    outcome->headline = chance_within(input->chance, input->tries);
    json_add_number(json, "at_least_one", outcome->headline);
    json_add_number(json, "tries_needed", needed);
    outcome->tempting = label_of("%s × %s = %s", format_count(input->tries).text,
                                 format_percent(input->chance, AS_GIVEN).text,
                                 format_percent(input->tries * input->chance, AS_GIVEN).text);
    outcome->exact =
        label_of("%s; to be %s sure takes %s", format_percent(outcome->headline, CLOSELY).text,
                 format_percent(input->sure, AS_GIVEN).text,
                 isinf(needed) ? "for ever" : label_of("%s tries", format_count(needed).text).text);
}

static double tries_exact(const Outcome *outcome, double tries) {
    return chance_within(outcome->input.chance, tries);
}

static double tries_added_up(const Outcome *outcome, double tries) {
    return outcome->input.chance * tries;
}

static double tries_simulated(const Outcome *outcome, double tries) {
    return tries <= outcome->input.tries ? simulated_by_step(outcome, tries) : NAN;
}

static void draw_tries(Area area, const Outcome *outcome) {
    const double needed = tries_needed(&outcome->input);
    const double last = fmax(fmax(1, outcome->input.tries), needed < 1e12 ? needed : 0);
    draw_lesson_chart(area, outcome,
                      &(LessonChart){tries_exact,
                                     tries_added_up,
                                     tries_simulated,
                                     1,
                                     last,
                                     true,
                                     1,
                                     {"100%"},
                                     "at least one drop",
                                     "tries",
                                     outcome->input.tries});
}

static const Field TRIES_SLIDERS[] = {
    {CHANCE_SLIDER("chance", chance), .fallback = "0.1", .help = "The chance of each try"},
    {SLIDER("tries", FIELD_WHOLE, tries), .high = 1e9, .fallback = "10", .help = "How many tries"},
    {CHANCE_SLIDER("sure", sure), .fallback = "0.95", .help = "How sure you want to be"},
};

const Lesson TRIES_LESSON = {
    LESSON_ANSWER("tries", "Many tries", TRIES_SLIDERS),
    "A drop has the same small chance on every try. How likely is it to come at least once?",
    "Chances do not add up, but misses multiply: all n miss with (1−chance)^n.",
    NULL,
    solve_tries,
    draw_tries,
    run_tries,
    "got at least one",
    true,
    preset_tries,
};

static bool check_hits(const LessonInput *input, Problem *problem) {
    return input->low <= input->high ||
           problem_set(problem, "low: %d is above high (%d)", input->low, input->high);
}

static double hits_on_average(const LessonInput *input) {
    return input->health / ((input->low + input->high) / 2.0);
}

static void solve_hits(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const double guess = ceil(hits_on_average(input));
    outcome->headline = hits_killed_by(input, &outcome->steps);
    json_add_numbers(json, "killed_by", outcome->steps.by, outcome->steps.count);
    json_add_number(json, "mean_hits", outcome->headline);
    outcome->tempting = label_of("health ÷ mean damage = %s, so %.0f hits do it",
                                 format_number(hits_on_average(input)).text, guess);
    outcome->exact = label_of("%.0f hits kill %s of the time; the mean is %s", guess,
                              format_percent(exact_by_step(outcome, guess), CLOSELY).text,
                              format_number(outcome->headline).text);
}

static double hits_guessed(const Outcome *outcome, double hits) {
    return hits >= hits_on_average(&outcome->input);
}

static void draw_hits(Area area, const Outcome *outcome) {
    int first = 1;
    int last = outcome->steps.count;
    while (first < last && outcome->steps.by[first] < 1e-4) {
        first++;
    }
    while (last > first + 1 && outcome->steps.by[last - 2] > 1 - 1e-4) {
        last--;
    }
    draw_lesson_chart(area, outcome,
                      &(LessonChart){exact_by_step,
                                     hits_guessed,
                                     simulated_by_step,
                                     first,
                                     last,
                                     true,
                                     1,
                                     {"100%"},
                                     "dead by now",
                                     "hits",
                                     ceil(hits_on_average(&outcome->input))});
}

static const Field HITS_SLIDERS[] = {
    {SLIDER("low", FIELD_WHOLE, low), .low = 1, .high = 1e6, .fallback = "2",
     .help = "The least that a hit does"},
    {SLIDER("high", FIELD_WHOLE, high), .low = 1, .high = 1e6, .fallback = "12",
     .help = "The most that a hit does"},
    {SLIDER("health", FIELD_WHOLE, health), .low = 1, .high = LESSON_STEPS_MAX, .fallback = "42",
     .help = "The enemy's health"},
};

const Lesson HITS_LESSON = {
    LESSON_ANSWER("hits", "Hits to kill", HITS_SLIDERS),
    "Each hit does a random amount. How many hits does a kill take?",
    "Follow the chance of every total, hit by hit. The last hit overshoots, so even the mean is "
    "higher.",
    check_hits,
    solve_hits,
    draw_hits,
    run_hits,
    "hits on average",
    false,
    preset_hits,
};

static bool check_learning(const LessonInput *input, Problem *problem) {
    return input->gain == 0 || input->gain >= 1e-9 ||
           problem_set(problem, "gain: give 0, or at least 1e-9");
}

static void solve_learning(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const double mean = learning_cleared_by(input, &outcome->steps);
    outcome->headline = exact_by_step(outcome, input->lives);
    json_add_numbers(json, "cleared_by", outcome->steps.by, outcome->steps.count);
    json_add_number(json, "mean_tries", mean);
    outcome->tempting =
        label_of("%s, if every try were like the first",
                 format_percent(chance_within(input->chance, input->lives), CLOSELY).text);
    outcome->exact = label_of(
        "%s clear it; with no limit it takes %s", format_percent(outcome->headline, CLOSELY).text,
        isinf(mean) ? "for ever" : label_of("%s tries", format_number(mean).text).text);
}

static void draw_learning(Area area, const Outcome *outcome) {
    draw_lesson_chart(area, outcome,
                      &(LessonChart){exact_by_step,
                                     tries_exact,
                                     simulated_by_step,
                                     1,
                                     outcome->input.lives,
                                     true,
                                     1,
                                     {"100%"},
                                     "cleared by now",
                                     "lives",
                                     outcome->input.lives});
}

static const Field LEARNING_SLIDERS[] = {
    {CHANCE_SLIDER("chance", chance), .fallback = "0.1", .help = "The chance of the first try"},
    {CHANCE_SLIDER("gain", gain), .fallback = "0.08", .help = "What each further try adds to it"},
    {SLIDER("lives", FIELD_WHOLE, lives), .low = 1, .high = LESSON_STEPS_MAX, .fallback = "6",
     .help = "How many tries a player gets"},
};

const Lesson LEARNING_LESSON = {
    LESSON_ANSWER("learning", "Learning", LEARNING_SLIDERS),
    "Players get better with every try. What share of them clear the level before their lives run "
    "out?",
    "Misses still multiply, but each is smaller than the last, so the long unlucky tail is cut "
    "off.",
    check_learning,
    solve_learning,
    draw_learning,
    run_learning,
    "cleared it",
    true,
    preset_learning,
};

static void solve_crops(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const double guess = crops_day_on_average(input);
    crops_ripe_by(input, &outcome->steps);
    outcome->headline = exact_by_step(outcome, input->days);
    json_add_numbers(json, "ripe_by", outcome->steps.by, outcome->steps.count);
    outcome->tempting = isinf(guess) ? label_of("it never ripens")
                                     : label_of("add up the average growth: it is ripe on day %s",
                                                format_count(guess).text);
    outcome->exact = label_of(
        "%s%s by day %d",
        guess < input->days ? label_of("%s are ripe by then, and ",
                                       format_percent(exact_by_step(outcome, guess), CLOSELY).text)
                                  .text
                            : "",
        format_percent(outcome->headline, CLOSELY).text, input->days);
}

static double crops_guessed(const Outcome *outcome, double day) {
    return day >= crops_day_on_average(&outcome->input);
}

static void draw_crops(Area area, const Outcome *outcome) {
    const LessonInput *input = &outcome->input;
    Area sky = area_take_bottom(&area, input->list.count > 0);
    draw_lesson_chart(area, outcome,
                      &(LessonChart){exact_by_step,
                                     crops_guessed,
                                     simulated_by_step,
                                     1,
                                     input->days,
                                     true,
                                     1,
                                     {"100%"},
                                     "ripe by now",
                                     "days",
                                     crops_day_on_average(input)});
    area_text(area_take_left(&sky, 5), 0, 0, ROLE_DIM, "rain");
    for (int i = 0; i < input->list.count; i++) {
        const double day = fmin(input->list.at[i], input->days + 1);
        const int x = (int)((day - 1) * sky.width / input->days);
        area_fill(area_part(sky, x, 0, max_int(1, (int)(day * sky.width / input->days) - x), 1),
                  U'░', ROLE_KEY);
    }
}

static const Field CROPS_SLIDERS[] = {
    {SLIDER("stages", FIELD_WHOLE, stages), .low = 1, .high = LESSON_STEPS_MAX, .fallback = "4",
     .help = "Stages until it is ripe"},
    {CHANCE_SLIDER("chance", chance), .fallback = "0.3",
     .help = "The chance to grow a stage on a dry day"},
    {CHANCE_SLIDER("rain-chance", rain_chance), .fallback = "0.8",
     .help = "The same on a rainy day"},
    {SLIDER("rain-days", FIELD_CUSTOM, list), .form = &RAIN_DAYS_FORM, .fallback = "5,6",
     .help = "The days with rain, from 1"},
    {SLIDER("days", FIELD_WHOLE, days), .low = 1, .high = LESSON_STEPS_MAX, .fallback = "20",
     .help = "How many days to follow"},
};

const Lesson CROPS_LESSON = {
    LESSON_ANSWER("crops", "Crops", CROPS_SLIDERS),
    "A crop needs luck to reach each next stage, and rain helps. When can the farmer count on it?",
    "An average day is not a promise. Carry the chance of every stage forward, one day at a time.",
    NULL,
    solve_crops,
    draw_crops,
    run_crops,
    "ripe by the last day",
    true,
    preset_crops,
};

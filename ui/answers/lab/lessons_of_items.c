// Lessons about weighted items: draws, collector and choice.
#include "ui/answers/lab/pictures.h"

static bool check_draws(const LessonInput *input, Problem *problem) {
    return input->picks <= input->list.count ||
           problem_set(problem, "picks: %d is more than the %d weights", input->picks,
                       input->list.count);
}

static void solve_draws(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const int heaviest = numbers_extreme(&input->list, 1);
    const double share = input->list.at[heaviest] / numbers_sum(&input->list);
    outcome->each = draws_included(input);
    outcome->headline = outcome->each.at[heaviest];
    json_add_numbers(json, "included", outcome->each.at, outcome->each.count);
    outcome->tempting = label_of("the heaviest is in %d × %s = %s of chests", input->picks,
                                 format_percent(share, AS_GIVEN).text,
                                 format_percent(input->picks * share, AS_GIVEN).text);
    outcome->exact = label_of(
        "it is in %s, and the lightest in %s", format_percent(outcome->headline, CLOSELY).text,
        format_percent(outcome->each.at[numbers_extreme(&input->list, -1)], CLOSELY).text);
}

static void draw_draws(Area area, const Outcome *outcome) {
    draw_item_bars(area, outcome, ">Weight|>In a chest|#│ simulated");
}

static const Field DRAWS_SLIDERS[] = {
    {SLIDER("weights", FIELD_CUSTOM, list), .form = &WEIGHTS_FORM, .fallback = "50,25,15,7,3",
     .help = "The weight of each item"},
    {SLIDER("picks", FIELD_WHOLE, picks), .low = 1, .high = LESSON_LIST_MAX, .fallback = "3",
     .help = "How many different items a chest holds"},
};

const Lesson DRAWS_LESSON = {
    LESSON_ANSWER("draws", "No repeats", DRAWS_SLIDERS),
    "A chest draws several different items from one weighted table. How often is each in it?",
    "A drawn item leaves the table and its weight goes to the rest, so rare items gain the most.",
    check_draws,
    solve_draws,
    draw_draws,
    run_draws,
    "held the heaviest",
    true,
    preset_draws,
};

static void solve_collector(Outcome *outcome, cJSON *json) {
    const Numbers *weights = &outcome->input.list;
    double even = 0;
    for (int missing = 1; missing <= weights->count; missing++) {
        even += (double)weights->count / missing;
    }
    outcome->headline = collector_mean_draws(weights);
    json_add_number(json, "mean_draws", outcome->headline);
    outcome->tempting = label_of("%s draws, the rule of thumb for %d even items",
                                 format_number(even).text, weights->count);
    outcome->exact = label_of(
        "%s draws; the rarest alone takes %s", format_number(outcome->headline).text,
        format_number(numbers_sum(weights) / weights->at[numbers_extreme(weights, -1)]).text);
}

static double items_seen(const Outcome *outcome, double draws) {
    return collector_seen(&outcome->input.list, draws);
}

static double even_items_seen(const Outcome *outcome, double draws) {
    const double count = outcome->input.list.count;
    return count * (1 - pow(1 - 1 / count, draws));
}

static void draw_collector(Area area, const Outcome *outcome) {
    const int count = outcome->input.list.count;
    draw_lesson_chart(area, outcome,
                      &(LessonChart){items_seen, even_items_seen, NULL, 1,
                                     ceil(outcome->headline - 1e-9), true, count,
                                     label_of("%d", count), "items seen", "draws", NAN});
}

static const Field COLLECTOR_SLIDERS[] = {
    {SLIDER("weights", FIELD_CUSTOM, list), .form = &WEIGHTS_FORM, .fallback = "40,25,15,10,6,3,1",
     .help = "The weight of each item"},
};

const Lesson COLLECTOR_LESSON = {
    LESSON_ANSWER("collector", "Collecting", COLLECTOR_SLIDERS),
    "Every draw gives a random item, and repeats are allowed. How long until you have seen them "
    "all?",
    "The common items come at once. Nearly all of the wait is for the rarest one or two.",
    NULL,
    solve_collector,
    draw_collector,
    run_collector,
    "draws on average",
    false,
    preset_collector,
};

static void solve_choice(Outcome *outcome, cJSON *json) {
    outcome->each = choice_chances(&outcome->input);
    outcome->headline = outcome->each.at[numbers_extreme(&outcome->input.list, 1)];
    json_add_numbers(json, "chances", outcome->each.at, outcome->each.count);
    outcome->tempting = label_of("always the top need (a machine), or each at %s (a fool)",
                                 format_percent(1.0 / outcome->each.count, CLOSELY).text);
    outcome->exact = label_of("the top need wins %s of the time",
                              format_percent(outcome->headline, CLOSELY).text);
}

static void draw_choice(Area area, const Outcome *outcome) {
    draw_item_bars(area, outcome, ">Need|>Chosen|#│ simulated");
}

static const Field CHOICE_SLIDERS[] = {
    {SLIDER("needs", FIELD_CUSTOM, list), .form = &NEEDS_FORM, .fallback = "0.9,0.6,0.4,0.1",
     .help = "How urgent each need is"},
    {SLIDER("temperature", FIELD_NUMBER, temperature), .high = 1e9, .step = 0.02, .fallback = "0.2",
     .help = "0 is strict; higher is more random"},
};

const Lesson CHOICE_LESSON = {
    LESSON_ANSWER("choice", "Choosing", CHOICE_SLIDERS),
    "A hungry animal should usually eat, but not always. How do its needs become chances?",
    "Weigh each by exp(need ÷ temperature). Subtract the top need first, or large needs overflow.",
    NULL,
    solve_choice,
    draw_choice,
    run_choice,
    "chose the top need",
    true,
    NULL,
};

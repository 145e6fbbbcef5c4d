// Lessons about a designer's rules: crafting, crits and the daily seed.
#include "ui/answers/lab/pictures.h"

static double cost_at_refund(const Outcome *outcome, double percent) {
    const LessonInput input = {
        .cost = outcome->input.cost, .chance = outcome->input.chance, .refund = percent / 100};
    return crafting_cost(&input);
}

static double cost_without_rounding(const Outcome *outcome, double percent) {
    const LessonInput *input = &outcome->input;
    return input->cost * (1 + (1 - input->chance) / input->chance * (1 - percent / 100));
}

static void solve_crafting(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    outcome->headline = crafting_cost(input);
    json_add_number(json, "cost_per_success", outcome->headline);
    outcome->tempting =
        label_of("%d, as the recipe says; or %s, with an unrounded refund", input->cost,
                 format_number(cost_without_rounding(outcome, input->refund * 100)).text);
    outcome->exact = label_of("%s: each failure returns %.0f, so it loses %.0f",
                              format_number(outcome->headline).text, crafting_refund(input),
                              input->cost - crafting_refund(input));
}

static void draw_crafting(Area area, const Outcome *outcome) {
    const double most = cost_at_refund(outcome, 0);
    draw_lesson_chart(area, outcome,
                      &(LessonChart){cost_at_refund, cost_without_rounding, NULL, 0, 100, false,
                                     most, format_number(most), "cost of a success", "refund in %",
                                     100 * outcome->input.refund});
}

static const Field CRAFTING_SLIDERS[] = {
    {SLIDER("cost", FIELD_WHOLE, cost), .high = 1e6, .fallback = "3",
     .help = "The materials that one try takes"},
    {CHANCE_SLIDER("chance", chance), .low = 1e-9, .fallback = "0.25",
     .help = "The chance that a try succeeds"},
    {CHANCE_SLIDER("refund", refund), .fallback = "0.6",
     .help = "The share that a failure returns, rounded down"},
};

const Lesson CRAFTING_LESSON = {
    LESSON_ANSWER("crafting", "Crafting", CRAFTING_SLIDERS),
    "A craft can fail, and a failure returns part of the materials. What does one success cost?",
    "Pay for the success and for (1 − chance) ÷ chance failures. Rounding makes the refund a "
    "staircase.",
    NULL,
    solve_crafting,
    draw_crafting,
    run_crafting,
    "for each success",
    false,
    preset_crafting,
};

static void solve_crits(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    const double tier = floor(input->chance);
    outcome->headline = crit_mean(input->chance, input->multiplier);
    json_add_number(json, "low_tier", tier);
    json_add_number(json, "higher_tier_chance", input->chance - tier);
    json_add_number(json, "mean_multiplier", outcome->headline);
    outcome->tempting =
        label_of("cap it at 100%%: damage × %s on average",
                 format_number(crit_mean(fmin(1, input->chance), input->multiplier)).text);
    outcome->exact = label_of("tier %.0f, or %.0f with %s: × %s on average", tier, tier + 1,
                              format_percent(input->chance - tier, CLOSELY).text,
                              format_number(outcome->headline).text);
}

static double tiered_damage(const Outcome *outcome, double percent) {
    return crit_mean(percent / 100, outcome->input.multiplier);
}

static double capped_damage(const Outcome *outcome, double percent) {
    return tiered_damage(outcome, fmin(100, percent));
}

static void draw_crits(Area area, const Outcome *outcome) {
    const LessonInput *input = &outcome->input;
    const int low = (int)input->chance;
    Table table = {0};
    table_columns(&table, "|>|#");
    for (int tier = low; tier <= low + 1; tier++) {
        const double chance = 1 - fabs(input->chance - tier);
        table_row(&table);
        table_text(&table, "Tier %d: × %g", tier, crit_mean(tier, input->multiplier));
        table_chance(&table, chance);
        table_bar(&table, chance)->mark = outcome->simulation.tally[tier];
    }
    table_paint(area_take_bottom(&area, 2), &table);
    table_free(&table);
    const double last = 100 * fmax(2, low + 1);
    const double most = fmax(1, tiered_damage(outcome, last));
    draw_lesson_chart(area, outcome,
                      &(LessonChart){tiered_damage, capped_damage, NULL, 0, last, false, most,
                                     label_of("×%.3g", most), "mean damage", "chance in %",
                                     100 * input->chance});
}

static const Field CRITS_SLIDERS[] = {
    {SLIDER("chance", FIELD_NUMBER, chance), .high = 1000, .measure = MEASURE_SHARE, .step = 0.05,
     .fallback = "1.3", .help = "The critical chance; 1.3 is 130%"},
    {SLIDER("multiplier", FIELD_NUMBER, multiplier), .low = 1, .high = 1e6, .step = 0.1,
     .fallback = "2", .help = "What one tier multiplies damage by"},
};

const Lesson CRITS_LESSON = {
    LESSON_ANSWER("crits", "Past 100%", CRITS_SLIDERS),
    "Bonuses push the critical chance past 100%. What should the surplus do?",
    "Round the chance up or down at random, into tiers. The mean then keeps rising in a straight "
    "line.",
    NULL,
    solve_crits,
    draw_crits,
    run_crits,
    "times the damage",
    false,
    preset_crits,
};

static void solve_daily(Outcome *outcome, cJSON *json) {
    const LessonInput *input = &outcome->input;
    int differing = 0;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        differing += daily_device_differs(input, FIRST_ZONE + zone);
    }
    outcome->headline = (double)differing / ZONE_COUNT;
    json_add_text(json, "day", daily_day(input, 0).text);
    json_add_number(json, "first_draw", daily_first_draw(input, 0));
    outcome->tempting =
        label_of("the device's date: but %d of %d zones show another day", differing, ZONE_COUNT);
    outcome->exact = label_of("it is %s for everyone; the first draw is %.6f",
                              daily_day(input, 0).text, daily_first_draw(input, 0));
}

static void draw_daily(Area area, const Outcome *outcome) {
    const LessonInput *input = &outcome->input;
    const int cell = max_int(1, area.width / ZONE_COUNT);
    const Area zones = area_part(area_take_top(&area, 4), 0, 0, max_int(cell * ZONE_COUNT, 40), 4);
    const int x = area_text(zones, area_text(zones, 0, 0, ROLE_DIM, "Device dates: "), 0,
                            ROLE_ACCENT, "█ the day  ");
    area_text(zones, x, 0, ROLE_BAD, "░ another");
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        const bool differs = daily_device_differs(input, FIRST_ZONE + zone);
        area_fill(area_part(zones, zone * cell, 1, cell, 1), differs ? U'░' : U'█',
                  differs ? ROLE_BAD : ROLE_ACCENT);
    }
    area_text(zones, 0, 2, ROLE_DIM, "UTC−11");
    area_text_right(zones, cell * ZONE_COUNT, 2, ROLE_DIM, "UTC+12");
    Table table = {0};
    table_columns(&table, "Day|>First draw|#");
    for (int day = -1; day < min_int(area.height, 15) - 2; day++) {
        const double draw = daily_first_draw(input, day);
        table_row(&table);
        table_text(&table, "%s", daily_day(input, day).text)->role =
            day == 0 ? ROLE_GOLD : ROLE_TEXT;
        table_number(&table, draw, label_of("%.4f%s", draw, day == 0 ? "◂" : " ").text);
        table_bar(&table, draw);
    }
    table_paint(area, &table);
    table_free(&table);
}

static const Field DAILY_SLIDERS[] = {
    {SLIDER("at", FIELD_CUSTOM, at), .form = &MOMENT_FORM, .fallback = "2028-03-01T02:30:00Z",
     .help = "The moment, in ISO 8601 with Z or an offset"},
    {SLIDER("rollover", FIELD_WHOLE, rollover), .high = 23, .fallback = "0",
     .help = "The UTC hour at which a new day starts"},
    {SLIDER("salt", FIELD_TEXT, salt), .fallback = "daily",
     .help = "Text that sets this game apart from others"},
};

const Lesson DAILY_SEED_LESSON = {
    LESSON_ANSWER("daily-seed", "Daily seed", DAILY_SLIDERS),
    "Everyone should get the same daily level, wherever they live. What should it be seeded with?",
    "Take the date in UTC, shifted by the rollover, and seed with it as text: next-door days then "
    "share nothing.",
    NULL,
    solve_daily,
    draw_daily,
    run_daily,
    "of players see another date",
    true,
    preset_daily,
};

// The parts that every picture is made of.
#include <stdlib.h>
#include <string.h>

#include "tests/support/check.h"
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/curve.h"
#include "ui/answers/text/line_breaks.h"
#include "ui/explorer/draw/slider.h"

static Hotspots hotspots;
static Canvas canvas = {.hotspots = &hotspots};

static const char *line_of(int y) {
    static char text[1024];
    char *end = text;
    for (int x = 0; x < canvas.width; x++) {
        end += utf8_encode(canvas.cells[y * canvas.width + x].character, end);
    }
    *end = '\0';
    return text;
}

static int free_canvas(void **state) {
    (void)state;
    free(hotspots.all);
    canvas_free(&canvas);
    return 0;
}

TEST(a_bar_is_drawn_to_half_a_cell_and_keeps_what_it_was) {
    static const struct {
        double share;
        double was;
        const char *drawn;
    } cases[] = {{0, 0, "          "},    {1e-9, 1e-9, "▖         "}, {0.35, 0.35, "▆▆▆▖      "},
                 {2, 2, "▆▆▆▆▆▆▆▆▆▆"},    {0.2, 0.6, "▆▆░░░░    "},   {0.6, 0.2, "▆▆│▆▆▆    "},
                 {0.3, 0.2, "▆▆▆       "}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        draw_changed_bar(canvas_reset(&canvas, 10, 1), cases[i].share, cases[i].was, ROLE_GOOD);
        assert_string_equal(line_of(0), cases[i].drawn);
    }
}

TEST(heat_has_fixed_steps) {
    assert_int_equal(heat_role(&SPROUT_HEAT, 0), ROLE_TEXT);
    assert_int_equal(heat_role(&PICK_HEAT, 0.049), ROLE_TEXT);
    assert_int_equal(heat_role(&PICK_HEAT, 0.05), ROLE_HEAT_1);
    assert_int_equal(heat_role(&PICK_HEAT, 1), ROLE_HEAT_5);
    assert_true(heat_role(&SPROUT_HEAT, 0.003) > heat_role(&SPROUT_HEAT, 0.001));
}

TEST(an_axis_has_round_labels_where_their_values_lie) {
    draw_axis(canvas_reset(&canvas, 40, 1),
              &(Axis){.kind = AXIS_SECONDS, .last = SECONDS_PER_HOUR});
    assert_string_equal(line_of(0), "└0        └15 min   └30 min   └45 min   ");
    draw_axis(canvas_reset(&canvas, 40, 1), &(Axis){.kind = AXIS_NUMBER, .last = 4000});
    assert_string_equal(line_of(0), "└0        └1,000    └2,000    └3,000    ");
    // From a Tuesday at 15:00.
    draw_axis(canvas_reset(&canvas, 48, 1), &(Axis){.kind = AXIS_CLOCK,
                                                    .first = (double)TEST_NOW,
                                                    .last = (double)TEST_NOW + MS_PER_DAY});
    assert_string_equal(line_of(0), "└now  └18:00      └Wed        └06:00      └12:00");
}

TEST(a_scale_ends_on_a_round_figure_and_maps_both_ways) {
    assert_near(round_number_above(0.15), 0.2, 1e-12);
    assert_near(round_number_above(200), 200, 0);
    assert_near(round_number_above(501), 1000, 0);
    assert_near(round_seconds_above(3601), 7200, 0);
    assert_near(round_seconds_above(6.0 * SECONDS_PER_DAY), 10.0 * SECONDS_PER_DAY, 0);
    const Axis ratios = {.kind = AXIS_MANY_SECONDS, .last = SECONDS_PER_DAY};
    assert_near(axis_share(&ratios, SECONDS_PER_DAY), 1, 1e-12);
    assert_near(axis_value(&ratios, axis_share(&ratios, 500)), 500, 1e-9);
    const Area lane = canvas_reset(&canvas, 10, 1);
    area_fill(axis_span(lane, &(Axis){.first = 100, .last = 200}, 120, 150), '#', ROLE_TEXT);
    area_fill(axis_span(lane, &(Axis){.first = 100, .last = 200}, 180, 180), '|', ROLE_TEXT);
    assert_string_equal(line_of(0), "  ###   | ");
}

TEST(a_curve_is_filled_dot_by_dot_under_its_ghost) {
    const EvenPoints rising = {(const double[]){0.0625, 0.5625}, 2, 1};
    const EvenPoints level = {(const double[]){1, 1}, 2, 1};
    assert_near(even_points_at(&rising, 0.5), 0.3125, 1e-12);
    assert_near(even_points_at(&rising, 7), 0.5625, 0);
    const Chart chart = {.axis = {.last = 1},
                         .top = 1,
                         .curve = {even_points_at, &rising, ROLE_GOOD},
                         .ghost = {even_points_at, &level, ROLE_DIM}};
    draw_curves(canvas_reset(&canvas, 2, 2), &chart);
    assert_string_equal(line_of(0), "⠉⠉");
    assert_string_equal(line_of(1), "⣠⣾");
    assert_int_equal(canvas.cells[0].role, ROLE_DIM);
    assert_int_equal(glyph_in(CHARSET_ASCII, U'⣾'), '#');
    assert_int_equal(glyph_in(CHARSET_ASCII, U'⠉'), '\'');
}

TEST(a_chance_is_written_one_way_and_never_rounds_to_none_or_all) {
    static const struct {
        double share;
        Precision precision;
        const char *written;
    } cases[] = {{0.1496, ROUGHLY, "15%"},      {0.054, ROUGHLY, "5.4%"},
                 {0.002988, ROUGHLY, "0.30%"},  {1e-7, ROUGHLY, "<0.01%"},
                 {0.999, ROUGHLY, ">99%"},      {0, ROUGHLY, "0%"},
                 {1, CLOSELY, "100%"},          {0.19493, CLOSELY, "19.49%"},
                 {0.002988, CLOSELY, "0.299%"}, {0.999999, CLOSELY, ">99.99%"},
                 {0.375, AS_GIVEN, "37.5%"},    {1.0 / 3, AS_GIVEN, "33.33%"},
                 {0.75924, AS_GIVEN, "75.92%"}, {0.001234, AS_GIVEN, "0.1234%"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(format_percent(cases[i].share, cases[i].precision).text,
                            cases[i].written);
    }
}

TEST(a_number_stays_on_one_line_with_its_sign_and_unit) {
    static const char *const cases[][2] = {{"15 min, or more", "15 min,"},
                                           {"× 1.08 million of it", "× 1.08 million"},
                                           {"(× 19 each)", "(× 19"},
                                           {"3 seeds", "3"},
                                           {"Wed 07:16 to", "Wed 07:16"},
                                           {"and 07:16", "and"},
                                           {"1 h 5 min or so", "1 h 5 min"},
                                           {"a min", "a"},
                                           {"2 h\n5 min", "2 h"},
                                           {"4\nh", "4"},
                                           {"", ""}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(unbroken_length(slice_of(cases[i][0])), strlen(cases[i][1]));
    }
}

typedef struct {
    double share;
    int32_t tries;
} Sliders;

TEST(a_slider_with_a_far_end_keeps_its_usual_value_a_third_along) {
    const Field share = {FIELD("share", FIELD_NUMBER, Sliders, share), .high = 1,
                         .fallback = "0.5"};
    const Field tries = {FIELD("tries", FIELD_WHOLE, Sliders, tries), .high = 1e9,
                         .fallback = "10"};
    Sliders sliders = {0.75, 10};
    slider_draw(canvas_reset(&canvas, 10, 1), &share, &sliders, (Click){.key = 0});
    assert_string_equal(line_of(0), "───────●──");
    slider_draw(canvas_reset(&canvas, 10, 1), &tries, &sliders, (Click){.key = 0});
    assert_string_equal(line_of(0), "───●──────");
    slider_set(&share, &sliders, 123);
    assert_near(sliders.share, 0.12, 1e-12);
    slider_set(&tries, &sliders, 500);
    assert_int_equal(sliders.tries, 20);
    slider_set(&tries, &sliders, 1000);
    assert_int_equal(sliders.tries, 380);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bar_is_drawn_to_half_a_cell_and_keeps_what_it_was),
        cmocka_unit_test(heat_has_fixed_steps),
        cmocka_unit_test(an_axis_has_round_labels_where_their_values_lie),
        cmocka_unit_test(a_scale_ends_on_a_round_figure_and_maps_both_ways),
        cmocka_unit_test(a_curve_is_filled_dot_by_dot_under_its_ghost),
        cmocka_unit_test(a_chance_is_written_one_way_and_never_rounds_to_none_or_all),
        cmocka_unit_test(a_number_stays_on_one_line_with_its_sign_and_unit),
        cmocka_unit_test(a_slider_with_a_far_end_keeps_its_usual_value_a_third_along),
    };
    return cmocka_run_group_tests(tests, NULL, free_canvas);
}

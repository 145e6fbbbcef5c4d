#include "ui/answers/picture/curve.h"

#include "ui/answers/text/braille.h"

#define UNSEEN_SHARE 1e-4 // of the top; anything higher gets at least one dot

double even_points_at(const void *points, double x) {
    const EvenPoints *even = points;
    const double place = fmax(0, x / even->span * (even->count - 1));
    if (!(place < even->count - 1)) {
        return even->values[even->count - 1];
    }
    const int before = (int)place;
    const double rise = even->values[before + 1] - even->values[before];
    return even->values[before] + rise * (place - before);
}

// How many dots high the curve stands in one column of dots.
static int dots_high(Area area, const Chart *chart, const Curve *curve, int dot_x) {
    if (!curve->at) {
        return 0;
    }
    const double along = (dot_x + 0.5) / (area.width * DOTS_ACROSS);
    const double share = curve->at(curve->context, axis_value(&chart->axis, along)) / chart->top;
    if (!(share > UNSEEN_SHARE)) {
        return 0;
    }
    return max_int(1, (int)lround(fmin(1, share) * area.height * DOTS_DOWN));
}

static void draw_column(Area area, const Chart *chart, int x) {
    int filled[DOTS_ACROSS];
    int ghost[DOTS_ACROSS];
    for (int side = 0; side < DOTS_ACROSS; side++) {
        filled[side] = dots_high(area, chart, &chart->curve, x * DOTS_ACROSS + side);
        ghost[side] = dots_high(area, chart, &chart->ghost, x * DOTS_ACROSS + side);
    }
    for (int level = 0; level < area.height; level++) {
        uint32_t curve_dots = 0;
        uint32_t ghost_dots = 0;
        for (int side = 0; side < DOTS_ACROSS; side++) {
            for (int dot = 0; dot < DOTS_DOWN; dot++) {
                const int height = level * DOTS_DOWN + dot + 1;
                if (height <= filled[side]) {
                    curve_dots |= braille_dot(side, dot);
                }
                // Where the two run together, the curve is all that there is to see.
                if (height == ghost[side] && ghost[side] != filled[side]) {
                    ghost_dots |= braille_dot(side, dot);
                }
            }
        }
        // A cell has one colour, so the ghost cuts a way through the filled part.
        const int y = area.height - 1 - level;
        const bool holds_the_edge = curve_dots && filled[0] <= (level + 1) * DOTS_DOWN;
        if (ghost_dots && !holds_the_edge) {
            area_put(area, x, y, BRAILLE_BLANK + ghost_dots, chart->ghost.role);
        } else if (curve_dots) {
            area_put(area, x, y, BRAILLE_BLANK + curve_dots, chart->curve.role);
        }
    }
}

void draw_curves(Area area, const Chart *chart) {
    for (int x = 0; x < area.width; x++) {
        draw_column(area, chart, x);
    }
}

Area draw_chart(Area area, const Chart *chart) {
    Area scale = area_take_left(&area, text_width(chart->top_label.text) + 1);
    draw_axis(area_take_bottom(&area, 1), &chart->axis);
    area_take_bottom(&scale, 1);
    area_fill(area_take_right(&scale, 1), U'│', ROLE_BORDER);
    write_right(area_take_top(&scale, 1), ROLE_DIM, "%s", chart->top_label.text);
    write_right(area_take_bottom(&scale, 1), ROLE_DIM, "%s",
                chart->bottom_label ? chart->bottom_label : "0");
    draw_curves(area, chart);
    return area;
}

Chart chance_chart(Axis axis, double top, Curve curve) {
    return (Chart){
        .axis = axis, .top = top, .top_label = format_percent(top, AS_GIVEN), .curve = curve};
}

// The strongest combo that each length of waiting brings, as a staircase on scales of ratios.
#include "ui/answers/picture/curve.h"
#include "ui/explorer/panes/fate/fate_state.h"

#define ROOM_FOR_LAST 4.0 // the axis runs on to this many times the longest wait

static double digits_after(const void *routes, double seconds) {
    const RoutesAhead *ahead = routes;
    double multiplier = 1;
    for (int i = 0; i < ahead->count && ahead->all[i].wait <= seconds; i++) {
        multiplier = ahead->all[i].multiplier;
    }
    return log10(multiplier);
}

static void mark(Area lane, const Axis *axis, const SpellRoute *route, uint32_t sign, Role role) {
    area_fill(axis_span(lane, axis, route->wait, route->wait), sign, role);
}

void combo_chart_draw(Area area, const RoutesAhead *ahead, const RoutesAhead *before,
                      const SpellRoute *shown) {
    const double digits =
        fmax(digits_after(ahead, INFINITY), before ? digits_after(before, INFINITY) : 0);
    Chart chart = {
        .axis = {.kind = AXIS_MANY_SECONDS,
                 .last = round_seconds_above(
                     fmax(SECONDS_PER_DAY, ahead->all[ahead->count - 1].wait * ROOM_FOR_LAST))},
        .top = fmax(1, ceil(digits)),
        .bottom_label = "× 1",
        .curve = {digits_after, ahead, ROLE_ACCENT},
        .ghost = {before ? digits_after : NULL, before, ROLE_DIM}};
    chart.top_label = multiplier_words(pow(10, chart.top));
    Area marks = area_take_top(&area, 1);
    const Area curve = draw_chart(area, &chart);
    const Area lane = area_take_right(&marks, curve.width);
    for (int i = 0; i < ahead->count; i++) {
        mark(lane, &chart.axis, &ahead->all[i], U'○', ROLE_DIM);
    }
    if (shown) {
        mark(lane, &chart.axis, shown, U'▼', ROLE_GOLD);
    }
}

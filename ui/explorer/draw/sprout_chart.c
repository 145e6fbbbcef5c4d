#include "ui/explorer/draw/sprout_chart.h"

#include "ui/answers/picture/curve.h"

#define NEARLY_ALL 0.99

static double seconds_of(SoilCurve curve, int ticks) {
    return ticks_in_ms(curve.soil, ticks) / MS_PER_SECOND;
}

double soil_curve_end(SoilCurve curve) {
    const SproutCurve *own = &curve.curves->on[curve.soil];
    return own->by[own->last_tick];
}

static double seconds_to_nearly_all(SoilCurve curve) {
    const int tick =
        sprout_curve_tick(&curve.curves->on[curve.soil], NEARLY_ALL * soil_curve_end(curve));
    return seconds_of(curve, max_int(1, tick));
}

static EvenPoints points_of(SoilCurve curve) {
    const SproutCurve *own = &curve.curves->on[curve.soil];
    return (EvenPoints){own->by, own->last_tick + 1, seconds_of(curve, max_int(1, own->last_tick))};
}

double sprout_scale(SoilCurve now, SoilCurve before) {
    double highest = 0;
    for (Soil soil = 0; soil < SOIL_COUNT; soil++) {
        highest = fmax(highest, soil_curve_end((SoilCurve){now.curves, soil}));
        highest = fmax(highest, soil_curve_end((SoilCurve){before.curves, soil}));
    }
    return fmin(1, round_number_above(highest));
}

void sprout_chart_draw(Area area, SoilCurve now, SoilCurve before) {
    const EvenPoints points = points_of(now);
    const EvenPoints points_before = points_of(before);
    const double span = fmax(seconds_to_nearly_all(now), seconds_to_nearly_all(before));
    const Axis axis = {.kind = AXIS_SECONDS, .last = round_seconds_above(span)};
    Chart chart =
        chance_chart(axis, sprout_scale(now, before), (Curve){even_points_at, &points, ROLE_GOOD});
    chart.ghost = (Curve){even_points_at, &points_before, ROLE_DIM};
    draw_chart(area, &chart);
}

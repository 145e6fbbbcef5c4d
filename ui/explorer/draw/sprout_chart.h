// The chance that a plot has sprouted its target by each time, with the curve before a toggle as a
// ghost.
#pragma once

#include "model/garden/sprout_curve.h"
#include "ui/answers/picture/canvas.h"

typedef struct {
    const SoilCurves *curves;
    Soil soil;
} SoilCurve;

// The chance that it ever sprouts.
double soil_curve_end(SoilCurve curve);
// A scale that holds for every soil.
double sprout_scale(SoilCurve now, SoilCurve before);
void sprout_chart_draw(Area area, SoilCurve now, SoilCurve before);

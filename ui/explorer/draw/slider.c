#include "ui/explorer/draw/slider.h"

#include <stdlib.h>

#include "ui/answers/picture/layout.h"

enum { PLACES = 1000 };       // along a track, whatever its width
#define USUAL_PLACE (1.0 / 3) // of the default, on a track with no near end
#define FAR_END_TIMES 20.0    // an end is far if it is more than this many times the default

// How far the default lies from the low end, or 0 if the track is evenly divided.
static double usual_reach(const Field *field) {
    const double usual =
        fmax(strtod(field->fallback, NULL) - field->low, field->step > 0 ? field->step : 0.1);
    const bool is_far = field->high - field->low > fmax(FAR_END_TIMES * usual, FAR_END_TIMES);
    return is_far ? usual * (1 - USUAL_PLACE) / USUAL_PLACE : 0;
}

static double share_of(const Field *field, double value) {
    const double reach = usual_reach(field);
    const double above = value - field->low;
    return reach > 0 ? above / (above + reach) : above / (field->high - field->low);
}

static double value_at(const Field *field, double share) {
    const double reach = usual_reach(field);
    const double above =
        reach > 0 ? reach * share / (1 - share) : share * (field->high - field->low);
    return fmin(field->high, field->low + above);
}

// Two digits are as close as a click can mean.
static double rounded(const Field *field, double value) {
    if (value == 0) {
        return 0;
    }
    const double per_unit = pow(10, 1 - floor(log10(fabs(value))));
    const double two_digits = round(value * per_unit) / per_unit;
    return field->type == FIELD_WHOLE ? round(two_digits) : two_digits;
}

void slider_draw(Area track, const Field *field, const void *record, Click click) {
    area_fill(track, U'─', ROLE_BORDER);
    area_fill(area_column_at(track, share_of(field, field_number(field, record))), U'●',
              ROLE_ACCENT);
    for (int cell = 0; cell < track.width; cell++) {
        click.value[0] = cell * PLACES / max_int(1, track.width - 1);
        click.key = PRESS_SLIDE;
        click.acts_at_once = true;
        area_on_click(area_column(track, cell, track.width), click);
    }
}

void slider_set(const Field *field, void *record, int clicked) {
    const double share = (double)clicked / PLACES;
    const bool has_far_end = usual_reach(field) > 0;
    // The last cell of such a track would be its far end, which nobody wants.
    const double value = value_at(field, has_far_end ? fmin(share, 0.95) : share);
    field_set_number(field, record, fmax(field->low, fmin(field->high, rounded(field, value))));
}

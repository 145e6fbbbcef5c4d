#include "ui/answers/picture/charts.h"

#include <math.h>

static int eighths_of(double fraction, int cells) {
    if (!(fraction > 0)) {
        return 0;
    }
    return max_int(1, (int)round(fmin(1, fraction) * cells * 8));
}

void draw_bar(Area line, double fraction, Role role) {
    const int eighths = eighths_of(fraction, line.width);
    for (int x = 0; x * 8 < eighths; x++) {
        // The blocks run from a full one down to an eighth.
        area_put(line, x, 0, U'█' + (uint32_t)(8 - min_int(8, eighths - x * 8)), role);
    }
}

void draw_bar_mark(Area line, double fraction) {
    area_put(line, min_int(line.width - 1, eighths_of(fraction, line.width) / 8), 0, U'│',
             ROLE_STRONG);
}

Label time_left_label(double fraction, double seconds) {
    const double left = fraction > 0 && seconds > 1.5 ? seconds * (1 - fraction) / fraction : 0;
    const double step = left < 90 ? 10 : left < 5400 ? 60 : 600;
    return left < 10 ? label_of("%s", "")
                     : label_of("about %s left", format_duration(round(left / step) * step).text);
}

void draw_progress(Area line, const char *label, double fraction, double seconds) {
    const Label left = time_left_label(fraction, seconds);
    const int start = area_text(line, 0, 0, ROLE_TEXT, label) + 1;
    const Area track =
        area_part(line, start, 0, min_int(24, line.width - start - 6 - text_width(left.text)), 1);
    fraction = fmin(1, fmax(0, fraction));
    area_fill(track, U'░', ROLE_DIM);
    area_fill(area_part(track, 0, 0, (int)(fraction * track.width), 1), U'█', ROLE_ACCENT);
    area_print(line, start + track.width + 1, 0, ROLE_TEXT, "%.0f%% %s", floor(fraction * 100),
               left.text);
}

// The largest of the values that a column covers, so that thinning loses no peak.
static double column_value(const double *values, int count, int x, int width) {
    const int first = (int)((int64_t)x * count / width);
    const int end = (int)((int64_t)(x + 1) * count / width);
    double value = values[first];
    for (int i = first + 1; i < end; i++) {
        value = fmax(value, values[i]);
    }
    return value;
}

void draw_columns(Area area, const double *values, int count, double top, Role role) {
    for (int x = 0; count > 0 && top > 0 && x < area.width; x++) {
        const double fraction = column_value(values, count, x, area.width) / top;
        const int eighths = fraction < 1e-4 ? 0 : eighths_of(fraction, area.height);
        for (int level = 0; level * 8 < eighths; level++) {
            const uint32_t block = U'▁' + (uint32_t)(min_int(8, eighths - level * 8) - 1);
            area_put(area, x, area.height - 1 - level, block, role);
        }
    }
}

void draw_curve(Area area, const Curve *curve) {
    const char *top_label = curve->top_label ? curve->top_label : "";
    Area scale = area_take_left(&area, text_width(top_label) + 1);
    const Area labels = area_take_bottom(&area, 1);
    scale.height = area.height;
    area_fill(area_take_right(&scale, 1), U'│', ROLE_BORDER);
    area_text_right(scale, scale.width, scale.height - 1, ROLE_DIM, "0");
    area_text(scale, 0, 0, ROLE_DIM, top_label);
    area_fill(area_line(area, area.height - 1), U'▁', ROLE_BORDER);
    draw_columns(area, curve->values, curve->count, curve->top, curve->role);
    area_text_centred(labels, 0, ROLE_DIM, curve->labels[1] ? curve->labels[1] : "");
    area_text(labels, 0, 0, ROLE_DIM, curve->labels[0] ? curve->labels[0] : "");
    area_text_right(labels, labels.width, 0, ROLE_DIM, curve->labels[2] ? curve->labels[2] : "");
}

Role heat_role(double value, double most) {
    if (!(value > 0 && most > 0)) {
        return ROLE_TEXT;
    }
    // The square root keeps small chances apart where one cell dwarfs the rest.
    return (Role)(ROLE_HEAT_1 + min_int(4, (int)(sqrt(fmin(1, value / most)) * 5)));
}

#include "ui/answers/picture/axis.h"

#include "ui/answers/text/dates.h"

enum { MINUTE = SECONDS_PER_MINUTE, HOUR = SECONDS_PER_HOUR, DAY = SECONDS_PER_DAY };
enum { LABEL_CELLS = 9 }; // "└15 min", and a gap

static const double ROUND_SECONDS[] = {
    1,          2,          5,           10,          15,          30,     MINUTE,   2 * MINUTE,
    3 * MINUTE, 5 * MINUTE, 10 * MINUTE, 15 * MINUTE, 30 * MINUTE, HOUR,   2 * HOUR, 3 * HOUR,
    6 * HOUR,   12 * HOUR,  DAY,         2 * DAY,     3 * DAY,     5 * DAY};

double round_number_above(double number) {
    if (!(number > 0)) {
        return 1;
    }
    static const double steps[] = {1, 2, 5};
    const double power = pow(10, floor(log10(number)));
    for (int i = 0; i < COUNT_OF(steps); i++) {
        if (steps[i] * power >= number) {
            return steps[i] * power;
        }
    }
    return 10 * power;
}

double round_seconds_above(double seconds) {
    for (int i = 0; i < COUNT_OF(ROUND_SECONDS); i++) {
        if (ROUND_SECONDS[i] >= seconds) {
            return ROUND_SECONDS[i];
        }
    }
    return round_number_above(seconds / DAY) * DAY;
}

// A scale of ratios has no place for 0, so its first minute is squeezed in evenly.
static double on_ratio_scale(double seconds) {
    return log1p(fmax(0, seconds) / MINUTE);
}

double axis_share(const Axis *axis, double value) {
    if (axis->kind == AXIS_MANY_SECONDS) {
        return on_ratio_scale(value) / on_ratio_scale(axis->last);
    }
    return (value - axis->first) / (axis->last - axis->first);
}

double axis_value(const Axis *axis, double share) {
    if (axis->kind == AXIS_MANY_SECONDS) {
        return MINUTE * expm1(share * on_ratio_scale(axis->last));
    }
    return axis->first + share * (axis->last - axis->first);
}

static int cell_of(const Axis *axis, double value, int width) {
    return (int)floor(fmax(-1, fmin(2, axis_share(axis, value))) * width);
}

Area axis_span(Area lane, const Axis *axis, double from, double to) {
    const int start = cell_of(axis, from, lane.width);
    const int end = cell_of(axis, to, lane.width);
    return area_part(lane, start, 0, max_int(1, end - start), lane.height);
}

typedef struct {
    Area line;
    const Axis *axis;
    int free_from; // the first cell that no label has taken
} Labelling;

// A label that has no room is left out.
static void add_label(Labelling *labelling, double value, Label label) {
    const int x = cell_of(labelling->axis, value, labelling->line.width);
    const int end = x + 1 + text_width(label.text);
    if (x >= labelling->free_from && end <= labelling->line.width) {
        area_print(labelling->line, x, 0, ROLE_DIM, "└%s", label.text);
        labelling->free_from = end + 1;
    }
}

// The least stretch of the axis that one label needs.
static double least_step(const Labelling *labelling) {
    return (labelling->axis->last - labelling->axis->first) * LABEL_CELLS / labelling->line.width;
}

static void label_numbers(Labelling *labelling) {
    const Axis *axis = labelling->axis;
    const double step = round_number_above(least_step(labelling));
    const Label start =
        label_of("%s%s%g", axis->unit ? axis->unit : "", axis->unit ? ": " : "", axis->first);
    add_label(labelling, axis->first, start);
    const double first = ceil(axis->first / step) * step;
    for (int i = 0; i < labelling->line.width && first + i * step < axis->last; i++) {
        const double value = first + i * step;
        add_label(labelling, value, step < 1 ? label_of("%g", value) : format_count(value));
    }
}

static void label_seconds(Labelling *labelling) {
    const double step = round_seconds_above(least_step(labelling));
    add_label(labelling, 0, label_of("0"));
    for (int i = 1; i < labelling->line.width && i * step < labelling->axis->last; i++) {
        add_label(labelling, i * step, format_duration(i * step));
    }
}

static void label_many_seconds(Labelling *labelling) {
    static const double values[] = {10 * MINUTE, HOUR, 6 * HOUR, DAY, 7 * DAY, 30 * DAY};
    add_label(labelling, 0, label_of("0"));
    for (int i = 0; i < COUNT_OF(values); i++) {
        add_label(labelling, values[i], format_duration(values[i]));
    }
}

// Whole hours, and midnight by its day.
static void label_clock(Labelling *labelling) {
    enum { QUARTER_MS = 15 * MS_PER_MINUTE }; // every zone's hours begin on one
    const Axis *axis = labelling->axis;
    const double step = round_seconds_above(least_step(labelling) / MS_PER_SECOND);
    const int hours = clamp_int((int)fmin(step / HOUR, DAY), 1, DAY / HOUR);
    add_label(labelling, axis->first, label_of("now"));
    const double last = fmin(axis->last, axis->first + 400.0 * MS_PER_DAY);
    for (int64_t quarter = (int64_t)axis->first / QUARTER_MS + 1;
         (double)quarter * QUARTER_MS < last; quarter++) {
        const double seconds = (double)quarter * QUARTER_MS / MS_PER_SECOND;
        struct tm local;
        if (local_date(seconds, &local) && local.tm_min == 0 && local.tm_hour % hours == 0) {
            Label label;
            const bool is_midnight = local.tm_hour == 0;
            strftime(label.text, sizeof label.text,
                     !is_midnight ? "%H:%M"
                     : step > DAY ? "%d %b"
                                  : "%a",
                     &local);
            add_label(labelling, (double)quarter * QUARTER_MS, label);
        }
    }
}

void draw_axis(Area line, const Axis *axis) {
    if (line.width == 0 || !(axis->last > axis->first) || !isfinite(axis->last)) {
        return;
    }
    Labelling labelling = {.line = line, .axis = axis};
    switch (axis->kind) {
    case AXIS_NUMBER:
        label_numbers(&labelling);
        break;
    case AXIS_SECONDS:
        label_seconds(&labelling);
        break;
    case AXIS_MANY_SECONDS:
        label_many_seconds(&labelling);
        break;
    case AXIS_CLOCK:
        label_clock(&labelling);
        break;
    }
}

#include "ui/answers/picture/bars.h"

// Each step is at most three times the last, which is what wood chips multiply a chance by.
const HeatScale SPROUT_HEAT = {{0, 0.002, 0.006, 0.02, 0.06}};
const HeatScale PICK_HEAT = {{0.05, 0.1, 0.2, 0.35, 0.5}};

static int parts_of(double share, int parts) {
    if (!(share > 0)) {
        return 0;
    }
    return max_int(1, (int)lround(fmin(1, share) * parts));
}

void draw_bar(Area line, double share, Role role) {
    const int halves = parts_of(share, 2 * line.width);
    line = area_take_top(&line, 1);
    area_fill(area_take_left(&line, halves / 2), U'▆', role);
    area_fill(area_take_left(&line, halves % 2), U'▖', role);
}

void draw_bar_mark(Area line, double share) {
    area_fill(area_column_at(area_line(line, 0), share), U'│', ROLE_STRONG);
}

void draw_changed_bar(Area line, double share, double was, Role role) {
    const int cells = (parts_of(share, 2 * line.width) + 1) / 2;
    const int cells_before = (parts_of(was, 2 * line.width) + 1) / 2;
    area_fill(area_part(line, 0, 0, cells_before, 1), U'░', ROLE_DIM);
    draw_bar(line, share, role);
    if (cells > cells_before + 1) {
        area_put(line, cells_before, 0, U'│', ROLE_STRONG);
    }
}

void draw_level(Area area, double share, Role role) {
    enum { EIGHTHS = 8 };
    const int eighths = parts_of(share, EIGHTHS * area.height);
    area_fill(area_take_bottom(&area, eighths / EIGHTHS), U'█', role);
    if (eighths % EIGHTHS > 0) {
        // The blocks run from an eighth up to a full one.
        area_fill(area_take_bottom(&area, 1), U'▁' + (uint32_t)(eighths % EIGHTHS - 1), role);
    }
}

Label time_left_label(double fraction, double seconds) {
    const double left = fraction > 0 && seconds > 1.5 ? seconds * (1 - fraction) / fraction : 0;
    if (left < 10) {
        return (Label){""};
    }
    const double step = left < 90 ? 10 : left < 5400 ? 60 : 600;
    return label_of("about %s left", format_duration(round(left / step) * step).text);
}

void draw_progress(Area line, const char *label, double fraction, double seconds) {
    enum { LONGEST_TRACK = 24 };
    const Label words =
        label_of(" %s %s", format_progress(fraction).text, time_left_label(fraction, seconds).text);
    write_on(&line, ROLE_TEXT, "%s ", label);
    Area track = area_take_left(&line, min_int(LONGEST_TRACK, line.width - text_width(words.text)));
    area_fill(area_share_left(&track, fraction), U'█', ROLE_ACCENT);
    area_fill(track, U'░', ROLE_DIM);
    write_left(line, ROLE_TEXT, "%s", words.text);
}

Role heat_role(const HeatScale *scale, double chance) {
    for (int step = HEAT_STEPS - 1; step >= 0 && chance > 0; step--) {
        if (chance >= scale->from[step]) {
            return (Role)(ROLE_HEAT_1 + step);
        }
    }
    return ROLE_TEXT;
}

void draw_heat_legend(Area *line, const HeatScale *scale) {
    for (int step = 0; step < HEAT_STEPS; step++) {
        write_on(line, (Role)(ROLE_HEAT_1 + step), " %s ",
                 format_percent(scale->from[step], AS_GIVEN).text);
    }
}

#include "ui/answers/picture/layout.h"

enum { USUAL_WIDTH = 80, USUAL_HEIGHT = 24, WIDE_WIDTH = 120, TALL_HEIGHT = 36 };
// Pictures are made for 76 columns, and bear losing a few.
enum { NARROW_PICTURE_WIDTH = 72 };
// From these heights on, two things fit one above the other.
enum { UPRIGHT_HEIGHT = 34, UPRIGHT_PICTURE_HEIGHT = 16 };

bool window_is_wide(Area area) {
    return area.canvas->width >= WIDE_WIDTH;
}

bool window_is_tall(Area area) {
    return area.canvas->height >= TALL_HEIGHT;
}

bool window_is_cramped(Area area) {
    return area.canvas->width < USUAL_WIDTH || area.canvas->height < USUAL_HEIGHT;
}

bool window_is_narrow(Area area) {
    return area.canvas->width < USUAL_WIDTH;
}

bool window_is_upright(Area area) {
    return window_is_narrow(area) && area.canvas->height >= UPRIGHT_HEIGHT;
}

bool picture_is_narrow(Area area) {
    return area.width < NARROW_PICTURE_WIDTH;
}

bool picture_is_upright(Area area) {
    return picture_is_narrow(area) && area.height >= UPRIGHT_PICTURE_HEIGHT;
}

static int share_of(int cells, double share) {
    return (int)lround(cells * share);
}

Area area_share_left(Area *area, double share) {
    return area_take_left(area, share_of(area->width, share));
}

Area area_share_right(Area *area, double share) {
    return area_take_right(area, share_of(area->width, share));
}

Area area_share_top(Area *area, double share) {
    return area_take_top(area, share_of(area->height, share));
}

Area area_share_bottom(Area *area, double share) {
    return area_take_bottom(area, share_of(area->height, share));
}

Area area_column(Area area, int index, int count) {
    const int width = max_int(1, area.width / max_int(1, count));
    return area_part(area, index * width, 0, width, area.height);
}

Area area_row(Area area, int index, int count) {
    const int height = max_int(1, area.height / max_int(1, count));
    return area_part(area, 0, index * height, area.width, height);
}

Area area_between_margins(Area area, int margin) {
    return area_part(area, margin, 0, area.width - 2 * margin, area.height);
}

Area area_middle_line(Area area) {
    return area_line(area, (area.height - 1) / 2);
}

Area area_column_at(Area area, double share) {
    const int x = (int)(fmin(1, fmax(0, share)) * area.width);
    return area_part(area, min_int(x, area.width - 1), 0, 1, area.height);
}

void write_left(Area area, Role role, const char *format, ...) {
    FORMATTED(text, format);
    area_text(area, 0, 0, role, text);
}

void write_right(Area area, Role role, const char *format, ...) {
    FORMATTED(text, format);
    area_text_right(area, area.width, 0, role, text);
}

void write_centred(Area area, Role role, const char *format, ...) {
    FORMATTED(text, format);
    area_text_centred(area, 0, role, text);
}

void write_on(Area *line, Role role, const char *format, ...) {
    FORMATTED(text, format);
    area_text(*line, 0, 0, role, text);
    area_take_left(line, text_width(text));
}

static void draw_edge(Area line, uint32_t left, uint32_t right, Role role) {
    area_fill(area_take_left(&line, 1), left, role);
    area_fill(area_take_right(&line, 1), right, role);
    area_fill(line, U'─', role);
}

Area draw_outline(Area area, Role role) {
    draw_edge(area_take_top(&area, 1), U'╭', U'╮', role);
    draw_edge(area_take_bottom(&area, 1), U'╰', U'╯', role);
    area_fill(area_take_left(&area, 1), U'│', role);
    area_fill(area_take_right(&area, 1), U'│', role);
    return area;
}

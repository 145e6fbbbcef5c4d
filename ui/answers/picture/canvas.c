#include "ui/answers/picture/canvas.h"

#include <stdlib.h>

Area canvas_reset(Canvas *canvas, int width, int height) {
    const size_t count = (size_t)width * (size_t)height;
    canvas->cells = reallocate(canvas->cells, count, sizeof *canvas->cells);
    for (size_t i = 0; i < count; i++) {
        canvas->cells[i] = (CanvasCell){.character = ' ', .role = ROLE_TEXT};
    }
    canvas->width = width;
    canvas->height = height;
    return (Area){canvas, 0, 0, width, height};
}

void canvas_free(Canvas *canvas) {
    free(canvas->cells);
    *canvas = (Canvas){.width = 0};
}

Area area_part(Area area, int x, int y, int width, int height) {
    const int left = clamp_int(x, 0, area.width);
    const int top = clamp_int(y, 0, area.height);
    return (Area){area.canvas, area.x + left, area.y + top,
                  clamp_int(x + width, left, area.width) - left,
                  clamp_int(y + height, top, area.height) - top};
}

Area area_line(Area area, int y) {
    return area_part(area, 0, y, area.width, 1);
}

Area area_centred(Area area, int width, int height) {
    return area_part(area, (area.width - width) / 2, (area.height - height) / 2, width, height);
}

Area area_take_top(Area *area, int height) {
    const Area strip = area_part(*area, 0, 0, area->width, height);
    *area = area_part(*area, 0, strip.height, area->width, area->height);
    return strip;
}

Area area_take_bottom(Area *area, int height) {
    const Area strip = area_part(*area, 0, area->height - height, area->width, height);
    area->height -= strip.height;
    return strip;
}

Area area_take_left(Area *area, int width) {
    const Area strip = area_part(*area, 0, 0, width, area->height);
    *area = area_part(*area, strip.width, 0, area->width, area->height);
    return strip;
}

Area area_take_right(Area *area, int width) {
    const Area strip = area_part(*area, area->width - width, 0, width, area->height);
    area->width -= strip.width;
    return strip;
}

// Half of a wide character cannot stay on screen, so overwriting either half blanks the other.
static void overwrite(Canvas *canvas, int x, int y, CanvasCell with) {
    CanvasCell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->character == 0 && x > 0 && with.character != 0) {
        cell[-1] = (CanvasCell){.character = ' ', .role = cell[-1].role};
    }
    if (x + 1 < canvas->width && cell[1].character == 0) {
        cell[1].character = ' ';
    }
    *cell = with;
}

static void add_mark(Canvas *canvas, int x, int y, uint32_t mark) {
    CanvasCell *cell = &canvas->cells[y * canvas->width + x];
    cell -= cell->character == 0 && x > 0;
    for (int i = 0; i < CELL_MARKS; i++) {
        if (!cell->marks[i]) {
            cell->marks[i] = mark;
            return;
        }
    }
}

int area_put(Area area, int x, int y, uint32_t character, Role role) {
    if (character_is_control(character)) {
        character = REPLACEMENT_CHARACTER;
    }
    const int width = glyph_width(character);
    if (y < 0 || y >= area.height || x < (width == 0) || x + width > area.width) {
        return width;
    }
    if (width == 0) {
        add_mark(area.canvas, area.x + x - 1, area.y + y, character);
    }
    for (int i = 0; i < width; i++) {
        overwrite(area.canvas, area.x + x + i, area.y + y,
                  (CanvasCell){.character = i ? 0 : character, .role = role});
    }
    return width;
}

void area_fill(Area area, uint32_t character, Role role) {
    for (int y = 0; y < area.height; y++) {
        for (int x = 0; x < area.width; x++) {
            area_put(area, x, y, character, role);
        }
    }
}

int area_text(Area area, int x, int y, Role role, const char *text) {
    const int start = x;
    for (Slice rest = slice_of(text); rest.length > 0 && x <= area.width;) {
        x += area_put(area, x, y, utf8_take(&rest), role);
    }
    if (x > area.width && start < area.width) {
        area_put(area, area.width - 1, y, U'…', role);
    }
    return x;
}

int area_print(Area area, int x, int y, Role role, const char *format, ...) {
    FORMATTED(text, format);
    return area_text(area, x, y, role, text);
}

void area_text_right(Area area, int x, int y, Role role, const char *text) {
    area_text(area, max_int(0, x - text_width(text)), y, role, text);
}

void area_text_centred(Area area, int y, Role role, const char *text) {
    area_text(area, max_int(0, (area.width - text_width(text)) / 2), y, role, text);
}

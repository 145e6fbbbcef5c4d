#include "ui/explorer/draw/widgets.h"

// Declares `text`, holding the function's formatted arguments.
#define FORMATTED(text, format)                                                                    \
    char text[2048] = "";                                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    text_set_from(text, sizeof(text), format, arguments);                                          \
    va_end(arguments)

static void draw_rule(Area line, uint32_t left, uint32_t right, const char *title) {
    area_fill(line, U'─', ROLE_BORDER);
    area_put(line, 0, 0, left, ROLE_BORDER);
    area_put(line, line.width - 1, 0, right, ROLE_BORDER);
    if (title[0]) {
        area_print(area_part(line, 1, 0, line.width - 2, 1), 0, 0, ROLE_TITLE, " %s ", title);
    }
}

Area draw_box(Area area, const char *title_format, ...) {
    FORMATTED(title, title_format);
    area_fill(area, ' ', ROLE_TEXT);
    area_fill(area_part(area, 0, 0, 1, area.height), U'│', ROLE_BORDER);
    area_fill(area_part(area, area.width - 1, 0, 1, area.height), U'│', ROLE_BORDER);
    draw_rule(area_line(area, area.height - 1), U'└', U'┘', "");
    draw_rule(area_line(area, 0), U'┌', U'┐', title);
    return area_part(area, 2, 1, area.width - 4, area.height - 2);
}

static Area whole_canvas(Area area) {
    return (Area){area.canvas, 0, 0, area.canvas->width, area.canvas->height};
}

void draw_divider(Area *inside, const char *title_format, ...) {
    FORMATTED(title, title_format);
    const Area line = area_take_top(inside, 1);
    draw_rule(area_part(whole_canvas(line), line.x - 2, line.y, line.width + 4, line.height), U'├',
              U'┤', title);
}

void draw_footnote(Area inside, const char *format, ...) {
    FORMATTED(text, format);
    const Area frame = area_part(whole_canvas(inside), inside.x - 1, inside.y + inside.height,
                                 inside.width + 2, 1);
    if (text[0]) {
        area_print(frame, max_int(0, frame.width - text_width(text) - 2), 0, ROLE_DIM, " %s ",
                   text);
    }
}

int draw_key(Area line, int x, Key key, const char *name) {
    int end = area_text(line, x, 0, ROLE_KEY, key_label(key).text);
    end = name[0] ? area_print(line, end, 0, ROLE_TEXT, " %s", name) : end;
    area_on_click(area_part(line, x, 0, end - x, 1), (Click){.key = key});
    return end;
}

void draw_tabs(Area line, Key key, const Vocabulary *names, int *selected) {
    int x = key ? draw_key(line, 1, key, "") + 1 : 0;
    for (int i = 0; i < names->count; i++) {
        const int start = x;
        x = area_print(line, x, 0, i == *selected ? ROLE_SELECTED : ROLE_TEXT,
                       i == *selected ? "[%s]" : " %s ", vocabulary_name(names, i));
        area_on_click(area_part(line, start, 0, x - start, 1),
                      (Click){.cursor = {selected}, .value = {i}});
    }
}

static int word_width(Slice rest) {
    int width = 0;
    while (rest.length > 0 && rest.start[0] != ' ' && rest.start[0] != '\n') {
        width += glyph_width(utf8_take(&rest));
    }
    return width;
}

static void pen_text(Pen *pen, Role role, const char *text) {
    bool word_starts = true;
    for (Slice rest = slice_of(text); rest.length > 0;) {
        const int needed = word_starts ? word_width(rest) : 1;
        const uint32_t character = utf8_take(&rest);
        word_starts = character == ' ' || character == '\n';
        if (character == '\n' ||
            (!word_starts && pen->x + needed > pen->area.width && pen->x > pen->indent)) {
            pen->x = character == '\n' ? 0 : pen->indent;
            pen->y++;
        }
        if (character != '\n') {
            pen->x += area_put(pen->area, pen->x, pen->y, character, role);
        }
    }
}

void pen_write(Pen *pen, Role role, const char *format, ...) {
    FORMATTED(text, format);
    pen_text(pen, role, text);
}

int pen_lines(const Pen *pen) {
    return pen->y + (pen->x > 0);
}

int text_lines(const char *text, int width) {
    Pen pen = {.area = {.width = width}};
    pen_text(&pen, ROLE_TEXT, text);
    return pen_lines(&pen);
}

void draw_paragraph(Area area, Role role, const char *format, ...) {
    FORMATTED(text, format);
    Pen pen = {.area = area};
    pen_text(&pen, role, text);
    if (pen_lines(&pen) > area.height) {
        area_text_right(area, area.width, area.height - 1, role, " …");
    }
}

void draw_notice(Area area, const char *format, ...) {
    FORMATTED(text, format);
    const int width = min_int(min_int(area.width, 64), text_width(text));
    Pen pen = {.area = area_centred(area, width, text_lines(text, width))};
    pen_text(&pen, ROLE_TEXT, text);
}

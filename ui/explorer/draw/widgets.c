#include "ui/explorer/draw/widgets.h"

#include "ui/answers/text/line_breaks.h"

static void draw_title(Area line, const char *title) {
    if (title[0]) {
        write_left(area_between_margins(line, 1), ROLE_TITLE, " %s ", title);
    }
}

Area draw_box(Area area, const char *title_format, ...) {
    FORMATTED(title, title_format);
    area_fill(area, ' ', ROLE_TEXT);
    const Area inside = draw_outline(area, ROLE_BORDER);
    draw_title(area, title);
    return area_between_margins(inside, 1);
}

static Area whole_canvas(Area area) {
    return (Area){area.canvas, 0, 0, area.canvas->width, area.canvas->height};
}

void draw_divider(Area *inside, const char *title_format, ...) {
    FORMATTED(title, title_format);
    const Area line = area_take_top(inside, 1);
    const Area across =
        area_part(whole_canvas(line), line.x - 2, line.y, line.width + 4, line.height);
    Area rule = across;
    area_fill(area_take_left(&rule, 1), U'├', ROLE_BORDER);
    area_fill(area_take_right(&rule, 1), U'┤', ROLE_BORDER);
    area_fill(rule, U'─', ROLE_BORDER);
    draw_title(across, title);
}

Area footnote_line(Area inside) {
    return area_part(whole_canvas(inside), inside.x - 1, inside.y + inside.height, inside.width + 2,
                     1);
}

void draw_footnote(Area inside, const char *format, ...) {
    FORMATTED(text, format);
    if (text[0]) {
        write_right(footnote_line(inside), ROLE_DIM, " %s ", text);
    }
}

void draw_headline(Area *area, const char *format, ...) {
    FORMATTED(text, format);
    const int least = window_is_wide(*area) ? 1 : 2;
    const int needed = text_lines(text, area_between_margins(*area, 1).width);
    const Area room = area_take_top(area, clamp_int(needed, least, least + 1));
    draw_paragraph(area_between_margins(room, 1), ROLE_STRONG, "%s", text);
}

void write_paragraph(Area *area, Role role, const char *format, ...) {
    FORMATTED(text, format);
    draw_paragraph(area_take_top(area, text_lines(text, area->width)), role, "%s", text);
}

int draw_key(Area line, int x, Key key, const char *name) {
    int end = area_text(line, x, 0, ROLE_KEY, key_label(key).text);
    if (name[0]) {
        end = area_print(line, end, 0, ROLE_TEXT, " %s", name);
    }
    area_on_click(area_part(line, x, 0, end - x, 1), (Click){.key = key});
    return end;
}

void draw_choice(Area line, const char *text, bool is_selected) {
    write_on(&line, ROLE_KEY, "%s", is_selected ? "▸ " : "  ");
    write_left(line, is_selected ? ROLE_SELECTED : ROLE_TEXT, "%s", text);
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
    rest.length = unbroken_length(rest);
    while (rest.length > 0) {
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
    if (pen_lines(&pen) > area.height && area.height > 0) {
        area_text_right(area, area.width, area.height - 1, role, " …");
    }
}

void draw_notice(Area area, const char *format, ...) {
    FORMATTED(text, format);
    const int width = min_int(min_int(area.width, 64), text_width(text));
    Pen pen = {.area = area_centred(area, width, text_lines(text, width))};
    pen_text(&pen, ROLE_TEXT, text);
}

#include "ui/answers/picture/svg.h"

#include <string.h>

#include "ui/answers/text/braille.h"

enum { CELL_WIDTH = 10, CELL_HEIGHT = 20, BASELINE = 15, MARGIN = 10, DOT_SIZE = 3 };

static const char *const PAPER_COLOURS[] = {[PAPER_DARK] = "#18191e", [PAPER_LIGHT] = "#f4f4f0"};

typedef struct {
    const Canvas *canvas;
    const Ink *inks;
    Paper paper;
    bool has_words;
    FILE *out;
} Writer;

typedef struct {
    double x, y, width, height;
} Box;

static void print_character(uint32_t character, FILE *out) {
    const bool is_plain = character >= ' ' && character < 0x7F && !strchr("<>&'\"", (int)character);
    const bool is_refused = character < ' ' || character == 0xFFFE || character == 0xFFFF;
    if (is_plain || character == '\n') {
        putc((int)character, out);
    } else {
        fprintf(out, "&#%u;", is_refused ? REPLACEMENT_CHARACTER : character);
    }
}

void markup_print_text(const char *text, FILE *out) {
    for (Slice rest = slice_of(text); rest.length > 0;) {
        print_character(utf8_take(&rest), out);
    }
}

void markup_print_cell(const CanvasCell *cell, FILE *out) {
    if (cell->character) {
        print_character(cell->character, out);
    }
    for (int i = 0; i < CELL_MARKS && cell->marks[i]; i++) {
        print_character(cell->marks[i], out);
    }
}

Label xterm_colour(int number) {
    static const int levels[] = {0, 95, 135, 175, 215, 255};
    if (number < 16) {
        const int on = number < 8 ? 205 : 255;
        return label_of("#%02x%02x%02x", on * (number & 1), on * (number >> 1 & 1),
                        on * (number >> 2 & 1));
    }
    const int cube = number - 16;
    return cube >= 216 ? label_of("#%06x", 0x010101 * (8 + 10 * (cube - 216)))
                       : label_of("#%02x%02x%02x", levels[cube / 36], levels[cube / 6 % 6],
                                  levels[cube % 6]);
}

// The attributes that paint with an ink's front or back colour.
static Label fill_of(const Writer *writer, Ink ink, bool is_back) {
    const bool takes_background = is_back != ink.is_reversed;
    const int colour = takes_background ? ink.background : ink.foreground;
    return colour != COLOUR_OWN ? label_of(" fill='%s'", xterm_colour(colour).text)
           : takes_background   ? label_of(" class='paper' fill='%s'", PAPER_COLOURS[writer->paper])
                                : label_of("%s", "");
}

static Ink ink_at(const Writer *writer, int cell) {
    return writer->inks ? writer->inks[cell] : ink_of(writer->canvas->cells[cell].role);
}

static bool same_ink(Ink a, Ink b) {
    return a.foreground == b.foreground && a.background == b.background && a.is_bold == b.is_bold &&
           a.is_reversed == b.is_reversed;
}

// Nearly all are whole, and WebAssembly prints a fraction ten times more slowly.
static void print_command(char command, double length, FILE *out) {
    putc(command, out);
    if (length == (int)length) {
        fprintf(out, "%d", (int)length);
    } else {
        fprintf(out, "%g", length);
    }
}

static void print_outline(Box box, FILE *out) {
    print_command('M', box.x, out);
    print_command(' ', box.y, out);
    print_command('h', box.width, out);
    print_command('v', box.height, out);
    print_command('h', -box.width, out);
    putc('z', out);
}

static void print_box(const Writer *writer, Box box, const char *attributes) {
    fputs("<path d='", writer->out);
    print_outline(box, writer->out);
    fprintf(writer->out, "'%s/>", attributes);
}

// Terminals draw blocks and lines themselves, so that they join up whatever the font.
static const char *arms_of(uint32_t character) {
    static const uint32_t lines[] = {U'─', U'│', U'┌', U'┐', U'└', U'┘', U'├', U'┤',
                                     U'┬', U'┴', U'┼', U'╭', U'╮', U'╰', U'╯'};
    static const char *const arms[] = {"lr",  "ud",  "rd",   "ld", "ru", "lu", "udr", "udl",
                                       "lrd", "lru", "lrud", "rd", "ld", "ru", "lu"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        if (lines[i] == character) {
            return arms[i];
        }
    }
    return NULL;
}

static void print_arms(const Writer *writer, const char *arms, Box room, const char *fill) {
    const double x = room.x + room.width / 2;
    const double y = room.y + room.height / 2;
    const double left = strchr(arms, 'l') ? room.x : x;
    const double right = strchr(arms, 'r') ? room.x + room.width : x + 1;
    const double top = strchr(arms, 'u') ? room.y : y;
    const double bottom = strchr(arms, 'd') ? room.y + room.height : y + 1;
    if (right - left > 1) {
        print_box(writer, (Box){left, y, right - left, 1}, fill);
    }
    if (bottom - top > 1) {
        print_box(writer, (Box){x, top, 1, bottom - top}, fill);
    }
}

static bool is_shade(uint32_t character) {
    return character >= U'░' && character <= U'▓';
}

static void print_dots(const Writer *writer, uint32_t character, Box room, const char *fill) {
    fputs("<path d='", writer->out);
    for (int side = 0; side < DOTS_ACROSS; side++) {
        for (int level = 0; level < DOTS_DOWN; level++) {
            if (braille_has_dot(character, side, level)) {
                const double x = room.x + 1 + side * room.width / DOTS_ACROSS;
                const double y = room.y + 1 + (DOTS_DOWN - 1 - level) * room.height / DOTS_DOWN;
                print_outline((Box){x, y, DOT_SIZE, DOT_SIZE}, writer->out);
            }
        }
    }
    fprintf(writer->out, "'%s/>", fill);
}

// Most of a chart is full cells. As dashed lines, a stretch of them is four strokes and not
// hundreds.
static void print_full_dots(const Writer *writer, Box room, Ink ink) {
    fputs("<path d='", writer->out);
    for (int level = 0; level < DOTS_DOWN; level++) {
        print_command('M', room.x + 1, writer->out);
        print_command(' ', room.y + 1 + level * room.height / DOTS_DOWN + DOT_SIZE / 2.0,
                      writer->out);
        print_command('h', room.width - 1, writer->out);
    }
    fprintf(writer->out, "' stroke='%s' stroke-width='%d' stroke-dasharray='%d %d'/>",
            ink.foreground == COLOUR_OWN ? "currentColor" : xterm_colour(ink.foreground).text,
            DOT_SIZE, DOT_SIZE, CELL_WIDTH / DOTS_ACROSS - DOT_SIZE);
}

bool is_drawn_as_shape(uint32_t character) {
    const bool is_block = (character >= U'▁' && character <= U'▏') || character == U'▖';
    return is_block || is_braille(character) || is_shade(character) || arms_of(character);
}

static void print_shape(const Writer *writer, uint32_t character, Box room, Ink ink) {
    const Label fill = fill_of(writer, ink, false);
    if (character >= U'▁' && character <= U'█') {
        const double height = (character - U'▀') * room.height / 8;
        print_box(writer, (Box){room.x, room.y + room.height - height, room.width, height},
                  fill.text);
    } else if (character > U'█' && character <= U'▏') {
        room.width = (U'▐' - character) * room.width / 8;
        print_box(writer, room, fill.text);
    } else if (character == U'▖') {
        print_box(writer, (Box){room.x, room.y + room.height / 2, room.width / 2, room.height / 2},
                  fill.text);
    } else if (character == U'⣿') {
        print_full_dots(writer, room, ink);
    } else if (is_braille(character)) {
        print_dots(writer, character, room, fill.text);
    } else if (is_shade(character)) {
        print_box(writer, room,
                  label_of("%s opacity='%g'", fill.text, (character - U'▐') / 4.0).text);
    } else {
        // Snapped to pixels, a thin line can vanish from a picture that is scaled down.
        print_arms(writer, arms_of(character), room,
                   label_of("%s shape-rendering='auto'", fill.text).text);
    }
}

static bool is_letter(uint32_t character) {
    return character > ' ' && character < 0x7F;
}

// A word, a stretch of one shape or a wide character is drawn as one.
static bool runs_on(uint32_t first, uint32_t next) {
    const bool stretches = first == ' ' || first == U'─' || first == U'⣿' || is_shade(first) ||
                           (first >= U'▁' && first <= U'█');
    return next == 0 || (is_letter(first) && is_letter(next)) || (stretches && next == first);
}

static void print_run(const Writer *writer, int start, int count) {
    const CanvasCell *cells = &writer->canvas->cells[start];
    const Ink ink = ink_at(writer, start);
    const int column = start % writer->canvas->width;
    const int row = start / writer->canvas->width;
    const Box room = {MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT, count * CELL_WIDTH,
                      CELL_HEIGHT};
    if (ink.is_reversed || ink.background != COLOUR_OWN) {
        print_box(writer, room, fill_of(writer, ink, true).text);
    }
    if (is_drawn_as_shape(cells->character)) {
        print_shape(writer, cells->character, room, ink);
        return;
    }
    if (cells->character <= ' ' || !writer->has_words) {
        return;
    }
    fprintf(writer->out, "<text x='%g' y='%g' textLength='%g'%s%s>", room.x, room.y + BASELINE,
            room.width, fill_of(writer, ink, false).text, ink.is_bold ? " font-weight='bold'" : "");
    for (const CanvasCell *cell = cells; cell < cells + count; cell++) {
        markup_print_cell(cell, writer->out);
    }
    fputs("</text>", writer->out);
}

static void print_row(const Writer *writer, int row) {
    const Canvas *canvas = writer->canvas;
    const int end = (row + 1) * canvas->width;
    for (int start = row * canvas->width, next = start; start < end; start = next) {
        do {
            next++;
        } while (next < end && same_ink(ink_at(writer, start), ink_at(writer, next)) &&
                 runs_on(canvas->cells[start].character, canvas->cells[next].character));
        print_run(writer, start, next - start);
    }
}

void canvas_print_row_shapes(const Canvas *canvas, int row, FILE *out) {
    fprintf(out, "<svg viewBox='%d %d %d %d' preserveAspectRatio='none' aria-hidden='true'>",
            MARGIN, MARGIN + row * CELL_HEIGHT, canvas->width * CELL_WIDTH, CELL_HEIGHT);
    print_row(&(Writer){.canvas = canvas, .out = out}, row);
    fputs("</svg>", out);
}

void canvas_print_svg(const Canvas *canvas, const Ink *inks, Paper paper, FILE *out) {
    const Writer writer = {
        .canvas = canvas, .inks = inks, .paper = paper, .has_words = true, .out = out};
    const int width = canvas->width * CELL_WIDTH + 2 * MARGIN;
    const int height = canvas->height * CELL_HEIGHT + 2 * MARGIN;
    fprintf(out,
            "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
            "font-family='DejaVu Sans Mono,Menlo,Consolas,monospace' font-size='16.6' color='%s' "
            "fill='currentColor' shape-rendering='crispEdges'>\n",
            width, height, width, height, PAPER_COLOURS[paper == PAPER_DARK]);
    print_box(&writer, (Box){0, 0, width, height}, fill_of(&writer, ink_of(ROLE_TEXT), true).text);
    for (int row = 0; row < canvas->height; row++) {
        print_row(&writer, row);
        putc('\n', out);
    }
    fputs("</svg>\n", out);
}

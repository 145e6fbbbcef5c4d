#include "ui/web/markup.h"

#include <string.h>

#include "ui/answers/picture/svg.h"
#include "ui/answers/text/printed.h"

enum { LAST_ASCII = 0x7E };

// Only these are sure to be one cell wide in the page's font.
static bool is_plain(const CanvasCell *cell) {
    return cell->character >= ' ' && cell->character <= LAST_ASCII && !cell->marks[0];
}

// Any other character has a box of its own, so that no font can push the rest of its row aside.
static bool runs_on(const CanvasCell *first, const CanvasCell *next) {
    const bool is_second_half = next->character == 0;
    const bool are_plain = is_plain(first) && is_plain(next) && first->role == next->role;
    const bool are_shapes =
        is_drawn_as_shape(first->character) && is_drawn_as_shape(next->character);
    return are_plain || are_shapes || (is_second_half && !is_plain(first));
}

static void print_ink(Ink ink, FILE *out) {
    if (ink.is_reversed) {
        fputs("color:var(--paper);", out);
    } else if (ink.foreground != COLOUR_OWN) {
        fprintf(out, "color:%s;", xterm_colour(ink.foreground).text);
    }
    if (ink.is_bold) {
        fputs("font-weight:bold;", out);
    }
}

static void print_run(const CanvasCell *cells, int count, FILE *out) {
    if (is_drawn_as_shape(cells->character)) {
        fprintf(out, "<span class='box shape' style='--cells:%d'>", count);
    } else {
        fputs(is_plain(cells) ? "<span style='"
                              : label_of("<span class='box' style='--cells:%d;", count).text,
              out);
        print_ink(ink_of(cells->role), out);
        fputs("'>", out);
    }
    for (const CanvasCell *cell = cells; cell < cells + count; cell++) {
        markup_print_cell(cell, out);
    }
    fputs("</span>", out);
}

static void print_row(const Canvas *canvas, int row, FILE *out) {
    const CanvasCell *cells = &canvas->cells[row * canvas->width];
    canvas_print_row_shapes(canvas, row, out);
    for (int start = 0, next = 0; start < canvas->width; start = next) {
        do {
            next++;
        } while (next < canvas->width && runs_on(&cells[start], &cells[next]));
        print_run(&cells[start], next - start, out);
    }
}

char *markup_of_changes(const Canvas *canvas, Canvas *shown) {
    const bool is_resized = canvas->width != shown->width || canvas->height != shown->height;
    if (is_resized) {
        canvas_reset(shown, canvas->width, canvas->height);
    }
    const size_t row_size = (size_t)canvas->width * sizeof(CanvasCell);
    Printed markup;
    FILE *out = printed_begin(&markup);
    for (int row = 0; row < canvas->height; row++) {
        const CanvasCell *cells = &canvas->cells[row * canvas->width];
        CanvasCell *shown_cells = &shown->cells[row * canvas->width];
        fputs(row > 0 ? "\n" : "", out);
        if (is_resized || memcmp(cells, shown_cells, row_size) != 0) {
            print_row(canvas, row, out);
            memcpy(shown_cells, cells, row_size);
        }
    }
    return printed_end(&markup);
}

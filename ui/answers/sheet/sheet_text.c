// A sheet as plain text, laid out by the same code that draws it.
#include <limits.h>

#include "ui/answers/sheet/sheet.h"
#include "ui/answers/text/line_breaks.h"

static void print_character(uint32_t character, Charset charset, FILE *out) {
    char bytes[UTF8_MAX_BYTES];
    const size_t length = utf8_encode(glyph_in(charset, character), bytes);
    for (size_t i = 0; i < length; i++) {
        putc(bytes[i], out);
    }
}

static void print_canvas_line(const Canvas *canvas, Charset charset, FILE *out) {
    int end = canvas->width;
    while (end > 0 && canvas->cells[end - 1].character == ' ') {
        end--;
    }
    for (const CanvasCell *cell = canvas->cells; cell < canvas->cells + end; cell++) {
        if (cell->character || charset == CHARSET_ASCII) {
            print_character(cell->character ? cell->character : '?', charset, out);
        }
        for (int i = 0; i < CELL_MARKS && cell->marks[i] && charset != CHARSET_ASCII; i++) {
            print_character(cell->marks[i], charset, out);
        }
    }
    putc('\n', out);
}

static void print_word(Slice word, Charset charset, FILE *out) {
    while (word.length > 0) {
        const uint32_t character = utf8_take(&word);
        print_character(character_is_control(character) ? REPLACEMENT_CHARACTER : character,
                        charset, out);
    }
}

static int slice_width(Slice text) {
    int width = 0;
    while (text.length > 0) {
        width += glyph_width(utf8_take(&text));
    }
    return width;
}

static void print_paragraph(const char *text, int indent, TextStyle style, FILE *out) {
    Slice lines = slice_of(text);
    for (Slice line; slice_take_part(&lines, '\n', &line);) {
        int x = -1;
        const char *end = line.start + line.length;
        for (Slice word; slice_take_part(&line, ' ', &word);) {
            const Slice unbroken = {
                word.start, unbroken_length((Slice){word.start, (size_t)(end - word.start)})};
            const bool wraps = x > 0 && x + 1 + slice_width(unbroken) > style.width - indent;
            fprintf(out, "%s%*s", wraps ? "\n" : "", wraps || x < 0 ? indent : 1, "");
            x = (wraps ? 0 : x + 1) + slice_width(word);
            print_word(word, style.charset, out);
        }
        putc('\n', out);
    }
}

// Wide enough for every column, with the bars given what is left of the style's width.
static int room_for(const Table *table, TextStyle style) {
    const TableLayout widest = table_layout(table, INT_MAX, style.digits);
    int room = widest.total;
    for (int column = 0; column < table->column_count; column++) {
        room -=
            table->columns[column].kind == COLUMN_BAR ? max_int(0, widest.width[column] - 12) : 0;
    }
    return max_int(room, style.width);
}

// Parts line up because the first ones are measured before any is printed.
static TableLayout shared_layout(const SheetBlock *block, TextStyle style) {
    enum { MOST_MEASURED = 400 };
    Table *table = block->table;
    TableLayout widest = {.total = 0};
    for (int part = 0; part < MOST_MEASURED && sheet_block_load(block, part); part++) {
        for (int column = 0; column < table->column_count; column++) {
            Column *about = &table->columns[column];
            about->least_width = max_int(about->least_width, widest.width[column]);
        }
        widest = table_layout(table, room_for(table, style), style.digits);
    }
    return widest;
}

static void print_table(const SheetBlock *block, TextStyle style, FILE *out) {
    const Table *table = block->table;
    if (table->title[0]) {
        print_paragraph(table->title, 0, style, out);
    }
    const TableLayout layout = shared_layout(block, style);
    Canvas canvas = {.digits = style.digits};
    for (int part = 0; !ferror(out) && sheet_block_load(block, part); part++) {
        const int first = part == 0 && table_has_header(table) ? TABLE_HEADER : 0;
        for (int row = first; row < table->row_count; row++) {
            table_draw_line(canvas_reset(&canvas, layout.total, 1), table, &layout, row);
            print_canvas_line(&canvas, style.charset, out);
        }
    }
    canvas_free(&canvas);
}

void sheet_print(const Sheet *sheet, TextStyle style, FILE *out) {
    for (int i = 0; i < sheet->count; i++) {
        const SheetBlock *block = &sheet->blocks[i];
        fputs(i > 0 && (block->table || block[-1].table) ? "\n" : "", out);
        if (block->table) {
            print_table(block, style, out);
        } else {
            print_paragraph(block->text, block->indent, style, out);
        }
    }
}

// A picture in a sheet: a table of one column, which keeps its spaces.
#include <stdlib.h>

#include "ui/answers/sheet/sheet.h"

static bool is_blank_line(const Canvas *canvas, int y) {
    bool is_blank = true;
    for (int x = 0; x < canvas->width; x++) {
        is_blank = is_blank && canvas->cells[y * canvas->width + x].character == ' ';
    }
    return is_blank;
}

void sheet_picture(Sheet *sheet, const Canvas *canvas) {
    Table *table = sheet_table(sheet, "%s", "");
    table_column(table, "", COLUMN_LEFT);
    int end = canvas->height;
    while (end > 0 && is_blank_line(canvas, end - 1)) {
        end--;
    }
    char *line = allocate((size_t)canvas->width + 1, UTF8_MAX_BYTES);
    for (int y = 0; y < end; y++) {
        size_t length = 0;
        for (int x = 0; x < canvas->width; x++) {
            const uint32_t character = canvas->cells[y * canvas->width + x].character;
            length += character ? utf8_encode(character, line + length) : 0;
        }
        line[length] = '\0';
        table_row(table);
        table_text(table, "%s", line);
    }
    free(line);
}

#include <math.h>
#include <string.h>

#include "model/base/js_number.h"
#include "ui/answers/sheet/sheet.h"

static void print_text(const char *text, FILE *out) {
    // A spreadsheet would run a bakery named "=SUM(...)"; an apostrophe keeps it text.
    const char first = text[strspn(text, " ")];
    const bool like_formula = first && strchr("=+-@\t\r", first);
    const bool quoted = like_formula || strpbrk(text, ",;\"\r\n");
    fputs(like_formula ? "\"'" : quoted ? "\"" : "", out);
    for (const char *at = text; *at; at++) {
        fputs(*at == '"' ? "\"" : "", out);
        putc(*at, out);
    }
    fputs(quoted ? "\"" : "", out);
}

static void print_cell(const Cell *cell, FILE *out) {
    if (cell->kind == CELL_TEXT) {
        print_text(cell->text ? cell->text : "", out);
    } else if (isfinite(cell->value)) {
        fputs(js_number(cell->value).text, out);
    }
}

void table_print_csv(const Table *table, bool with_header, FILE *out) {
    for (int row = with_header ? -1 : 0; row < table->row_count; row++) {
        const char *separator = "";
        for (int column = 0; column < table->column_count; column++) {
            if (table->columns[column].kind == COLUMN_BAR) {
                continue;
            }
            fputs(separator, out);
            separator = ",";
            if (row < 0) {
                print_text(table->columns[column].title, out);
            } else {
                print_cell(table_cell(table, row, column), out);
            }
        }
        fputs("\r\n", out);
    }
}

void sheet_print_csv(const Sheet *sheet, FILE *out) {
    const char *separator = "";
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->blocks[i].table) {
            fputs(separator, out);
            separator = "\r\n";
            table_print_csv(sheet->blocks[i].table, true, out);
        }
    }
}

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

typedef struct {
    FILE *out;
    int printed; // values of this line
} Line;

static void print_value(void *context, const char *text, double number) {
    Line *line = context;
    fputs(line->printed ? "," : "", line->out);
    line->printed++;
    if (text) {
        print_text(text, line->out);
    } else if (isfinite(number)) {
        fputs(js_number(number).text, line->out);
    }
}

static void print_table(const SheetBlock *block, FILE *out) {
    for (int part = 0; !ferror(out) && sheet_block_load(block, part); part++) {
        for (int row = part == 0 ? TABLE_HEADER : 0; row < block->table->row_count; row++) {
            table_export_row(block->table, row, print_value, &(Line){out, 0});
            fputs("\r\n", out);
        }
    }
}

void sheet_print_csv(const Sheet *sheet, FILE *out) {
    const char *separator = "";
    for (int i = 0; i < sheet->count; i++) {
        if (sheet->blocks[i].table) {
            fputs(separator, out);
            separator = "\r\n";
            print_table(&sheet->blocks[i], out);
        }
    }
}

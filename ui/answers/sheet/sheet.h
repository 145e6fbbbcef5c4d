// A report: tables and paragraphs in order. It is what a command prints and what `y` copies.
#pragma once

#include <stdio.h>

#include "ui/answers/sheet/table_layout.h"

typedef struct {
    Table *table; // or NULL for a paragraph
    char *text;
    Role role;
    int indent; // of a paragraph
    int hang;   // how much more its wrapped lines are indented
} SheetBlock;

// Starts zeroed: `Sheet sheet = {0};`
typedef struct {
    int count;
    SheetBlock *blocks;
} Sheet;

// Adds an empty table, which the sheet owns. Its title may be "".
PRINTF_LIKE(2) Table *sheet_table(Sheet *sheet, const char *title_format, ...);
// Adds a paragraph. It wraps at spaces; one long word, such as a plot, is never broken in text.
PRINTF_LIKE(2) SheetBlock *sheet_note(Sheet *sheet, const char *format, ...);
void sheet_free(Sheet *sheet);

typedef struct {
    Digits digits;
    Charset charset;
    int width; // paragraphs wrap and bars stretch to this; no table is cut
} TextStyle;

void sheet_print(const Sheet *sheet, TextStyle style, FILE *out);
// `with_header` is false for the later parts of a table that is printed in parts.
void table_print(const Table *table, TextStyle style, bool with_header, FILE *out);
// The tables alone, numbers in full, with a blank line between tables.
void sheet_print_csv(const Sheet *sheet, FILE *out);
void table_print_csv(const Table *table, bool with_header, FILE *out);

// A report: tables and paragraphs in order. It is what a command prints and what `y` copies.
#pragma once

#include <stdio.h>

#include "ui/answers/sheet/table_layout.h"

// A table too long to hold. Printing makes it a part at a time; anything else sees the first part.
typedef struct {
    int count;
    void (*fill)(const void *context, int part, Table *table); // its columns, and that part's rows
    const void *context;                                       // must outlive the sheet
} TableParts;

typedef struct {
    TableParts parts;
    Table *table; // or NULL for a paragraph
    char *text;
    Role role;
    bool is_borrowed;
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
void sheet_long_table(Sheet *sheet, const char *title, TableParts parts);
// Makes the block's table hold this part. False past the last; a plain table has one.
bool sheet_block_load(const SheetBlock *block, int part);
// Adds a paragraph. It wraps at spaces; one long word, such as a plot, is never broken in text.
PRINTF_LIKE(2) SheetBlock *sheet_note(Sheet *sheet, const char *format, ...);
// Adds a copy of a picture, without its colours.
void sheet_picture(Sheet *sheet, const Canvas *canvas);
// Adds the blocks of another sheet, which must outlive this one.
void sheet_borrow(Sheet *sheet, const Sheet *other);
void sheet_free(Sheet *sheet);

typedef struct {
    Digits digits;
    Charset charset;
    int width; // paragraphs wrap and bars stretch to this; no table is cut
} TextStyle;

void sheet_print(const Sheet *sheet, TextStyle style, FILE *out);
// The tables alone, numbers in full, with a blank line between tables.
void sheet_print_csv(const Sheet *sheet, FILE *out);

// Tables and sheets that scroll.
#pragma once

#include "ui/answers/sheet/sheet.h"
#include "ui/explorer/draw/clicks.h"

// Where a scrolling list stands. Move it freely; drawing brings it back into range.
typedef struct {
    int row;
    int top;       // the first row on screen
    int column;    // the marked cell of the row
    Label heading; // of that column, as last drawn: help defines it
} Cursor;

void cursor_move(Cursor *cursor, int rows);
// Also moves across, within the columns `first` to `last`.
void cursor_move_across(Cursor *cursor, int columns, int rows, int first, int last);

// Clamps the cursor to `count` rows and scrolls so that it is among the `visible` ones.
void cursor_settle(Cursor *cursor, int count, int visible);

// With a cursor, the table scrolls, marks the row and takes clicks (a second click is Enter).
// With NULL, rows that do not fit are counted on the last line.
void table_draw(Area area, const Table *table, Cursor *cursor);
// Draws and frees the table, which suits tables that are made for one frame.
void table_show(Area area, Table *table, Cursor *cursor);
// A thumb in the cell to the right of `area`, which is a box's margin; nothing if all rows fit.
void draw_scrollbar(Area area, int top, int count);

// The lines that a sheet would take at the area's width.
int sheet_height(const Sheet *sheet, Area area);
// Draws from line `*top`, which it brings into range, with a scrollbar.
void sheet_draw(Area area, const Sheet *sheet, int *top);
// Draws and frees the sheet. With no `top` it starts at its first line.
void sheet_show(Area area, Sheet *sheet, int *top);

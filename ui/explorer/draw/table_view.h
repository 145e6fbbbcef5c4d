// Lays a table out in the room there is, and draws it with a cursor.
#pragma once

#include "ui/answers/sheet/table.h"

// Where a scrolling list stands. Move it freely; drawing brings it back into range.
typedef struct {
    int row;
    int top;    // the first row on screen
    int column; // the marked cell of the row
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
// "▲", "▼" or nothing, at one cell.
void draw_trend(Area area, int x, int y, int trend);

typedef struct {
    int x[TABLE_MAX_COLUMNS];
    int width[TABLE_MAX_COLUMNS]; // 0 for a column that was dropped
    int total;
} TableLayout;

enum { TABLE_HEADER = -1 };

TableLayout table_layout(const Table *table, int room, Digits digits);
bool table_has_header(const Table *table);
// The lines that the table takes, with its header.
int table_height(const Table *table);
// Draws one row, or TABLE_HEADER.
void table_draw_line(Area line, const Table *table, const TableLayout *layout, int row);

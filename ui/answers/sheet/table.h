// A table, built once and then drawn in a pane, printed by a command, copied or exported.
#pragma once

#include "ui/answers/picture/canvas.h"

enum { TABLE_MAX_COLUMNS = 24 };

typedef enum {
    COLUMN_LEFT,
    COLUMN_RIGHT,
    COLUMN_BAR, // takes what room is left; left out of CSV and JSON
} ColumnKind;

typedef struct {
    char title[48];
    ColumnKind kind;
    int least_width;
    int spare; // when room is short, the column with the highest goes first; 0 stays
} Column;

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_CHANCE, CELL_BAR } CellKind;

typedef struct {
    CellKind kind;
    Role role;
    char *text;   // NULL for a chance, which is spelled when shown, and for a bar
    double value; // what CSV and JSON get for a number or chance
    double mark;  // a bar's tick, if above 0
    int lead;     // cells at the start of the text that are lines of a tree
    int trend;    // 1 or -1 if the last change moved it
} Cell;

// Starts zeroed: `Table table = {0};`
typedef struct {
    int column_count;
    int row_count;
    bool has_trends; // leave room for the arrows
    char title[160];
    Column columns[TABLE_MAX_COLUMNS];
    Cell *cells;
    int row_capacity;
    int next_column;
} Table;

// Add all columns first. If no column has a title, the table has no header line.
Column *table_column(Table *table, const char *title, ColumnKind kind);
// Adds columns titled as in "Plant|>Chance|#": '>' marks a right-aligned one, '#' a bar.
void table_columns(Table *table, const char *titles);
// Starts a row. Its cells follow from left to right; missing ones are blank.
void table_row(Table *table);
// A cell's pointer holds until the next row is started.
PRINTF_LIKE(2) Cell *table_text(Table *table, const char *format, ...);
Cell *table_number(Table *table, double value, const char *shown);
// A number shown by format_count, and by format_number.
Cell *table_count(Table *table, double count);
Cell *table_amount(Table *table, double amount);
Cell *table_chance(Table *table, double chance);
Cell *table_bar(Table *table, double fraction);
// Gives every cell of the current row so far this role.
void table_row_role(Table *table, Role role);

Cell *table_cell(const Table *table, int row, int column);
// The cell as shown; `buffer` backs the text of a chance.
const char *cell_shown(const Cell *cell, Digits digits, Label *buffer);

// Marks the numbers that differ from `before`, the same table for an earlier scenario, and frees
// `before`. Rows are matched by their first cell and columns by their title.
void table_mark_changes(Table *table, Table *before);
// 1, -1, or 0 if the two are the same but for rounding.
int trend_of(double now, double before);
void table_free(Table *table);

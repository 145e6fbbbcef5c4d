// A table, built once and then drawn in a pane, printed by a command, copied or exported.
#pragma once

#include "ui/answers/picture/canvas.h"

enum { TABLE_MAX_COLUMNS = 24 };

typedef enum {
    COLUMN_LEFT,
    COLUMN_RIGHT,
    COLUMN_BAR, // takes what room is left; left out of CSV and JSON
} ColumnKind;

// What stands behind a column of words such as "4 h 20 min". An export adds it after the columns.
typedef enum { EXACT_NONE, EXACT_NUMBER, EXACT_SECONDS, EXACT_CLOCK, EXACT_RANGE } Exact;

typedef struct {
    char title[48];
    const char *csv_title; // if programs know it by another; else NULL
    ColumnKind kind;
    Exact exact;
    int id; // what it is about, for whoever holds a cursor on it
    int least_width;
    int spare; // when room is short, the column with the highest goes first; 0 stays
} Column;

typedef enum { CELL_TEXT, CELL_NUMBER, CELL_CHANCE, CELL_BAR, CELL_WORDED } CellKind;

typedef struct {
    CellKind kind;
    Role role;
    char *text;            // NULL for a chance, which is spelled when shown, and for a bar
    char csv_text[24];     // if programs know a text by another; else ""
    double value;          // what CSV and JSON get for a number or chance
    double mark;           // a bar's tick, if above 0; a range's upper end
    int id;                // of the row, in its first cell
    int lead;              // cells at the start of the text that are lines of a tree
    double was;            // a bar's share before the last change
    Preference preference; // of the row, in its first cell
    int trend;             // 1 or -1 if the last change moved it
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
// The same for a row about something: an effect, a plant. table_row_id gives it back.
void table_row_for(Table *table, int id);
// A row past the end counts as the last.
int table_row_id(const Table *table, int row);
// A cell's pointer holds until the next row is started.
PRINTF_LIKE(2) Cell *table_text(Table *table, const char *format, ...);
Cell *table_number(Table *table, double value, const char *shown);
// A number shown by format_count, by format_number, and by format_cookies.
Cell *table_count(Table *table, double count);
Cell *table_amount(Table *table, double amount);
Cell *table_cookies(Table *table, double cookies);
Cell *table_chance(Table *table, double chance);
Cell *table_bar(Table *table, double fraction);
// Words that are exported as they stand, and again as what they stand for.
Cell *table_worded(Table *table, Exact exact, double value, const char *shown);
Cell *table_duration(Table *table, double seconds);
Cell *table_clock(Table *table, double ms, int64_t now);
// Gives every cell of the current row so far this role.
void table_row_role(Table *table, Role role);

// Says which way the figures of the current row should move. Without it, more is better.
void table_row_prefers(Table *table, Preference preference);

Cell *table_cell(const Table *table, int row, int column);
// The cell as shown; `buffer` backs the text of a chance.
const char *cell_shown(const Cell *cell, Digits digits, Label *buffer);

// Marks the numbers that differ from `before`, the same table for an earlier scenario, and frees
// `before`. Rows are matched by their first cell and columns by their title.
void table_mark_changes(Table *table, Table *before);
// Green for the better, red for the worse.
Role change_role(int trend, Preference preference);
// 1, -1, or 0 if the two are the same but for rounding.
int trend_of(double now, double before);
void table_free(Table *table);

// Takes a value of an export: `text`, or with NULL `number`.
typedef void ExportSink(void *context, const char *text, double number);
// Gives a row's values, or with -1 the titles: every column but the bars, then the exact ones.
void table_export_row(const Table *table, int row, ExportSink *sink, void *context);

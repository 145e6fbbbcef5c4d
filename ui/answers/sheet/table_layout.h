// Lays a table out in the room there is, and draws its lines.
#pragma once

#include "ui/answers/sheet/table.h"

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
// The same, with one column marked.
void table_draw_row(Area line, const Table *table, const TableLayout *layout, int row,
                    int selected);
// Rows that do not fit are counted on the last line.
void table_paint(Area area, const Table *table);

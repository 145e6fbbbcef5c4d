#include "ui/explorer/draw/table_view.h"

#include <limits.h>

#include "ui/explorer/draw/charts.h"

enum {
    COLUMN_GAP = 2,
    LEAST_BAR = 5,
    LONGEST_BAR = 48,
    LEAST_TEXT = 8,
    LEAST_DIGITS = 12,
    CURSOR_WIDTH = 2
};

void cursor_move(Cursor *cursor, int rows) {
    cursor->row = clamp_int(cursor->row + rows, 0, INT_MAX / 2);
}

void cursor_move_across(Cursor *cursor, int columns, int rows, int first, int last) {
    cursor_move(cursor, rows);
    cursor->column = clamp_int(cursor->column + columns, first, last);
}

void cursor_settle(Cursor *cursor, int count, int visible) {
    cursor->row = clamp_int(cursor->row, 0, count - 1);
    cursor->top = clamp_int(cursor->top, cursor->row - max_int(1, visible) + 1, cursor->row);
    cursor->top = clamp_int(cursor->top, 0, count - visible);
}

bool table_has_header(const Table *table) {
    for (int column = 0; column < table->column_count; column++) {
        if (table->columns[column].title[0]) {
            return true;
        }
    }
    return false;
}

int table_height(const Table *table) {
    return table->row_count + table_has_header(table);
}

static int natural_width(const Table *table, int column, Digits digits) {
    const Column *about = &table->columns[column];
    int width = max_int(about->least_width, text_width(about->title));
    for (int row = 0; row < table->row_count; row++) {
        Label buffer;
        width =
            max_int(width, text_width(cell_shown(table_cell(table, row, column), digits, &buffer)));
    }
    return about->kind == COLUMN_BAR ? max_int(width, LEAST_BAR) : width;
}

// An arrow stands in the gap after its number, so arrows never move the columns.
static void place_columns(const Table *table, TableLayout *layout) {
    int x = 0;
    layout->total = 0;
    for (int column = 0; column < table->column_count; column++) {
        layout->x[column] = x;
        if (layout->width[column] > 0) {
            const bool arrow = table->has_trends && table->columns[column].kind == COLUMN_RIGHT;
            layout->total = x + layout->width[column] + arrow;
            x += layout->width[column] + COLUMN_GAP;
        }
    }
}

static bool drop_spare_column(const Table *table, TableLayout *layout) {
    int dropped = -1;
    int highest = 1;
    for (int column = 0; column < table->column_count; column++) {
        const Column *about = &table->columns[column];
        const int spare = about->kind == COLUMN_BAR && about->spare == 0 ? 1 : about->spare;
        if (layout->width[column] > 0 && spare >= highest) {
            dropped = column;
            highest = spare;
        }
    }
    if (dropped >= 0) {
        layout->width[dropped] = 0;
    }
    return dropped >= 0;
}

// Every digit of a chance can make it as long as a text, and then it gives some up too.
static bool narrow_widest(const Table *table, TableLayout *layout, Digits digits) {
    int *widest = NULL;
    for (int column = 0; column < table->column_count; column++) {
        const bool is_long_number = digits == DIGITS_ALL && layout->width[column] > LEAST_DIGITS;
        if ((table->columns[column].kind == COLUMN_LEFT || is_long_number) &&
            layout->width[column] > (widest ? *widest : LEAST_TEXT)) {
            widest = &layout->width[column];
        }
    }
    if (widest) {
        (*widest)--;
    }
    return widest != NULL;
}

static void widen_bars(const Table *table, TableLayout *layout, int room) {
    int bars = 0;
    for (int column = 0; column < table->column_count; column++) {
        bars += table->columns[column].kind == COLUMN_BAR && layout->width[column] > 0;
    }
    const int extra = max_int(0, room - layout->total) / max_int(1, bars);
    for (int column = 0; column < table->column_count; column++) {
        if (table->columns[column].kind == COLUMN_BAR && layout->width[column] > 0) {
            layout->width[column] = min_int(LONGEST_BAR, layout->width[column] + extra);
        }
    }
}

TableLayout table_layout(const Table *table, int room, Digits digits) {
    TableLayout layout = {.total = 0};
    for (int column = 0; column < table->column_count; column++) {
        layout.width[column] = natural_width(table, column, digits);
    }
    place_columns(table, &layout);
    while (layout.total > room &&
           (drop_spare_column(table, &layout) || narrow_widest(table, &layout, digits))) {
        place_columns(table, &layout);
    }
    widen_bars(table, &layout, room);
    place_columns(table, &layout);
    return layout;
}

void draw_trend(Area area, int x, int y, int trend) {
    if (trend != 0) {
        area_put(area, x, y, trend > 0 ? U'▲' : U'▼', trend > 0 ? ROLE_GOOD : ROLE_BAD);
    }
}

static void draw_cell(Area room, const Column *column, const Cell *cell, Role role) {
    Label buffer;
    const char *text = cell ? cell_shown(cell, room.canvas->digits, &buffer) : column->title;
    // Cutting a number short would lose its exponent, so it is rounded instead.
    for (int digits = 16;
         cell && cell->kind == CELL_CHANCE && digits > 0 && text_width(text) > room.width;
         digits--) {
        buffer = label_of("%.*g", digits, cell->value);
    }
    if (role >= ROLE_HEAT_1) {
        area_fill(room, ' ', role);
    }
    if (cell && cell->kind == CELL_BAR) {
        draw_bar(room, cell->value, role);
        if (cell->mark > 0) {
            draw_bar_mark(room, cell->mark);
        }
    } else if (column->kind == COLUMN_RIGHT) {
        area_text_right(room, room.width, 0, role, text);
    } else {
        area_text(room, 0, 0, role, text);
    }
    Slice rest = slice_of(text);
    for (int x = 0; cell && x < cell->lead; x++) {
        area_put(room, x, 0, utf8_take(&rest), ROLE_BORDER);
    }
}

static void draw_row(Area line, const Table *table, const TableLayout *layout, int row,
                     int selected) {
    if (row != TABLE_HEADER && table_cell(table, row, 0)->role >= ROLE_HEAT_1) {
        area_fill(area_part(line, 0, 0, layout->total, 1), ' ', table_cell(table, row, 0)->role);
    }
    for (int column = 0; column < table->column_count; column++) {
        const Cell *cell = row == TABLE_HEADER ? NULL : table_cell(table, row, column);
        const Role role = !cell ? ROLE_DIM : column == selected ? ROLE_SELECTED : cell->role;
        if (layout->width[column] > 0) {
            draw_cell(area_part(line, layout->x[column], 0, layout->width[column], 1),
                      &table->columns[column], cell, role);
            draw_trend(line, layout->x[column] + layout->width[column], 0, cell ? cell->trend : 0);
        }
    }
}

void table_draw_line(Area line, const Table *table, const TableLayout *layout, int row) {
    draw_row(line, table, layout, row, -1);
}

void draw_scrollbar(Area area, int top, int count) {
    const int hidden = count - area.height;
    if (hidden <= 0 || area.height == 0 || area.x + area.width >= area.canvas->width) {
        return;
    }
    const Area track = {area.canvas, area.x + area.width, area.y, 1, area.height};
    const int length = max_int(1, area.height * area.height / max_int(1, count));
    const int start = (int)((int64_t)top * (area.height - length) / hidden);
    area_fill(area_part(track, 0, start, 1, length), U'▐', ROLE_BORDER);
}

static void draw_with_cursor(Area area, const Table *table, const TableLayout *layout,
                             Cursor *cursor) {
    cursor_settle(cursor, table->row_count, area.height);
    for (int y = 0; y < area.height && cursor->top + y < table->row_count; y++) {
        const int row = cursor->top + y;
        Area line = area_line(area, y);
        area_on_click(line, (Click){.cursor = {&cursor->row}, .value = {row}, .key = PRESS_ENTER});
        area_text(area_take_left(&line, CURSOR_WIDTH), 0, 0, ROLE_TEXT,
                  row == cursor->row ? "▸" : "");
        draw_row(line, table, layout, row, row == cursor->row ? cursor->column : -1);
    }
    draw_scrollbar(area, cursor->top, table->row_count);
}

void table_draw(Area area, const Table *table, Cursor *cursor) {
    const int indent = cursor ? CURSOR_WIDTH : 0;
    const TableLayout layout = table_layout(table, area.width - indent, area.canvas->digits);
    if (table_has_header(table)) {
        const Area header = area_take_top(&area, 1);
        table_draw_line(area_part(header, indent, 0, header.width, 1), table, &layout,
                        TABLE_HEADER);
    }
    if (cursor) {
        draw_with_cursor(area, table, &layout, cursor);
        return;
    }
    const int shown = table->row_count > area.height ? area.height - 1 : table->row_count;
    for (int row = 0; row < shown; row++) {
        table_draw_line(area_line(area, row), table, &layout, row);
    }
    if (shown < table->row_count) {
        area_print(area, 0, shown, ROLE_DIM, "and %d more", table->row_count - shown);
    }
}

void table_show(Area area, Table *table, Cursor *cursor) {
    table_draw(area, table, cursor);
    table_free(table);
}

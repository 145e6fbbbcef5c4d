#include "ui/explorer/draw/table_view.h"

#include <limits.h>

enum { CURSOR_WIDTH = 2 };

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
    cursor->heading =
        label_of("%s", table->columns[clamp_int(cursor->column, 0, table->column_count - 1)].title);
    for (int y = 0; y < area.height && cursor->top + y < table->row_count; y++) {
        const int row = cursor->top + y;
        Area line = area_line(area, y);
        area_on_click(line, (Click){.cursor = {&cursor->row}, .value = {row}, .key = PRESS_ENTER});
        area_text(area_take_left(&line, CURSOR_WIDTH), 0, 0, ROLE_TEXT,
                  row == cursor->row ? "▸" : "");
        table_draw_row(line, table, layout, row, row == cursor->row ? cursor->column : -1);
    }
    draw_scrollbar(area, cursor->top, table->row_count);
}

void table_draw(Area area, const Table *table, Cursor *cursor) {
    if (!cursor) {
        table_paint(area, table);
        return;
    }
    const TableLayout layout = table_layout(table, area.width - CURSOR_WIDTH, area.canvas->digits);
    if (table_has_header(table)) {
        const Area header = area_take_top(&area, 1);
        table_draw_line(area_part(header, CURSOR_WIDTH, 0, header.width, 1), table, &layout,
                        TABLE_HEADER);
    }
    draw_with_cursor(area, table, &layout, cursor);
}

void table_show(Area area, Table *table, Cursor *cursor) {
    table_draw(area, table, cursor);
    table_free(table);
}

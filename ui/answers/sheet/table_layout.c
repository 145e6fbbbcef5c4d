#include "ui/answers/sheet/table_layout.h"

#include "ui/answers/picture/bars.h"

enum { COLUMN_GAP = 2, LEAST_BAR = 5, LONGEST_BAR = 48, LEAST_TEXT = 8, LEAST_DIGITS = 12 };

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
        draw_changed_bar(room, cell->value, cell->trend ? cell->was : cell->value, role);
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

void table_draw_row(Area line, const Table *table, const TableLayout *layout, int row,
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
            if (cell && cell->trend != 0 && cell->kind != CELL_BAR) {
                const Preference preference = table_cell(table, row, 0)->preference;
                area_put(line, layout->x[column] + layout->width[column], 0,
                         cell->trend > 0 ? U'▲' : U'▼', change_role(cell->trend, preference));
            }
        }
    }
}

void table_draw_line(Area line, const Table *table, const TableLayout *layout, int row) {
    table_draw_row(line, table, layout, row, -1);
}

void table_paint(Area area, const Table *table) {
    const TableLayout layout = table_layout(table, area.width, area.canvas->digits);
    if (table_has_header(table)) {
        table_draw_line(area_take_top(&area, 1), table, &layout, TABLE_HEADER);
    }
    const int shown = table->row_count > area.height ? area.height - 1 : table->row_count;
    for (int row = 0; row < shown; row++) {
        table_draw_line(area_line(area, row), table, &layout, row);
    }
    if (shown < table->row_count) {
        area_print(area, 0, shown, ROLE_DIM, "and %d more", table->row_count - shown);
    }
}

#include "ui/explorer/draw/matrix.h"

#include <string.h>

#include "ui/answers/picture/bars.h"
#include "ui/explorer/draw/widgets.h"

enum {
    NAME_WIDTH = 20,   // with the row's number
    NARROW_COLUMN = 4, // "8.4", and a gap
    NAMED_COLUMN = 9,  // from here on a column has its name over it, and not its number
};

typedef struct {
    const Table *table;
    const Cursor *cursor; // may be NULL
    int first;            // column on show
    int count;
    bool has_names;
} Matrix;

// In percent, without the sign.
static Label figure_of(double chance) {
    Label figure = format_percent(chance, ROUGHLY);
    figure.text[strcspn(figure.text, "%")] = '\0';
    if (chance < 0.0005) {
        return label_of("·");
    }
    return chance < 0.00995 ? label_of("%.1f", chance * 100) : figure;
}

static void draw_heading(Area room, const Matrix *matrix, int column) {
    const Role role = matrix->cursor && matrix->cursor->column == column ? ROLE_KEY : ROLE_DIM;
    const char *title = matrix->table->columns[column].title;
    const char *second = strchr(title, ' ');
    const Area lower = area_take_bottom(&room, 1);
    if (!matrix->has_names) {
        write_right(lower, role, "%d", column);
    } else if (second) {
        write_right(room, role, "%.*s", (int)(second - title), title);
        write_right(lower, role, "%s", second + 1);
    } else {
        write_right(lower, role, "%s", title);
    }
}

static Area cell_of(Area cells, const Matrix *matrix, int column) {
    Area cell = area_column(cells, column - matrix->first, matrix->count);
    area_take_left(&cell, 1);
    return cell;
}

static void draw_row(Area line, const Matrix *matrix, int row, Cursor *cursor) {
    const bool is_current = cursor && cursor->row == row;
    const Cell *name = table_cell(matrix->table, row, 0);
    Area names = area_take_left(&line, NAME_WIDTH);
    if (!matrix->has_names && row + 1 < matrix->table->column_count) {
        write_on(&names, ROLE_DIM, "%2d ", row + 1);
    }
    write_left(names, is_current ? ROLE_KEY : name->role, "%s", name->text);
    for (int column = matrix->first; column < matrix->first + matrix->count; column++) {
        const Area cell = cell_of(line, matrix, column);
        const double chance = table_cell(matrix->table, row, column)->value;
        const Role role =
            is_current && cursor->column == column ? ROLE_SELECTED : heat_role(&PICK_HEAT, chance);
        area_fill(cell, ' ', role);
        write_right(cell, role, "%s", figure_of(chance).text);
        if (cursor) {
            area_on_click(cell, (Click){.cursor = {&cursor->row, &cursor->column},
                                        .value = {row, column},
                                        .key = 'e'});
        }
    }
}

static void read_out(Area line, const Table *table, const Cursor *cursor) {
    const double chance = table_cell(table, cursor->row, cursor->column)->value;
    write_left(line, ROLE_TEXT, "After %s, the next is %s: %s",
               table_cell(table, cursor->row, 0)->text, table->columns[cursor->column].title,
               format_chance(chance, line.canvas->digits).text);
}

void matrix_draw(Area inside, const Table *table, Cursor *cursor) {
    const int columns = table->column_count - 1;
    if (columns < 1) {
        return;
    }
    Area legend = footnote_line(inside);
    write_on(&legend, ROLE_DIM, " In percent. Heat from ");
    draw_heat_legend(&legend, &PICK_HEAT);
    write_on(&legend, ROLE_DIM, " ");

    const int room = inside.width - NAME_WIDTH;
    Matrix matrix = {.table = table,
                     .cursor = cursor,
                     .first = 1,
                     .count = clamp_int(room / NARROW_COLUMN, 1, columns)};
    matrix.has_names = room / matrix.count >= NAMED_COLUMN;
    Area header = area_take_top(&inside, matrix.has_names ? 2 : 1);
    int top = 0;
    if (cursor) {
        const Area reading = area_take_bottom(&inside, 1);
        cursor_settle(cursor, table->row_count, inside.height);
        cursor->column = clamp_int(cursor->column, 1, columns);
        // Columns turn a page at a time, so that most moves of the cursor redraw two cells only.
        matrix.first =
            1 + min_int((cursor->column - 1) / matrix.count * matrix.count, columns - matrix.count);
        top = cursor->top;
        read_out(reading, table, cursor);
    }
    write_left(area_take_left(&header, NAME_WIDTH), ROLE_DIM, "last ↓    next →");
    for (int column = matrix.first; column < matrix.first + matrix.count; column++) {
        draw_heading(cell_of(header, &matrix, column), &matrix, column);
    }
    for (int line = 0; line < inside.height && top + line < table->row_count; line++) {
        draw_row(area_line(inside, line), &matrix, top + line, cursor);
    }
    draw_scrollbar(inside, top, table->row_count);
}

#include "ui/explorer/draw/heat_map.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

#include "ui/answers/picture/charts.h"

enum { LEAST_CELL = 5, WIDEST_CELL = 13, LEAST_NAMES = 12 };

typedef struct {
    int names; // the width of the first column
    int cell;
    int first; // column on show
    int shown;
    double hottest;
} Grid;

// The first word if that fits; else the width is shared: "Click frenzy" becomes "CliF".
static Label abbreviate(const char *name, int width) {
    const int first_word = (int)strcspn(name, " ");
    const char *last_word = strrchr(name, ' ');
    Label label = label_of(
        "%.*s",
        width >= first_word + 5 || text_width(name) <= width ? width : min_int(width, first_word),
        name);
    if (last_word && first_word >= width && isalpha((unsigned char)last_word[1]) &&
        width < LEAST_CELL) {
        label = label_of("%.*s%c", width - 1, name, toupper((unsigned char)last_word[1]));
    }
    label.text[0] = (char)toupper((unsigned char)label.text[0]);
    return label;
}

// A first word that a neighbour has too tells nothing: "Cookie chain", "Cookie storm".
static const char *telling_part(const Table *table, int column) {
    const char *title = table->columns[column].title;
    const size_t first_word = strcspn(title, " ") + 1;
    for (int other = 1; title[first_word - 1] && other < table->column_count; other++) {
        if (other != column && strncmp(title, table->columns[other].title, first_word) == 0) {
            return title + first_word;
        }
    }
    return title;
}

static Grid grid_for(const Table *table, int width, int selected) {
    const int columns = max_int(1, table->column_count - 1);
    Grid grid = {.names = 0};
    for (int row = 0; row < table->row_count; row++) {
        grid.names = max_int(grid.names, text_width(table_cell(table, row, 0)->text) + 1);
        for (int column = 1; column < table->column_count; column++) {
            grid.hottest = fmax(grid.hottest, table_cell(table, row, column)->value);
        }
    }
    grid.names = min_int(grid.names, max_int(LEAST_NAMES, width - columns * LEAST_CELL));
    grid.cell = clamp_int((width - grid.names) / columns, LEAST_CELL, WIDEST_CELL);
    grid.shown = clamp_int((width - grid.names) / grid.cell, 1, columns);
    grid.first = clamp_int(selected - grid.shown / 2, 1, columns - grid.shown + 1);
    return grid;
}

static void draw_heat_cell(Area room, const Cell *cell, double hottest, bool selected) {
    const Role role = selected          ? ROLE_SELECTED
                      : cell->value > 0 ? heat_role(cell->value, hottest)
                                        : ROLE_DIM;
    area_fill(room, ' ', role);
    area_text_right(room, room.width - 1, 0, role,
                    cell->value > 0 ? format_percent_in(cell->value, room.width - 1).text : "·");
    if (cell->trend || selected) {
        area_put(room, room.width - 1, 0, selected ? U'◂' : cell->trend > 0 ? U'▲' : U'▼', role);
    }
}

static void draw_heat_row(Area line, const Table *table, const Grid *grid, int row,
                          Cursor *cursor) {
    const bool is_current = cursor && cursor->row == row;
    area_text(area_part(line, 0, 0, grid->names - 1, 1), 0, 0, is_current ? ROLE_KEY : ROLE_TEXT,
              table_cell(table, row, 0)->text);
    for (int i = 0; i < grid->shown; i++) {
        const int column = grid->first + i;
        const Area room = area_part(line, grid->names + i * grid->cell, 0, grid->cell, 1);
        Cell cell = *table_cell(table, row, column);
        cell.trend *=
            is_current || grid->cell > LEAST_CELL; // a tight grid full of arrows is unreadable
        draw_heat_cell(room, &cell, grid->hottest, is_current && cursor->column == column);
        if (cursor) {
            area_on_click(room, (Click){{&cursor->row, &cursor->column}, {row, column}, 'e'});
        }
    }
}

void heat_map_draw(Area area, const Table *table, Cursor *cursor) {
    if (table->column_count < 2) {
        return;
    }
    const Area header = area_take_top(&area, 1);
    if (cursor) {
        cursor_settle(cursor, table->row_count, area.height);
        cursor->column = clamp_int(cursor->column, 1, table->column_count - 1);
    }
    const Grid grid = grid_for(table, area.width, cursor ? cursor->column : 0);
    const int top = cursor ? cursor->top : 0;
    area_text(header, 0, 0, ROLE_DIM,
              grid.shown < table->column_count - 1 ? "← → for more" : table->columns[0].title);
    for (int i = 0; i < grid.shown; i++) {
        const Role role = cursor && cursor->column == grid.first + i ? ROLE_KEY : ROLE_DIM;
        area_text_right(header, grid.names + (i + 1) * grid.cell - 1, 0, role,
                        abbreviate(telling_part(table, grid.first + i), grid.cell - 1).text);
    }
    for (int y = 0; y < area.height && top + y < table->row_count; y++) {
        draw_heat_row(area_line(area, y), table, &grid, top + y, cursor);
    }
    draw_scrollbar(area, top, table->row_count);
}

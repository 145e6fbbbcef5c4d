#include "ui/explorer/draw/heat_map.h"

#include <math.h>
#include <string.h>

#include "ui/answers/picture/charts.h"

// A cell is a gap, its figure, and a place for a mark.
enum {
    CELL_MARGINS = 2,
    ROOMY_CELL = 11,
    WIDEST_HEADING = 12,
    WIDEST_CELL = 18,
    WIDEST_NAMES = 20
};

typedef struct {
    int names; // the width of the first column
    int widths[TABLE_MAX_COLUMNS];
    int first; // the columns on show
    int end;
    int row_height;
    double hottest;
} Grid;

// For a tight cell: a digit or two, down to a hundredth of a percent.
static Label figure_of(const Cell *cell) {
    const double percent = cell->value * 100;
    if (!(percent > 0)) {
        return label_of("·");
    }
    if (percent >= 99.5) {
        return format_percent_in(cell->value, 4);
    }
    return percent < 0.005 ? label_of("<0.01%%")
                           : label_of("%.*f%%", (percent < 9.95) + (percent < 0.095), percent);
}

typedef struct {
    Label lines[2];
} Heading;

// Split at the first space, or after it where that is more even: "Everything" over "must go".
static Heading heading_of(const char *title) {
    const char *split = strchr(title, ' ');
    for (const char *space = split; space; space = strchr(space + 1, ' ')) {
        split = (size_t)(space - title) <= strlen(title) / 2 ? space : split;
    }
    return split ? (Heading){{label_of("%.*s", (int)(split - title), title),
                              label_of("%s", split + 1)}}
                 : (Heading){{{""}, label_of("%s", title)}};
}

static int column_width(const Table *table, int column) {
    const Heading heading = heading_of(table->columns[column].title);
    const int words = max_int(text_width(heading.lines[0].text), text_width(heading.lines[1].text));
    int width = min_int(words, WIDEST_HEADING) + 1;
    for (int row = 0; row < table->row_count; row++) {
        width = max_int(width,
                        text_width(figure_of(table_cell(table, row, column)).text) + CELL_MARGINS);
    }
    return width;
}

// Columns turn a page at a time, so that most moves of the cursor redraw two cells only.
static void choose_columns(Grid *grid, int count, int room, int selected) {
    int used = 0;
    grid->first = 1;
    for (grid->end = 1; grid->end < count; grid->end++) {
        if (used > 0 && used + grid->widths[grid->end] > room) {
            if (grid->end > selected) {
                break;
            }
            grid->first = grid->end;
            used = 0;
        }
        used += grid->widths[grid->end];
    }
    while (grid->end == count && grid->first > 1 && used + grid->widths[grid->first - 1] <= room) {
        used += grid->widths[--grid->first];
    }
    const int extra = max_int(0, room - used) / max_int(1, grid->end - grid->first);
    for (int column = grid->first; column < grid->end; column++) {
        grid->widths[column] = min_int(WIDEST_CELL, grid->widths[column] + extra);
    }
}

static int names_width(const Table *table) {
    int width = text_width(table->columns[0].title);
    for (int row = 0; row < table->row_count; row++) {
        width = max_int(width, text_width(table_cell(table, row, 0)->text));
    }
    return min_int(width, WIDEST_NAMES);
}

static Grid grid_for(const Table *table, Area area, int selected) {
    Grid grid = {.names = names_width(table),
                 .row_height = area.height >= 2 * table->row_count ? 2 : 1};
    for (int row = 0; row < table->row_count; row++) {

        for (int column = 1; column < table->column_count; column++) {
            grid.hottest = fmax(grid.hottest, table_cell(table, row, column)->value);
        }
    }

    for (int column = 1; column < table->column_count; column++) {
        grid.widths[column] = column_width(table, column);
    }
    choose_columns(&grid, table->column_count, area.width - grid.names, selected);
    return grid;
}

// Small chances stay plain: the large ones stand out the more, and a toggle sends far fewer bytes.
static Role shade_of(double chance, double hottest) {
    return chance >= hottest / 8 ? heat_role(chance, hottest) : chance > 0 ? ROLE_TEXT : ROLE_DIM;
}

// The diagonal, where a thing follows itself, is in brackets and has no heat behind it.
static void draw_heat_cell(Area room, const Cell *cell, Role role, bool is_diagonal) {
    const bool is_roomy = room.width >= ROOMY_CELL && cell->value > 0;
    const Label figure =
        is_roomy ? format_percent_in(cell->value, room.width - CELL_MARGINS) : figure_of(cell);
    const int x = room.width - 1 - text_width(figure.text);
    area_fill(area_part(room, 1, 0, room.width, room.height), ' ', role);
    area_text(room, x, 0, role, figure.text);
    if (is_diagonal) {
        area_put(room, x - 1, 0, '[', role);
        area_put(room, room.width - 1, 0, ']', role);
    }
    if (role == ROLE_SELECTED) {
        area_put(room, room.width - 1, 0, U'◂', role);
    } else if (cell->trend && !is_diagonal) {
        area_put(room, room.width - 1, 0, cell->trend > 0 ? U'▲' : U'▼', role);
    }
}

static void draw_heat_row(Area line, const Table *table, const Grid *grid, int row,
                          Cursor *cursor) {
    const bool is_current = cursor && cursor->row == row;
    const char *name = table_cell(table, row, 0)->text;
    area_text(area_take_left(&line, grid->names), 0, 0, is_current ? ROLE_KEY : ROLE_TEXT, name);
    bool follows_heat = false;
    for (int column = grid->first; column < grid->end; column++) {
        const Area room = area_take_left(&line, grid->widths[column]);
        const bool is_diagonal = strcmp(name, table->columns[column].title) == 0;
        Cell cell = *table_cell(table, row, column);
        cell.trend *= grid->widths[column] >= ROOMY_CELL; // a tight grid of arrows is unreadable
        const Role role = is_current && cursor->column == column ? ROLE_SELECTED
                          : is_diagonal                          ? ROLE_GOLD
                                        : shade_of(cell.value, grid->hottest);
        const bool is_hot = role >= ROLE_HEAT_1 && role <= ROLE_HEAT_5;
        if (is_hot && follows_heat) { // a rule costs a terminal 15 bytes less than a gap
            area_fill(area_part(room, 0, 0, 1, room.height), U'│', role);
        }
        follows_heat = is_hot;
        draw_heat_cell(room, &cell, role, is_diagonal);
        if (cursor) {
            area_on_click(room, (Click){{&cursor->row, &cursor->column}, {row, column}, 'e'});
        }
    }
}

static void draw_headings(Area header, const Table *table, const Grid *grid, const Cursor *cursor) {
    const Area corner = area_take_left(&header, grid->names);
    const int hidden = table->column_count - 1 - (grid->end - grid->first);
    area_text(corner, 0, header.height - 1, ROLE_DIM, table->columns[0].title);
    if (hidden > 0) {
        area_print(corner, 0, 0, ROLE_KEY, "%s%d more%s", grid->first > 1 ? "← " : "", hidden,
                   grid->end < table->column_count ? " →" : "");
    }
    for (int column = grid->first; column < grid->end; column++) {
        Area room = area_take_left(&header, grid->widths[column]);
        const Heading heading = heading_of(table->columns[column].title);
        area_take_left(&room, 1);
        for (int y = 0; y < 2; y++) {
            const char *text = heading.lines[y].text;
            area_text(room, max_int(0, room.width - 1 - text_width(text)), y,
                      cursor && cursor->column == column ? ROLE_KEY : ROLE_DIM, text);
        }
    }
}

int heat_map_width(const Table *table) {
    int width = names_width(table);
    for (int column = 1; column < table->column_count; column++) {
        width += column_width(table, column);
    }
    return width;
}

void heat_map_draw(Area area, const Table *table, Cursor *cursor) {
    if (table->column_count < 2) {
        return;
    }
    const Area header = area_take_top(&area, 2);
    if (cursor) {
        cursor_settle(cursor, table->row_count, area.height);
        cursor->column = clamp_int(cursor->column, 1, table->column_count - 1);
        cursor->heading = label_of("%s", table->columns[cursor->column].title);
    }
    const Grid grid = grid_for(table, area, cursor ? cursor->column : 0);
    const int top = cursor ? cursor->top : 0;
    draw_headings(header, table, &grid, cursor);
    for (int i = 0; i < area.height && top + i < table->row_count; i++) {
        draw_heat_row(area_part(area, 0, i * grid.row_height, area.width, grid.row_height), table,
                      &grid, top + i, cursor);
    }
    draw_scrollbar(area, top, table->row_count);
}

#include "ui/answers/sheet/table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Column *table_column(Table *table, const char *title, ColumnKind kind) {
    if (table->column_count == TABLE_MAX_COLUMNS || table->row_count > 0) {
        abort();
    }
    Column *column = &table->columns[table->column_count];
    table->column_count++;
    *column = (Column){.kind = kind};
    TEXT_SET(column->title, "%s", title);
    return column;
}

void table_columns(Table *table, const char *titles) {
    Slice rest = slice_of(titles);
    for (Slice title; slice_take_part(&rest, '|', &title);) {
        const bool is_bar = title.length > 0 && title.start[0] == '#';
        const bool is_right = title.length > 0 && title.start[0] == '>';
        const int skipped = is_bar || is_right;
        table_column(table,
                     label_of("%.*s", (int)title.length - skipped, title.start + skipped).text,
                     is_bar     ? COLUMN_BAR
                     : is_right ? COLUMN_RIGHT
                                : COLUMN_LEFT);
    }
}

Cell *table_cell(const Table *table, int row, int column) {
    return &table->cells[(size_t)row * (size_t)table->column_count + (size_t)column];
}

void table_row(Table *table) {
    const size_t row_size = (size_t)table->column_count * sizeof(Cell);
    if (table->row_count == table->row_capacity) {
        table->row_capacity = 16 + 2 * table->row_capacity;
        table->cells = reallocate(table->cells, (size_t)table->row_capacity, row_size);
    }
    memset(table_cell(table, table->row_count, 0), 0, row_size);
    table->row_count++;
    table->next_column = 0;
}

void table_row_for(Table *table, int id) {
    table_row(table);
    table_cell(table, table->row_count - 1, 0)->id = id;
}

int table_row_id(const Table *table, int row) {
    return table_cell(table, min_int(row, table->row_count - 1), 0)->id;
}

static Cell *add_cell(Table *table, Cell cell, const char *text) {
    if (table->row_count == 0 || table->next_column == table->column_count) {
        abort();
    }
    Cell *added = table_cell(table, table->row_count - 1, table->next_column);
    table->next_column++;
    cell.id = added->id;
    *added = cell;
    added->text = text ? allocate_copy(text, strlen(text) + 1) : NULL;
    return added;
}

Cell *table_text(Table *table, const char *format, ...) {
    char text[2048] = "";
    va_list arguments;
    va_start(arguments, format);
    text_set_from(text, sizeof text, format, arguments);
    va_end(arguments);
    return add_cell(table, (Cell){.kind = CELL_TEXT}, text);
}

Cell *table_number(Table *table, double value, const char *shown) {
    return add_cell(table, (Cell){.kind = CELL_NUMBER, .value = value}, shown);
}

Cell *table_count(Table *table, double count) {
    return table_number(table, count, format_count(count).text);
}

Cell *table_amount(Table *table, double amount) {
    return table_number(table, amount, format_number(amount).text);
}

Cell *table_cookies(Table *table, double cookies) {
    return table_number(table, cookies, format_cookies(cookies).text);
}

Cell *table_chance(Table *table, double chance) {
    const Role role = chance > 0 ? ROLE_TEXT : ROLE_DIM;
    return add_cell(table, (Cell){.kind = CELL_CHANCE, .role = role, .value = chance}, NULL);
}

Cell *table_bar(Table *table, double fraction) {
    return add_cell(table, (Cell){.kind = CELL_BAR, .role = ROLE_ACCENT, .value = fraction}, NULL);
}

Cell *table_worded(Table *table, Exact exact, double value, const char *shown) {
    Cell *cell = add_cell(table, (Cell){.kind = CELL_WORDED, .value = value}, shown);
    table->columns[table->next_column - 1].exact = exact;
    return cell;
}

Cell *table_duration(Table *table, double seconds) {
    return table_worded(table, EXACT_SECONDS, seconds, format_duration(seconds).text);
}

Cell *table_clock(Table *table, double ms, int64_t now) {
    return table_worded(table, EXACT_CLOCK, ms, format_clock(ms, now).text);
}

void table_row_role(Table *table, Role role) {
    for (int column = 0; column < table->next_column; column++) {
        table_cell(table, table->row_count - 1, column)->role = role;
    }
}

const char *cell_shown(const Cell *cell, Digits digits, Label *buffer) {
    if (cell->kind == CELL_CHANCE) {
        *buffer = cell->value > 0 ? format_chance(cell->value, digits) : label_of("·");
        return buffer->text;
    }
    return cell->text ? cell->text : "";
}

int trend_of(double now, double before) {
    const bool same = now == before || fabs(now - before) <= 1e-11 * fmin(fabs(now), fabs(before));
    return same ? 0 : now > before ? 1 : -1;
}

Role change_role(int trend, Preference preference) {
    if (preference == NO_PREFERENCE) {
        return ROLE_DIM;
    }
    return (trend > 0) == (preference == MORE_IS_BETTER) ? ROLE_GOOD : ROLE_BAD;
}

void table_row_prefers(Table *table, Preference preference) {
    table_cell(table, table->row_count - 1, 0)->preference = preference;
}

static int matching_row(const Table *table, const Cell *first) {
    for (int row = 0; first->text && row < table->row_count; row++) {
        const char *text = table_cell(table, row, 0)->text;
        if (text && strcmp(text, first->text) == 0) {
            return row;
        }
    }
    return -1;
}

static int matching_column(const Table *table, const Table *other, int column) {
    const char *title = other->columns[column].title;
    if (column < table->column_count && strcmp(table->columns[column].title, title) == 0) {
        return column;
    }
    for (int i = 0; i < table->column_count; i++) {
        if (strcmp(table->columns[i].title, title) == 0) {
            return i;
        }
    }
    return -1;
}

void table_mark_changes(Table *table, Table *before) {
    table->has_trends = true;
    for (int row = 0; row < table->row_count; row++) {
        const int old_row = matching_row(before, table_cell(table, row, 0));
        for (int column = 1; column < table->column_count; column++) {
            Cell *cell = table_cell(table, row, column);
            const int old_column = matching_column(before, table, column);
            const bool was_there = old_row >= 0 && old_column >= 0;
            // A chance that had no row or column before was 0.
            if (cell->kind == CELL_CHANCE || cell->kind == CELL_BAR ||
                (cell->kind == CELL_NUMBER && was_there)) {
                const double old = was_there ? table_cell(before, old_row, old_column)->value : 0;
                cell->was = old;
                cell->trend = trend_of(cell->value, old);
            }
        }
    }
    table_free(before);
}

void table_free(Table *table) {
    for (int i = 0; i < table->row_count * table->column_count; i++) {
        free(table->cells[i].text);
    }
    free(table->cells);
    *table = (Table){0};
}

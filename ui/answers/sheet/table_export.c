// A table's values for CSV and JSON. Scripts count on the columns' places, so the numbers behind
// worded columns come after all of them.

#include "ui/answers/sheet/table.h"

#include "ui/answers/text/dates.h"

// Each kind gives one or two more columns.
static const char *const SUFFIXES[][2] = {
    [EXACT_NUMBER] = {"number"},
    [EXACT_SECONDS] = {"seconds"},
    [EXACT_CLOCK] = {"ms since 1970", "ISO 8601"},
    [EXACT_RANGE] = {"low", "high"},
};

static Label iso_time(double ms) {
    const double seconds = floor(ms / MS_PER_SECOND);
    struct tm utc;
    Label label = {""};
    if (utc_date(seconds, &utc)) {
        strftime(label.text, sizeof label.text, "%Y-%m-%dT%H:%M:%S", &utc);
        TEXT_APPEND(label.text, ".%03.0fZ", floor(ms) - seconds * MS_PER_SECOND);
    }
    return label;
}

static void export_exact(const Column *column, const Cell *cell, ExportSink *sink, void *context) {
    for (int i = 0; i < 2 && SUFFIXES[column->exact][i]; i++) {
        if (!cell) {
            sink(context,
                 label_of("%s (%s)", column->csv_title ? column->csv_title : column->title,
                          SUFFIXES[column->exact][i])
                     .text,
                 0);
        } else if (cell->kind != CELL_WORDED) {
            sink(context, NULL, NAN);
        } else if (i == 1 && column->exact == EXACT_CLOCK) {
            sink(context, iso_time(cell->value).text, 0);
        } else {
            sink(context, NULL, i == 0 ? cell->value : cell->mark);
        }
    }
}

void table_export_row(const Table *table, int row, ExportSink *sink, void *context) {
    for (int column = 0; column < table->column_count; column++) {
        const Cell *cell = row < 0 ? NULL : table_cell(table, row, column);
        if (table->columns[column].kind == COLUMN_BAR) {
            continue;
        }
        if (!cell) {
            const Column *about = &table->columns[column];
            sink(context, about->csv_title ? about->csv_title : about->title, 0);
        } else if (cell->kind == CELL_TEXT || cell->kind == CELL_WORDED) {
            sink(context, cell->csv_text[0] ? cell->csv_text : cell->text ? cell->text : "", 0);
        } else {
            sink(context, NULL, cell->value);
        }
    }
    for (int column = 0; column < table->column_count; column++) {
        export_exact(&table->columns[column], row < 0 ? NULL : table_cell(table, row, column), sink,
                     context);
    }
}

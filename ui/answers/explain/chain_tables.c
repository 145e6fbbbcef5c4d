#include "ui/answers/explain/chain_tables.h"

static void add_matrix_row(Table *table, const char *name, const Chain *chain, int last) {
    table_row_for(table, last);
    table_text(table, "%s", name);
    for (int column = 1; column < table->column_count; column++) {
        table_chance(table, chain_after(chain, last)->of[table->columns[column].id]);
    }
}

void chain_matrix_table(Table *table, const Rule *rule, const Chain *chain) {
    table_column(table, "last \\ next", COLUMN_LEFT);
    for (int item = 0; item < chain->item_count && table->column_count < TABLE_MAX_COLUMNS;
         item++) {
        if (chain_reaches(chain, item)) {
            table_column(table, rule->names[item], COLUMN_RIGHT)->id = item;
        }
    }
    for (int last = 0; last < chain->item_count; last++) {
        if (chain_reaches(chain, last)) {
            add_matrix_row(table, rule->names[last], chain, last);
        }
    }
    add_matrix_row(table, "(none)", chain, NO_ITEM);
}

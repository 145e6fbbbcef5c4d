// The pools that can form, and how their shares add up to the number.
#include "model/chance/pools.h"
#include "ui/answers/explain/inquiry.h"

static bool has_passes(const Inquiry *inquiry) {
    return inquiry->subject.rule.passes != 1;
}

static void add_part_columns(Table *table, const Inquiry *inquiry) {
    table_columns(table, has_passes(inquiry) ? ">Forms|>× Picked|>= A pass|>All passes"
                                             : ">Forms|>× Picked|>= Share");
}

// `picked` says how likely the outcome is to be picked from these pools; NULL works it out.
static void add_part(Table *table, const Inquiry *inquiry, Part part, const char *picked) {
    table_chance(table, part.chance);
    if (picked) {
        table_text(table, "%s", picked);
    } else {
        table_chance(table, part.chance > 0 ? part.share / part.chance : 0);
    }
    table_chance(table, part.share);
    if (has_passes(inquiry)) {
        table_chance(table, part.in_all);
    }
}

void explain_sizes(Sheet *sheet, const Inquiry *inquiry) {
    const Explanation *explanation = &inquiry->explanation;
    int pools[POOL_MAX_SIZE + 1] = {0};
    for (int i = 0; i < explanation->pool_count; i++) {
        pools[explanation->pools[i].size]++;
    }
    Table *table = sheet_table(
        sheet, "By size: how often such a pool forms × the chance to be picked from it");
    table_columns(table, "Size|>Pools");
    add_part_columns(table, inquiry);
    table_column(table, "", COLUMN_BAR);
    for (int size = 0; size <= POOL_MAX_SIZE; size++) {
        const Part part = explanation->by_size[size];
        if (part.chance > 0) {
            table_row(table);
            table_count(table, size);
            table_count(table, explanation->is_listed ? (double)pools[size] : NAN);
            add_part(table, inquiry, part, NULL);
            table_bar(table, explanation->value > 0 ? part.in_all / explanation->value : 0);
        }
    }
    table_row(table);
    table_text(table, "Total");
    table_count(table, explanation->is_listed ? (double)explanation->pool_count : NAN);
    add_part(table, inquiry, explanation->total, "");
    table_row_role(table, ROLE_STRONG);
}

static void add_pool(Table *table, const Inquiry *inquiry, const PoolPart *pool) {
    const Rule *rule = &inquiry->subject.rule;
    const int outcome = inquiry->asked.outcome;
    char items[1024] = "";
    for (int item = 0; item < rule->item_count; item++) {
        if (pool->copies[item] > 0) {
            TEXT_APPEND(items, "%s%s%s", items[0] ? ", " : "", rule->names[item],
                        pool->copies[item] > 1 ? label_of(" ×%d", pool->copies[item]).text : "");
        }
    }
    const Label picked = outcome >= 0 && pool->size > 0
                             ? label_of("%d of %d", pool->copies[outcome], pool->size)
                             : label_of("%s", pool->part.share > 0 ? "yes" : "no");
    table_row(table);
    table_text(table, "%s", pool->size ? items : "(empty)");
    add_part(table, inquiry, pool->part, picked.text);
    table_row_role(table, pool->part.share > 0 ? ROLE_TEXT : ROLE_DIM);
}

void explain_pools(Sheet *sheet, const Inquiry *inquiry, int limit) {
    const Explanation *explanation = &inquiry->explanation;
    if (!explanation->is_listed) {
        sheet_note(
            sheet,
            "More than %s pools can form, too many to list. The table by size is still exact.",
            format_count(POOLS_MAX).text);
        return;
    }
    Table *table = sheet_table(sheet, "Every pool that can form");
    table_column(table, "Pool", COLUMN_LEFT);
    add_part_columns(table, inquiry);
    Part rest = {0, 0, 0};
    for (int i = 0; i < explanation->pool_count; i++) {
        const Part part = explanation->pools[i].part;
        if (i < limit) {
            add_pool(table, inquiry, &explanation->pools[i]);
        } else {
            rest = (Part){rest.chance + part.chance, rest.share + part.share,
                          rest.in_all + part.in_all};
        }
    }
    if (explanation->pool_count > limit) {
        table_row(table);
        table_text(table, "%s more", format_count(explanation->pool_count - limit).text);
        add_part(table, inquiry, rest, "");
    }
    table_row(table);
    table_text(table, "Total");
    add_part(table, inquiry, explanation->total, "");
    table_row_role(table, ROLE_STRONG);
}

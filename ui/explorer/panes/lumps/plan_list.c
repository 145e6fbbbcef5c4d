// The plans for the next lump as a list: all of them, or the soonest under each condition.
#include <stdlib.h>
#include <string.h>

#include "ui/explorer/panes/lumps/lumps_state.h"

enum { MOST_ROWS = 1000, WIDE_COLUMNS_NEED = 96, LEAST_TABLE_LINES = 4 };

Request plans_request(const App *app, const LumpsPane *self, const Scenario *scenario,
                      LumpOptions *options) {
    *options = self->options;
    options->limit = options->limit > 0 ? min_int(options->limit, MOST_ROWS) : MOST_ROWS;
    return app_request_about(app, scenario, &LUMP_PLAN_ANSWER, options);
}

// Where the way to go is not one of the plans, its first step heads the list.
static void lead_with_next_step(PlanList *list) {
    const Playthrough *start = NULL;
    const LumpRow *first_step = &list->advice->chase.steps[0];
    list->leads_with_chase = lump_next_step(&list->view, list->advice, &start) == first_step;
    if (!list->leads_with_chase) {
        return;
    }
    LumpRows *rows = &list->rows;
    rows->list = reallocate(rows->list, (size_t)rows->count + 1, sizeof(LumpRow));
    memmove(rows->list + 1, rows->list, (size_t)rows->count * sizeof(LumpRow));
    rows->list[0] = *first_step;
    rows->count++;
}

PlanList plan_list_of(const LumpsPane *self, const Reply *reply) {
    PlanList list = {.reply = reply,
                     .view = lump_view(&reply->request),
                     .advice = reply->state == REPLY_REFUSED ? NULL : reply->result};
    if (!list.advice) {
        return list;
    }
    if (self->lists_summary) {
        list.rows =
            lump_summary_rows(&list.view.start, &list.view.options.query, &list.advice->plans);
    } else {
        list.rows = plan_rows(&list.view, list.advice, 0, list.advice->rows.count);
        lead_with_next_step(&list);
    }
    return list;
}

Chosen plan_list_chosen(LumpsPane *self, const PlanList *list) {
    if (list->rows.count == 0) {
        return (Chosen){.is_there = false};
    }
    Cursor *cursor = cursor_of(self, "plan");
    cursor->row = clamp_int(cursor->row, 0, list->rows.count - 1);
    Chosen chosen = {
        .is_there = true, .plan = list->rows.list[cursor->row].plan, .start = list->view.start};
    if (cursor->row == 0 && list->leads_with_chase && list->advice->chase.count > 1) {
        chosen.step = 1;
        chosen.steps = list->advice->chase.count;
    }
    return chosen;
}

Chosen chosen_plan(App *app, LumpsPane *self) {
    LumpOptions options;
    const PlanList list =
        plan_list_of(self, app_reply(app, plans_request(app, self, app_scenario(app), &options)));
    const Chosen chosen = list.reply->state == REPLY_DONE ? plan_list_chosen(self, &list)
                                                          : (Chosen){.is_there = false};
    free(list.rows.list);
    return chosen;
}

static Label list_title(LumpsPane *self, const PlanList *list) {
    const LumpQuery *query = &list->view.options.query;
    if (self->lists_summary) {
        const BitSet lines =
            list->rows.count > 0 ? list->rows.list[page_cursor(self)->row].lines : 0;
        return label_of("Soonest by condition. This one: %s", summary_lines_label(lines).text);
    }
    const int found = list->advice->plans.found;
    return label_of("%s%s plan%s, %s first%s",
                    list->leads_with_chase ? "The first import on the way to golden, then " : "",
                    format_count(found).text, plural(found),
                    vocabulary_name(&RANK_WORDS, (int)query->rank),
                    query->wait > 1 ? label_of(", over %d harvests", query->wait).text : "");
}

void plan_list_draw(LumpsPane *self, const PlanList *list, Area area) {
    Area inside = draw_box(area, "%s", list_title(self, list).text);
    draw_footnote(inside, "✓ as it is now");
    Sheet remarks = {0};
    const Sentence remark = plans_remark(&list->view, list->advice);
    if (self->lists_summary) {
        summary_unmet_notes(&remarks, &list->view, &list->advice->plans);
    } else if (remark.text[0]) {
        sheet_note(&remarks, "%s", remark.text)->role = ROLE_DIM;
    }
    const int lines = min_int(sheet_height(&remarks, inside), inside.height - LEAST_TABLE_LINES);
    sheet_show(area_take_bottom(&inside, lines), &remarks, NULL);
    if (list->rows.count > 0) {
        LumpView view = list->view;
        view.is_narrow = inside.width < WIDE_COLUMNS_NEED;
        Table table = {0};
        plans_table(&table, &view, list->rows);
        table_show(inside, &table, page_cursor(self));
    }
}

// The player's own rule beside its odds, and its chain.
#include <stdlib.h>

#include "ui/answers/explain/inquiry.h"
#include "ui/explorer/draw/heat_map.h"
#include "ui/explorer/panes/lab/lab_state.h"

typedef struct {
    Rule rule;
    Chain *chain;
} ChainWork;

static void work_out_chain(Job *job, void *data) {
    (void)job;
    ChainWork *work = data;
    work->chain = chain_of(&work->rule);
}

static void release_chain(void *data) {
    free(((ChainWork *)data)->chain);
}

// NULL if the rule has no memory, and until the work is done.
static const Chain *sandbox_chain(App *app, Sandbox *sandbox) {
    if (!rule_has_memory(sandbox_rule(sandbox))) {
        return NULL;
    }
    if (task_is_stale(app, &sandbox->chain, sandbox->edits)) {
        const ChainWork work = {*sandbox_rule(sandbox), NULL};
        sandbox->chain.job = job_start(work_out_chain, &work, sizeof work, release_chain);
    }
    const ChainWork *work = job_result(app, sandbox->chain.job);
    return work ? work->chain : NULL;
}

static void draw_steps(Sandbox *sandbox, Area area) {
    const Rule *rule = sandbox_rule(sandbox);
    const Area inside =
        draw_box(area, "Steps%s",
                 rule->passes == 1 ? "" : label_of(", in up to %g passes", rule->passes).text);
    draw_footnote(inside, "← → chance");
    if (rule->step_count == 0) {
        draw_notice(
            inside,
            "No steps yet. Press i to add one, or g to start from one of the game's rules.");
        return;
    }
    Table table = {0};
    table_columns(&table, ">|");
    for (int i = 0; i < rule->step_count; i++) {
        char words[512];
        step_words(rule, i, words, sizeof words);
        table_row(&table);
        table_count(&table, i + 1);
        table_text(&table, "%*s%s%s", 2 * rule->steps[i].depth, "",
                   rule->steps[i].off ? "(off) " : "", words)
            ->role = rule->steps[i].off ? ROLE_DIM : ROLE_TEXT;
    }
    table_show(inside, &table, &sandbox->step);
}

void sandbox_page_draw(App *app, void *state, Area area) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    const Chain *chain = sandbox_chain(app, sandbox);
    Table table = {0};
    pool_odds_table(&table, sandbox_rule(sandbox), chain);
    if (sandbox->current > 0 &&
        sandbox_rule(sandbox)[-1].item_count == sandbox_rule(sandbox)->item_count) {
        Table before = {0};
        pool_odds_table(&before, sandbox_rule(sandbox) - 1,
                        chain); // only its first column is the old one
        table_mark_changes(&table, &before);
    }
    // Steps are sentences, so on a narrow screen they get the whole width if the odds fit below.
    const bool is_stacked = area.width < 120 && table_height(&table) + 2 <= area.height / 2;
    const Area odds = is_stacked ? area_take_bottom(&area, area.height / 2)
                                 : area_take_right(&area, area.width < 120 ? 36 : area.width / 2);
    draw_steps(sandbox, area);
    table_show(draw_box(odds, "Exact odds"), &table, NULL);
}

void chain_page_draw(App *app, void *state, Area area) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    const Area inside = draw_box(area, "Your pool's next pick, by its last one");
    const Chain *chain = sandbox_chain(app, sandbox);
    if (!rule_has_memory(sandbox_rule(sandbox))) {
        draw_notice(inside, "Your rule never looks at its last pick, so there is no chain. In the "
                            "sandbox, add a step such as: remove-last 80%%");
    } else if (!chain) {
        draw_notice(inside, "Working…");
    } else {
        Table table = {0};
        chain_matrix_table(&table, sandbox_rule(sandbox), chain, false);
        heat_map_draw(inside, &table, &sandbox->cell);
        draw_footnote(inside, "%s",
                      table.row_count > table.column_count
                          ? "the first 23 across; the pool command prints all as JSON"
                          : "");
        table_free(&table);
    }
}

void sandbox_page_move(App *app, void *state, Motion motion) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    if (is_on_page(state, PAGE_CHAIN)) {
        cursor_move_across(&sandbox->cell, motion.dx, motion.dy, 1, TABLE_MAX_COLUMNS);
    } else if (motion.dx) {
        sandbox_edit(app, sandbox, EDIT_CHANCE, motion.dx);
    } else {
        cursor_move(&sandbox->step, motion.dy);
    }
}

bool sandbox_page_ask(App *app, void *state, Question *question) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    const Rule *rule = sandbox_rule(sandbox);
    const Chain *chain = is_on_page(state, PAGE_CHAIN) ? sandbox_chain(app, sandbox) : NULL;
    const Step *step = &rule->steps[clamp_int(sandbox->step.row, 0, rule->step_count - 1)];
    Asked asked = asked_about(rule->step_count > 0 && step->item_count > 0 ? step->items[0]
                                                                           : OUTCOME_DEFAULT);
    if (chain) {
        asked = (Asked){ASK_NEXT, chain_item_at(chain, sandbox->cell.column - 1),
                        chain_item_at(chain, sandbox->cell.row)};
    }
    *question = pool_question(rule, asked);
    return true;
}

void sandbox_page_report(App *app, void *state, Sheet *sheet) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    const Chain *chain = sandbox_chain(app, sandbox);
    if (chain && is_on_page(state, PAGE_CHAIN)) {
        chain_matrix_table(sheet_table(sheet, "%s", ""), sandbox_rule(sandbox), chain, false);
    } else {
        pool_odds_table(sheet_table(sheet, "%s", ""), sandbox_rule(sandbox), chain);
    }
}

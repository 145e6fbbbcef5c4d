// The player's own rule beside its odds, and its chain.
#include "ui/answers/explain/inquiry.h"
#include "ui/explorer/draw/matrix.h"
#include "ui/explorer/panes/lab/lab_state.h"

static const Reply *pool_reply(App *app, const Rule *rule) {
    return app_reply(
        app, (Request){.answer = &POOL_ANSWER, .input = {(const char *)rule, sizeof *rule}});
}

// Empty if the rule has no memory, and until the work is done.
static Table chain_table(App *app, const Sandbox *sandbox) {
    const PoolOdds *pool = reply_result(pool_reply(app, sandbox_rule(sandbox)));
    Table table = {0};
    if (pool && pool->chain) {
        chain_matrix_table(&table, sandbox_rule(sandbox), pool->chain);
    }
    return table;
}

// With what the last edit changed marked. Empty until the first odds are there.
static Table odds_table(App *app, const Sandbox *sandbox) {
    const Rule *rule = sandbox_rule(sandbox);
    const PoolOdds *pool = pool_reply(app, rule)->result;
    const bool is_like = sandbox->current > 0 && rule[-1].item_count == rule->item_count;
    const PoolOdds *was = is_like ? pool_reply(app, rule - 1)->result : NULL;
    Table table = {0};
    if (pool) {
        pool_odds_table(&table, rule, pool);
    }
    if (pool && was && !was->chain == !pool->chain) {
        Table before = {0};
        pool_odds_table(&before, rule - 1, was);
        table_mark_changes(&table, &before);
    }
    return table;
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
            "No steps yet. Press i to add one, or / to start from one of the game's rules.");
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

static void draw_matrix(App *app, Sandbox *sandbox, Area area) {
    const Area inside = draw_box(area, "Your pool's next pick, by its last one");
    if (!rule_has_memory(sandbox_rule(sandbox))) {
        draw_notice(inside, "Your rule never looks at its last pick, so every row would be the "
                            "same. Press ] and add a step such as: remove-last 80%%");
    } else if (reply_await(pool_reply(app, sandbox_rule(sandbox)), inside, "Working")) {
        Table table = chain_table(app, sandbox);
        matrix_draw(inside, &table, &sandbox->cell);
        if (table.row_count > table.column_count) {
            draw_footnote(inside, "the first %d across", table.column_count - 1);
        }
        table_free(&table);
    }
}

void sandbox_page_draw(App *app, void *state, Area area) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    if (shows_second_view(state)) {
        draw_matrix(app, sandbox, area);
        return;
    }
    draw_headline(&area, "The game builds a pool by chance, and picks from it evenly. Build one of "
                         "your own here, and its exact odds follow each edit.");
    Table table = odds_table(app, sandbox);
    // Steps are sentences, so in a narrow window they get the whole width if the odds fit below.
    Area upper = area;
    const bool is_stacked =
        !window_is_wide(area) && table_height(&table) + 2 <= area_share_bottom(&upper, 0.5).height;
    const Area odds = is_stacked ? area_share_bottom(&area, 0.5) : area_share_right(&area, 0.47);
    draw_steps(sandbox, area);
    table_show(draw_box(odds, "Exact odds"), &table, NULL);
}

void sandbox_page_move(App *app, void *state, Motion motion) {
    Sandbox *sandbox = &((LabPane *)state)->sandbox;
    if (shows_second_view(state)) {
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
    const bool on_chain = shows_second_view(state) && rule_has_memory(rule);
    Table chain = on_chain ? chain_table(app, sandbox) : (Table){0};
    const Step *step = &rule->steps[clamp_int(sandbox->step.row, 0, rule->step_count - 1)];
    Asked asked = asked_about(rule->step_count > 0 && step->item_count > 0 ? step->items[0]
                                                                           : OUTCOME_DEFAULT);
    const bool has_cell = chain.row_count > 0;
    if (has_cell) {
        asked = (Asked){
            ASK_NEXT, chain.columns[clamp_int(sandbox->cell.column, 1, chain.column_count - 1)].id,
            table_row_id(&chain, sandbox->cell.row)};
    }
    table_free(&chain);
    *question = pool_question(rule, asked);
    return has_cell || !on_chain;
}

void sandbox_page_report(App *app, void *state, Sheet *sheet) {
    const Sandbox *sandbox = &((LabPane *)state)->sandbox;
    if (reply_result(pool_reply(app, sandbox_rule(sandbox)))) {
        const bool on_chain = shows_second_view(state) && rule_has_memory(sandbox_rule(sandbox));
        *sheet_table(sheet, "%s", "") =
            on_chain ? chain_table(app, sandbox) : odds_table(app, sandbox);
    }
}

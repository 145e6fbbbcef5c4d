// What is particular to a rule, found by looking at its steps.
#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "ui/answers/explain/inquiry.h"

// A row for each outcome that is possible in any of the columns, with the asked one marked.
static void add_outcome_rows(Table *table, const Inquiry *inquiry, const Odds *columns, int count) {
    const Rule *rule = &inquiry->subject.rule;
    for (int i = 0; i <= rule->item_count; i++) {
        const int outcome = i < rule->item_count ? i : NO_ITEM;
        bool is_possible = false;
        for (int column = 0; column < count; column++) {
            is_possible = is_possible || odds_of(&columns[column], outcome) > 0;
        }
        if (!is_possible) {
            continue;
        }
        table_row(table);
        table_text(table, "%s", outcome_name(rule, outcome));
        for (int column = 0; column < count; column++) {
            table_chance(table, odds_of(&columns[column], outcome));
        }
        table_row_role(table, outcome == inquiry->asked.outcome ? ROLE_GOLD : ROLE_TEXT);
    }
}

static void explain_passes(Sheet *sheet, const Inquiry *inquiry) {
    const Rule *rule = &inquiry->subject.rule;
    const Explanation *explanation = &inquiry->explanation;
    const double empty = explanation->by_size[0].chance;
    const bool is_nothing = inquiry->asked.outcome == NO_ITEM;
    const double share = is_nothing ? 1 - empty : explanation->total.share;
    Table *table =
        sheet_table(sheet, "%g passes: a pass counts only if those before it left the pool empty",
                    rule->passes);
    table_columns(table, is_nothing ? "Pass|>Is made|>× Picks any|>= Share"
                                    : "Pass|>Is made|>× Picks it|>= Share");
    for (int pass = 0; pass <= ceil(rule->passes); pass++) {
        const bool is_total = pass >= rule->passes;
        const double made =
            is_total ? rule_expected_passes(rule, empty) : rule_pass_reached(rule, pass, empty);
        table_row(table);
        table_text(table, "%s", is_total ? "Total" : label_of("%d", pass + 1).text);
        if (is_total) {
            table_amount(table, made);
        } else {
            table_chance(table, made);
        }
        table_chance(table, share);
        table_chance(table, made * share);
    }
    table_row_role(table, ROLE_STRONG);
}

static void explain_case(Sheet *sheet, const Inquiry *inquiry, int index,
                         const Progress *progress) {
    const Rule *rule = &inquiry->subject.rule;
    const Step *step = &rule->steps[index];
    Rule changed;
    Odds columns[3];
    for (int column = 0; column < 2; column++) {
        rule_with_case(rule, index, column == 0, &changed);
        columns[column] = odds_over(&changed, &inquiry->lasts, progress);
    }
    changed.steps[index].chance = step->chance;
    columns[2] = odds_over(&changed, &inquiry->lasts, progress);
    const char *name = step->note[0]                ? step->note
                       : step->kind == STEP_REPLACE ? "the pool is replaced"
                       : step->kind == STEP_GATE    ? "a choice"
                                                    : "the last pick is removed";
    Table *table =
        sheet_table(sheet, "Step %d, %s: two cases, weighted by their chances", index + 1, name);
    table_columns(table, label_of("Outcome|>If so (%s)|>If not (%s)|>Together",
                                  format_percent(step->chance, AS_GIVEN).text,
                                  format_percent(1 - step->chance, AS_GIVEN).text)
                             .text);
    add_outcome_rows(table, inquiry, columns, 3);
}

static void explain_draws(Sheet *sheet, const Inquiry *inquiry, const Progress *progress) {
    Rule changed;
    bool is_shared = false;
    if (!rule_with_draws_swapped(&inquiry->subject.rule, &changed, &is_shared)) {
        return;
    }
    const Odds columns[] = {inquiry->odds, odds_over(&changed, &inquiry->lasts, progress)};
    Table *table = sheet_table(sheet, "One shared draw against separate draws");
    table_columns(table, is_shared ? "Outcome|>Shared (this rule)|>Separate"
                                   : "Outcome|>Separate (this rule)|>Shared");
    add_outcome_rows(table, inquiry, columns, 2);
    sheet_note(sheet, "With one draw, a rare entry joins only when every commoner one does too, so "
                      "it never gets a small pool to be picked from.");
}

static void explain_long_run(Sheet *sheet, const Inquiry *inquiry, const Progress *progress) {
    const Rule *rule = &inquiry->subject.rule;
    const Odds *lasts = &inquiry->lasts;
    Table *table =
        sheet_table(sheet, "The long run: each last pick counts as often as it comes up");
    table_columns(table, "Last pick|>How often|>× Then this|>= Share|#");
    for (int last = NO_ITEM; last < rule->item_count; last++) {
        if (odds_of(lasts, last) > 0 && progress_report(progress, 0)) {
            const Odds after = rule_odds(rule, last);
            const double share = odds_of(lasts, last) * odds_of(&after, inquiry->asked.outcome);
            table_row(table);
            table_text(table, "%s", outcome_name(rule, last));
            table_chance(table, odds_of(lasts, last));
            table_chance(table, odds_of(&after, inquiry->asked.outcome));
            table_chance(table, share);
            table_bar(table, share > 0 ? share / inquiry->explanation.value : 0);
        }
    }
    table_row(table);
    table_text(table, "Total");
    table_text(table, "%s", "");
    table_text(table, "%s", "");
    table_chance(table, inquiry->explanation.value);
    table_row_role(table, ROLE_STRONG);
}

void explain_twists(Sheet *sheet, const Inquiry *inquiry, const Progress *progress) {
    enum { MOST_CASES = 8 };
    const Rule *rule = &inquiry->subject.rule;
    if (inquiry->asked.kind != ASK_NEXT && rule_has_memory(rule)) {
        explain_long_run(sheet, inquiry, progress);
    } else if (rule->passes != 1) {
        explain_passes(sheet, inquiry);
    }
    for (int i = 0, cases = 0; i < rule->step_count && cases < MOST_CASES; i++) {
        const bool has_no_last = step_removes_last(&rule->steps[i]) && inquiry->lasts.nothing > 0;
        if (step_makes_cases(rule, i) && !has_no_last) {
            explain_case(sheet, inquiry, i, progress);
            cases++;
        }
    }
    explain_draws(sheet, inquiry, progress);
}

bool question_has_twists(const Rule *rule, Asked asked) {
    const bool has_last = asked.kind != ASK_NEXT || asked.last != NO_ITEM;
    bool has_twists = rule->passes != 1 || (asked.kind != ASK_NEXT && rule_has_memory(rule));
    for (int i = 0; i < rule->step_count; i++) {
        has_twists = has_twists || (step_makes_cases(rule, i) &&
                                    (has_last || !step_removes_last(&rule->steps[i])));
    }
    Rule changed;
    bool is_shared = false;
    return has_twists || rule_with_draws_swapped(rule, &changed, &is_shared);
}

static void add_seed(Table *table, const Inquiry *inquiry, const char *name, const char *seed) {
    GameRandom random = game_random(seed);
    GameRandom again = random;
    table_row(table);
    table_text(table, "%s", name);
    table_text(table, "%s", seed);
    const int picked = rule_roll(&inquiry->subject.rule, NO_ITEM, game_random_dice(&again));
    table_text(table, "%s", outcome_name(&inquiry->subject.rule, picked))->role = ROLE_GOLD;
    Label draws = {""};
    for (int i = 0; i < 4; i++) {
        TEXT_APPEND(draws.text, "%.3f ", game_random_draw(&random));
    }
    table_text(table, "%s…", draws.text);
}

void explain_seeds(Sheet *sheet, const Inquiry *inquiry) {
    const Subject *subject = &inquiry->subject;
    if (subject->seed[0]) {
        Table *table = sheet_table(sheet, "%s", "");
        table_columns(table, "|Seed|Gives|Draws");
        add_seed(table, inquiry, subject->whose ? subject->whose : "Yours", subject->seed);
        add_seed(table, inquiry, subject->nearby, subject->nearby_seed);
    }
}

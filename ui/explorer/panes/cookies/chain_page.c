// Chain: what comes next? The diagram of golden against wrath, or the matrix of every last effect.
#include "model/chance/roll.h"
#include "ui/answers/picture/colours.h"
#include "ui/explorer/draw/matrix.h"
#include "ui/explorer/panes/cookies/cookies_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

enum { HOP_MS = 350 };

typedef struct {
    int count;
    Effect all[EFFECT_COUNT];
} EffectRows;

// Those that a cookie of either colour can give, so that the rows stay as the phase changes.
static EffectRows effect_rows(App *app) {
    // Golden's own come first, then those of both, then wrath's own, and last the rarest.
    static const Effect order[] = {EFFECT_FRENZY,
                                   EFFECT_DRAGON_HARVEST,
                                   EFFECT_DRAGONFLIGHT,
                                   EFFECT_LUCKY,
                                   EFFECT_BUILDING_SPECIAL,
                                   EFFECT_CLICK_FRENZY,
                                   EFFECT_CHAIN,
                                   EFFECT_STORM,
                                   EFFECT_EVERYTHING_MUST_GO,
                                   EFFECT_CURSED_FINGER,
                                   EFFECT_ELDER_FRENZY,
                                   EFFECT_CLOT,
                                   EFFECT_RUIN,
                                   EFFECT_SUGAR_LUMP,
                                   EFFECT_BLAB};
    const Golden *goldens[] = {golden_of(app, app_scenario(app), NO_ITEM),
                               golden_of(app, app_baseline(app), NO_ITEM)};
    EffectRows rows = {.count = 0};
    for (int i = 0; i < COUNT_OF(order); i++) {
        double chance = 0;
        for (int which = 0; which < COUNT_OF(goldens); which++) {
            const Odds *odds = goldens[which]->by_colour;
            chance += odds[COOKIE_GOLDEN].of[order[i]] + odds[COOKIE_WRATH].of[order[i]];
        }
        if (chance > 0) {
            rows.all[rows.count] = order[i];
            rows.count++;
        }
    }
    return rows;
}

static Effect selected_effect(App *app, void *state) {
    const EffectRows rows = effect_rows(app);
    return rows.all[clamp_int(page_cursor(state)->row, 0, rows.count - 1)];
}

static void hop(const Scenario *scenario, CookiesPane *self) {
    Token *token = &self->token;
    Rule rule;
    switch (token->place) {
    case TOKEN_AT_LAST:
        token->colour = quick_random_draw(&token->random) < cookie_wrath_chance(scenario)
                            ? COOKIE_WRATH
                            : COOKIE_GOLDEN;
        token->place = TOKEN_AT_COLOUR;
        break;
    case TOKEN_AT_COLOUR:
        cookie_rule_of(scenario, token->colour, &rule);
        token->effect =
            (Effect)rule_roll(&rule, self->golden.last, quick_random_dice(&token->random));
        token->tally[token->effect]++;
        token->cookies++;
        token->place = TOKEN_AT_EFFECT;
        break;
    case TOKEN_AT_EFFECT:
        self->golden.last = (int)token->effect;
        token->place = TOKEN_AT_LAST;
        break;
    }
}

static void read_out(Area line, const CookiesPane *self, const Chain *chain, Effect effect) {
    const Digits digits = line.canvas->digits;
    write_on(&line, effect_role(effect), "%s", EFFECTS[effect].name);
    write_on(&line, ROLE_TEXT, ": %s next, %s in the long run",
             format_chance(chain_after(chain, self->golden.last)->of[effect], digits).text,
             format_chance(chain->long_run.of[effect], digits).text);
    if (self->token.cookies > 0) {
        write_on(&line, ROLE_TEXT, ", %d of %d so far", self->token.tally[effect],
                 self->token.cookies);
    }
}

static Table matrix_of(App *app, const CookiesPane *self) {
    Table table = {0};
    cookie_matrix_table(&table, app_ask(app, &GOLDEN_ANSWER, &self->golden));
    for (int row = 0; row < table.row_count; row++) {
        const int effect = table_row_id(&table, row);
        table_cell(&table, row, 0)->role =
            effect == NO_ITEM ? ROLE_DIM : effect_role((Effect)effect);
    }
    return table;
}

static void draw_matrix(App *app, const CookiesPane *self, Area area, Cursor *cursor) {
    Table table = matrix_of(app, self);
    matrix_draw(draw_box(area, "The next cookie, by the last one"), &table, cursor);
    table_free(&table);
}

void chain_page_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    if (shows_second_view(self)) {
        cookies_headline(app, &area,
                         "The game remembers one cookie, and 8 times in 10 will not repeat it. So "
                         "each last effect has its own row of odds.");
        draw_matrix(app, self, area, &self->matrix_cell);
        return;
    }
    if (self->token.is_hopping && app_beat_is_due(app, &self->token.beat_at, HOP_MS)) {
        hop(app_scenario(app), self);
    }
    const int last = self->golden.last;
    const EffectRows rows = effect_rows(app);
    const ChainDiagram diagram = {
        .scenario = app_scenario(app),
        .golden = golden_of(app, app_scenario(app), last),
        .before = chain_after(golden_of(app, app_baseline(app), last)->chain, last),
        .last = last,
        .token = &self->token,
        .rows = rows.all,
        .row_count = rows.count};
    Sentence headline = {""};
    TEXT_SET(headline.text, "%s. %s", cookie_mix_label(app_scenario(app)).text,
             odds_words(app_ask(app, &GOLDEN_ANSWER, &self->golden)).text);
    cookies_headline(app, &area, headline.text);
    if (window_is_tall(area)) {
        const Area above = area_take_top(&area, rows.count + DIAGRAM_FRAME_LINES + 1);
        draw_matrix(app, self, area, NULL);
        area = above;
    }
    const Area reading = area_between_margins(area_take_bottom(&area, 1), 1);
    chain_diagram_draw(area, &diagram, page_cursor(self));
    read_out(reading, self, diagram.golden->chain, selected_effect(app, self));
}

void chain_page_move(App *app, void *state, Motion motion) {
    if (shows_second_view(state)) {
        cursor_move_across(&((CookiesPane *)state)->matrix_cell, motion.dx, motion.dy, 1,
                           EFFECT_COUNT);
    } else {
        move_row(app, state, motion);
    }
}

void chain_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    measure_next_cookie(app, scenario, ((const CookiesPane *)state)->golden.last, figures);
}

static Asked asked_at_cursor(App *app, CookiesPane *self) {
    if (!shows_second_view(self)) {
        return (Asked){ASK_NEXT, (int)selected_effect(app, self), self->golden.last};
    }
    Table table = matrix_of(app, self);
    const int column = clamp_int(self->matrix_cell.column, 1, table.column_count - 1);
    const Asked asked = {ASK_NEXT, table.columns[column].id,
                         table_row_id(&table, self->matrix_cell.row)};
    table_free(&table);
    return asked;
}

bool chain_page_ask(App *app, void *state, Question *question) {
    *question = cookie_question(asked_at_cursor(app, state));
    return true;
}

void chain_page_report(App *app, void *state, Sheet *sheet) {
    const Reply *reply = app_ask(app, &GOLDEN_ANSWER, &((const CookiesPane *)state)->golden);
    cookie_warning_note(sheet, app_scenario(app));
    if (shows_second_view(state)) {
        cookie_matrix_table(sheet_table(sheet, "%s", ""), reply);
    } else {
        cookie_odds_table(sheet_table(sheet, "%s", ""), reply);
    }
}

void choose_last(App *app, void *state) {
    CookiesPane *self = state;
    const int effect = (int)selected_effect(app, self);
    self->golden.last = effect == self->golden.last ? NO_ITEM : effect;
    self->token.place = TOKEN_AT_LAST;
}

// Worth: what is each effect worth, and what do I bank?
#include "ui/answers/cookies/orbs_answer.h"
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/colours.h"
#include "ui/explorer/overlays/sheet_window.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { NAME_WIDTH = 17, FIGURE_WIDTH = 12, GAUGE_LINES = 3 };
typedef enum { BOX_EFFECTS, BOX_BANK } WorthBox;

// In one order, so that only the bars move.
static const Effect ROWS[] = {EFFECT_DRAGONFLIGHT,  EFFECT_CLICK_FRENZY,   EFFECT_STORM,
                              EFFECT_ELDER_FRENZY,  EFFECT_CHAIN,          EFFECT_BUILDING_SPECIAL,
                              EFFECT_CURSED_FINGER, EFFECT_DRAGON_HARVEST, EFFECT_FRENZY,
                              EFFECT_LUCKY,         EFFECT_CLOT,           EFFECT_RUIN};

typedef struct {
    const char *name;
    WorthFigure figure;
    bool frenzy;
} BankGoal;

static const BankGoal BANK_GOALS[] = {{"A full Lucky", WORTH_LUCKY_BANK, false},
                                      {"The same in Frenzy", WORTH_LUCKY_BANK, true},
                                      {"The longest chain", WORTH_TOP_CHAIN_BANK, false},
                                      {"The same in Frenzy", WORTH_TOP_CHAIN_BANK, true}};

static const Reply *worth_reply(App *app, const CookiesPane *self, const Scenario *scenario) {
    const WorthOptions options = {.clicking = self->play.goal.clicking};
    return app_ask_about(app, scenario, &GOLDEN_WORTH_ANSWER, &options);
}

static double bank_needed(const Reply *reply, const BankGoal *goal) {
    const Worth *worth = reply->result;
    const Payouts *payouts =
        &worth->of[cookie_usual_colour(reply->request.scenario)].payouts[goal->frenzy];
    return goal->figure == WORTH_LUCKY_BANK ? payouts->lucky_bank : payouts->top_tier.bank;
}

static double share_held(const Reply *reply, const BankGoal *goal) {
    const double bank = reply->request.scenario->bank;
    return bank >= bank_needed(reply, goal) ? 1 : bank / bank_needed(reply, goal);
}

static void draw_effects(Area inside, const Worth *now, const Worth *before, Cursor *cursor) {
    const int pitch = window_is_tall(inside) ? 2 : 1;
    const int top = cursor->column == BOX_EFFECTS ? max_int(0, cursor->row + 2 - inside.height) : 0;
    for (int row = top; row < COUNT_OF(ROWS) && inside.height > 1; row++) {
        const Effect effect = ROWS[row];
        const double seconds = now->seconds_worth[effect];
        const bool is_selected = cursor->column == BOX_EFFECTS && cursor->row == row;
        Area line = area_line(area_take_top(&inside, pitch), 0);
        area_on_click(line, (Click){.cursor = {&cursor->row, &cursor->column},
                                    .value = {row, BOX_EFFECTS},
                                    .key = 'e'});
        write_left(area_take_left(&line, NAME_WIDTH),
                   is_selected ? ROLE_SELECTED : effect_role(effect), "%s", EFFECTS[effect].name);
        write_right(area_take_left(&line, FIGURE_WIDTH), seconds < 0 ? ROLE_BAD : ROLE_STRONG,
                    "%s ", worth_label(seconds).text);
        draw_changed_bar(line, axis_share(&WORTH_AXIS, fabs(seconds)),
                         axis_share(&WORTH_AXIS, fabs(before->seconds_worth[effect])),
                         effect_role(effect));
    }
    area_take_left(&inside, NAME_WIDTH + FIGURE_WIDTH);
    draw_axis(area_take_top(&inside, 1), &WORTH_AXIS);
}

static void draw_gauge(Area room, const Reply *now, const Reply *before, const BankGoal *goal,
                       bool is_selected) {
    const double held = share_held(now, goal);
    const Role role = held == 1 ? ROLE_GOOD : ROLE_GOLD;
    write_left(area_take_top(&room, 1), is_selected ? ROLE_SELECTED : ROLE_TEXT, "%s", goal->name);
    Area gauge = area_take_top(&room, 1);
    write_right(area_take_right(&gauge, text_width(" <0.01%")), role, "%s",
                held == 1 ? "✓ all" : format_percent(held, ROUGHLY).text);
    area_fill(gauge, U'▁', ROLE_BORDER);
    draw_changed_bar(gauge, held, share_held(before, goal), role);
    write_left(room, ROLE_DIM, "of %s", format_cookies(bank_needed(now, goal)).text);
}

static void draw_bank(Area inside, const Reply *now, const Reply *before, Cursor *cursor) {
    write_left(area_take_top(&inside, window_is_tall(inside) ? 3 : 2), ROLE_STRONG, "%s",
               format_cookies(now->request.scenario->bank).text);
    for (int row = 0; row < COUNT_OF(BANK_GOALS); row++) {
        const Area room = area_take_top(&inside, GAUGE_LINES + window_is_tall(inside));
        area_on_click(room, (Click){.cursor = {&cursor->row, &cursor->column},
                                    .value = {row, BOX_BANK},
                                    .key = 'e'});
        draw_gauge(room, now, before, &BANK_GOALS[row],
                   cursor->column == BOX_BANK && cursor->row == row);
    }
    if (window_is_tall(inside)) {
        draw_paragraph(inside, ROLE_DIM, "%s", BANK_RULES);
    }
}

void worth_page_move(App *app, void *state, Motion motion) {
    (void)app;
    Cursor *cursor = page_cursor(state);
    cursor_move_across(cursor, motion.dx, motion.dy, BOX_EFFECTS, BOX_BANK);
    cursor->row = clamp_int(
        cursor->row, 0, (cursor->column == BOX_BANK ? COUNT_OF(BANK_GOALS) : COUNT_OF(ROWS)) - 1);
}

static Sentence headline_of(const Reply *reply) {
    const double *seconds = ((const Worth *)reply->result)->seconds_worth;
    const BankGoal *goal = &BANK_GOALS[1];
    Sentence words = {""};
    if (!(bank_needed(reply, goal) > 0)) {
        return bank_words(reply);
    }
    TEXT_SET(words.text,
             "A Frenzy is worth %s of production, and a Lucky %s. %s %s cookies, and Lucky pays in "
             "full even during a Frenzy.",
             format_rough_duration(seconds[EFFECT_FRENZY]).text,
             format_rough_duration(seconds[EFFECT_LUCKY]).text,
             share_held(reply, goal) == 1 ? "Keep" : "Bank",
             format_cookies(bank_needed(reply, goal)).text);
    return words;
}

void worth_page_draw(App *app, void *state, Area area) {
    Cursor *cursor = page_cursor(state);
    const Reply *now = worth_reply(app, state, app_scenario(app));
    const Reply *before = worth_reply(app, state, app_baseline(app));
    if (!reply_await(now, area, "")) {
        return;
    }
    if (!reply_result(before)) {
        before = now;
    }
    cookies_headline(app, &area, headline_of(now).text);
    const Area reading = area_between_margins(area_take_bottom(&area, 1), 1);
    draw_bank(draw_box(area_share_right(&area, 0.35), "Your bank"), now, before, cursor);
    const Area inside = draw_box(area, "One cookie, as time of production");
    draw_footnote(inside, "alone, with no other buff up");
    draw_effects(inside, now->result, before->result, cursor);
    write_left(reading, ROLE_TEXT, "%s",
               cursor->column == BOX_BANK
                   ? "Lucky and chains pay more from a larger bank, up to these."
                   : effect_worth_words(now, ROWS[cursor->row]).text);
}

void worth_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    static const Effect measured[] = {
        EFFECT_LUCKY, EFFECT_CHAIN, EFFECT_FRENZY, EFFECT_CLICK_FRENZY, EFFECT_BUILDING_SPECIAL,
        EFFECT_STORM};
    const Reply *reply = worth_reply(app, state, scenario);
    const Worth *worth = reply_result(reply);
    if (!worth) {
        return;
    }
    for (int i = 0; i < COUNT_OF(measured); i++) {
        const double seconds = worth->seconds_worth[measured[i]];
        figures_add(figures, EFFECTS[measured[i]].name, seconds, format_rough_duration(seconds),
                    MORE_IS_BETTER);
    }
    figures_add_chance(figures, "of a full Lucky's bank", share_held(reply, &BANK_GOALS[0]),
                       MORE_IS_BETTER);
}

bool worth_page_ask(App *app, void *state, Question *question) {
    const Cursor *cursor = page_cursor(state);
    const Scenario *scenario = app_scenario(app);
    if (cursor->column == BOX_BANK) {
        const BankGoal *goal = &BANK_GOALS[cursor->row];
        *question = worth_question((WorthOptions){.figure = goal->figure,
                                                  .effect = EFFECT_LUCKY,
                                                  .colour = cookie_usual_colour(scenario),
                                                  .frenzy = goal->frenzy});
    } else {
        const Effect effect = ROWS[cursor->row];
        *question = worth_question(
            (WorthOptions){.figure = effect == EFFECT_STORM ? WORTH_STORM_PAYOUT : WORTH_EFFECT,
                           .effect = effect,
                           .colour = effect_usual_colour(scenario, effect)});
    }
    return scenario_traits(scenario)->modern_cookies;
}

void worth_page_report(App *app, void *state, Sheet *sheet) {
    reply_report(worth_reply(app, state, app_scenario(app)), sheet);
}

void show_orbs(App *app, void *state) {
    const Reply *reply = app_ask(app, &GOLDEN_ORBS_ANSWER, &((const CookiesPane *)state)->golden);
    if (reply->state == REPLY_REFUSED) {
        app_warn(app, "%s", reply->refusal.message);
        return;
    }
    Sheet sheet = {0};
    reply_report(reply, &sheet);
    sheet_window_open(app, "Dragon Orbs", sheet);
}

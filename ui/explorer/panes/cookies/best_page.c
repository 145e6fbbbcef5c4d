// Best: the set-ups that serve a goal best, and the choice of that goal.
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

enum { TALL = 32, LOW = 14, FIGURES_WIDTH = 39 };

const Reply *best_reply(App *app, const CookiesPane *self) {
    return app_ask(app, &GOLDEN_BEST_ANSWER, &self->play);
}

// NULL until the ranking is done.
static const RankedSetUp *row_at_cursor(App *app, CookiesPane *self) {
    const SetUpRanking *ranking = reply_result(best_reply(app, self));
    return ranking ? &ranking->rows[min_int(page_cursor(self)->row, ranking->count - 1)] : NULL;
}

// It starts with a change that the table had to cut short.
static Sentence row_in_full(const Scenario *scenario, const RankedSetUp *row, int width) {
    const Sentence change = change_words(scenario, &row->set_up);
    const bool is_cut = text_width(change.text) > width - FIGURES_WIDTH;
    Sentence words = {""};
    TEXT_SET(words.text, "%s%s%s", is_cut ? change.text : "", is_cut ? ". " : "",
             set_up_cost_words(scenario, row).text);
    return words;
}

// Of the wordiest row, so that the table keeps its height as the cursor moves.
static int lines_for_a_row(const Scenario *scenario, const SetUpRanking *ranking, int width) {
    int lines = 1;
    for (int i = 0; i < ranking->count; i++) {
        const Sentence words = row_in_full(scenario, &ranking->rows[i], width);
        lines = max_int(lines, text_lines(words.text, width));
    }
    return lines;
}

void best_draw(App *app, void *state, Area area) {
    CookiesPane *self = state;
    const Reply *reply = best_reply(app, self);
    const SetUpRanking *ranking = reply->state == REPLY_REFUSED ? NULL : reply->result;
    Cursor *cursor = page_cursor(self);
    Area inside = cookies_box(app, area, goal_label(&self->play.goal).text);
    const Area whole = inside;
    if (reply->state != REPLY_REFUSED && inside.height >= LOW) {
        const char *omissions = best_omissions(&self->play.goal);
        draw_paragraph(area_take_bottom(&inside, text_lines(omissions, inside.width)), ROLE_DIM,
                       "%s", omissions);
    }
    if (!reply_await(reply, inside, "Racing set-ups") || !ranking) {
        if (ranking) {
            // By name alone: figures that change with every round would be sent again each time.
            area_print(inside, 0, 1, ROLE_TEXT, "Leading: %s",
                       change_words(app_scenario(app), &ranking->rows[0].set_up).text);
        }
        return;
    }
    draw_opening(&inside, best_words(reply).text, 2);
    draw_footnote(whole, "The leaders of %s set-up%s, and the best single changes",
                  format_count(ranking->considered).text, plural(ranking->considered));
    const int lines =
        min_int(lines_for_a_row(app_scenario(app), ranking, inside.width), inside.height / 2);
    Area below = area_take_bottom(&inside, max_int(lines, inside.height - ranking->count - 2));
    Table table = {0};
    best_table(&table, reply, inside.width - FIGURES_WIDTH);
    table_show(inside, &table, cursor);
    if (area.height >= TALL) {
        Sheet moves = {0};
        set_up_notes(&moves, reply, cursor->row);
        sheet_show(below, &moves, NULL);
    } else {
        const RankedSetUp *row = &ranking->rows[cursor->row];
        draw_paragraph(below, ROLE_TEXT, "%s",
                       row_in_full(app_scenario(app), row, below.width).text);
    }
}

bool best_ask(App *app, void *state, Question *question) {
    CookiesPane *self = state;
    const RankedSetUp *row = row_at_cursor(app, self);
    if (row) {
        *question = best_question(&self->play, row);
    }
    return row != NULL;
}

void best_report(App *app, void *state, Sheet *sheet) {
    CookiesPane *self = state;
    const Reply *reply = best_reply(app, self);
    const SetUpRanking *ranking = reply_result(reply);
    if (ranking) {
        PlayOptions options = self->play;
        Reply at_cursor = *reply;
        options.row = min_int(page_cursor(self)->row + 1, ranking->count);
        at_cursor.request.options = &options;
        reply_report(&at_cursor, sheet);
    }
}

void try_set_up(App *app, void *state) {
    const RankedSetUp *row = row_at_cursor(app, state);
    if (row && row->changes) {
        const Scenario changed = set_up_applied(app_scenario(app), &row->set_up);
        const Label soil =
            changed.soil == app_scenario(app)->soil
                ? label_of("%s", "")
                : label_of(", with the soil changed to %s", SOILS[changed.soil].name);
        app_change(app, &changed);
        app_say(app, "Every page now shows this set-up%s. u takes it back.", soil.text);
    }
}

// A row is ticked when at least `count` of its effect are wanted. The last row is for income.
static const struct {
    Effect effect;
    int count;
} GOAL_ROWS[] = {
    {EFFECT_FRENZY, 1},
    {EFFECT_DRAGON_HARVEST, 1},
    {EFFECT_BUILDING_SPECIAL, 1},
    {EFFECT_BUILDING_SPECIAL, 2},
    {EFFECT_BUILDING_SPECIAL, 3},
    {EFFECT_CLICK_FRENZY, 1},
    {EFFECT_DRAGONFLIGHT, 1},
    {EFFECT_ELDER_FRENZY, 1},
    {EFFECT_CLOT, 1},
    {EFFECT_CURSED_FINGER, 1},
    {EFFECT_STORM, 1},
    {EFFECT_EVERYTHING_MUST_GO, 1},
};

static void describe_goal(const App *app, const void *state, int index, PickerRow *row) {
    (void)app;
    const CookieGoal *goal = &((const CookiesPane *)state)->play.goal;
    const bool is_income = goal->kind == COOKIE_GOAL_INCOME && is_on_page(state, "best");
    if (index == COUNT_OF(GOAL_ROWS)) {
        *row = (PickerRow){{"Income"}, {"instead of an overlap"}, is_income};
        return;
    }
    const int count = GOAL_ROWS[index].count;
    row->name = label_of("%s", EFFECTS[GOAL_ROWS[index].effect].name);
    row->detail = label_of("%s", count == 2   ? "of a second building"
                                 : count == 3 ? "of a third"
                                              : "");
    row->ticked = !is_income && wanted_count(goal->wanted, GOAL_ROWS[index].effect) >= count;
}

static void toggle_goal(App *app, void *state, int index) {
    CookieGoal *goal = &((CookiesPane *)state)->play.goal;
    const bool was_income = goal->kind == COOKIE_GOAL_INCOME && is_on_page(state, "best");
    if (index == COUNT_OF(GOAL_ROWS)) {
        goal->kind = was_income ? COOKIE_GOAL_OVERLAP : COOKIE_GOAL_INCOME;
        return;
    }
    const Effect effect = GOAL_ROWS[index].effect;
    const int count = GOAL_ROWS[index].count;
    const bool adds = was_income || wanted_count(goal->wanted, effect) < count;
    WantedBuffs wanted = goal->wanted;
    if (effect == EFFECT_BUILDING_SPECIAL) {
        wanted.specials = adds ? count : count - 1;
    } else {
        wanted.effects = (wanted.effects & ~(1U << effect)) | (uint32_t)adds << effect;
    }
    if (wanted.effects || wanted.specials) {
        goal->wanted = wanted;
        goal->kind = COOKIE_GOAL_OVERLAP;
    } else {
        app_warn(app, "An overlap needs at least one buff: tick another first.");
    }
}

void choose_goal(App *app, void *state) {
    picker_open(app, &(Picker){.title = "The buffs to have at once",
                               .count = COUNT_OF(GOAL_ROWS) + is_on_page(state, "best"),
                               .multiple = true,
                               .describe = describe_goal,
                               .choose = toggle_goal,
                               .context = state});
}

// The choice of what Timing and Best are after: some buffs at once, or income.
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/panes/cookies/cookies_state.h"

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

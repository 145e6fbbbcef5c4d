// What to do about the next lump, in a sentence.
#include "ui/answers/lumps/lump_tables.h"

static const LumpRow *best_at_hand(const LumpView *view, const LumpAdvice *advice) {
    const LumpRow *best = lump_rows_best(advice->rows);
    const bool waits_longer = advice->plans.searched > view->options.query.wait;
    return best && !best->sets_clock && !waits_longer ? best : NULL;
}

// A golden lump that is on its way comes before a lesser one that means closing the game for days.
const LumpRow *lump_next_step(const LumpView *view, const LumpAdvice *advice,
                              const Playthrough **start) {
    const LumpRow *best = best_at_hand(view, advice);
    if (!best && advice->chase.count > 0) {
        *start = &advice->chase.starts[0];
        return &advice->chase.steps[0];
    }
    *start = &view->start;
    return best ? best : lump_rows_best(advice->rows);
}

static Label when(const LumpView *view, double born) {
    return born <= (double)view->now
               ? label_of("now")
               : label_of("from %s", format_clock(born + MS_PER_MINUTE - 1, view->clock).text);
}

Label lump_row_words(const LumpView *view, const LumpRow *row) {
    const Label changes =
        row->changes == 0 ? label_of("change nothing")
        : row->sets_clock ? label_of("set the clock back, make changes")
                          : label_of("take %d step%s, export", row->changes, plural(row->changes));
    return label_of("To start a %s lump: %s, and import %s.", LUMP_TYPES[row->plan.type].key,
                    changes.text, when(view, row->plan.born).text);
}

static Sentence chase_words(const LumpView *view, const LumpStreak *chase) {
    const double wait =
        (chase->steps[chase->count - 1].plan.born - (double)view->now) / MS_PER_SECOND;
    Sentence words = {""};
    TEXT_SET(words.text, "A golden lump can start growing %s%s, after %d import%s",
             wait > 0 ? "in " : "now", wait > 0 ? format_duration(wait).text : "", chase->count,
             plural(chase->count));
    if (chase->idle_falls > 0) {
        TEXT_APPEND(words.text, " and about %d day%s with the game closed", chase->idle_falls,
                    plural(chase->idle_falls));
    }
    TEXT_APPEND(words.text, ".");
    return words;
}

Sentence lump_advice_in_brief(const LumpView *view, const LumpAdvice *advice) {
    const LumpRow *at_hand = best_at_hand(view, advice);
    const LumpRow *best = lump_rows_best(advice->rows);
    Sentence words = {""};
    if (!view->options.query.want) {
        TEXT_SET(words.text, "No type is wanted: choose one under 'want'.");
    } else if (at_hand || (best && advice->chase.count == 0)) {
        TEXT_SET(words.text, "%s", lump_row_words(view, best).text);
    } else if (advice->chase.count == 0) {
        TEXT_SET(words.text, "%s in %d harvest%s. Want more types, or require less.",
                 advice->rows.count ? "No plan can be followed" : "No set-up gives a wanted type",
                 advice->plans.searched, plural(advice->plans.searched));
    }
    if (advice->chase.count > 0) {
        TEXT_APPEND(words.text, "%s%s", words.text[0] ? " " : "",
                    chase_words(view, &advice->chase).text);
    }
    return words;
}

Sentence lump_headline(const LumpView *view, const LumpAdvice *advice) {
    Sentence words = lump_advice_in_brief(view, advice);
    if (advice->chase.count > 0) {
        const LumpCost cost = lump_streak_cost(&advice->chase);
        TEXT_APPEND(words.text,
                    " It ripens within a day of that (lump streak --goal soonest-golden).");
        if (lump_cost_matters(cost)) {
            TEXT_APPEND(words.text, " %s", lump_cost_words(cost).text);
        }
    }
    return words;
}

Sentence plans_remark(const LumpView *view, const LumpAdvice *advice) {
    const LumpPlans *plans = &advice->plans;
    Sentence remark = {""};
    if (advice->rows.count > 0 && lump_row_is_followable(advice->rows.list) &&
        plans->searched > view->options.query.wait) {
        const LumpRow *row = advice->rows.list;
        TEXT_SET(remark.text, "For the %s row, %sleave the game closed until %s.",
                 LUMP_TYPES[row->plan.type].name,
                 row->sets_clock ? "set the clock back for its changes, then " : "",
                 format_clock(row->plan.born, view->clock).text);
    }
    if (plans->locked > 0) {
        TEXT_APPEND(remark.text, "%sMore training or research would open %s more.",
                    remark.text[0] ? " " : "", format_count(plans->locked).text);
    }
    if (plans->too_late > 0) {
        TEXT_APPEND(remark.text, "%s%s set-ups are left out: they would drop the lump at once.",
                    remark.text[0] ? " " : "", format_count(plans->too_late).text);
    }
    return remark;
}

static Sentence yield_words(const LumpStreak *streak) {
    const Label golden = streak->golden > 1
                             ? label_of("%d are", streak->golden)
                             : label_of("%s is", streak->golden == 1 ? "one" : "none");
    Sentence words = {""};
    TEXT_SET(words.text, "These %d harvests give about %.1f lumps, %.2f a day, and %s golden.",
             streak->count, streak->lumps, streak->lumps_a_day, golden.text);
    return words;
}

Sentence streak_verdict(const LumpView *view, const LumpStreak *streak) {
    const Obstacle obstacle = lump_streak_obstacle(streak);
    const bool is_chase = view->options.query.goal == GOAL_SOONEST_GOLDEN;
    Sentence words = {""};
    if (streak->count == 0) {
        TEXT_SET(words.text, "%s Require less.",
                 is_chase ? "No golden lump comes within seven imports and a year."
                          : "No set-up that can be followed meets all that is required.");
        return words;
    }
    if (obstacle.kind != OBSTACLE_NONE) {
        TEXT_SET(words.text, "This streak cannot be followed to its end. %s%s ",
                 obstacle_words(obstacle, view->clock).text,
                 view->start.lump_fell
                     ? " This save's lump has fallen: load it in the game, and export it afresh."
                     : "");
    }
    TEXT_APPEND(words.text, "%s",
                (is_chase ? chase_words(view, streak) : yield_words(streak)).text);
    if (!is_chase && obstacle.kind == OBSTACLE_NONE) {
        TEXT_APPEND(words.text, " %s",
                    streak->proved ? "No sequence is better." : "It is the best found.");
    }
    TEXT_APPEND(words.text, " %s", lump_cost_words(lump_streak_cost(streak)).text);
    return words;
}

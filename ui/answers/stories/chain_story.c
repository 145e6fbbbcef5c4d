// Why an effect is rarely repeated, and what the long run is.
#include <stdlib.h>

#include "model/cookies/cookie_rule.h"
#include "ui/answers/picture/colours.h"
#include "ui/answers/stories/toy_chain.h"

enum { SETTLE_BEATS = 30 };

static void draw_on_and_off(const Stage *stage, const ToyChain *on, const ToyChain *off) {
    Area area = stage->area;
    if (picture_is_upright(area)) {
        draw_toy_walk(stage, area_row(area, 0, 2), on, "With the rule");
        draw_toy_walk(stage, area_row(area, 1, 2), off, "Without it");
        return;
    }
    draw_toy_walk(stage, area_between_margins(area_share_left(&area, 0.5), 1), on, "With the rule");
    draw_toy_walk(stage, area_between_margins(area, 1), off, "Without it");
}

static void tell_fair_pick(const Stage *stage) {
    const ToyChain toy = toy_chain(2, 0);
    draw_toy_walk(stage, stage->area, &toy, "An even pick");
    note_figure(stage, "repeats", chain_repeats(toy.chain));
    lead_with(stage, "Imagine golden cookies with only two effects, Frenzy and Lucky. Both go into "
                     "a pool, and the game picks one evenly.");
    ask_guess(stage, "How often does a cookie repeat the effect before it?",
              label_of("10%%|25%%|%s", PERCENT(chain_repeats(toy.chain))).text, 2);
    conclude(stage,
             "An even pick has no memory, so %s of cookies are repeats (^), and streaks are "
             "common. The real game feels nothing like this.",
             PERCENT(chain_repeats(toy.chain)));
    free(toy.chain);
}

static void tell_no_repeat(const Stage *stage) {
    const ToyChain on = toy_chain(2, stage->dials.removal);
    const ToyChain off = toy_chain(2, 0);
    const double repeats = chain_repeats(on.chain);
    draw_on_and_off(stage, &on, &off);
    note_figure(stage, "repeats", repeats);
    lead_with(stage,
              "The game has a no-repeat rule: %s of the time, it takes the last cookie's effect "
              "out of the pool before it picks.",
              PERCENT(stage->dials.removal));
    ask_guess(stage, "How often does an effect repeat now?",
              label_of("Never|%s|%s", PERCENT(repeats), PERCENT(1 - stage->dials.removal)).text, 1);
    conclude(stage,
             "To repeat, an effect must stay in the pool (%s) and then win the pick (half the "
             "time): %s. Each effect still comes half the time. Only the order has changed.",
             PERCENT(1 - stage->dials.removal), PERCENT(repeats));
    free(on.chain);
    free(off.chain);
}

static void tell_rare_effect(const Stage *stage) {
    const ToyChain on = toy_chain(3, stage->dials.removal);
    const ToyChain off = toy_chain(3, 0);
    draw_on_and_off(stage, &on, &off);
    note_figure(stage, "rare_with_rule", on.chain->long_run.of[EFFECT_CLICK_FRENZY]);
    note_figure(stage, "rare_without", off.chain->long_run.of[EFFECT_CLICK_FRENZY]);
    lead_with(stage, "Add a rarer effect: Click frenzy joins the pool three times in ten. Then "
                     "count how often each comes in ten thousand cookies.");
    ask_guess(stage, "What does the no-repeat rule do to Click frenzy's share?",
              "Lowers it|Nothing|Raises it", 2);
    conclude(stage,
             "The rule mostly removes a common effect, which leaves the rare one a smaller pool to "
             "win. The tally settles on %s with the rule, and %s without.",
             PERCENT(on.chain->long_run.of[EFFECT_CLICK_FRENZY]),
             PERCENT(off.chain->long_run.of[EFFECT_CLICK_FRENZY]));
    free(on.chain);
    free(off.chain);
}

static void tell_matrix(const Stage *stage) {
    const ToyChain toy = toy_chain(3, stage->dials.removal);
    const double again = chain_after(toy.chain, EFFECT_LUCKY)->of[EFFECT_LUCKY];
    draw_toy_matrix(stage->area, &toy, 1, !stage->is_revealed);
    note_figure(stage, "lucky_again", again);
    lead_with(stage, "Write the hops down as a table, or matrix: a row for the last effect, and a "
                     "column for the next. Each row adds up to 100%%.");
    ask_guess(stage, "Five Frenzies came, and then a Lucky. What decides the next cookie's odds?",
              "All six cookies|Only the Lucky|None of them", 1);
    conclude(stage,
             "One row holds the odds. To come again, Lucky must stay in the pool (%s) and win the "
             "pick (%s): %s. Chance that depends only on the last result is called a Markov chain.",
             PERCENT(1 - stage->dials.removal), PERCENT(toy.chain->first.of[EFFECT_LUCKY]),
             PERCENT(again));
    free(toy.chain);
}

// How the first cell of the table comes from the row that stood there one cookie earlier.
static void draw_working(Area area, const ToyChain *toy, int cookies_later) {
    if (cookies_later == 1) {
        return;
    }
    const Odds earlier = chain_later(toy->chain, EFFECT_FRENZY, cookies_later - 1);
    write_left(area_take_top(&area, 1), ROLE_DIM, "From Frenzy to Frenzy, by way of %s:",
               picture_is_narrow(area) ? "each effect" : "Frenzy, Lucky or Click frenzy");
    double sum = 0;
    for (int i = 0; i < TOY_MOST_EFFECTS; i++) {
        const Effect between = TOY_EFFECTS[i];
        const double then_frenzy = chain_after(toy->chain, (int)between)->of[EFFECT_FRENZY];
        write_on(&area, ROLE_TEXT, "%s", i > 0 ? "  +  " : "");
        write_on(&area, effect_role(between), "%s × %s", PERCENT(earlier.of[between]),
                 PERCENT(then_frenzy));
        sum += earlier.of[between] * then_frenzy;
    }
    write_on(&area, ROLE_STRONG, "  =  %s", PERCENT(sum));
}

static void tell_long_run(const Stage *stage) {
    const ToyChain toy = toy_chain(3, stage->dials.removal);
    const Odds *run = &toy.chain->long_run;
    // The question shows one step worked through, and the reveal goes on from there.
    const int reached = stage->beat < SETTLE_BEATS - 1 ? stage->beat + 2 : INT32_MAX;
    const int cookies_later = min_int(reached, stage->dials.cookies);
    Area area = stage->area;
    draw_working(area_take_bottom(&area, 2), &toy, cookies_later);
    draw_toy_matrix(area, &toy, cookies_later, false);
    note_figure(stage, "frenzy_long_run", run->of[EFFECT_FRENZY]);
    lead_with(stage, "For the odds two cookies ahead, add up every way there, through each effect "
                     "in between. The same sum then gives three ahead, and so on.");
    ask_guess(stage, "Thirty cookies later, how much does it matter which effect came first?",
              "As much as for the next cookie|About half as much|Hardly at all", 2);
    conclude(stage,
             "The rows grow alike, and the start is forgotten. In the end the sum gives back what "
             "went in: %s, %s, %s. These shares are called the long run.",
             PERCENT(run->of[EFFECT_FRENZY]), PERCENT(run->of[EFFECT_LUCKY]),
             PERCENT(run->of[EFFECT_CLICK_FRENZY]));
    free(toy.chain);
}

static void tell_own_chain(const Stage *stage) {
    Rule rule;
    cookie_rule(stage->bakery, &rule);
    Chain *chain = chain_of(&rule);
    const int effect = nth_possible(&chain->long_run, stage->dials.which - 1);
    const double repeats = chain_repeats(chain);
    if (stage->is_revealed) {
        draw_after_each(stage->area, &rule, chain, effect);
    } else {
        draw_odds(stage->area, "The long run of your effects", &rule, &chain->long_run, NO_ITEM);
    }
    note_figure(stage, "repeats", repeats);
    note_own_figure(stage, "repeats", PERCENT(repeats));
    lead_with(stage,
              "Your own cookies have more effects, and the same rule. Which ones depends on how "
              "angry the grandmas are: your game's phase is called %s.",
              PHASES[stage->bakery->phase].name);
    ask_share(stage, "What share of your cookies repeat the effect before them?", repeats);
    const double again = chain_after(chain, effect)->of[effect];
    conclude(stage,
             "%s of your cookies are repeats. %s comes %s of the time in the long run, and %s "
             "right after itself: %s.",
             PERCENT(repeats), rule.names[effect], PERCENT(chain->long_run.of[effect]),
             PERCENT(again),
             effect == EFFECT_BLAB ? "it joins the pool after the rule has acted"
                                   : "the game usually takes it out of the pool");
    free(chain);
}

static const Scene SCENES[] = {
    {"Two effects", tell_fair_pick, NULL, WALK_BEATS},
    {"The no-repeat rule", tell_no_repeat, "removal", WALK_BEATS},
    {"A rare effect", tell_rare_effect, "removal", WALK_BEATS},
    {"The matrix", tell_matrix, "removal", 0},
    {"The long run", tell_long_run, "cookies", SETTLE_BEATS - 1},
    {"Your cookies", tell_own_chain, "effect", 0},
};

static const Field DIALS[] = {
    {STEP_DIAL(SCENES)},
    {DIAL("removal", FIELD_NUMBER, removal), .high = 1, .step = 0.1, .fallback = "0.8",
     .help = "How often the rule applies"},
    {DIAL("cookies", FIELD_WHOLE, cookies), .low = 1, .high = 100, .fallback = "30",
     .help = "Cookies later"},
    {DIAL("effect", FIELD_WHOLE, which), .low = 1, .high = EFFECT_COUNT, .fallback = "1",
     .help = "Which of your effects"},
};

const Story CHAIN_STORY = {
    STORY("chain", "Why do effects rarely repeat, and what is the long run?", DIALS, SCENES),
    .path = &PATHS[2],
    .upshot = "The last effect mostly sits out. The long run is where the odds settle."};

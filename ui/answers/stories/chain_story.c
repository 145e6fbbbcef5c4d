// Why an effect is rarely repeated, and what the long run is.
#include <stdlib.h>

#include "model/cookies/cookie_rule.h"
#include "ui/answers/stories/stage.h"

// A walk goes a cookie a beat at first, and then ever faster.
enum { SLOW_BEATS = 16, WALK_BEATS = 28, WALK_LENGTH = 10000, WALK_SEED = 7, SETTLE_BEATS = 30 };

typedef struct {
    Effect effect;
    const char *name;
    Role role;
    uint32_t fill;
} Node;

static const Node NODES[] = {{EFFECT_FRENZY, "Frenzy", ROLE_ACCENT, U'█'},
                             {EFFECT_LUCKY, "Lucky", ROLE_GOOD, U'█'},
                             {EFFECT_CLICK_FRENZY, "Click fr.", ROLE_SPECIAL, U'█'}};

typedef struct {
    Rule rule;
    Chain *chain; // free it
    int nodes;
} Toy;

static Toy toy_of(int nodes, double removal) {
    Toy toy = {.nodes = nodes};
    small_cookie_rule(nodes > 2, removal, &toy.rule);
    toy.chain = chain_of(&toy.rule);
    return toy;
}

static int node_of(int effect) {
    return effect == EFFECT_FRENZY ? 0 : effect == EFFECT_LUCKY ? 1 : 2;
}

// With the digits that the toy's chances need to add up to 100%.
static Label share_label(double share) {
    return label_of("%g%%", round(share * 1e4) / 100);
}

static void draw_outline(Area box, Role role) {
    for (int side = 0; side < 2; side++) {
        const int y = side * (box.height - 1);
        area_fill(area_part(box, side * (box.width - 1), 0, 1, box.height), U'│', role);
        area_fill(area_part(box, 1, y, box.width - 2, 1), U'─', role);
    }
    area_put(box, 0, 0, U'┌', role);
    area_put(box, box.width - 1, 0, U'┐', role);
    area_put(box, 0, box.height - 1, U'└', role);
    area_put(box, box.width - 1, box.height - 1, U'┘', role);
}

// The token sits on the last effect. A line leaves it for every node, with the chance of each.
static void draw_nodes(Area area, const Toy *toy, int last, bool shows_chances) {
    const int pitch = area.width / toy->nodes;
    const int floor = area.height - 2;
    const int from = node_of(last) * pitch + 2;
    const Area bus = area_line(area, floor + 1);
    const int first = min_int(from, pitch / 2 + 2);
    area_fill(area_part(bus, first, 0, (toy->nodes - 1) * pitch + pitch / 2 + 2 - first, 1), U'─',
              ROLE_BORDER);
    for (int i = 0; i < toy->nodes; i++) {
        const Area box = area_part(area, i * pitch, 0, pitch - (pitch > 12), floor + 1);
        const bool has_token = i == node_of(last);
        const Label chance = share_label(chain_after(toy->chain, last)->of[NODES[i].effect]);
        draw_outline(box, NODES[i].role);
        area_text_centred(box, floor / 2, NODES[i].role, label_of(" %s", NODES[i].name).text);
        area_put(box, max_int(1, (box.width - text_width(NODES[i].name) - 1) / 2 - 1), floor / 2,
                 has_token ? U'●' : ' ', ROLE_GOLD);
        area_put(box, pitch / 2 + 2, floor, U'▲', NODES[i].role);
        area_text_right(bus, i * pitch + pitch / 2 + 4, 0, has_token ? ROLE_BAD : ROLE_TEXT,
                        shows_chances ? chance.text : " ? ");
    }
    area_put(area, from, floor, U'┬', ROLE_GOLD);
    area_put(bus, from, 0, from == first ? U'└' : U'┴', ROLE_GOLD);
}

static void draw_walk_tape(Area area, const Walk *walk) {
    const int across = max_int(1, area.width / 2);
    for (int i = 0; i < min_int(min_int(walk->count, WALK_TAPE), across * (area.height / 2)); i++) {
        const Node *node = &NODES[node_of(walk->tape[i])];
        area_put(area, i % across * 2, i / across * 2, (uint32_t)node->name[0], node->role);
        if (i > 0 && walk->tape[i] == walk->tape[i - 1]) {
            area_put(area, i % across * 2, i / across * 2 + 1, '^', ROLE_BAD);
        }
    }
}

// A share of a few cookies would seem to deny the answer, so those are counted.
static void draw_tally_row(Area row, const Node *node, int count, int total) {
    enum { WORDS_WIDTH = 19, FEW = 100 };
    const double share = (double)count / max_int(SLOW_BEATS, total);
    const Area words = area_take_left(&row, WORDS_WIDTH);
    area_text(words, 0, 0, node->role, node->name);
    area_text_right(words, WORDS_WIDTH - 1, 0, ROLE_TEXT,
                    total < FEW ? label_of("%d of %d", count, total).text
                                : label_of("%.1f%%", 100 * share).text);
    draw_span(row, 0, share, node->fill, node->role);
}

// The walk ends a beat early: the last redraws the words below it, and both would send over 1 kB.
static int cookies_at(int beat) {
    const double along = fmin(1, (beat - SLOW_BEATS) / (WALK_BEATS - SLOW_BEATS - 1.0));
    return beat <= SLOW_BEATS
               ? beat + 1
               : (int)round((SLOW_BEATS + 1) * pow(WALK_LENGTH / (SLOW_BEATS + 1.0), along));
}

static void draw_walker(const Stage *stage, Area area, const Toy *toy, const char *title) {
    static const Node repeats = {EFFECT_COUNT, "^ repeats", ROLE_BAD, U'▒'};
    const int scale = clamp_int(area.height / PICTURE_HEIGHT, 1, 3);
    const Walk walk = walk_of(&toy->rule, WALK_SEED, cookies_at(stage->beat));
    const Area top = area_take_top(&area, 1);
    area_text(top, 0, 0, ROLE_STRONG, title);
    draw_nodes(area_take_top(&area, 2 + 2 * scale), toy, walk.last, stage->is_revealed);
    if (!stage->is_revealed) {
        area_text(area, 0, 1, ROLE_DIM, "● marks the last cookie's effect.");
        area_text(area, 0, 2, ROLE_DIM, "▲ is where it can hop next.");
        return;
    }
    area_text_right(
        top, top.width - 1, 0, ROLE_DIM,
        label_of("%s cookie%s", format_count(walk.count).text, plural(walk.count)).text);
    Area tally = area_take_bottom(&area, (toy->nodes + 1) * scale);
    area_take_top(&area, area.height > 2);
    draw_walk_tape(area_part(area, 0, 0, area.width, min_int(area.height, 2 * scale * scale)),
                   &walk);
    for (int i = 0; i < toy->nodes; i++) {
        draw_tally_row(area_take_top(&tally, scale), &NODES[i], walk.tally[NODES[i].effect],
                       walk.count);
    }
    draw_tally_row(tally, &repeats, walk.repeats, walk.count - 1);
}

static void draw_on_and_off(const Stage *stage, const Toy *on, const Toy *off) {
    Area area = stage->area;
    draw_walker(stage, area_take_left(&area, area.width / 2 - 1), on, "With the rule");
    area_take_left(&area, 2);
    draw_walker(stage, area, off, "Without it");
}

static void tell_fair_pick(const Stage *stage) {
    const Toy toy = toy_of(2, 0);
    draw_walker(stage, stage->area, &toy, "An even pick");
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
    const Toy on = toy_of(2, stage->dials.removal);
    const Toy off = toy_of(2, 0);
    const double repeats = chain_repeats(on.chain);
    draw_on_and_off(stage, &on, &off);
    note_figure(stage, "repeats", repeats);
    lead_with(stage,
              "The game has a no-repeat rule: %s of the time, it takes the last cookie's "
              "effect out of the pool before it picks.",
              PERCENT(stage->dials.removal));
    ask_guess(stage, "How often does an effect repeat now?",
              label_of("Never|%s|%s", PERCENT(repeats), PERCENT(1 - stage->dials.removal)).text, 1);
    conclude(stage,
             "To repeat, an effect must stay in the pool (%s) and then win the pick (50%%): "
             "%s. Each effect still comes half the time. Only the order has changed.",
             PERCENT(1 - stage->dials.removal), PERCENT(repeats));
    free(on.chain);
    free(off.chain);
}

static void tell_rare_effect(const Stage *stage) {
    const Toy on = toy_of(3, stage->dials.removal);
    const Toy off = toy_of(3, 0);
    draw_on_and_off(stage, &on, &off);
    note_figure(stage, "rare_with_rule", on.chain->long_run.of[EFFECT_CLICK_FRENZY]);
    note_figure(stage, "rare_without", off.chain->long_run.of[EFFECT_CLICK_FRENZY]);
    lead_with(stage,
              "Add a rarer effect: Click frenzy joins the pool three times in ten. An effect's "
              "share of very many cookies is called its long run.");
    ask_guess(stage, "What does the no-repeat rule do to Click frenzy's long run?",
              "Lowers it|Nothing|Raises it", 2);
    conclude(stage,
             "The rule mostly removes a common effect, which leaves the rare one a smaller "
             "pool to win. The tally settles on %s with the rule, and %s without.",
             PERCENT(on.chain->long_run.of[EFFECT_CLICK_FRENZY]),
             PERCENT(off.chain->long_run.of[EFFECT_CLICK_FRENZY]));
    free(on.chain);
    free(off.chain);
}

// Row by row, the odds `rolls` cookies after each effect. Lucky's may still be to guess.
static void draw_matrix(Area area, const Toy *toy, int rolls, bool hides_lucky) {
    enum { NAME_WIDTH = 20 };
    Area titles = area_take_top(&area, 2);
    area_take_left(&titles, NAME_WIDTH);
    const int pitch = titles.width / toy->nodes;
    const int height = max_int(1, area.height / toy->nodes);
    area_text_centred(titles, 0, ROLE_DIM,
                      rolls == 1 ? "the next cookie is"
                                 : label_of("%d cookies later it is", rolls).text);
    for (int last = 0; last < toy->nodes; last++) {
        Area row = area_take_top(&area, height);
        const Odds odds = chain_later(toy->chain, (int)NODES[last].effect, rolls);
        const int middle = max_int(0, row.height - 2) / 2;
        const bool is_hidden = hides_lucky && NODES[last].effect == EFFECT_LUCKY;
        const char *name = toy->rule.names[NODES[last].effect];
        area_text_centred(area_part(titles, last * pitch, 1, pitch - 1, 1), 0, NODES[last].role,
                          name);
        area_print(area_take_left(&row, NAME_WIDTH), 0, middle, NODES[last].role, "after %s", name);
        for (int next = 0; next < toy->nodes; next++) {
            const Area cell =
                area_part(row, next * pitch, 0, pitch - 1, max_int(1, row.height - 1));
            const double chance = odds.of[NODES[next].effect];
            const Role role = is_hidden ? ROLE_GOLD : heat_role(chance, 1);
            const bool is_repeat = next == last && rolls == 1;
            area_fill(cell, ' ', role);
            area_text_centred(
                cell, middle, role,
                is_hidden
                    ? "?"
                    : label_of("%s%s", share_label(chance).text, is_repeat ? " repeat" : "").text);
        }
    }
}

static void tell_matrix(const Stage *stage) {
    const Toy toy = toy_of(3, stage->dials.removal);
    const double again = chain_after(toy.chain, EFFECT_LUCKY)->of[EFFECT_LUCKY];
    draw_matrix(stage->area, &toy, 1, !stage->is_revealed);
    note_figure(stage, "lucky_again", again);
    lead_with(stage, "Write the hops down as a table, or matrix: a row for the last effect, and a "
                     "column for the next. Each row adds up to 100%%.");
    ask_guess(stage, "Five Frenzies came, and then a Lucky. What decides the next cookie's odds?",
              "All six cookies|Only the Lucky|None of them", 1);
    conclude(stage,
             "The game remembers one effect, so one row holds the odds: Lucky again is %s. "
             "Chance that depends only on the last result is called a Markov chain.",
             PERCENT(again));
    free(toy.chain);
}

static void tell_long_run(const Stage *stage) {
    const Toy toy = toy_of(3, stage->dials.removal);
    const Odds *run = &toy.chain->long_run;
    const int rolls = stage->beat < SETTLE_BEATS - 1
                          ? min_int(stage->beat + 1, stage->dials.cookies)
                          : stage->dials.cookies;
    draw_matrix(stage->area, &toy, rolls, false);
    note_figure(stage, "frenzy_long_run", run->of[EFFECT_FRENZY]);
    lead_with(stage, "Apply the table to its own result, and it tells the odds two cookies ahead, "
                     "then three, and so on.");
    ask_guess(stage, "Thirty cookies later, how much does it matter which effect came first?",
              "As much as for the next cookie|About half as much|Hardly at all", 2);
    conclude(stage,
             "The rows grow alike, and the start is forgotten. They all reach the long run: "
             "%s, %s, %s. One more cookie leaves that row as it is, which makes "
             "it an eigenvector of the matrix.",
             share_label(run->of[EFFECT_FRENZY]).text, share_label(run->of[EFFECT_LUCKY]).text,
             share_label(run->of[EFFECT_CLICK_FRENZY]).text);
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
    STORY("chain", "Why is an effect rarely repeated, and what is the long run?", DIALS, SCENES),
    .path = &PATHS[2],
    .upshot = "The last effect mostly leaves the pool. The long run is its share of many."};

// Why the season changes a spell, and reloading does not.
#include <stdlib.h>

#include "model/spells/fate_rule.h"
#include "ui/answers/stories/stage.h"

enum { CAST_CELLS = 9 }; // the most draws that a cast makes

// One cast, in a season that leaves it alone and in one that shifts it.
typedef struct {
    int64_t count;
    Label seed;
    Rule rules[2];
    int effects[2];
} Cast;

static int effect_of(const Rule *rule, const char *seed) {
    const RollTrace trace = trace_of_seed(rule, seed);
    free(trace.events);
    return trace.picked;
}

static Cast cast_of(Scenario bakery, int64_t count) {
    Cast cast = {.count = count, .seed = fate_seed(&bakery, count)};
    for (int shifted = 0; shifted < 2; shifted++) {
        bakery.season = shifted ? SEASON_EASTER : SEASON_NONE;
        fate_cast_rule(&bakery, fate_backfire_chance(&bakery), &cast.rules[shifted]);
        cast.effects[shifted] = effect_of(&cast.rules[shifted], cast.seed.text);
    }
    return cast;
}

// The story starts on the first cast that turns from Frenzy to Click frenzy in Easter.
static Cast example_cast(int later) {
    const Scenario bakery = plain_bakery();
    for (int64_t count = 1;; count++) {
        const Cast cast = cast_of(bakery, count);
        if (cast.effects[0] == EFFECT_FRENZY && cast.effects[1] == EFFECT_CLICK_FRENZY) {
            return cast_of(bakery, count + later);
        }
    }
}

static void draw_titled_tape(Area area, const char *title, const char *seed) {
    const Area line = area_take_top(&area, 1);
    const int x = area_print(line, 0, 0, ROLE_STRONG, "%s", title);
    if (seed) {
        area_print(line, x, 0, ROLE_TEXT, ": the seed is %s", seed);
        draw_tape(area_part(area, 0, 0, area.width, max_int(TAPE_HEIGHT, area.height - 1)), seed,
                  CAST_CELLS);
    } else {
        area_text_centred(area, 1, ROLE_GOLD, "?       ?       ?       ?       ?       ?       ?");
    }
}

static void draw_two_tapes(const Stage *stage, const char *first, const char *title,
                           const char *second) {
    Area area = stage->area;
    draw_titled_tape(area_take_top(&area, area.height / 2), "The cast", first);
    draw_titled_tape(area_take_top(&area, stage->area.height / 2), title,
                     stage->is_revealed ? second : NULL);
}

static void tell_tape(const Stage *stage) {
    const Cast cast = example_cast(stage->dials.casts);
    draw_two_tapes(stage, cast.seed.text, "The same cast, after a reload", cast.seed.text);
    lead_with(stage, "Force the Hand of Fate rolls no dice. It reads a tape of numbers, made from "
                     "a seed: five letters in your save, and how many spells you have cast.");
    ask_guess(stage, "You dislike the result, reload your save and cast again. The numbers are",
              "All new|The same|The same at first, and then new", 1);
    conclude(stage, "The save holds both the letters and the count, so a reload brings back the "
                    "same seed. The same seed always makes the same tape, and so the same spell.");
}

static void tell_next_tape(const Stage *stage) {
    const Cast cast = example_cast(stage->dials.casts);
    draw_two_tapes(stage, cast.seed.text, stage->is_revealed ? "One spell later" : "A new tape",
                   example_cast(stage->dials.casts + 1).seed.text);
    lead_with(stage, "The letters stay until you ascend, which is to start the bakery again. "
                     "Only the other half of the seed can change before then.");
    ask_guess(stage, "What gets you a new tape?",
              "Waiting a while|Clicking a golden cookie|Casting any spell", 2);
    conclude(stage, "Any spell raises the count by one, and a seed that differs at all makes an "
                    "unrelated tape. That is why players skip a bad cast with a cheap spell.");
}

static void draw_cast(const Stage *stage, const Cast *cast, bool hides_end, bool has_second) {
    Area area = stage->area;
    const Reading plain = {"No season", &cast->rules[0], cast->seed.text, false, hides_end};
    const Reading shifted = {"In Easter", &cast->rules[1], cast->seed.text, true, false};
    draw_reading(area_take_top(&area, reading_height(stage->area)), &plain, CAST_CELLS);
    draw_tape(area_take_top(&area, max_int(TAPE_HEIGHT, area.height - reading_height(stage->area))),
              cast->seed.text, CAST_CELLS);
    if (has_second) {
        draw_reading(area, &shifted, CAST_CELLS);
    }
}

// The pool laid along the line from 0 to 1, and where the pick's number falls on it.
static void draw_pick(Area area, const Rule *rule, const RollEvent *pick, bool is_revealed) {
    area_text(area, 0, 1, ROLE_DIM, "0");
    area_text_right(area, area.width, 1, ROLE_DIM, "1");
    for (int i = 0; i < pick->pool.size; i++) {
        const int left = i * area.width / pick->pool.size;
        const Area part =
            area_part(area, left, 2, (i + 1) * area.width / pick->pool.size - left - 1, 1);
        const Role role = is_revealed && i == pick->count ? ROLE_GOLD : ROLE_ACCENT;
        area_fill(part, U'━', role);
        area_text_centred(part, 0, role, label_of(" %s ", rule->names[pick->pool.items[i]]).text);
    }
    if (is_revealed) {
        area_put(area, (int)(pick->draw * area.width), 1, U'▼', ROLE_GOLD);
    }
}

static void tell_reading(const Stage *stage) {
    const Cast cast = example_cast(stage->dials.casts);
    const Rule *rule = &cast.rules[0];
    const RollTrace trace = trace_of_seed(rule, cast.seed.text);
    const RollEvent *pick = &trace.events[trace.count - 1];
    Area area = stage->area;
    draw_cast(stage, &cast, !stage->is_revealed, false);
    Area below = area_take_bottom(&area, reading_height(stage->area));
    draw_pick(area_take_top(&below, READING_HEIGHT - 1), rule, pick, stage->is_revealed);
    Area last = area_take_bottom(&below, 1);
    write_on(below.height > 0 ? &below : &last, ROLE_DIM, "In full: ");
    write_left(last, ROLE_DIM, "%s", effects_asked(rule, cast.seed.text).text);
    note_figure(stage, "pick_draw", pick->draw);
    lead_with(stage,
              "The spell asks in turn: do I win? does this effect join the pool? Each "
              "question takes one number, and one below its chance (0.85 for 85%%) is a yes.");
    ask_guess(stage, "Look at the number under \"pick\". Which effect does it choose?",
              "Frenzy|Lucky|Click frenzy", 0);
    conclude(stage,
             "The pool shares the line from 0 to 1 evenly, and the pick's number lands on "
             "%s. Two numbers go unused here: the game spends them on where the cookie "
             "appears.",
             rule->names[trace.picked]);
    free(trace.events);
}

static void tell_season(const Stage *stage) {
    const Cast cast = example_cast(stage->dials.casts);
    const Rule *rule = &cast.rules[0];
    draw_cast(stage, &cast, false, stage->is_revealed);
    note_figure(stage, "count", (double)cast.count);
    lead_with(stage, "In Easter the game also chooses how the cookie looks, and takes one more "
                     "number from the tape to do it.");
    ask_guess(stage, "What does that change for the spell?",
              "Nothing but the cookie's look|The numbers on the tape|Which number answers which "
              "question",
              2);
    conclude(stage,
             "The tape is the same, but every later question moves one cell along and reads "
             "another number: %s with no season, %s in Easter. \"Win\" comes before the "
             "shift, so it never changes.",
             rule->names[cast.effects[0]], rule->names[cast.effects[1]]);
}

static Label shifting_seasons(RuleSet rules) {
    Label names = {""};
    for (int season = 0; season < SEASON_COUNT; season++) {
        if (fate_season_shifts(rules, (Season)season)) {
            TEXT_APPEND(names.text, "%s%s", names.text[0] ? ", " : "",
                        vocabulary_name(&SEASON_WORDS, season));
        }
    }
    return names;
}

static void tell_own_cast(const Stage *stage) {
    const Scenario *bakery = stage->bakery;
    const Cast cast = cast_of(*bakery, bakery->spells_cast + stage->dials.casts);
    const Rule *rule = &cast.rules[0];
    const char *plain = rule->names[cast.effects[0]];
    draw_cast(stage, &cast, false, stage->is_revealed);
    note_figure(stage, "count", (double)cast.count);
    note_own_figure(stage, "it gives", plain);
    lead_with(stage, "Your %s cast has the seed %s. These effects may join its pool: %s.",
              stage->dials.casts ? "later" : "next", cast.seed.text,
              effects_asked(rule, cast.seed.text).text);
    ask_guess(stage, "Slide the later questions one cell to the right. What does Easter give?",
              label_of("%s again|Another effect|It cannot be known", plain).text,
              cast.effects[0] != cast.effects[1]);
    conclude(stage,
             "It gives %s with no season, and %s when shifted. In your version these "
             "seasons shift it: %s.",
             plain, rule->names[cast.effects[1]], shifting_seasons(bakery->rules).text);
}

static const Scene SCENES[] = {
    {"A tape of numbers", tell_tape, "casts", 0},   {"A new tape", tell_next_tape, "casts", 0},
    {"Reading the tape", tell_reading, "casts", 0}, {"The season", tell_season, "casts", 0},
    {"Your next cast", tell_own_cast, "casts", 0},
};

static const Field DIALS[] = {
    {STEP_DIAL(SCENES)},
    {DIAL("casts", FIELD_WHOLE, casts), .high = 1000, .fallback = "0", .help = "Spells cast first"},
};

const Story SEED_STORY = {
    STORY("seed", "Why does the season change a spell, and reloading not?", DIALS, SCENES),
    .path = &PATHS[3],
    .upshot = "A save fixes the tape of numbers. A season shifts where it is read."};

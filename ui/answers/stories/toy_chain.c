#include "ui/answers/stories/toy_chain.h"

#include "model/cookies/cookie_rule.h"
#include "ui/answers/picture/colours.h"

enum {
    SLOW_BEATS = 16,     // of one cookie each
    WALK_LENGTH = 10000, // enough for the tally to come within a point of the odds
    WALK_SEED = 7,
    FEW_COOKIES = 100, // a share of fewer would seem to deny the answer, so they are counted
    TALLY_WORDS_WIDTH = 22,
    ROW_NAME_WIDTH = 20,
};

const Effect TOY_EFFECTS[TOY_MOST_EFFECTS] = {EFFECT_FRENZY, EFFECT_LUCKY, EFFECT_CLICK_FRENZY};

ToyChain toy_chain(int effect_count, double removal) {
    ToyChain toy = {.has_rare_effect = effect_count == TOY_MOST_EFFECTS};
    small_cookie_rule(toy.has_rare_effect, removal, &toy.rule);
    toy.chain = chain_of(&toy.rule);
    return toy;
}

static int effects_in(const ToyChain *toy) {
    return toy->has_rare_effect ? TOY_MOST_EFFECTS : TOY_MOST_EFFECTS - 1;
}

// The walk ends a beat early: the last redraws the words below it, and both would send over 1 kB.
static int cookies_at(int beat) {
    if (beat <= SLOW_BEATS) {
        return beat + 1;
    }
    const double slow_cookies = SLOW_BEATS + 1;
    const double along = fmin(1, (beat - SLOW_BEATS) / (WALK_BEATS - slow_cookies));
    return (int)round(slow_cookies * pow(WALK_LENGTH / slow_cookies, along));
}

// A box for the effect, and under it an arrow in with the chance that it comes next.
static void draw_effect(Area room, const ToyChain *toy, Effect effect, int last,
                        bool shows_chance) {
    const Role role = effect_role(effect);
    const bool has_token = (int)effect == last;
    const Area arrow = area_take_bottom(&room, 1);
    const Area inside = draw_outline(room, role);
    const bool is_cut = text_width(EFFECTS[effect].name) > inside.width;
    write_centred(area_middle_line(inside), role, "%s",
                  is_cut ? "Click fr." : EFFECTS[effect].name);
    if (has_token) {
        write_centred(room, ROLE_GOLD, " ● ");
    }
    const double chance = chain_after(toy->chain, last)->of[effect];
    write_centred(arrow, has_token ? ROLE_BAD : ROLE_TEXT, "▲ %s",
                  shows_chance ? PERCENT(chance) : "?");
}

// Each cookie by its initial, with a mark under a repeat.
static void draw_cookies(Area area, const Walk *walk) {
    enum { CELL_SIDE = 2 };
    Area row = area_take_top(&area, CELL_SIDE);
    for (int i = 0; i < min_int(walk->count, WALK_TAPE); i++) {
        if (row.width < CELL_SIDE) {
            row = area_take_top(&area, CELL_SIDE);
        }
        const Effect effect = (Effect)walk->tape[i];
        const bool is_repeat = i > 0 && walk->tape[i] == walk->tape[i - 1];
        Area cell = area_take_left(&row, CELL_SIDE);
        write_left(area_take_top(&cell, 1), effect_role(effect), "%c", EFFECTS[effect].name[0]);
        write_left(cell, ROLE_BAD, "%s", is_repeat ? "^" : "");
    }
}

static void draw_tally(Area row, const char *name, Role role, int count, int total) {
    const double share = (double)count / max_int(SLOW_BEATS, total);
    const Area words = area_take_left(&row, TALLY_WORDS_WIDTH);
    write_left(words, role, "%s", name);
    if (total < FEW_COOKIES) {
        write_right(words, ROLE_TEXT, "%d of %d ", count, total);
    } else {
        write_right(words, ROLE_TEXT, "%s ", format_percent(share, ROUGHLY).text);
    }
    draw_span(row, 0, share, U'█', role);
}

void draw_toy_walk(const Stage *stage, Area area, const ToyChain *toy, const char *title) {
    const int scale = clamp_int(area.height / PICTURE_HEIGHT, 1, 3);
    const Walk walk = walk_of(&toy->rule, WALK_SEED, cookies_at(stage->beat));
    const Area heading = area_take_top(&area, 1);
    write_left(heading, ROLE_STRONG, "%s", title);

    const Area boxes = area_take_top(&area, 2 + 2 * scale);
    for (int i = 0; i < effects_in(toy); i++) {
        draw_effect(area_column(boxes, i, effects_in(toy)), toy, TOY_EFFECTS[i], walk.last,
                    stage->is_revealed);
    }
    if (!stage->is_revealed) {
        area_take_top(&area, 1);
        write_left(area_take_top(&area, 1), ROLE_DIM, "● marks the last cookie's effect.");
        write_left(area, ROLE_DIM, "▲ is its chance to hop there next.");
        return;
    }
    write_right(heading, ROLE_DIM, "%s cookie%s ", format_count(walk.count).text,
                plural(walk.count));

    Area tallies = area_take_bottom(&area, (effects_in(toy) + 1) * scale);
    area_take_top(&area, area.height > 2);
    draw_cookies(area_take_top(&area, 2 * scale * scale), &walk);
    for (int i = 0; i < effects_in(toy); i++) {
        const Effect effect = TOY_EFFECTS[i];
        draw_tally(area_take_top(&tallies, scale), EFFECTS[effect].name, effect_role(effect),
                   walk.tally[effect], walk.count);
    }
    draw_tally(tallies, "^ repeats", ROLE_BAD, walk.repeats, walk.count - 1);
}

// Without the gap to its neighbours.
static Area cell_of(Area row, int column, int count) {
    Area cell = area_column(row, column, count);
    area_take_right(&cell, 1);
    area_take_bottom(&cell, cell.height > 1);
    return cell;
}

void draw_toy_matrix(Area area, const ToyChain *toy, int cookies_later, bool hides_lucky) {
    const int count = effects_in(toy);
    Area titles = area_take_top(&area, 2);
    area_take_left(&titles, ROW_NAME_WIDTH);
    write_centred(area_take_top(&titles, 1), ROLE_DIM, "%s",
                  cookies_later == 1 ? "the next cookie is"
                                     : label_of("%d cookies later it is", cookies_later).text);
    for (int i = 0; i < count; i++) {
        const Effect last = TOY_EFFECTS[i];
        const Odds odds = chain_later(toy->chain, (int)last, cookies_later);
        const bool is_hidden = hides_lucky && last == EFFECT_LUCKY;
        Area row = area_row(area, i, count);
        const Area title = cell_of(titles, i, count);
        const bool is_cut = text_width(EFFECTS[last].name) > title.width;
        write_centred(is_cut ? area_column(titles, i, count) : title, effect_role(last), "%s",
                      EFFECTS[last].name);
        write_left(area_middle_line(cell_of(area_take_left(&row, ROW_NAME_WIDTH), 0, 1)),
                   effect_role(last), "after %s", EFFECTS[last].name);
        for (int next = 0; next < count; next++) {
            const Area cell = cell_of(row, next, count);
            const double chance = odds.of[TOY_EFFECTS[next]];
            const Role role = is_hidden ? ROLE_GOLD : heat_role(&PICK_HEAT, chance);
            const bool is_repeat = next == i && cookies_later == 1;
            area_fill(cell, ' ', role);
            write_centred(area_middle_line(cell), role, "%s%s", is_hidden ? "?" : PERCENT(chance),
                          is_repeat && !is_hidden ? " repeat" : "");
        }
    }
}

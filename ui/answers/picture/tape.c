// A seed's draws, and what a rule reads into them.
#include <stdlib.h>
#include <string.h>

#include "model/chance/game_random.h"
#include "model/cookies/cookie_rule.h"
#include "ui/answers/picture/mechanisms.h"

RollTrace trace_of_seed(const Rule *rule, const char *seed) {
    GameRandom random = game_random(seed);
    return rule_roll_traced(rule, NO_ITEM, game_random_dice(&random));
}

int draws_of_seed(const Rule *rule, const char *seed) {
    const RollTrace trace = trace_of_seed(rule, seed);
    int draws = 0;
    for (int i = 0; i < trace.count; i++) {
        draws += trace.events[i].drew;
    }
    free(trace.events);
    return draws;
}

// From one wall of a cell to the next.
static int cell_pitch(Area area, int cells) {
    return max_int(2, (area.width - 1) / max_int(1, cells));
}

static Area cell_inside(Area area, int cell, int cells) {
    const int pitch = cell_pitch(area, cells);
    return area_part(area, cell * pitch + 1, 0, pitch - 1, area.height);
}

// Cut off and not rounded, so that no draw reads as 1.
static Label draw_label(double draw, int width) {
    const int digits = clamp_int(width - 2, 2, 3);
    return label_of("0.%0*d", digits, (int)(draw * pow(10, digits)));
}

void draw_tape(Area area, const char *seed, int cells) {
    const int pitch = cell_pitch(area, cells);
    const int bottom = area.height - 1;
    GameRandom random = game_random(seed);
    draw_outline(area_part(area, 0, 0, pitch * cells + 1, area.height), ROLE_BORDER);
    for (int cell = 1; cell < cells; cell++) {
        Area wall = area_part(area, cell * pitch, 0, 1, area.height);
        area_fill(area_take_top(&wall, 1), U'┬', ROLE_BORDER);
        area_fill(area_take_bottom(&wall, 1), U'┴', ROLE_BORDER);
        area_fill(wall, U'│', ROLE_BORDER);
    }
    for (int cell = 0; cell < cells; cell++) {
        const Area inside = cell_inside(area, cell, cells);
        const double draw = game_random_draw(&random);
        area_text_centred(inside, bottom - 1, ROLE_STRONG, draw_label(draw, inside.width).text);
        draw_level(area_part(inside, 1, 1, inside.width - 2, area.height - TAPE_HEIGHT), draw,
                   ROLE_ACCENT);
    }
}

static const char *last_word(const char *text, char separator) {
    const char *at = strrchr(text, separator);
    return at ? at + 1 : text;
}

static const char *question_of_event(const Rule *rule, const RollEvent *event) {
    if (event->kind != ROLL_STEP) {
        return event->kind == ROLL_PICK ? "pick" : "passes";
    }
    const Step *step = &rule->steps[event->step];
    return step->kind == STEP_WASTE    ? "unused"
           : step->kind == STEP_REPEAT ? "rounds"
           : step->item_count > 0      ? last_word(rule_item_key(rule, step->items[0]), '-')
                                       : last_word(step->note, ' ');
}

Label effects_asked(const Rule *rule, const char *seed) {
    const RollTrace trace = trace_of_seed(rule, seed);
    Label names = {""};
    for (const RollEvent *event = trace.events; event < trace.events + trace.count; event++) {
        const Step *step = event->kind == ROLL_STEP ? &rule->steps[event->step] : NULL;
        if (step && event->drew && step->item_count > 0) {
            const bool is_blab = rule->words == &EFFECT_WORDS && step->items[0] == EFFECT_BLAB;
            TEXT_APPEND(names.text, "%s%s%s", names.text[0] ? ", " : "",
                        rule->names[step->items[0]], is_blab ? " (only a message)" : "");
        }
    }
    free(trace.events);
    return names;
}

static Label verdict_of(const Rule *rule, const RollEvent *event, int width) {
    if (event->kind == ROLL_PICK) {
        return label_of(width >= 6 ? "%d of %d" : "%d/%d", event->count + 1, event->pool.size);
    }
    if (event->kind != ROLL_STEP || rule->steps[event->step].kind == STEP_REPEAT) {
        return label_of("%d", event->count);
    }
    const Step *step = &rule->steps[event->step];
    if (step->kind == STEP_WASTE) {
        return (Label){""};
    }
    const char *sign = event->happened ? "yes" : "no";
    const Label chance = format_percent(step->chance, AS_GIVEN);
    const char *bare = chance.text + (chance.text[0] == '0'); // ".01%"
    const Label forms[] = {label_of("%s %s", chance.text, sign), label_of("%s %s", bare, sign),
                           label_of("%s%s", bare, event->happened ? "✓" : "✗")};
    for (int i = 0; i < COUNT_OF(forms); i++) {
        if (text_width(forms[i].text) <= width) {
            return forms[i];
        }
    }
    return label_of("%s", sign);
}

static bool is_unused(const Reading *reading, const RollEvent *event) {
    return event->kind == ROLL_STEP && reading->rule->steps[event->step].kind == STEP_WASTE;
}

static Role role_of(const Reading *reading, const RollEvent *event) {
    return event->kind == ROLL_PICK    ? ROLE_GOLD
           : is_unused(reading, event) ? ROLE_SPECIAL
           : event->happened           ? ROLE_GOOD
                                       : ROLE_TEXT;
}

static void draw_verdict(Area cell, int y, const Reading *reading, const RollEvent *event) {
    const bool is_hidden = event->kind == ROLL_PICK && reading->hides_end;
    area_text_centred(cell, y, role_of(reading, event),
                      is_hidden ? "?" : verdict_of(reading->rule, event, cell.width).text);
}

static int edge_of(const Reading *reading) {
    return reading->is_below ? 0 : READING_HEIGHT - 1;
}

// For words wider than a cell: they take turns on two lines, and the verdict replaces the bracket.
static void draw_staggered(Area area, int cell, int cells, const Reading *reading,
                           const RollEvent *event) {
    const char *word = question_of_event(reading->rule, event);
    const int pitch = cell_pitch(area, cells);
    area_text(area, max_int(0, cell * pitch + (pitch + 1 - text_width(word)) / 2), 1 + cell % 2,
              role_of(reading, event), word);
    draw_verdict(cell_inside(area, cell, cells), edge_of(reading), reading, event);
}

static void draw_bracket(Area cell, const Reading *reading, const RollEvent *event) {
    const Role role = role_of(reading, event);
    const int edge = edge_of(reading);
    area_fill(area_line(cell, edge), is_unused(reading, event) ? U'·' : U'─', role);
    area_put(cell, 0, edge, reading->is_below ? U'└' : U'┌', role);
    area_put(cell, cell.width - 1, edge, reading->is_below ? U'┘' : U'┐', role);
    area_text_centred(cell, 1, role, question_of_event(reading->rule, event));
    draw_verdict(cell, 2, reading, event);
}

// The result comes first, so that a long pool is what gets cut. With two lines, the pool has one.
static void draw_result(Area lines, const Reading *reading, const RollEvent *end) {
    Area line = area_take_top(&lines, 1);
    write_on(&line, ROLE_STRONG, "%s: ", reading->title);
    if (end->kind == ROLL_PICK && !reading->hides_end) {
        write_on(&line, ROLE_GOLD, "%s", reading->rule->names[end->pool.items[end->count]]);
        write_on(&line, ROLE_TEXT, ", from ");
    }
    write_on(&line, ROLE_TEXT, "the pool ");
    line = lines.height > 0 ? lines : line;
    for (int i = 0; i < end->pool.size; i++) {
        write_on(&line, ROLE_TEXT, "%s[%s]", i > 0 ? " " : "",
                 reading->rule->names[end->pool.items[i]]);
    }
}

int reading_height(Area picture) {
    return READING_HEIGHT + picture_is_upright(picture);
}

void draw_reading(Area area, const Reading *reading, int cells) {
    const RollTrace trace = trace_of_seed(reading->rule, reading->seed);
    // A line more than the least is the result's, on the side away from the tape.
    const int spare = area.height > READING_HEIGHT;
    const Area result =
        area_part(area, 0, reading->is_below ? READING_HEIGHT - 1 : 0, area.width, 1 + spare);
    area_take_top(&area, reading->is_below ? 0 : spare);
    bool is_crowded = false;
    for (const RollEvent *event = trace.events; event < trace.events + trace.count; event++) {
        is_crowded =
            is_crowded || (event->drew && text_width(question_of_event(reading->rule, event)) >=
                                              cell_pitch(area, cells));
    }
    for (int i = 0, cell = 0; i < trace.count; i++) {
        if (trace.events[i].drew && is_crowded) {
            draw_staggered(area, cell, cells, reading, &trace.events[i]);
        } else if (trace.events[i].drew) {
            draw_bracket(cell_inside(area, cell, cells), reading, &trace.events[i]);
        }
        cell += trace.events[i].drew;
    }
    if (trace.count > 0) {
        draw_result(result, reading, &trace.events[trace.count - 1]);
    }
    free(trace.events);
}

// Which of the mechanisms' pictures tell about a number, the most telling first.
#include <string.h>

#include "model/lumps/lump_type.h"
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/picture/mechanisms.h"

typedef struct {
    bool (*applies)(const Inquiry *inquiry);
    void (*draw)(Area area, const Inquiry *inquiry);
} Picture;

static bool is_pool(const Inquiry *inquiry) {
    return inquiry->subject.kind == SUBJECT_POOL;
}

static bool is_seeded(const Inquiry *inquiry) {
    return is_pool(inquiry) && inquiry->subject.seed[0];
}

static void draw_seeds(Area area, const Inquiry *inquiry) {
    const Subject *subject = &inquiry->subject;
    const Reading readings[] = {
        {subject->whose ? subject->whose : "Yours", &subject->rule, subject->seed, false, false},
        {subject->nearby, &subject->rule, subject->nearby_seed, false, false}};
    const int cells = max_int(draws_of_seed(&subject->rule, subject->seed),
                              draws_of_seed(&subject->rule, subject->nearby_seed));
    const int count = area.height >= 2 * (READING_HEIGHT + TAPE_HEIGHT) ? 2 : 1;
    const int height = area.height / count;
    for (int i = 0; i < count; i++) {
        Area part = area_take_top(&area, height);
        draw_reading(area_take_top(&part, READING_HEIGHT), &readings[i], cells);
        draw_tape(part, readings[i].seed, cells);
        const bool has_fraction =
            subject->rule.words == &LUMP_WORDS && strchr(readings[i].seed, '.');
        area_print(part, 2, part.height - 1, ROLE_TEXT,
                   has_fraction ? " the seed %s (an aura left a fraction of a ms) "
                                : " the draws of the seed %s ",
                   readings[i].seed);
    }
}

static bool has_chain(const Inquiry *inquiry) {
    return inquiry->chain && inquiry->asked.outcome >= 0 &&
           chain_reaches(inquiry->chain, inquiry->asked.outcome);
}

static void draw_memory(Area area, const Inquiry *inquiry) {
    draw_after_each(area, &inquiry->subject.rule, inquiry->chain, inquiry->asked.outcome);
}

static bool has_passes(const Inquiry *inquiry) {
    return is_pool(inquiry) && inquiry->subject.rule.passes > 1 &&
           inquiry->asked.kind == ASK_NEXT && inquiry->asked.outcome != NO_ITEM &&
           inquiry->explanation.value > 0;
}

static void draw_own_passes(Area area, const Inquiry *inquiry) {
    draw_passes(area, &inquiry->subject.rule, &inquiry->explanation, RULE_MAX_TIMES);
}

static bool is_shared(const Inquiry *inquiry) {
    return sharing_of(&inquiry->explanation, inquiry->asked.outcome).joins > 0;
}

static void draw_own_sharing(Area area, const Inquiry *inquiry) {
    const Sharing sharing = sharing_of(&inquiry->explanation, inquiry->asked.outcome);
    draw_sharing(area, &sharing, inquiry->subject.rule.names[inquiry->asked.outcome]);
}

static bool picks_anything(const Inquiry *inquiry) {
    return is_pool(inquiry) && odds_likeliest(&inquiry->odds) != NO_ITEM;
}

static void draw_outcomes(Area area, const Inquiry *inquiry) {
    draw_odds(area, "All that can be picked", &inquiry->subject.rule, &inquiry->odds,
              inquiry->asked.outcome);
}

static bool is_wait(const Inquiry *inquiry) {
    return inquiry->subject.kind == SUBJECT_WAIT;
}

static EvenPoints over_by_of(const Inquiry *inquiry) {
    const Figure *figure = &inquiry->subject.figure;
    return (EvenPoints){figure->over_by, FIGURE_CURVE_POINTS, figure->span};
}

static void draw_over_by(Area area, const Inquiry *inquiry) {
    const Unit unit = inquiry->subject.figure.unit;
    const EvenPoints over_by = over_by_of(inquiry);
    const Axis axis = {.kind = unit == UNIT_SECONDS ? AXIS_SECONDS : AXIS_NUMBER,
                       .last = over_by.span,
                       .unit = unit == UNIT_TICKS ? "ticks" : NULL};
    const Chart chart = chance_chart(axis, 1, (Curve){even_points_at, &over_by, ROLE_ACCENT});
    write_left(area_take_top(&area, 1), ROLE_DIM, "The chance that the wait is over");
    draw_chart(area, &chart);
}

static void draw_endings(Area area, const Inquiry *inquiry) {
    const EvenPoints over_by = over_by_of(inquiry);
    write_left(area_take_top(&area, 1), ROLE_DIM, "How many waits end at each of those times");
    area_take_left(&area, text_width("100%") + 1);
    draw_wait_shape(area, &over_by, ROLE_SPECIAL);
}

static bool is_product(const Inquiry *inquiry) {
    return inquiry->subject.kind == SUBJECT_PRODUCT && inquiry->subject.figure.steps.count > 0;
}

// Each step's bar keeps what it inherits apart from what it adds or takes away.
static void draw_terms(Area area, const Inquiry *inquiry) {
    const Figure *figure = &inquiry->subject.figure;
    const Reckoning *steps = &figure->steps;
    double most = 0;
    for (int i = 0; i < steps->count; i++) {
        most = fmax(most, steps->terms[i].so_far);
    }
    area_text(area_take_top(&area, 1), 0, 0, ROLE_DIM,
              "After each step: ▒ is added, × is taken away");
    const int height = max_int(1, area.height / steps->count);
    for (int i = 0; i < steps->count && most > 0; i++) {
        const Term *term = &steps->terms[i];
        const double now = term->so_far / most;
        const double before = i > 0 ? term[-1].so_far / most : now;
        const Area bar =
            draw_bar_words(area_take_top(&area, height), term->name,
                           unit_label(figure->steps_unit, term->so_far).text, ROLE_TEXT);
        draw_span(bar, 0, fmin(now, before), U'█', ROLE_ACCENT);
        draw_span(bar, fmin(now, before), fmax(now, before), now > before ? U'▒' : U'×',
                  now > before ? ROLE_GOOD : ROLE_BAD);
    }
}

static const Picture PICTURES[] = {
    {is_seeded, draw_seeds},       {has_chain, draw_memory},        {has_passes, draw_own_passes},
    {is_shared, draw_own_sharing}, {picks_anything, draw_outcomes}, {is_wait, draw_over_by},
    {is_wait, draw_endings},       {is_product, draw_terms},
};

void explain_draw(Area area, const Inquiry *inquiry) {
    enum { ROOM_FOR_TWO = 22 };
    const Picture *chosen[2] = {NULL, NULL};
    int count = 0;
    const int most = area.height >= ROOM_FOR_TWO && !is_seeded(inquiry) ? 2 : 1;
    for (int i = 0; i < COUNT_OF(PICTURES) && count < most; i++) {
        if (PICTURES[i].applies(inquiry)) {
            chosen[count] = &PICTURES[i];
            count++;
        }
    }
    for (int i = 0; i < count; i++) {
        area_take_top(&area, i);
        chosen[i]->draw(area_take_top(&area, area.height / (count - i)), inquiry);
    }
}

// Why wood chips do not triple a chance.
#include "ui/answers/stories/own_tile.h"

static Explanation wheat_passes(double passes, Rule *rule) {
    const Scenario bakery = plain_bakery();
    Sharing sharing;
    two_wheats_rule(&bakery, rule);
    rule->passes = passes;
    return explain_sharing(rule, PLANT_BAKERS_WHEAT, &sharing);
}

static void draw_three_tiles(Area area) {
    static const char *const names[] = {"wheat", "?", "wheat"};
    const int width = clamp_int(area.height * 3, 9, area.width / 3);
    area = area_centred(area, 3 * width, area.height);
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Area tile = area_part(area, i * width, 0, width - 1, area.height - 1);
        area_fill(tile, i == 1 ? U'·' : U'▓', i == 1 ? ROLE_DIM : ROLE_GOOD);
        area_text_centred(tile, tile.height / 2, ROLE_STRONG, label_of(" %s ", names[i]).text);
    }
}

static void tell_one_pass(const Stage *stage) {
    Rule rule;
    const Explanation pass = wheat_passes(1, &rule);
    const double empty = pass.by_size[0].chance;
    Area area = stage->area;
    draw_three_tiles(area_take_top(&area, area.height * 2 / 5));
    Area key = area_take_bottom(&area, 3);
    draw_span(area, 0, 1, U'·', ROLE_DIM);
    draw_span(area, 0, 1 - empty, U'▒', ROLE_SPECIAL);
    draw_span(area, 0, pass.value, U'█', ROLE_ACCENT);
    area_print(key, 0, 0, ROLE_ACCENT, "█ %7s wheat sprouts", PERCENT(pass.value));
    area_print(key, 0, 1, ROLE_SPECIAL, "▒ %7s another plant does",
               PERCENT(1 - empty - pass.value));
    area_print(key, 0, 2, ROLE_DIM, "· %7s the tile stays empty", PERCENT(empty));
    note_figure(stage, "one_pass", pass.value);
    lead_with(stage, "An empty tile lies between two mature wheats. On each tick of the garden it "
                     "rolls its recipes and picks from those that came up: that is one pass.");
    conclude(stage, "On dirt a tick has one pass, and this bar is all that it can do. Wood chips "
                    "are the soil that gives each tick three passes.");
}

static void tell_second_pass(const Stage *stage) {
    Rule rule;
    const Explanation two = wheat_passes(2, &rule);
    const double one = two.total.share;
    draw_passes(stage->area, &rule, &two, stage->is_revealed ? 2 : 1);
    note_figure(stage, "in_all", two.value);
    lead_with(stage, "Give the tile a second pass in the same tick, with the same recipes and the "
                     "same chances.");
    ask_guess(
        stage,
        label_of("The first pass gave wheat %s. What does the second add?", PERCENT(one)).text,
        "Less than that|Just as much|More than that", 0);
    conclude(stage,
             "A tile holds one plant, so another pass only adds where the tile would have "
             "stayed empty: %s of the time. It adds %s, not %s.",
             PERCENT(two.by_size[0].chance), PERCENT(two.value - one), PERCENT(one));
}

static void tell_three_passes(const Stage *stage) {
    Rule rule;
    const Explanation all = wheat_passes(stage->dials.passes, &rule);
    const double one = all.total.share;
    draw_passes(stage->area, &rule, &all, stage->is_revealed ? stage->dials.passes : 2);
    note_figure(stage, "in_all", all.value);
    lead_with(stage, "Wood chips give three passes, which is why they are said to triple "
                     "mutations. Each pass has less room than the one before.");
    ask_guess(stage, "How often does wheat sprout in a tick on wood chips?",
              label_of("%s|%s|%s", PERCENT(one), PERCENT(all.value), PERCENT(3 * one)).text, 1);
    conclude(stage,
             "The bars shrink, so they add up to %s: %.2f times one pass, not %d times. "
             "Wood chips triple the tries, and a tile can only be won once.",
             PERCENT(all.value), all.value / one, stage->dials.passes);
}

static void tell_rare_recipe(const Stage *stage) {
    Rule rule;
    Sharing sharing;
    recipes_rule(&stage->dials.chance, 1, SOILS[SOIL_WOOD_CHIPS].passes, &rule);
    const Explanation all = explain_sharing(&rule, PLANT_BAKERS_WHEAT, &sharing);
    const double gain = all.value / all.total.share;
    draw_passes(stage->area, &rule, &all, stage->is_revealed ? 3 : 1);
    note_figure(stage, "gain", gain);
    lead_with(stage,
              "Now a tile that fits just one recipe, at %s. The bars are drawn to a new "
              "scale.",
              PERCENT(stage->dials.chance));
    ask_guess(stage, "What do wood chips multiply so rare a chance by?",
              "About 2.3, as for wheat|Almost 3|More than 3", 1);
    conclude(stage,
             "Here the tile stays empty in %s of passes, and three give × %.3f. The more often it "
             "stays empty, the nearer that is to 3:\n1 − (1−p)^3 ≈ 3p, if p is small.",
             PERCENT(all.by_size[0].chance), gain);
}

static void tell_own_passes(const Stage *stage) {
    Scenario bakery = *stage->bakery;
    bakery.soil = SOIL_WOOD_CHIPS;
    Rule rule;
    Label where;
    Sharing sharing;
    const int plant = own_tile(&bakery, stage, 1, &rule, &where);
    const Explanation all = explain_sharing(&rule, plant, &sharing);
    const double gain = all.value / all.total.share;
    draw_passes(stage->area, &rule, &all, stage->is_revealed ? RULE_MAX_TIMES : 1);
    note_figure(stage, "in_all", all.value);
    note_own_figure(stage, "on wood chips", PERCENT(all.value));
    lead_with(stage, "%s Follow %s there, on wood chips.", where.text, rule.names[plant]);
    ask_share(stage, label_of("How far short of × %g do the passes fall?", rule.passes).text,
              1 - gain / rule.passes);
    conclude(stage,
             "%s goes from %s in one pass to %s in a tick: × %.3f, as a later pass only "
             "adds where the tile is still empty.%s",
             rule.names[plant], PERCENT(all.total.share), PERCENT(all.value), gain,
             rule.passes > 3 ? " Supreme Intellect adds a fourth at times." : "");
}

static const Scene PASSES_SCENES[] = {
    {"One pass", tell_one_pass, NULL, 0},
    {"A second pass", tell_second_pass, NULL, 0},
    {"Wood chips", tell_three_passes, "passes", 0},
    {"A rare recipe", tell_rare_recipe, "chance", 0},
    {"Your garden", tell_own_passes, "plant", 0},
};

static const Field PASSES_DIALS[] = {
    {STEP_DIAL(PASSES_SCENES)},
    {DIAL("passes", FIELD_WHOLE, passes), .low = 2, .high = 8, .fallback = "3", .help = "Passes"},
    {DIAL("chance", FIELD_NUMBER, chance), .low = 0.01, .high = 1, .step = 0.01, .fallback = "0.01",
     .help = "The recipe"},
    {PLANT_DIAL},
};

const Story PASSES_STORY = {
    STORY("passes", "Why do wood chips not triple the chance?", PASSES_DIALS, PASSES_SCENES),
    .path = &PATHS[1],
    .upshot = "They give three tries, but a later one counts only if the tile is empty."};

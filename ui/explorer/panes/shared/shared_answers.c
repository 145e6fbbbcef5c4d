#include "ui/explorer/panes/shared/shared_answers.h"

#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/picture/colours.h"

enum { EFFECTS_MEASURED = 3 };

const PlotNow *plot_now_of(App *app, const Scenario *scenario) {
    const Request request = {
        .answer = &GARDEN_ODDS_ANSWER, .scenario = scenario, .options = &NO_TARGET};
    return app_reply(app, request)->result;
}

// The curves are for every soil, so a change of soil finds them made.
SoilCurve soil_curve_of(App *app, const Scenario *scenario, Plant target) {
    Scenario on_dirt = *scenario;
    on_dirt.soil = SOIL_DIRT;
    const GardenOptions options = {.target = target};
    const Request request = {
        .answer = &SOIL_CURVES_ANSWER, .scenario = &on_dirt, .options = &options};
    return (SoilCurve){app_reply(app, request)->result, scenario->soil};
}

Plant target_worth_showing(App *app, Plant target) {
    return plot_odds_sum(&plot_now_of(app, app_scenario(app))->odds, target) > 0 ? target
                                                                                 : ANY_PLANT;
}

void measure_sprouting(App *app, const Scenario *scenario, Plant target, PageFigures *figures) {
    const SoilCurve curve = soil_curve_of(app, scenario, target);
    const double ever = soil_curve_end(curve);
    figures_add_chance(figures, target_name(target), ever, MORE_IS_BETTER);
    if (ever > 0) {
        const int tick = sprout_curve_tick(&curve.curves->on[curve.soil], ever / 2);
        figures_add_wait(figures, "usual wait", ticks_in_ms(curve.soil, tick) / MS_PER_SECOND);
    }
}

const Golden *golden_of(App *app, const Scenario *scenario, int last) {
    const GoldenOptions options = {.last = last};
    return app_reply(app,
                     (Request){.answer = &GOLDEN_ANSWER, .scenario = scenario, .options = &options})
        ->result;
}

void measure_next_cookie(App *app, const Scenario *scenario, int last, PageFigures *figures) {
    const Odds *now = chain_after(golden_of(app, app_scenario(app), last)->chain, last);
    const Odds *before = chain_after(golden_of(app, app_baseline(app), last)->chain, last);
    const Odds *own = chain_after(golden_of(app, scenario, last)->chain, last);
    figures_add_chance(figures, "wrath", cookie_wrath_chance(scenario), NO_PREFERENCE);
    Odds moved = {.nothing = 0};
    for (Effect effect = 0; effect < EFFECT_COUNT; effect++) {
        moved.of[effect] = fabs(now->of[effect] - before->of[effect]);
    }
    for (int i = 0; i < EFFECTS_MEASURED && odds_likeliest(&moved) != NO_ITEM; i++) {
        const Effect effect = (Effect)odds_likeliest(&moved);
        figures_add_chance(figures, EFFECTS[effect].name, own->of[effect],
                           effect_preference(effect));
        moved.of[effect] = 0;
    }
}

const LumpStrip *lump_map_of(App *app, const Scenario *scenario) {
    return reply_result(app_ask_about(app, scenario, &LUMP_MAP_ANSWER, &(LumpOptions){.row = 0}));
}

void measure_lump_map(App *app, const Scenario *scenario, PageFigures *figures) {
    const LumpStrip *strip = lump_map_of(app, scenario);
    if (!strip) {
        return;
    }
    const int golden = lump_strip_nearest(strip, LUMP_GOLDEN);
    figures_add(figures, "golden at", 0, golden < 0 ? label_of("none") : format_count(golden + 1),
                NO_PREFERENCE);
    figures_add(figures, "your lump", 0, label_of("%s", LUMP_TYPES[strip->types[strip->yours]].key),
                NO_PREFERENCE);
    figures_add(figures, "meaty cells", 0, format_count(strip->tally[LUMP_MEATY]), NO_PREFERENCE);
}

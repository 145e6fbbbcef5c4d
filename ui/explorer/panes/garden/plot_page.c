// Plot: what sprouts here? The garden, beside the chance over time and on each soil.
#include "ui/answers/explain/inquiry.h"
#include "ui/answers/picture/axis.h"
#include "ui/answers/picture/bars.h"
#include "ui/explorer/draw/sprout_chart.h"
#include "ui/explorer/explain/explain_view.h"
#include "ui/explorer/panes/garden/garden_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

enum { SOIL_NAME_WIDTH = 11, FIGURE_WIDTH = 7, SPECIES_NAME_WIDTH = 16 };

static Plant shown_target(App *app, const GardenPane *self) {
    return self->any_sprout ? ANY_PLANT : target_worth_showing(app, self->options.target);
}

static int cursor_tile(const GardenPane *self) {
    return tile_index(self->at[0], self->at[1]);
}

void plot_page_move(App *app, void *state, Motion motion) {
    GardenPane *self = state;
    const PlotBounds open = plot_bounds(max_int(1, app_scenario(app)->farm_level));
    self->at[0] = clamp_int(self->at[0] + motion.dx, open.x0, open.x1 - 1);
    self->at[1] = clamp_int(self->at[1] + motion.dy, open.y0, open.y1 - 1);
}

static void draw_soils(Area area, SoilCurve now, SoilCurve before) {
    const double top = sprout_scale(now, before);
    for (Soil soil = 0; soil < SOIL_COUNT; soil++) {
        Area line = area_take_top(&area, 1);
        const bool is_on = soil == now.soil;
        const double chance = soil_curve_end((SoilCurve){now.curves, soil});
        const double was = soil_curve_end((SoilCurve){before.curves, soil});
        write_left(area_take_left(&line, SOIL_NAME_WIDTH), is_on ? ROLE_STRONG : ROLE_DIM, "%s",
                   SOILS[soil].name);
        write_right(area_take_right(&line, FIGURE_WIDTH), is_on ? ROLE_STRONG : ROLE_DIM, "%s",
                    format_percent(chance, ROUGHLY).text);
        draw_changed_bar(line, chance / top, was / top, is_on ? ROLE_GOOD : ROLE_DIM);
    }
}

// From the first of a species to ripen to the last of it to die, in seconds from now.
typedef struct {
    double ripens;
    double dies;
} RipeSpell;

static RipeSpell ripe_spell_of(const PlotGrid *grid, Plant plant) {
    RipeSpell spell = {.ripens = INFINITY};
    const double tick_seconds = ticks_in_ms(grid->scenario->soil, 1) / MS_PER_SECOND;
    const PlotNews *news = &grid->now->news;
    for (TileSet rest = news->planted & tiles_holding(&grid->scenario->plot, plant); rest;) {
        const int tile = take_member(&rest);
        spell.ripens = fmin(spell.ripens, news->ticks_to_ripen[tile] * tick_seconds);
        spell.dies = fmax(spell.dies, news->ticks_to_die[tile] * tick_seconds);
    }
    return spell;
}

static void draw_lives(Area area, const PlotGrid *grid) {
    double longest = SECONDS_PER_HOUR;
    for (BitSet rest = grid->now->species; rest;) {
        const RipeSpell spell = ripe_spell_of(grid, take_member(&rest));
        longest = fmax(longest, isinf(spell.dies) ? spell.ripens : spell.dies);
    }
    const Axis axis = {.kind = AXIS_SECONDS, .last = round_seconds_above(longest)};
    const int name_width = window_is_wide(area) ? SPECIES_NAME_WIDTH : text_width("Qb ");
    for (BitSet rest = grid->now->species; rest && area.height > 1;) {
        const Plant plant = take_member(&rest);
        const RipeSpell spell = ripe_spell_of(grid, plant);
        Area lane = area_take_top(&area, 1);
        write_left(area_take_left(&lane, name_width), plant_role(plant), "%s",
                   window_is_wide(area) ? PLANTS[plant].name : PLANTS[plant].code);
        area_fill(axis_span(lane, &axis, 0, spell.ripens), U'┄', plant_role(plant));
        area_fill(axis_span(lane, &axis, spell.ripens, spell.dies), U'▆', plant_role(plant));
    }
    area_take_left(&area, name_width);
    draw_axis(area_take_top(&area, 1), &axis);
}

static void draw_chances(App *app, const PlotGrid *grid, Area area) {
    const SoilCurve now = soil_curve_of(app, app_scenario(app), grid->target);
    const SoilCurve before = soil_curve_of(app, app_baseline(app), grid->target);
    const bool has_plants = grid->now->species != 0;
    if (has_plants && soil_curve_end(now) == 0 && soil_curve_end(before) == 0) {
        draw_lives(draw_box(area, "When each kind is ripe"), grid);
        return;
    }
    if (has_plants && window_is_tall(area)) {
        const int lanes = min_int(count_members(grid->now->species), PLOT_SIDE + 2);
        draw_lives(draw_box(area_take_bottom(&area, lanes + 3), "When each kind is ripe"), grid);
    }
    Area inside = draw_box(area, "The chance of one by then");
    if (!window_is_cramped(area)) {
        Area soils = area_take_bottom(&inside, 1 + SOIL_COUNT);
        draw_divider(&soils, "In the end, on each soil");
        draw_soils(soils, now, before);
    }
    sprout_chart_draw(inside, now, before);
}

static void draw_garden(Area area, const GardenPane *self, const PlotGrid *grid) {
    const Playback *playback = &self->playback;
    Area inside =
        playback->ticks == 0
            ? draw_box(area, "%s, each tick",
                       grid->target == ANY_PLANT ? "Any sprout" : PLANTS[grid->target].name)
            : draw_box(area, "One run, after %s",
                       ticks_duration(grid->scenario, playback->ticks).text);
    draw_footnote(inside, "%s%s", PLOT_SIGNS, self->options.tiles ? "  ◆ pin" : "");
    if (window_is_tall(area)) {
        Area legend = area_take_bottom(&inside, 1);
        write_on(&legend, ROLE_DIM, "Heat from ");
        draw_heat_legend(&legend, &SPROUT_HEAT);
    }
    plot_grid_draw(inside, grid);
}

static Sentence playback_words(const GardenPane *self) {
    const Playback *playback = &self->playback;
    Sentence words = {""};
    if (playback->sprouted_at > 0) {
        TEXT_SET(words.text, "%s sprouted in tick %d of this run.",
                 PLANTS[self->options.target].name, playback->sprouted_at);
    } else {
        TEXT_SET(words.text, "Tick %d of one possible run.", playback->ticks);
    }
    TEXT_APPEND(words.text, " z goes back to the present, for another run.");
    return words;
}

static Sentence headline_of(App *app, const GardenPane *self, const PlotGrid *grid) {
    const Plant wanted = self->options.target;
    if (self->playback.ticks > 0) {
        return playback_words(self);
    }
    if (wanted != self->suggested && grid->target != wanted && !self->any_sprout) {
        Sentence words = {""};
        TEXT_SET(words.text,
                 "%s cannot sprout on this plot, so the tiles show any sprout. The Layouts page "
                 "has a plot for it.",
                 PLANTS[wanted].name);
        return words;
    }
    const SoilCurve curve = soil_curve_of(app, grid->scenario, grid->target);
    return plot_headline(grid->scenario, grid->now, grid->target, &curve.curves->on[curve.soil],
                         app_now(app));
}

void plot_page_draw(App *app, void *state, Area area) {
    GardenPane *self = state;
    if (!garden_can_draw(app, area)) {
        return;
    }
    plot_page_move(app, self, (Motion){0, 0});
    const Scenario moment = playback_moment(app, self);
    const PlotGrid grid = {.scenario = &moment,
                           .now = plot_now_of(app, &moment),
                           .target = shown_target(app, self),
                           .pins = self->options.tiles,
                           .cursor = self->at};
    draw_headline(&area, "%s", headline_of(app, self, &grid).text);
    const Area reading = area_between_margins(area_take_bottom(&area, 1), 1);
    write_left(reading, ROLE_TEXT, "%s", tile_reading(&moment, grid.now, cursor_tile(self)).text);
    draw_garden(area_take_left(&area, plot_box_width(area)), self, &grid);
    draw_chances(app, &grid, area);
}

void plot_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    measure_sprouting(app, scenario, shown_target(app, state), figures);
    const PlotNews *news = &plot_now_of(app, scenario)->news;
    if (news->next_ripe.plant != PLANT_NONE) {
        figures_add_wait(figures, "next ripe in",
                         ticks_in_ms(scenario->soil, news->next_ripe.ticks) / MS_PER_SECOND);
    }
    figures_add(figures, "plants", count_members(news->planted),
                format_count(count_members(news->planted)), NO_PREFERENCE);
}

bool plot_page_ask(App *app, void *state, Question *question) {
    const GardenPane *self = state;
    const Scenario *scenario = app_scenario(app);
    const Tile tile = plot_get(&scenario->plot, cursor_tile(self));
    if (scenario->farm_level == 0 || tile.plant != PLANT_NONE) {
        *question = growth_question(self->at[0], self->at[1], tile);
        return scenario->farm_level > 0;
    }
    int outcome = OUTCOME_DEFAULT;
    if (self->any_sprout) {
        outcome = OUTCOME_ANY;
    } else if (plot_odds_at(&plot_now_of(app, scenario)->odds, cursor_tile(self),
                            self->options.target) > 0) {
        outcome = self->options.target;
    }
    *question = sprout_question(NULL, cursor_tile(self), outcome);
    return true;
}

// While a run is being watched, it is the odds over many such runs.
void plot_page_report(App *app, void *state, Sheet *sheet) {
    GardenOptions options = ((const GardenPane *)state)->options;
    options.target = shown_target(app, state);
    options.tiles = 0;
    const Answer *answer =
        playback_has_begun(state) ? &GARDEN_SIMULATE_ANSWER : &GARDEN_ODDS_ANSWER;
    reply_report(app_ask(app, answer, &options), sheet);
}

void explain_whole_plot(App *app, void *state) {
    const Question question = whole_plot_question(shown_target(app, state));
    explain_open(app, &question);
}

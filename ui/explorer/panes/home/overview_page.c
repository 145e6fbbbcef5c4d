// Overview: what does this toggle do? The garden, the next cookie and the next lump, side by side.
#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/lump_map.h"
#include "ui/explorer/draw/plot_grid.h"
#include "ui/explorer/panes/home/home_state.h"
#include "ui/explorer/panes/shared/shared_answers.h"

typedef enum { BOX_GARDEN, BOX_COOKIES, BOX_LUMPS, BOX_COUNT } OverviewBox;

enum { LAST_EFFECT = EFFECT_FRENZY };

// Reality Bending alone gives the dragon's effects less, which is not worth Clot's and Ruin's rows.
static const double LEAST_DRAGON_CHANCE = 0.015;

static Plant garden_target(App *app) {
    GardenOptions options = NO_TARGET;
    app_copy_options(app, "garden", GARDEN_LAYOUT_ANSWER.options, &options);
    return target_worth_showing(app, options.target);
}

// The first kind of plant is spelled out, and the tiles' figures get their unit.
static void draw_plot_key(Area line, const PlotNow *now) {
    if (now->species) {
        const Plant plant = take_member(&(BitSet){now->species});
        write_on(&line, plant_role(plant), "%s ", PLANTS[plant].code);
        write_on(&line, ROLE_DIM, "%s ", PLANTS[plant].name);
    }
    if (line.width >= text_width("% a tick")) {
        write_right(line, ROLE_DIM, "%% a tick");
    }
}

// With its key: beside the chart, or above it.
static Area take_room_for_plot(Area *inside) {
    enum { TILE_WIDTH = 5, GAP = 2 };
    if (window_is_upright(*inside)) {
        const Area plot = area_take_left(inside, PLOT_SIDE * TILE_WIDTH);
        area_take_left(inside, GAP);
        return plot;
    }
    return area_take_top(inside, PLOT_SIDE * (window_is_tall(*inside) ? 3 : 1) + 1);
}

static void draw_garden(App *app, Area inside) {
    const Scenario *scenario = app_scenario(app);
    if (scenario->farm_level == 0) {
        draw_notice(inside, "No garden yet. A sugar lump spent on the farm opens it.");
        return;
    }
    const PlotGrid grid = {
        .scenario = scenario, .now = plot_now_of(app, scenario), .target = garden_target(app)};
    const SoilCurve now = soil_curve_of(app, scenario, grid.target);
    const SoilCurve before = soil_curve_of(app, app_baseline(app), grid.target);
    Area plot = take_room_for_plot(&inside);
    draw_plot_key(area_take_bottom(&plot, 1), grid.now);
    plot_tiles_draw(plot, &grid);
    const Area caption = area_take_top(&inside, 1);
    write_left(caption, grid.target == ANY_PLANT ? ROLE_TEXT : plant_role(grid.target), "%s",
               grid.target == ANY_PLANT ? "Any sprout" : PLANTS[grid.target].name);
    write_right(caption, ROLE_STRONG, "%s", format_percent(soil_curve_end(now), ROUGHLY).text);
    sprout_chart_draw(inside, now, before);
}

static void draw_wrath_share(Area area, double wrath) {
    const Area words = area_take_top(&area, 1);
    write_left(words, cookie_role(COOKIE_GOLDEN), "%s golden",
               format_percent(1 - wrath, ROUGHLY).text);
    write_right(words, cookie_role(COOKIE_WRATH), "%s wrath", format_percent(wrath, ROUGHLY).text);
    Area bar = area_take_top(&area, 1);
    area_fill(area_share_right(&bar, wrath), U'▒', cookie_role(COOKIE_WRATH));
    area_fill(bar, U'█', cookie_role(COOKIE_GOLDEN));
}

// The rows keep their order whatever is toggled, so that only the bars move.
static void draw_cookies(App *app, Area inside) {
    static const Effect rows[] = {
        EFFECT_LUCKY,        EFFECT_FRENZY,         EFFECT_BUILDING_SPECIAL,
        EFFECT_CLICK_FRENZY, EFFECT_DRAGON_HARVEST, EFFECT_DRAGONFLIGHT,
        EFFECT_CLOT,         EFFECT_RUIN,           EFFECT_ELDER_FRENZY,
        EFFECT_CHAIN,        EFFECT_STORM,          EFFECT_CURSED_FINGER};
    const Odds *now =
        chain_after(golden_of(app, app_scenario(app), LAST_EFFECT)->chain, LAST_EFFECT);
    const Odds *before =
        chain_after(golden_of(app, app_baseline(app), LAST_EFFECT)->chain, LAST_EFFECT);
    if (scenario_owns(app_scenario(app), UPGRADE_GOLDEN_SWITCH)) {
        write_left(area_line(inside, 2), ROLE_GOLD, "With the switch off:");
        draw_footnote(inside, "golden switch is on");
    }
    draw_wrath_share(area_take_top(&inside, 3), cookie_wrath_chance(app_scenario(app)));
    // An effect has its name and chance on one line, and its bar on the next.
    for (int i = 0; i < COUNT_OF(rows) && inside.height >= 2; i++) {
        const Effect effect = rows[i];
        const bool needs_dragon = effect == EFFECT_DRAGON_HARVEST || effect == EFFECT_DRAGONFLIGHT;
        if (needs_dragon && fmax(now->of[effect], before->of[effect]) < LEAST_DRAGON_CHANCE) {
            continue;
        }
        const Area words = area_take_top(&inside, 1);
        write_left(words, now->of[effect] > 0 ? effect_role(effect) : ROLE_DIM, "%s",
                   EFFECTS[effect].name);
        write_right(words, ROLE_STRONG, "%s", format_percent(now->of[effect], ROUGHLY).text);
        draw_changed_bar(
            area_take_top(&inside, window_is_tall(inside) && !window_is_upright(inside) ? 2 : 1),
            now->of[effect] / NEXT_COOKIE_SCALE, before->of[effect] / NEXT_COOKIE_SCALE,
            effect_role(effect));
    }
}

// The player's row and those with a golden lump, and then the rows nearest to the player's.
static BitSet rows_worth_showing(const LumpMap *map, int room) {
    const int row_count = (STRIP_LENGTH + map->across - 1) / map->across;
    const int yours = map->yours / map->across;
    BitSet rows = bit_of(yours);
    for (int cell = STRIP_LENGTH - 1; cell >= 0 && count_members(rows) < room; cell--) {
        if (map->strip->types[cell] == LUMP_GOLDEN) {
            rows |= bit_of(cell / map->across);
        }
    }
    for (int away = 1; away < row_count; away++) {
        const int sides[] = {yours - away, yours + away};
        for (int i = 0; i < COUNT_OF(sides); i++) {
            if (sides[i] >= 0 && sides[i] < row_count && count_members(rows) < room) {
                rows |= bit_of(sides[i]);
            }
        }
    }
    return rows;
}

static void draw_lumps(App *app, Area inside) {
    enum { NARROW_ROW = 15, WIDE_ROW = 30, WORDS_LINES = 3 };
    const LumpStrip *strip = lump_map_of(app, app_scenario(app));
    if (!strip) {
        draw_notice(inside, "No lump to foretell yet. Enter says why.");
        return;
    }
    draw_footnote(inside, "m meaty, b bifurcated");
    const Area words = area_take_bottom(&inside, WORDS_LINES);
    draw_paragraph(words, ROLE_TEXT, "%s", lump_map_words(strip).text);
    const LumpMap map = {.strip = strip,
                         .before = lump_map_of(app, app_baseline(app)),
                         .first_number = strip->kind == STRIP_GRANDMAS ? 1 : 0,
                         .across =
                             inside.width < MAP_NUMBER_WIDTH + WIDE_ROW ? NARROW_ROW : WIDE_ROW,
                         .yours = strip->yours,
                         .marked_to = NO_CELL};
    for (BitSet rest = rows_worth_showing(&map, inside.height); rest;) {
        draw_lump_map_row(area_take_top(&inside, 1), &map, take_member(&rest));
    }
}

static void draw_opening(const App *app, Area *area) {
    const int lines_each = window_is_upright(*area) ? 2 : 1;
    Area lines = area_between_margins(area_take_top(area, 2 * lines_each), 1);
    const Area sentence = area_take_top(&lines, lines_each);
    if (!app_is_on_demo(app)) {
        draw_paragraph(sentence, ROLE_STRONG,
                       "%s's garden, next golden cookie and next sugar lump.",
                       app_scenario(app)->origin.bakery);
        draw_paragraph(lines, ROLE_TEXT,
                       "All three follow as you try other choices. Your save is never changed.");
        return;
    }
    draw_paragraph(sentence, ROLE_STRONG,
                   "cookiescope shows Cookie Clicker's exact odds, and what each choice does.");
    area_on_click(lines, (Click){.key = '>'});
    draw_paragraph(lines, ROLE_TEXT, "Press > to learn how it works, or paste a save%s",
                   app_is_in_web_page(app) ? ". It never leaves this page."
                                           : " to see your own bakery.");
    area_text(lines, text_width("Press "), 0, ROLE_KEY, ">");
}

// Side by side; or upright, the garden above the other two.
static Area take_room_for_box(Area *area, OverviewBox box) {
    enum { GARDEN_HEIGHT = 2 * PLOT_SIDE + 3 }; // tiles of two lines, their key and the frame
    static const double shares_of_the_rest[BOX_COUNT] = {0.35, 0.52, 1};
    return box == BOX_GARDEN && window_is_upright(*area)
               ? area_take_top(area, GARDEN_HEIGHT)
               : area_share_left(area, shares_of_the_rest[box]);
}

void overview_page_draw(App *app, void *state, Area area) {
    static void (*const draw[BOX_COUNT])(App *, Area) = {draw_garden, draw_cookies, draw_lumps};
    const LumpStrip *strip = lump_map_of(app, app_scenario(app));
    const char *titles[BOX_COUNT] = {"Garden", "After a Frenzy",
                                     strip && strip->kind == STRIP_DAYS ? "Lump, by days"
                                                                        : "Lump, by grandmas"};
    Cursor *cursor = page_cursor(state);
    draw_opening(app, &area);
    for (OverviewBox box = 0; box < BOX_COUNT; box++) {
        const Area room = take_room_for_box(&area, box);
        area_on_click(
            room, (Click){.cursor = {&cursor->column}, .value = {(int)box}, .key = PRESS_ENTER});
        draw[box](app,
                  draw_box(room, "%s %s", cursor->column == (int)box ? "▸" : "·", titles[box]));
    }
}

void overview_page_move(App *app, void *state, Motion motion) {
    (void)app;
    cursor_move_across(page_cursor(state), motion.dx, 0, 0, BOX_COUNT - 1);
}

void overview_page_measure(App *app, void *state, const Scenario *scenario, PageFigures *figures) {
    (void)state;
    PageFigures garden = {.count = 0};
    PageFigures cookies = {.count = 0};
    measure_sprouting(app, scenario, garden_target(app), &garden);
    measure_next_cookie(app, scenario, LAST_EFFECT, &cookies);
    figures_append(figures, &garden, 2);
    figures_append(figures, &cookies, 2);
    measure_lump_map(app, scenario, figures);
}

bool overview_page_ask(App *app, void *state, Question *question) {
    switch ((OverviewBox)page_cursor(state)->column) {
    case BOX_GARDEN:
        *question = whole_plot_question(garden_target(app));
        return app_scenario(app)->farm_level > 0;
    case BOX_COOKIES:
        *question = cookie_question((Asked){ASK_NEXT, OUTCOME_DEFAULT, LAST_EFFECT});
        return true;
    default:
        *question = lump_fall_question();
        return true;
    }
}

void open_selected_box(App *app, void *state) {
    static const char *const places[BOX_COUNT] = {"garden/plot", "cookies/chain", "lumps/plan"};
    app_go(app, places[page_cursor(state)->column]);
}

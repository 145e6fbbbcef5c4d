#include "ui/explorer/draw/plot_grid.h"

#include <string.h>

#include "ui/answers/picture/bars.h"
#include "ui/answers/picture/colours.h"

enum {
    USUAL_TILE_WIDTH = 7,
    WIDEST_TILE = 13,
    TALLEST_TILE = 5,
    BOX_MARGINS = 4,
    LEGEND_ENTRY_WIDTH = 20
};

const char PLOT_SIGNS[] = ", sown  ♣ growing  ✿ ripe  ! dying";

typedef enum { STAGE_SOWN, STAGE_YOUNG, STAGE_GROWN, STAGE_RIPE } Stage;

int plot_box_width(Area page) {
    if (window_is_wide(page)) {
        return PLOT_SIDE * (window_is_tall(page) ? WIDEST_TILE : USUAL_TILE_WIDTH + 2) +
               BOX_MARGINS;
    }
    return PLOT_SIDE * (window_is_cramped(page) ? USUAL_TILE_WIDTH - 2 : USUAL_TILE_WIDTH) +
           BOX_MARGINS;
}

// By thirds of the way to maturity, as the game's own pictures go.
static Stage stage_of(Tile tile, bool seedless) {
    if (tile_is_mature(tile, seedless)) {
        return STAGE_RIPE;
    }
    return (Stage)(STAGE_RIPE * tile.age / plant_mature_age(tile.plant, seedless));
}

static const char *crown_of(Plant plant, Stage stage) {
    static const char *const plants[] = {",", "♣", "♣♣♣", "✿✿✿"};
    return PLANTS[plant].fungus && stage == STAGE_RIPE ? "♠♠♠" : plants[stage];
}

// Each soil has a grain of its own, so that a change of soil is seen.
static void draw_soil(Area line, Soil soil) {
    static const uint32_t grains[SOIL_COUNT] = {[SOIL_DIRT] = '_',
                                                [SOIL_FERTILIZER] = ':',
                                                [SOIL_CLAY] = '~',
                                                [SOIL_PEBBLES] = U'°',
                                                [SOIL_WOOD_CHIPS] = '='};
    area_take_right(&line, 1); // a gap shows where the tile ends
    area_fill(line, grains[soil], ROLE_BROWN);
}

static const char *sign_of(const PlotGrid *grid, int tile) {
    if (grid->moves && has_bit(grid->moves->sown, tile)) {
        return "+";
    }
    return has_bit(grid->now->news.dying, tile) && !grid->is_ideal ? "!" : "";
}

// `air` is the tile above its ground.
static void draw_plant(Area air, Area ground, const PlotGrid *grid, int tile) {
    const Tile content = plot_get(&grid->scenario->plot, tile);
    const Stage stage = stage_of(content, grid->scenario->seedless);
    const Role role = plant_role(content.plant);
    const char *name = PLANTS[content.plant].name;
    const bool has_room_for_name = text_width(name) < area_between_margins(ground, 1).width;
    write_centred(ground, role, air.height > 0 ? " %s%s " : "%s%s",
                  has_room_for_name ? name : PLANTS[content.plant].code, sign_of(grid, tile));
    if (air.height > 1 && stage >= STAGE_GROWN) {
        write_centred(area_take_bottom(&air, 1), ROLE_GOOD, "\\│/");
    }
    write_centred(area_take_bottom(&air, 1), role, "%s", crown_of(content.plant, stage));
}

static void draw_chance(Area air, const PlotGrid *grid, int tile) {
    const double chance = plot_odds_at(&grid->now->odds, tile, grid->target);
    if (!(chance > 0)) {
        return;
    }
    const Role role = heat_role(&SPROUT_HEAT, chance);
    const Label figure = format_percent(chance, ROUGHLY);
    // A leading zero is the first thing to go, and then the sign.
    const char *shown = text_width(figure.text) > air.width && figure.text[0] == '0'
                            ? figure.text + 1
                            : figure.text;
    const int length = min_int((int)strlen(shown), max_int(air.width, (int)strlen(shown) - 1));
    area_fill(air, ' ', role);
    write_centred(area_middle_line(air), role, "%.*s", length, shown);
}

static void draw_move(Area air, const TileMoves *moves, int tile) {
    const Area line = area_take_bottom(&air, 1);
    if (has_bit(moves->harvested, tile)) {
        write_centred(line, ROLE_GOLD, "✓");
    } else if (has_bit(moves->uprooted, tile)) {
        write_centred(line, ROLE_BAD, "✗");
    } else if (has_bit(moves->spots, tile)) {
        write_centred(line, ROLE_ACCENT, "○");
    }
}

static void draw_cursor(Area air, const PlotGrid *grid, int tile) {
    if (grid->cursor[0] == tile_x(tile) && grid->cursor[1] == tile_y(tile)) {
        const Area line = area_take_bottom(&air, 1);
        write_left(line, ROLE_SELECTED, "▸");
        write_right(line, ROLE_SELECTED, "◂");
    }
}

static void draw_tile(Area room, const PlotGrid *grid, int tile) {
    if (grid->cursor) {
        area_on_click(room, (Click){.cursor = {&grid->cursor[0], &grid->cursor[1]},
                                    .value = {tile_x(tile), tile_y(tile)},
                                    .key = PRESS_ENTER});
    }
    // A tile of one line has no ground of its own.
    const bool is_flat = room.height == 1;
    Area air = room;
    const Area ground = is_flat ? room : area_take_bottom(&air, 1);
    air = area_take_bottom(&air, TALLEST_TILE - 2); // the rest is a gap between the rows
    const Area between_marks =
        is_flat ? area_take_left(&room, room.width - 1) : area_between_margins(air, 1);
    if (!is_flat) {
        draw_soil(ground, grid->scenario->soil);
    }
    if (has_bit(grid->now->news.planted, tile)) {
        draw_plant(is_flat ? area_take_top(&room, 0) : air, is_flat ? between_marks : ground, grid,
                   tile);
    } else if (grid->moves) {
        draw_move(air, grid->moves, tile);
    } else {
        write_centred(between_marks, ROLE_BROWN, "%s", is_flat ? "." : "");
        draw_chance(between_marks, grid, tile);
    }
    if (has_bit(grid->pins, tile)) {
        write_right(ground, ROLE_KEY, "◆");
    }
    if (grid->cursor) {
        draw_cursor(air, grid, tile);
    }
}

void plot_tiles_draw(Area area, const PlotGrid *grid) {
    const PlotBounds open = plot_bounds(grid->scenario->farm_level);
    const int across = max_int(1, open.x1 - open.x0);
    const int down = max_int(1, open.y1 - open.y0);
    const int tile_width = min_int(area.width / across, WIDEST_TILE);
    const int tile_height = clamp_int(area.height / down, 1, TALLEST_TILE);
    const Area bed = area_centred(area, across * tile_width, down * tile_height);
    for (TileSet rest = tiles_open(grid->scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        const Area row = area_row(bed, tile_y(tile) - open.y0, down);
        draw_tile(area_column(row, tile_x(tile) - open.x0, across), grid, tile);
    }
}

void plot_grid_draw(Area area, const PlotGrid *grid) {
    const int across = max_int(1, area.width / LEGEND_ENTRY_WIDTH);
    const int needed = (count_members(grid->now->species) + across - 1) / across;
    // The tiles come first: they need two lines each to look like plants.
    const int spare = max_int(1, area.height - 2 * PLOT_SIDE);
    const Area legend = area_take_bottom(&area, clamp_int(needed, 1, spare));
    plot_tiles_draw(area, grid);
    int entry = 0;
    for (BitSet rest = grid->now->species; rest; entry++) {
        const Plant plant = take_member(&rest);
        Area room = area_column(area_line(legend, entry / across), entry % across, across);
        write_on(&room, plant_role(plant), "%s ", PLANTS[plant].code);
        write_left(room, ROLE_DIM, "%s", PLANTS[plant].name);
    }
}

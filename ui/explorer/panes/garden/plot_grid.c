#include "ui/explorer/panes/garden/plot_grid.h"

#include <math.h>
#include <stdlib.h>

#include "model/garden/recipes.h"
#include "ui/answers/picture/charts.h"
#include "ui/answers/sheet/table.h"

typedef struct {
    PlotOdds now;
    PlotOdds before;
    double hottest;
} Heat;

int plot_box_width(Area pane) {
    return 4 + PLOT_SIDE * (pane.width >= 130 && pane.height >= 32 ? 10 : pane.width >= 76 ? 6 : 5);
}

static void draw_plant(Area room, const PlotGrid *grid, int tile, bool selected) {
    const Tile content = plot_get(&grid->scenario->plot, tile);
    const PlantInfo *plant = &PLANTS[content.plant];
    const bool is_mature = tile_is_mature(content, grid->scenario->seedless);
    const bool is_prize = content.plant == grid->target || has_bit(grid->fresh, tile);
    const Role role = selected                       ? ROLE_SELECTED
                      : is_prize                     ? ROLE_GOLD
                      : !is_mature                   ? ROLE_TEXT
                      : plant->weed || plant->fungus ? ROLE_SPECIAL
                                                     : ROLE_GOOD;
    const int y = (room.height - 1) / 2;
    area_fill(room, ' ', selected ? ROLE_SELECTED : ROLE_TEXT);
    area_text_centred(room, y, role,
                      label_of("%s%s", plant->code, room.height == 1 && is_mature ? "✓" : "").text);
    area_text_centred(room, y + 1, selected ? role : ROLE_DIM,
                      label_of("%d%s", content.age, is_mature ? "✓" : "").text);
}

static void draw_bare_tile(Area room, const PlotGrid *grid, const Heat *heat, int tile,
                           bool selected) {
    const double chance = plot_odds_at(&heat->now, tile, grid->target);
    const Role role = selected     ? ROLE_SELECTED
                      : chance > 0 ? heat_role(chance, heat->hottest)
                                   : ROLE_DIM;
    const int y = (room.height - 1) / 2;
    area_fill(room, ' ', role);
    area_text_centred(room, y, role, chance > 0 ? format_percent_in(chance, room.width).text : "·");
    const int trend =
        grid->baseline ? trend_of(chance, plot_odds_at(&heat->before, tile, grid->target)) : 0;
    area_text_centred(room, y + 1, role, trend > 0 ? "▲" : trend < 0 ? "▼" : "");
}

static Heat *heat_of(const PlotGrid *grid) {
    Heat *heat = allocate(1, sizeof *heat);
    plot_odds(grid->scenario, &heat->now);
    if (grid->baseline) {
        plot_odds(grid->baseline, &heat->before);
    }
    for (TileSet rest = heat->now.empty; rest;) {
        heat->hottest =
            fmax(heat->hottest, plot_odds_at(&heat->now, take_member(&rest), grid->target));
    }
    return heat;
}

void plot_grid_draw(Area *inside, const PlotGrid *grid) {
    const int width = inside->width / PLOT_SIDE;
    const int height = clamp_int(inside->height / PLOT_SIDE, 1, width >= 10 ? 4 : 2);
    const Area area = area_take_top(inside, height * PLOT_SIDE);
    Heat *heat = heat_of(grid);
    for (TileSet rest = tiles_open(grid->scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        const int x = tile_x(tile);
        const int y = tile_y(tile);
        const Area room =
            area_part(area, x * width + 1, y * height, width - 1, height - (height > 3));
        const bool selected = grid->cursor && grid->cursor[0] == x && grid->cursor[1] == y;
        if (has_bit(heat->now.empty, tile)) {
            draw_bare_tile(room, grid, heat, tile, selected);
        } else {
            draw_plant(room, grid, tile, selected);
        }
        area_text(area, x * width, y * height + room.height - 1, ROLE_KEY,
                  has_bit(grid->pins, tile) ? "◆" : "");
        area_text(area, x * width, y * height + (room.height - 1) / 2, ROLE_TEXT,
                  selected ? "▸" : "");
        if (grid->cursor) {
            area_on_click(room, (Click){{&grid->cursor[0], &grid->cursor[1]}, {x, y}, PRESS_ENTER});
        }
    }
    free(heat);
}

void plot_legend_draw(Area *inside, const Scenario *scenario) {
    const Area area = *inside;
    enum { ENTRY_WIDTH = 18 };
    const int across = max_int(1, area.width / ENTRY_WIDTH);
    int entry = 0;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        if (tiles_holding(&scenario->plot, plant) & tiles_open(scenario->farm_level)) {
            const Area room = area_part(area, entry % across * (area.width / across),
                                        entry / across, area.width / across, 1);
            area_text(room, area_text(room, 0, 0, ROLE_STRONG, PLANTS[plant].code) + 1, 0, ROLE_DIM,
                      PLANTS[plant].name);
            entry++;
        }
    }
    area_take_top(inside, (entry + across - 1) / across);
}

#include "ui/explorer/panes/garden/plot_grid.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/garden/plot_news.h"
#include "ui/answers/picture/charts.h"
#include "ui/answers/sheet/table.h"

enum { LEGEND_ENTRY_WIDTH = 19, NAME_WIDTH = 9 };

const char PLOT_SIGNS[] = "░▒ growing  █ ripe  ! dying";

// A grid, with what all of its tiles share.
typedef struct {
    const PlotGrid *grid;
    PlotNews news;
    BitSet species;
    Role colours[PLANT_COUNT];
    PlotOdds now;
    PlotOdds before;
    double hottest;
} Picture;

int plot_box_width(Area pane) {
    const int by_height = pane.height >= 36 ? 12 : pane.height >= 28 ? 10 : 8;
    return 5 + PLOT_SIDE * clamp_int((pane.width * 11 / 20 - 5) / PLOT_SIDE, 5, by_height);
}

// A plant keeps its own colour unless another on the plot has taken it. Gold is the target's.
static void choose_colours(Picture *picture) {
    static const Role colours[] = {ROLE_GOOD, ROLE_ACCENT, ROLE_SPECIAL, ROLE_TEXT, ROLE_BAD};
    BitSet species = picture->species;
    for (Plant plant = 0; picture->grid->beside && plant < PLANT_COUNT; plant++) {
        species |= tiles_holding(picture->grid->beside, plant) ? bit_of(plant) : 0;
    }
    BitSet taken = 0;
    for (BitSet rest = species; rest;) {
        const Plant plant = take_member(&rest);
        int choice = plant % 4;
        for (int tries = 0; tries < COUNT_OF(colours) && has_bit(taken, choice); tries++) {
            choice = (choice + 1) % COUNT_OF(colours);
        }
        taken |= plant == picture->grid->target ? 0 : bit_of(choice);
        picture->colours[plant] = plant == picture->grid->target ? ROLE_GOLD : colours[choice];
    }
}

static Picture *picture_of(const PlotGrid *grid) {
    Picture *picture = allocate(1, sizeof *picture);
    picture->grid = grid;
    picture->news = plot_news(grid->scenario);
    picture->news.dying = grid->is_ideal ? 0 : picture->news.dying;
    for (TileSet rest = picture->news.planted; rest;) {
        picture->species |= bit_of(plot_get(&grid->scenario->plot, take_member(&rest)).plant);
    }
    choose_colours(picture);
    plot_odds(grid->scenario, &picture->now);
    if (grid->baseline) {
        plot_odds(grid->baseline, &picture->before);
    }
    for (TileSet rest = picture->now.empty; rest;) {
        picture->hottest =
            fmax(picture->hottest, plot_odds_at(&picture->now, take_member(&rest), grid->target));
    }
    return picture;
}

// On the last line of `room`, or its last two. A name that would be cut is left to the legend.
static void draw_name(Area room, const char *name, Role role) {
    const char *space = strchr(name, ' ');
    if (text_width(name) <= room.width) {
        area_text_centred(room, room.height - 1, role, name);
    } else if (space && room.height > 1 && space - name <= room.width &&
               text_width(space + 1) <= room.width) {
        area_text_centred(room, room.height - 2, role,
                          label_of("%.*s", (int)(space - name), name).text);
        area_text_centred(room, room.height - 1, role, space + 1);
    }
}

static void draw_plant(Area room, const Picture *picture, int tile, bool selected) {
    const PlotGrid *grid = picture->grid;
    const Tile content = plot_get(&grid->scenario->plot, tile);
    const PlantInfo *plant = &PLANTS[content.plant];
    const int mature_age = tile_mature(content.plant, grid->scenario->seedless).age;
    const Role colour = has_bit(grid->fresh, tile) ? ROLE_GOLD : picture->colours[content.plant];
    const Role role = selected ? ROLE_SELECTED : colour;
    const uint32_t growth = content.age >= mature_age       ? U'█'
                            : 2 * content.age >= mature_age ? U'▒'
                                                            : U'░';
    const char *sign = grid->moves && has_bit(grid->moves->sown, tile) ? "+"
                       : has_bit(picture->news.dying, tile)            ? "!"
                                                                       : " ";
    area_fill(room, ' ', selected ? ROLE_SELECTED : ROLE_TEXT);
    if (room.height == 1) {
        area_fill(room, growth, colour);
        area_text(room, (room.width - 3) / 2, 0, role, label_of("%s%s", plant->code, sign).text);
        return;
    }
    // A taller tile has the plant above the ground that it has filled.
    const Area ground = area_take_bottom(&room, 1);
    const double grown = fmin(1, (double)content.age / mature_age);
    area_fill(area_part(ground, 0, 0, max_int(1, (int)(grown * ground.width)), 1), growth, colour);
    area_text_centred(room, room.height - 1, role,
                      label_of("%s%s%s", plant->code, sign,
                               sign[0] == '+' ? "" : label_of("%d", content.age).text)
                          .text);
    if (room.height > 1 && room.width >= NAME_WIDTH) {
        draw_name(area_part(room, 0, 0, room.width, room.height - 1), plant->name, role);
    }
}

static void draw_bare_tile(Area room, const Picture *picture, int tile, bool selected) {
    const PlotGrid *grid = picture->grid;
    const double chance = plot_odds_at(&picture->now, tile, grid->target);
    const Role role = selected     ? ROLE_SELECTED
                      : chance > 0 ? heat_role(chance, picture->hottest)
                                   : ROLE_TEXT;
    const int trend =
        grid->baseline ? trend_of(chance, plot_odds_at(&picture->before, tile, grid->target)) : 0;
    const int y = (room.height - 1) / 2;
    area_fill(room, ' ', role);
    area_text_centred(room, y, role,
                      chance > 0 ? format_percent_in(chance, room.width).text
                      : selected ? "·"
                                 : "");
    area_text_centred(room, y + 1, role, trend > 0 ? "▲" : trend < 0 ? "▼" : "");
}

static void draw_cleared_tile(Area room, const TileMoves *moves, int tile) {
    const bool is_wide = room.width >= NAME_WIDTH;
    const int y = (room.height - 1) / 2;
    if (has_bit(moves->harvested, tile)) {
        area_text_centred(room, y, ROLE_GOLD, is_wide ? "✓ harvest" : "✓");
    } else if (has_bit(moves->uprooted, tile)) {
        area_text_centred(room, y, ROLE_BAD, is_wide ? "✗ uproot" : "✗");
    } else if (has_bit(moves->spots, tile)) {
        area_text_centred(room, y, ROLE_DIM, "·");
    }
}

// The lines of a table of `across` by `down` cells, each `width` by `height` with its lines. With
// a height of 1 there is room for the upright ones only.
static void draw_lines(Area area, int across, int down, int width, int height) {
    static const uint32_t joints[3][3] = {
        {U'┌', U'┬', U'┐'}, {U'├', U'┼', U'┤'}, {U'└', U'┴', U'┘'}};
    const int right = across * width;
    const int bottom = height > 1 ? down * height : down - 1;
    for (int y = 0; y <= bottom; y++) {
        const bool is_level = height > 1 && y % height == 0;
        for (int x = 0; x <= right; x++) {
            const uint32_t joint = joints[(y > 0) + (y == bottom)][(x > 0) + (x == right)];
            if (x % width == 0 || is_level) {
                area_put(area, x, y, !is_level ? U'│' : x % width ? U'─' : joint, ROLE_BORDER);
            }
        }
    }
}

static void draw_tile(Area room, const Picture *picture, int tile) {
    const PlotGrid *grid = picture->grid;
    const int x = tile_x(tile);
    const int y = tile_y(tile);
    const bool selected = grid->cursor && grid->cursor[0] == x && grid->cursor[1] == y;
    const Area inside = area_part(room, 1, 0, room.width - 1, room.height);
    if (has_bit(picture->news.planted, tile)) {
        draw_plant(inside, picture, tile, selected);
    } else if (grid->moves) {
        draw_cleared_tile(inside, grid->moves, tile);
    } else {
        draw_bare_tile(inside, picture, tile, selected);
    }
    if (has_bit(grid->pins, tile)) {
        area_text(room, room.width - 1, room.height - 1, ROLE_KEY, "◆");
    }
    if (selected) {
        area_text(room, 0, (room.height - 1) / 2, ROLE_BORDER, "▸");
    }
    if (grid->cursor) {
        area_on_click(inside, (Click){{&grid->cursor[0], &grid->cursor[1]}, {x, y}, PRESS_ENTER});
    }
}

static void draw_legend(Area area, const Picture *picture, int across) {
    const int step = (area.width + 1) / across;
    int entry = 0;
    for (BitSet rest = picture->species; rest; entry++) {
        const Plant plant = take_member(&rest);
        const Area room = area_part(area, entry % across * step, entry / across, step - 1, 1);
        area_text(room, area_text(room, 0, 0, picture->colours[plant], PLANTS[plant].code) + 1, 0,
                  ROLE_DIM, PLANTS[plant].name);
    }
}

void plot_grid_draw(Area *inside, const PlotGrid *grid, int spare_lines) {
    Picture *picture = picture_of(grid);
    const PlotBounds open = plot_bounds(grid->scenario->farm_level);
    const int across = max_int(1, open.x1 - open.x0);
    const int down = max_int(1, open.y1 - open.y0);
    const int entries = max_int(1, (inside->width + 1) / LEGEND_ENTRY_WIDTH);
    const int legend_lines = (count_members(picture->species) + entries - 1) / entries;
    const int width = min_int((inside->width - 1) / across, 12);
    const int least = inside->height > 2 * down ? 2 : 1;
    const int height = clamp_int((inside->height - spare_lines - legend_lines - 1) / down, least,
                                 width >= 10 ? 5 : 3);
    Area area = area_take_top(inside, height * down + (height > 1));
    area = area_centred(area, across * width + 1, area.height);
    draw_lines(area, across, down, width, height);
    for (TileSet rest = tiles_open(grid->scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        draw_tile(area_part(area, (tile_x(tile) - open.x0) * width,
                            (tile_y(tile) - open.y0) * height + (height > 1), width,
                            max_int(1, height - 1)),
                  picture, tile);
    }
    draw_legend(area_take_top(inside, legend_lines), picture, entries);
    free(picture);
}

#include "model/garden/layout_board.h"

#include <math.h>

#include "model/bakery/influence.h"
#include "model/garden/quick_sprout.h"

#define TOLL 0x1p-36
// Past this ratio a plot full of one seed costs less than one of the other, so no order changes.
#define WIDEST_RATIO 40.0

static double on_grid(double worth) {
    return rint(worth * 0x1p46) * 0x1p-46;
}

void layout_tie_weights(const Scenario *scenario, const LayoutGoal *goal,
                        double weights[PLANT_COUNT]) {
    double dearest = 1;
    for (BitSet rest = goal->parents; rest;) {
        dearest = fmax(dearest, seed_price(scenario, take_member(&rest)));
    }
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const double price = fmax(seed_price(scenario, plant) / dearest, 1 / WIDEST_RATIO);
        weights[plant] = goal->ties == TIES_CHEAPEST ? price : 1 + price / WIDEST_RATIO;
    }
}

Plot layout_pinned_plot(const Scenario *scenario, TileSet pins) {
    Plot plot = plot_empty();
    for (TileSet rest = pins & tiles_open(scenario->farm_level); rest;) {
        const int tile = take_member(&rest);
        plot_put(&plot, tile, plot_get(&scenario->plot, tile));
    }
    return plot;
}

// 0 if the plant gives no shelter.
static int shelter_reach(const Scenario *scenario, Plant plant) {
    int reach = 0;
    return garden_influence_of(scenario, (Tile){plant, 0}, &reach).sheltered ? reach : 0;
}

static void list_rows(Board *board) {
    board->row_count = 1;
    for (int x = 0; x < board->width; x++) {
        board->row_count *= board->symbols;
    }
    for (int index = 0; index < board->row_count; index++) {
        Row *row = &board->rows[index];
        for (int x = 0, rest = index; x < board->width; x++, rest /= board->symbols) {
            const int symbol = rest % board->symbols;
            row->symbols[x] = (uint8_t)symbol;
            row->mirrored = row->mirrored * board->symbols + symbol;
            row->codes += (uint64_t)symbol_code(symbol) * 0x010101U << 8 * x >> 8;
        }
    }
}

static void set_tolls(Board *board, const Scenario *scenario, const LayoutGoal *goal) {
    double weights[PLANT_COUNT];
    layout_tie_weights(scenario, goal, weights);
    for (int y = 0; y < board->height; y++) {
        for (int x = 0; x < board->width; x++) {
            const bool pinned =
                has_bit(goal->pins, tile_index(board->open.x0 + x, board->open.y0 + y));
            double toll[SYMBOLS_MAX] = {0};
            for (int symbol = 1; symbol < board->symbols; symbol++) {
                toll[symbol] = pinned ? INFINITY : on_grid(TOLL * weights[board->plants[symbol]]);
            }
            for (int row = 0; row < board->row_count; row++) {
                board->tolls[y][row] += toll[board->rows[row].symbols[x]];
            }
        }
    }
}

static TileGains gains_of(const Board *board, const Scenario *scenario, Plant target,
                          Surroundings pinned) {
    TileGains gains = {.plain = {0}};
    const double passes = garden_passes(scenario);
    for (int code = 0; code < NEIGHBOURHOODS; code++) {
        const int counts[SYMBOLS_MAX] = {0, code % symbol_code(2), code / symbol_code(2)};
        if (pinned.total + counts[1] + counts[2] > 8) {
            continue;
        }
        Surroundings around = pinned;
        for (int symbol = 1; symbol < min_int(board->symbols, SYMBOLS_MAX); symbol++) {
            surroundings_add(&around, board->plants[symbol], true, counts[symbol]);
            around.sheltered |= counts[symbol] && shelter_reach(scenario, board->plants[symbol]);
        }
        gains.plain[code] = quick_sprout(&around, scenario->soil, passes).of[target];
        around.sheltered = true;
        gains.sheltered[code] = board->far_shelter
                                    ? quick_sprout(&around, scenario->soil, passes).of[target]
                                    : gains.plain[code];
    }
    return gains;
}

static void scale_gains(TileGains *gains, double unit) {
    for (int code = 0; code < NEIGHBOURHOODS; code++) {
        gains->plain[code] = on_grid(gains->plain[code] / unit);
        gains->sheltered[code] = on_grid(gains->sheltered[code] / unit);
        gains->hoped[code] = fmax(gains->plain[code], gains->sheltered[code]);
    }
}

static void set_gains(Board *board, const Scenario *scenario, const LayoutGoal *goal) {
    Scenario pinned = *scenario;
    pinned.plot = layout_pinned_plot(scenario, goal->pins);
    const TileSet empty =
        tiles_open(scenario->farm_level) & tiles_holding(&pinned.plot, PLANT_NONE);
    double unit = 1e-12;
    for (TileSet rest = empty; rest;) {
        const int tile = take_member(&rest);
        const int x = tile_x(tile);
        const int y = tile_y(tile);
        TileGains *gains = &board->gains[y - board->open.y0][x - board->open.x0];
        *gains = gains_of(board, scenario, goal->target, garden_surroundings(&pinned, x, y));
        for (int code = 0; code < NEIGHBOURHOODS; code++) {
            unit = fmax(unit, fmax(gains->plain[code], gains->sheltered[code]));
        }
    }
    for (int i = 0; i < PLOT_TILES; i++) {
        scale_gains(&board->gains[i / PLOT_SIDE][i % PLOT_SIDE], unit);
    }
}

Board *board_of(const Scenario *scenario, const LayoutGoal *goal) {
    Board *board = allocate(1, sizeof *board);
    board->open = plot_bounds(scenario->farm_level);
    board->width = board->open.x1 - board->open.x0;
    board->height = board->open.y1 - board->open.y0;
    board->symmetric = (goal->pins & tiles_open(scenario->farm_level)) == 0;
    board->symbols = 1;
    for (BitSet rest = goal->parents; rest && board->symbols < SYMBOLS_MAX; board->symbols++) {
        const Plant plant = take_member(&rest);
        board->plants[board->symbols] = plant;
        if (shelter_reach(scenario, plant) > 1) {
            board->far_shelter = board->symbols;
        }
    }
    list_rows(board);
    set_tolls(board, scenario, goal);
    set_gains(board, scenario, goal);
    return board;
}

double board_row_hope(const Board *board, int y, int outer, int middle, int inner) {
    const Row *row = &board->rows[middle];
    uint64_t codes = board->rows[outer].codes + row->codes + board->rows[inner].codes;
    double worth = -board->tolls[y][middle];
    for (int x = 0; x < board->width; x++, codes >>= 8) {
        worth += row->symbols[x] ? 0 : board->gains[y][x].hoped[codes & 0xFF];
    }
    return worth;
}

static TileSet far_sheltered(const Board *board, const int rows[PLOT_SIDE]) {
    TileSet sources = 0;
    for (int y = 0; y < board->height && board->far_shelter; y++) {
        for (int x = 0; x < board->width; x++) {
            const bool shelters = board->rows[rows[y]].symbols[x] == board->far_shelter;
            sources |= shelters ? bit_of(tile_index(x, y)) : 0;
        }
    }
    return tiles_within(sources, 2);
}

double board_worth(const Board *board, const int rows[PLOT_SIDE]) {
    const TileSet sheltered = far_sheltered(board, rows);
    double worth = 0;
    for (int y = 0; y < board->height; y++) {
        const Row *row = &board->rows[rows[y]];
        uint64_t codes = row->codes + board->rows[y > 0 ? rows[y - 1] : 0].codes +
                         board->rows[y + 1 < board->height ? rows[y + 1] : 0].codes;
        worth -= board->tolls[y][rows[y]];
        for (int x = 0; x < board->width; x++, codes >>= 8) {
            const TileGains *gains = &board->gains[y][x];
            const double *by_code =
                has_bit(sheltered, tile_index(x, y)) ? gains->sheltered : gains->plain;
            worth += row->symbols[x] ? 0 : by_code[codes & 0xFF];
        }
    }
    return worth;
}

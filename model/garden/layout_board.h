// A layout problem of up to two parents, reduced to tables. Private to the layout search.
//
// A tile holds a symbol: 0 for nothing new, 1 or 2 for a parent. A row is a number whose digits are
// its symbols. A tile's neighbourhood is the sum of its neighbours' codes.
//
// A layout's worth is its sprouts, with the best tile as the unit, less a toll on each plant so
// small that it only settles ties. Every term is a multiple of 2^-46, so sums are exact.
#pragma once

#include "model/garden/layout.h"

enum { SYMBOLS_MAX = 3, ROWS_MAX = 729, NEIGHBOURHOODS = 81 };

static inline int symbol_code(int symbol) {
    return symbol == 2 ? 9 : symbol;
}

typedef struct {
    double plain[NEIGHBOURHOODS];
    double sheltered[NEIGHBOURHOODS]; // by a parent two tiles away, which no neighbourhood shows
    double hoped[NEIGHBOURHOODS];     // the most that it can be
} TileGains;

typedef struct {
    uint64_t codes; // byte x: what the row adds to the neighbourhood of column x
    uint8_t symbols[PLOT_SIDE];
    int mirrored;
} Row;

typedef struct {
    PlotBounds open;
    int width;
    int height;
    int symbols;
    int row_count;
    bool symmetric;
    int far_shelter; // the symbol that shelters beyond its neighbours, or 0
    Plant plants[SYMBOLS_MAX];
    Row rows[ROWS_MAX];
    double tolls[PLOT_SIDE][ROWS_MAX]; // [y][row]; infinite if the row plants on a pin
    TileGains gains[PLOT_SIDE][PLOT_SIDE];
} Board;

// Release it with free().
NEVER_NULL Board *board_of(const Scenario *scenario, const LayoutGoal *goal);
// The most that row `middle` at height y can be worth between these two. Row 0 is empty.
double board_row_hope(const Board *board, int y, int outer, int middle, int inner);
// The true worth of a whole layout.
double board_worth(const Board *board, const int rows[PLOT_SIDE]);

// What each parent's plants count for among ties: from 1/40 to about 1.
void layout_tie_weights(const Scenario *scenario, const LayoutGoal *goal,
                        double weights[PLANT_COUNT]);
// The scenario's plot with nothing but the pins.
Plot layout_pinned_plot(const Scenario *scenario, TileSet pins);

// Trying every outer row against every inner row takes 3^12 sums for each middle row. Going column
// by column takes about 3^9 for each empty tile: a frontier holds the inner symbols chosen so far
// and the outer symbols still to be seen. Before column x its digits are, lowest first,
//     inner 0 .. x, outer x - 1 .. width - 1
// and scoring the column settles outer x - 1 and brings in inner x + 1.
#include "model/garden/layout_step.h"

typedef struct {
    int symbols;
    int left;  // the symbols that column x - 1 can hold: 1 if it is off the plot
    int right; // likewise for column x + 1
    int run;   // the values of the inner digits below x - 1, which the column does not see
    int block; // the values of inner digits 0 .. x
    int outer; // the values of outer digits x .. width - 1
} Column;

static inline double larger(double a, double b) {
    return a > b ? a : b;
}

static Column column_at(const Board *board, int x) {
    const int symbols = board->symbols;
    Column column = {symbols, x > 0 ? symbols : 1, x + 1 < board->width ? symbols : 1, 1,
                     symbols, board->row_count};
    for (int i = 0; i < x; i++) {
        column.block *= symbols;
        column.outer /= symbols;
    }
    column.run = column.block / (symbols * column.left);
    return column;
}

// A planted tile gains nothing, whatever is around it.
static void pass_column(Column column, const double *restrict from, double *restrict to) {
    const int second = min_int(1, column.left - 1) * column.block;
    const int third = (column.left - 1) * column.block;
    for (int outer = 0; outer < column.outer; outer++, from += column.left * column.block) {
        for (int next = 0; next < column.right; next++, to += column.block) {
            for (int i = 0; i < column.block; i++) {
                to[i] = larger(from[i], larger(from[second + i], from[third + i]));
            }
        }
    }
}

// `gains` is offset by every neighbour but outer x - 1, inner x - 1 and inner x.
static inline void score_block(Column column, const double *gains, const double *restrict from,
                               double *restrict to) {
    const int second = min_int(1, column.left - 1);
    const int third = column.left - 1;
    for (int below = 0, i = 0; below < column.symbols; below++) {
        for (int before = 0; before < column.left; before++) {
            const double *gain = gains + symbol_code(below) + symbol_code(before);
            for (const int end = i + column.run; i < end; i++) {
                to[i] = larger(from[i] + gain[0],
                               larger(from[second * column.block + i] + gain[symbol_code(second)],
                                      from[third * column.block + i] + gain[symbol_code(third)]));
            }
        }
    }
}

static void score_column(Column column, const double *gains, const double *from, double *to) {
    for (int outer = 0; outer < column.outer;) {
        for (int after = 0; after < column.right; after++) {
            for (int above = 0; above < column.symbols; above++, outer++) {
                const double *seen = gains + symbol_code(after) + symbol_code(above);
                for (int next = 0; next < column.right; next++, to += column.block) {
                    score_block(column, seen + symbol_code(next), from, to);
                }
                from += column.left * column.block;
            }
        }
    }
}

void layout_step(const Board *board, int y, int middle, const double *by_outer, double *by_inner,
                 Frontier *scratch) {
    const Row *row = &board->rows[middle];
    for (int outer = 0, i = 0; outer < board->row_count; outer++) {
        for (int first = 0; first < board->symbols; first++) {
            scratch->tables[0][i] = by_outer[outer] - board->tolls[y][middle];
            i++;
        }
    }
    for (int x = 0; x < board->width; x++) {
        const double *from = scratch->tables[x % 2];
        double *to = scratch->tables[(x + 1) % 2];
        if (row->symbols[x]) {
            pass_column(column_at(board, x), from, to);
        } else {
            const double *gains = board->gains[y][x].hoped + (row->codes >> 8 * x & 0xFF);
            score_column(column_at(board, x), gains, from, to);
        }
    }
    const Column last = {.left = board->symbols, .right = 1, .block = board->row_count, .outer = 1};
    pass_column(last, scratch->tables[board->width % 2], by_inner);
}

// A dynamic programme works in from the top and bottom edges, and gives for each pair of adjacent
// rows the most that everything outside them can be worth. That is exact but for tidygrass, whose
// shelter reaches past a tile's neighbours and is taken at its most hopeful. A branch and bound
// then works out from the middle: with exact tables its first layout ends the search.
#include "model/garden/layout_proof.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/garden/layout_step.h"

enum { BRANCH_BUDGET = 400000, BRANCHES_PER_REPORT = 256, ROWS_PER_REPORT = 32 };

#define TABLES_SHARE 0.9 // of the progress bar

typedef struct {
    const Board *board;
    const Progress *progress;
    // outside[y][row * row_count + inner]: the most for row y and those between it and its edge.
    double *outside[PLOT_SIDE];
    int rows[PLOT_SIDE];
    int best_rows[PLOT_SIDE];
    double best;
    int branches;
    SearchEnd end;
} Search;

// The step from row y towards its edge.
static int outward(const Board *board, int y) {
    return y < board->height / 2 ? -1 : 1;
}

static bool is_edge(const Board *board, int y) {
    return y == 0 || y == board->height - 1;
}

// On a symmetric board the bottom half borrows the tables of the top.
static bool borrows_table(const Board *board, int y) {
    return board->symmetric && board->height - 1 - y < y;
}

static void fill_line(const Search *search, int y, int middle, Frontier *scratch) {
    const Board *board = search->board;
    const int count = board->row_count;
    const int mirrored = board->rows[middle].mirrored;
    double *line = search->outside[y] + middle * count;
    if (board->symmetric && mirrored < middle) {
        for (int inner = 0; inner < count; inner++) {
            line[inner] = search->outside[y][mirrored * count + board->rows[inner].mirrored];
        }
    } else if (is_edge(board, y) || isinf(board->tolls[y][middle])) {
        for (int inner = 0; inner < count; inner++) {
            line[inner] = board_row_hope(board, y, 0, middle, inner);
        }
    } else {
        double by_outer[ROWS_MAX];
        for (int outer = 0; outer < count; outer++) {
            by_outer[outer] = search->outside[y + outward(board, y)][outer * count + middle];
        }
        layout_step(board, y, middle, by_outer, line, scratch);
    }
}

static void fill_table(Search *search, int y, int tables_done, Frontier *scratch) {
    const Board *board = search->board;
    const int count = board->row_count;
    if (borrows_table(board, y)) {
        search->outside[y] = search->outside[board->height - 1 - y];
        return;
    }
    search->outside[y] = allocate((size_t)count * (size_t)count, sizeof(double));
    for (int middle = 0; middle < count && search->end != SEARCH_CANCELLED; middle++) {
        const double done = (tables_done + (double)middle / count) / board->height;
        if (middle % ROWS_PER_REPORT == 0 &&
            !progress_report(search->progress, TABLES_SHARE * done)) {
            search->end = SEARCH_CANCELLED;
        }
        fill_line(search, y, middle, scratch);
    }
}

static void fill_tables(Search *search) {
    const int height = search->board->height;
    Frontier *scratch = allocate(1, sizeof *scratch);
    for (int i = 0; i < height; i++) {
        fill_table(search, i < height / 2 ? i : height - 1 - (i - height / 2), i, scratch);
    }
    free(scratch);
}

static double outside_of(const Search *search, int y, int row, int inner) {
    return search->outside[y][row * search->board->row_count + inner];
}

static bool may_branch(Search *search) {
    search->branches++;
    if (search->end == SEARCH_PROVED && search->branches % BRANCHES_PER_REPORT == 0) {
        const double spent = (double)search->branches / BRANCH_BUDGET;
        if (!progress_report(search->progress, TABLES_SHARE + (1 - TABLES_SHARE) * spent)) {
            search->end = SEARCH_CANCELLED;
        } else if (spent >= 1) {
            search->end = SEARCH_GAVE_UP;
        }
    }
    return search->end == SEARCH_PROVED;
}

static void try_layout(Search *search) {
    const double worth = board_worth(search->board, search->rows);
    if (worth > search->best) {
        search->best = worth;
        memcpy(search->best_rows, search->rows, sizeof search->rows);
    }
}

// Chooses row y and the rest: up to the top edge, then down to the bottom.
static void branch(Search *search, int y, double bound) {
    const Board *board = search->board;
    if (y < 0) {
        y = board->height / 2 + 1;
    }
    if (y == board->height) {
        try_layout(search);
        return;
    }
    const int step = outward(board, y);
    const int middle = search->rows[y - step];
    const int inner = search->rows[y - 2 * step];
    const double elsewhere = bound - outside_of(search, y - step, middle, inner);
    double bounds[ROWS_MAX] = {0};
    int first = 0;
    for (int row = 0; row < board->row_count; row++) {
        bounds[row] = elsewhere + outside_of(search, y, row, middle) +
                      board_row_hope(board, y - step, row, middle, inner);
        if (bounds[row] > bounds[first]) {
            first = row;
        }
    }
    for (int i = 0; i < board->row_count; i++) {
        search->rows[y] = (first + i) % board->row_count;
        if (bounds[search->rows[y]] > search->best && may_branch(search)) {
            branch(search, y + step, bounds[search->rows[y]]);
        }
    }
}

static double middle_bound(const Search *search, int upper, int lower) {
    const int y = search->board->height / 2;
    return outside_of(search, y - 1, upper, lower) + outside_of(search, y, lower, upper);
}

static void branch_from(Search *search, int upper, int lower) {
    const int y = search->board->height / 2;
    const double bound = middle_bound(search, upper, lower);
    if (bound > search->best && may_branch(search)) {
        search->rows[y - 1] = upper;
        search->rows[y] = lower;
        branch(search, y - 2, bound);
    }
}

static void branch_from_middle(Search *search) {
    const int count = search->board->row_count;
    int first = 0;
    double highest = -INFINITY;
    for (int upper = 0; upper < count; upper++) {
        for (int lower = 0; lower < count; lower++) {
            const double bound = middle_bound(search, upper, lower);
            if (bound > highest) {
                first = upper * count + lower;
            }
            if (bound > highest) {
                highest = bound;
            }
        }
    }
    branch_from(search, first / count, first % count);
    for (int pair = 0; pair < count * count && highest > search->best; pair++) {
        branch_from(search, pair / count, pair % count);
    }
}

SearchEnd board_solve(const Board *board, const Progress *progress, int rows[PLOT_SIDE]) {
    Search search = {.board = board, .progress = progress, .best = -INFINITY};
    fill_tables(&search);
    if (search.end != SEARCH_CANCELLED && board->height > 0) {
        branch_from_middle(&search);
    }
    for (int y = 0; y < board->height; y++) {
        free(borrows_table(board, y) ? NULL : search.outside[y]);
    }
    memcpy(rows, search.best_rows, sizeof search.best_rows);
    return search.end;
}

// One step of the layout search's dynamic programme: from one pair of rows to the next.
#pragma once

#include "model/garden/layout_board.h"

enum { FRONTIER_MAX = 6561 }; // 3^8

typedef struct {
    double tables[2][FRONTIER_MAX];
} Frontier;

// For each inner row: the most, over outer rows, of by_outer[outer] + board_row_hope(...).
void layout_step(const Board *board, int y, int middle, const double *by_outer, double *by_inner,
                 Frontier *scratch);

// Finds the best layout of a board, and proves it.
#pragma once

#include "model/garden/layout_board.h"

typedef enum { SEARCH_PROVED, SEARCH_GAVE_UP, SEARCH_CANCELLED } SearchEnd;

// Unless cancelled, `rows` is the best layout found.
SearchEnd board_solve(const Board *board, const Progress *progress, int rows[PLOT_SIDE]);

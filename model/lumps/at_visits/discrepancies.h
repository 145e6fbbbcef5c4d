// The ms that a player's imports have lost. It differs from one try to the next, but each computer
// has a usual one.
#pragma once

#include "model/base/text.h"

enum { DISCREPANCIES_KEPT = 20 };

typedef struct {
    int32_t count;
    int32_t latest[DISCREPANCIES_KEPT]; // the newest last
} Discrepancies;

void discrepancies_add(Discrepancies *seen, int discrepancy);
// The commonest, if it clearly leads the one that is expected; else that one.
int usual_discrepancy(const Discrepancies *seen, int expected);
// Whether so many tries have gone without it that more are unlikely to help.
bool discrepancy_never_comes(const Discrepancies *seen, int expected);

// "1,2,1", or "none".
bool discrepancies_parse(const char *text, Discrepancies *seen, Problem *problem);
void discrepancies_format(const Discrepancies *seen, char *out, size_t size);

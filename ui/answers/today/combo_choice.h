// The combos that the agenda may offer: the best for this visit, and the best that is worth a wait.
#pragma once

#include "ui/answers/today/planning.h"

enum { THIS_VISIT_SECONDS = 15 * SECONDS_PER_MINUTE }; // that a combo at hand may take to begin

typedef struct {
    SpellRoute route; // it has no moves if there is no such combo
    Script script;    // the way to it, the combo, and putting back the towers and the season
    int way_moves;    // the first of those
    bool is_put_back;
    double pay;
    double production_change;
} OfferedCombo;

typedef struct {
    OfferedCombo at_hand;
    OfferedCombo later; // only if it is better
    Problem why_none;   // empty if there is one, or one is held back
} ComboChoice;

// Notes any better combo that the wishes hold back. Free both scripts.
void choose_combos(Planning *planning, ComboChoice *choice);

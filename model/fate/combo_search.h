// Scans the coming casts for combos, in constant memory. From each cast it tries every way to get
// the wanted effects within the gap, by the season and the cookies on screen alone. That is quick,
// and only the few combos that are kept go to the router's burst, to be paid for and turned into
// moves.
#pragma once

#include "model/fate/combo.h"

enum { COMBOS_KEPT = 50, GAMBLES_LISTED = 12 };

typedef struct {
    BitSet effects;
    int32_t length; // effects, counting a closing click frenzy
    int32_t gap;    // the most casts between them, in all
    bool ends_in_click_frenzy;
    bool switches_seasons;
    bool keeps_unpayable;
    int32_t count; // casts to search
} ComboQuery;

typedef struct {
    int count;
    Combo all[COMBOS_KEPT];
} ComboList;

// Each cast starts at most one combo: its tightest that can be paid for, or else its tightest.
typedef struct {
    int searched;
    int payable;
    int unpayable;
    ComboList earliest;
    ComboList tightest;
    int gamble_count;
    int64_t gambles[GAMBLES_LISTED]; // the first counts at which the approach gambles
} Combos;

typedef struct {
    const Progress *progress;
    // Called now and then with what there is so far. May be NULL.
    void (*show)(void *context, const Combos *so_far);
    void *context;
} ComboWatch;

void combos_find(const GrimoireState *grimoire, const ComboQuery *query, ComboWatch watch,
                 Combos *combos);
// The list's indices, those that can be followed first.
void combos_followable_first(const ComboList *list, int order[COMBOS_KEPT]);
// False, with the reason, if this scenario could never give such a combo.
bool combo_query_is_possible(const Scenario *scenario, const ComboQuery *query, Problem *problem);

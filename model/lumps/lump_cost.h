// What following a plan or a streak takes from the bakery, beyond what is paid on the spot.
#pragma once

#include "model/lumps/lump_streak.h"

typedef struct {
    double price;
    double buy_back;          // of the buildings that stay sold at the end
    double bank;              // at the start
    double refund;            // from every sale
    double production_change; // from the start to the last export
    BitSet auras;             // the bakery's own that some step gives up
    bool pops_wrinklers;
} LumpCost;

bool lump_moves_pop_wrinklers(const Script *script);
LumpCost lump_plan_cost(const Playthrough *start, const LumpPlan *plan);
LumpCost lump_streak_cost(const LumpStreak *streak);

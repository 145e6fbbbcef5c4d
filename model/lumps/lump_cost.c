#include "model/lumps/lump_cost.h"

#include "model/production/prices.h"
#include "model/production/production.h"

bool lump_moves_pop_wrinklers(const Script *script) {
    for (int i = 0; i < script->count; i++) {
        if (script->moves[i].loses_last_grandma || script->moves[i].wrinklers_popped > 0) {
            return true;
        }
    }
    return false;
}

// The steps are netted, since one may buy back what another sold.
static LumpCost cost_of(const Playthrough starts[], const LumpRow steps[], int count) {
    const Scenario *first = &starts[0].scenario;
    LumpCost cost = {.bank = first->bank, .production_change = 1};
    int32_t traded[BUILDING_COUNT] = {0};
    for (int step = 0; step < count; step++) {
        const LumpChecklist list = lump_checklist(&starts[step], &steps[step].plan);
        Script script = list.script;
        cost.production_change = production_change(first, &list.exported);
        cost.price += script.price;
        cost.pops_wrinklers = cost.pops_wrinklers || lump_moves_pop_wrinklers(&script);
        for (const MadeMove *made = script.moves; made < script.moves + script.count; made++) {
            if (made->move.kind == MOVE_SET_COUNT && !made->is_guessed) {
                cost.refund += made->refund;
                traded[made->move.count.building] += made->move.count.to - made->owned;
            } else if (made->move.kind == MOVE_SET_AURA && made->replaced != AURA_NONE &&
                       scenario_has_aura(first, made->replaced)) {
                cost.auras |= bit_of((int)made->replaced);
            }
        }
        script_free(&script);
    }
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int32_t owned = scenario_building_count(first, building);
        cost.buy_back += building_price(first, building, owned + traded[building], owned);
    }
    return cost;
}

LumpCost lump_plan_cost(const Playthrough *start, const LumpPlan *plan) {
    return cost_of(start, &(LumpRow){.plan = *plan}, 1);
}

LumpCost lump_streak_cost(const LumpStreak *streak) {
    return cost_of(streak->starts, streak->steps, streak->count);
}

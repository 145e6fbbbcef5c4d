#include "model/fate/buy_back.h"

#include <math.h>

#include "model/production/prices.h"

BuyBack buy_back_after(const Scenario *scenario, const Script *script) {
    BuyBack back = {0};
    for (int i = 0; i < script->count; i++) {
        const MadeMove *made = &script->moves[i];
        if (made->move.kind == MOVE_SET_COUNT) {
            back.towers = max_int(0, scenario->towers - made->move.count.to);
        }
    }
    back.price = building_price(scenario, BUILDING_WIZARD_TOWER, scenario->towers - back.towers,
                                scenario->towers);
    return back;
}

double combo_buy_back_price(const Scenario *scenario, const Combo *combo) {
    return combo->payment == PAY_TOO_LITTLE_MAGIC
               ? 0
               : building_price(scenario, BUILDING_WIZARD_TOWER,
                                combo->casts[combo->count - 1].towers, scenario->towers);
}

Scenario scenario_bought_back(Scenario after, BuyBack back) {
    scenario_add_buildings(&after, BUILDING_WIZARD_TOWER, back.towers);
    after.bank = fmax(0, after.bank - back.price);
    return after;
}

// The towers that a burst leaves sold. Buying them back is no part of its moves, but of its price.
#pragma once

#include "model/fate/combo.h"

typedef struct {
    int towers; // 0 if none stays sold
    double price;
} BuyBack;

BuyBack buy_back_after(const Scenario *scenario, const Script *script);
double combo_buy_back_price(const Scenario *scenario, const Combo *combo);
// The bakery after the burst, with its towers again. The burst is taken to earn what the bank
// lacks.
Scenario scenario_bought_back(Scenario after, BuyBack back);

// What a plan or a streak costs, in words. A sale is not free if it is dear to undo.
#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/moves/production_words.h"

static Label share_words(double price, double bank) {
    return label_of("%s%s", price_share_words(price, bank).text,
                    price > 0 && price <= bank ? " of the bank" : "");
}

Label lump_cost_label(LumpCost cost) {
    if (lump_is_dear(cost.buy_back, cost.bank)) {
        return label_of("%s %s",
                        share_words(cost.price + cost.buy_back, cost.bank + cost.refund).text,
                        cost.price > 0 ? "with buying back" : "to buy back");
    }
    return cost.price <= 0 && cost.auras ? label_of("no cookies")
                                         : share_words(cost.price, cost.bank);
}

bool lump_cost_matters(LumpCost cost) {
    return cost.production_change < NOTABLE_LOSS || cost.auras || cost.pops_wrinklers ||
           lump_is_dear(cost.price + cost.buy_back, cost.bank);
}

Sentence lump_cost_words(LumpCost cost) {
    Sentence words = {""};
    const char *joint = "; gives up ";
    TEXT_SET(words.text, "Cost in all: %s", lump_cost_label(cost).text);
    for (Aura aura = 0; aura < AURA_COUNT; aura++) {
        if (has_bit(cost.auras, (int)aura)) {
            TEXT_APPEND(words.text, "%s%s", joint, AURAS[aura].name);
            joint = " and ";
        }
    }
    if (trend_of(cost.production_change, 1) != 0) {
        TEXT_APPEND(words.text, "; %s", production_change_words(cost.production_change).text);
    }
    TEXT_APPEND(words.text, "%s.", cost.pops_wrinklers ? "; pops all the wrinklers" : "");
    return words;
}

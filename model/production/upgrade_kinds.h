// Upgrades that act alike make up a kind: rows of ids, each with an amount.
#pragma once

#include "model/base/wide_set.h"

typedef struct {
    int16_t first;
    int16_t last;
    double amount;
} UpgradeRow;

typedef struct {
    const UpgradeRow *rows;
    int count;
} UpgradeKind;

// Kinds whose amounts multiply.
extern const UpgradeKind COOKIES;            // production
extern const UpgradeKind EGGS;               // production
extern const UpgradeKind OTHER_BOOSTS;       // production
extern const UpgradeKind MILK_BOOSTS;        // the effect of milk
extern const UpgradeKind PRESTIGE_BOOSTS;    // the effect of prestige
extern const UpgradeKind GRANDMA_BOOSTS;     // a grandma
extern const UpgradeKind CURSOR_DOUBLERS;    // a cursor and a bare click
extern const UpgradeKind FINGERS;            // the effect of Thousand fingers
extern const UpgradeKind CLICK_BOOSTS;       // a click
extern const UpgradeKind POP_BOOSTS;         // what a wrinkler gives back
extern const UpgradeKind CLOSED_TIMES;       // how long a closed game earns at its full rate
extern const UpgradeKind BUILDING_DISCOUNTS; // the price of a building
extern const UpgradeKind UPGRADE_DISCOUNTS;  // the price of an upgrade

// Kinds whose amounts add up.
extern const UpgradeKind PRESTIGE_KEYS;   // the share of prestige that counts
extern const UpgradeKind GOLDEN_UPGRADES; // to the golden switch, with Residual luck
extern const UpgradeKind VEIL_BOOSTS;     // to the Shimmering veil
extern const UpgradeKind MICE;            // the share of production that a click earns
extern const UpgradeKind CLOSED_SHARES;   // the share of production that a closed game earns

// Kinds with a rule of their own.
extern const UpgradeKind KITTENS;        // each gives its amount for every 100% of milk
extern const UpgradeKind HEART_BISCUITS; // only counted

// Each is over the upgrades of the kind that are `owned`.
int kind_count(const WideSet *owned, UpgradeKind kind);
double kind_sum(const WideSet *owned, UpgradeKind kind);
double kind_product(const WideSet *owned, UpgradeKind kind);

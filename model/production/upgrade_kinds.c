#include "model/production/upgrade_kinds.h"

#define KIND(rows)                                                                                 \
    { rows, COUNT_OF(rows) }

// Each row is the first id, the last id, and the amount for each upgrade between them.
// clang-format off
static const UpgradeRow COOKIES_ROWS[] = {
    // 1% each
    {33, 35, 1.01}, {448, 448, 1.01}, {476, 476, 1.01}, {560, 560, 1.01}, {589, 589, 1.01},
    // 2% each
    {36, 42, 1.02}, {80, 81, 1.02}, {88, 90, 1.02}, {92, 98, 1.02}, {104, 107, 1.02},
    {125, 128, 1.02}, {134, 140, 1.02}, {143, 151, 1.02}, {344, 344, 1.02}, {463, 463, 1.02},
    {470, 471, 1.02}, {502, 504, 1.02}, {612, 612, 1.02}, {618, 619, 1.02}, {726, 728, 1.02},
    {824, 824, 1.02},
    // 3% each
    {120, 123, 1.03}, {202, 207, 1.03}, {230, 231, 1.03}, {258, 263, 1.03}, {401, 402, 1.03},
    {553, 553, 1.03}, {725, 725, 1.03},
    // 4% each
    {338, 343, 1.04}, {345, 352, 1.04}, {403, 407, 1.04}, {444, 447, 1.04}, {453, 458, 1.04},
    {464, 469, 1.04}, {498, 501, 1.04}, {535, 536, 1.04}, {543, 552, 1.04}, {554, 554, 1.04},
    {556, 559, 1.04}, {611, 611, 1.04}, {866, 866, 1.04},
    // 5% each
    {55, 56, 1.05}, {256, 257, 1.05}, {330, 330, 1.05}, {538, 538, 1.05}, {555, 555, 1.05},
    {565, 588, 1.05}, {607, 610, 1.05}, {614, 617, 1.05}, {620, 620, 1.05}, {652, 658, 1.05},
    {678, 682, 1.05}, {721, 724, 1.05}, {807, 816, 1.05}, {818, 818, 1.05}, {820, 823, 1.05},
    {867, 872, 1.05},
    // 10% each
    {334, 337, 1.1}, {395, 396, 1.1}, {400, 400, 1.1}, {472, 472, 1.1}, {477, 479, 1.1},
    {497, 497, 1.1}, {590, 590, 1.1}, {659, 659, 1.1}, {699, 699, 1.1}, {767, 767, 1.1},
    {862, 862, 1.1},
    {426, 426, 1.13}, // 13% each
};
const UpgradeKind COOKIES = KIND(COOKIES_ROWS);

static const UpgradeRow HEART_BISCUITS_ROWS[] = {
    {169, 174, 1}, {645, 645, 1},
};
const UpgradeKind HEART_BISCUITS = KIND(HEART_BISCUITS_ROWS);

static const UpgradeRow OTHER_BOOSTS_ROWS[] = {
    {65, 65, 1.01}, // Specialized chocolate chips
    {66, 66, 1.02}, // Designer cocoa beans
    {68, 68, 1.03}, // Underworld ovens
    {70, 70, 1.04}, // Exotic nuts
    {72, 72, 1.05}, // Arcane sugar
    {153, 154, 1.15}, // Increased merriness, Improved jolliness
    {155, 156, 1.01}, // A lump of coal, An itchy sweater
    {168, 168, 1.2}, // Santa's dominion
    {638, 638, 1.01}, // Fortune #100
    {639, 639, 1.07}, // Fortune #101
    {648, 648, 1.03}, // Dragon scale
    {875, 875, 1.06}, // Wrinkler ambergris
};
const UpgradeKind OTHER_BOOSTS = KIND(OTHER_BOOSTS_ROWS);

static const UpgradeRow EGGS_ROWS[] = {
    {210, 221, 1.01}, // Chicken egg to Ant larva
};
const UpgradeKind EGGS = KIND(EGGS_ROWS);

static const UpgradeRow KITTENS_ROWS[] = {
    {31, 31, 0.1}, // helpers
    {32, 32, 0.125}, // workers
    {54, 54, 0.15}, // engineers
    {108, 108, 0.175}, // overseers
    {187, 187, 0.2}, // managers
    {320, 322, 0.2}, // accountants, specialists, experts
    {425, 425, 0.2}, // consultants
    {442, 442, 0.175}, // assistants to the regional manager
    {462, 462, 0.15}, // marketeers
    {494, 494, 0.125}, // analysts
    {613, 613, 0.115}, // executives
    {766, 766, 0.11}, // admins
    {865, 865, 0.105}, // strategists
    {291, 291, 0.1}, // angels
    {641, 641, 0.05}, // Fortune #103
    {646, 646, 0}, // wages, which only Cat ladies counts
};
const UpgradeKind KITTENS = KIND(KITTENS_ROWS);

static const UpgradeRow MILK_BOOSTS_ROWS[] = {
    {166, 166, 1.05}, // Santa's milk and cookies
};
const UpgradeKind MILK_BOOSTS = KIND(MILK_BOOSTS_ROWS);

static const UpgradeRow PRESTIGE_KEYS_ROWS[] = {
    {129, 129, 0.05}, // Heavenly chip secret
    {130, 130, 0.2}, // Heavenly cookie stand
    {131, 133, 0.25}, // Heavenly bakery, confectionery and key
};
const UpgradeKind PRESTIGE_KEYS = KIND(PRESTIGE_KEYS_ROWS);

static const UpgradeRow PRESTIGE_BOOSTS_ROWS[] = {
    {411, 413, 1.01}, // Lucky digit, number and payout
};
const UpgradeKind PRESTIGE_BOOSTS = KIND(PRESTIGE_BOOSTS_ROWS);

static const UpgradeRow GOLDEN_UPGRADES_ROWS[] = {
    {52, 53, 0.1}, {86, 86, 0.1}, // Lucky day, Serendipity, Get lucky
    {222, 222, 0.1}, // Golden goose egg
    {282, 284, 0.1}, // Heavenly luck, Lasting fortune, Decisive fate
    {411, 413, 0.1}, // Lucky digit, number and payout
};
const UpgradeKind GOLDEN_UPGRADES = KIND(GOLDEN_UPGRADES_ROWS);

static const UpgradeRow VEIL_BOOSTS_ROWS[] = {
    {592, 592, 0.1}, // Reinforced membrane
    {801, 803, 0.05}, // Delicate touch, Steadfast murmur, Glittering edge
};
const UpgradeKind VEIL_BOOSTS = KIND(VEIL_BOOSTS_ROWS);

static const UpgradeRow GRANDMA_BOOSTS_ROWS[] = {
    {64, 64, 4}, // Bingo center
    {67, 67, 2}, // Ritual rolling pins
    {162, 162, 2}, // Naughty list
    {470, 470, 1.02}, // Elderwort biscuits
};
const UpgradeKind GRANDMA_BOOSTS = KIND(GRANDMA_BOOSTS_ROWS);

static const UpgradeRow CURSOR_DOUBLERS_ROWS[] = {
    {0, 2, 2}, // Reinforced index finger to Ambidextrous
};
const UpgradeKind CURSOR_DOUBLERS = KIND(CURSOR_DOUBLERS_ROWS);

static const UpgradeRow FINGERS_ROWS[] = {
    {4, 4, 5}, // Million fingers
    {5, 5, 10}, // Billion fingers
    // Trillion to Undecillion fingers
    {6, 6, 20}, {43, 43, 20}, {82, 82, 20}, {109, 109, 20}, {188, 189, 20},
    {660, 660, 20}, {764, 764, 20}, {873, 873, 20},
    {768, 768, 25}, // Unshackled cursors
};
const UpgradeKind FINGERS = KIND(FINGERS_ROWS);

static const UpgradeRow MICE_ROWS[] = {
    // Plastic to Omniplast mouse
    {75, 78, 0.01}, {119, 119, 0.01}, {190, 191, 0.01}, {366, 367, 0.01}, {427, 427, 0.01},
    {460, 461, 0.01}, {661, 661, 0.01}, {765, 765, 0.01}, {874, 874, 0.01},
    {642, 642, 0.01}, // Fortune #104
};
const UpgradeKind MICE = KIND(MICE_ROWS);

static const UpgradeRow CLICK_BOOSTS_ROWS[] = {
    {164, 164, 1.1}, // Santa's helpers
    {225, 225, 1.1}, // Cookie egg
    {290, 290, 1.1}, // Halo gloves
    {649, 649, 1.03}, // Dragon claw
};
const UpgradeKind CLICK_BOOSTS = KIND(CLICK_BOOSTS_ROWS);

static const UpgradeRow POP_BOOSTS_ROWS[] = {
    {224, 224, 1.05}, // Wrinklerspawn
    {293, 293, 1.05}, // Sacrilegious corruption
};
const UpgradeKind POP_BOOSTS = KIND(POP_BOOSTS_ROWS);

static const UpgradeRow CLOSED_SHARES_ROWS[] = {
    {274, 280, 0.1}, // Angels to God
    {325, 325, 0.05}, // Chimera
    {474, 474, 0.03}, // Fern tea
    {475, 475, 0.07}, // Ichor syrup
    {640, 640, 0.01}, // Fortune #102
};
const UpgradeKind CLOSED_SHARES = KIND(CLOSED_SHARES_ROWS);

static const UpgradeRow CLOSED_TIMES_ROWS[] = {
    {353, 359, 2}, // Belphegor to Lucifer
};
const UpgradeKind CLOSED_TIMES = KIND(CLOSED_TIMES_ROWS);

static const UpgradeRow BUILDING_DISCOUNTS_ROWS[] = {
    {160, 160, 0.99}, // Season savings
    {168, 168, 0.99}, // Santa's dominion
    {223, 223, 0.99}, // Faberge egg
    {285, 285, 0.99}, // Divine discount
    {638, 638, 0.99}, // Fortune #100
};
const UpgradeKind BUILDING_DISCOUNTS = KIND(BUILDING_DISCOUNTS_ROWS);

static const UpgradeRow UPGRADE_DISCOUNTS_ROWS[] = {
    {161, 161, 0.95}, // Toy workshop
    {168, 168, 0.98}, // Santa's dominion
    {223, 223, 0.99}, // Faberge egg
    {286, 286, 0.99}, // Divine sales
    {638, 638, 0.99}, // Fortune #100
    {875, 875, 0.99}, // Wrinkler ambergris
};
const UpgradeKind UPGRADE_DISCOUNTS = KIND(UPGRADE_DISCOUNTS_ROWS);
// clang-format on

static int owned_in(const WideSet *owned, const UpgradeRow *row) {
    int count = 0;
    for (int id = row->first; id <= row->last; id++) {
        count += set_has(owned, id);
    }
    return count;
}

int kind_count(const WideSet *owned, UpgradeKind kind) {
    int count = 0;
    for (int i = 0; i < kind.count; i++) {
        count += owned_in(owned, &kind.rows[i]);
    }
    return count;
}

double kind_sum(const WideSet *owned, UpgradeKind kind) {
    double sum = 0;
    for (int i = 0; i < kind.count; i++) {
        sum += owned_in(owned, &kind.rows[i]) * kind.rows[i].amount;
    }
    return sum;
}

double kind_product(const WideSet *owned, UpgradeKind kind) {
    double product = 1;
    for (int i = 0; i < kind.count; i++) {
        for (int id = kind.rows[i].first; id <= kind.rows[i].last; id++) {
            product *= set_has(owned, id) ? kind.rows[i].amount : 1;
        }
    }
    return product;
}

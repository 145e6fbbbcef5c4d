#include "model/garden/policy.h"

#include <math.h>

#include "model/bakery/influence.h"
#include "model/garden/allotment.h"
#include "model/production/production.h"

enum { SKETCH_STEPS = 1500, FINAL_STEPS = 4000 };

// The weights were tuned on plays from baker's wheat at four visits a day.

#define TICKS_PER_GAP 120.0 // a worth is counted in gaps of about this many
#define HASTE 0.004         // the share of a ward's worth that a gap's growth earns
#define RING_HASTE 0.02     // what one elderwort adds to that
#define URGENCY 1.3         // a worth grows as this power of the work that waits on the seed
#define LUMP_WORTH 4.0
// A plot is left alone for less than this share of the best promise. One that has just been sown
// needs more, or a second search would keep finding it something a little better.
#define WORTH_THE_BOTHER 0.02
#define WORTH_SOWING_AGAIN 0.4

// How hard a seed is to get, in about the gaps that it would take the whole plot.
static double effort_for(Plant plant) {
    switch (plant) {
    case PLANT_JUICY_QUEENBEET:
        return 30;
    case PLANT_GOLDEN_CLOVER:
    case PLANT_FOOLS_BOLETE:
        return 12;
    case PLANT_CHEAPCAP:
    case PLANT_DUKETATER:
        return 7;
    case PLANT_EVERDAISY:
    case PLANT_WARDLICHEN:
    case PLANT_WHISKERBLOOM:
    case PLANT_CHIMEROSE:
    case PLANT_GLOVEMOREL:
    case PLANT_ICHORPUFF:
    case PLANT_BAKEBERRY:
        return 4;
    default:
        return 1.5;
    }
}

// A seed is worth the longest chain of work and growth that waits on it.
static double chain_from(const Almanac *almanac, BitSet seeds, Plant plant) {
    const AlmanacEntry *entry = &almanac->plants[plant];
    double longest = 0;
    for (BitSet rest = entry->children & ~seeds; rest;) {
        longest = fmax(longest, chain_from(almanac, seeds, take_member(&rest)));
    }
    return effort_for(plant) + entry->mature_age / entry->pace / TICKS_PER_GAP + longest;
}

static TileSet standing(const Scenario *scenario, const Tending *tending, Plant plant) {
    return tiles_holding(&tending->plot, plant) & tiles_open(scenario->farm_level);
}

static void take_out(Tending *tending, TileSet tiles) {
    while (tiles) {
        plot_put(&tending->plot, take_member(&tiles), (Tile){PLANT_NONE, 0});
    }
}

// One plant of a missing seed is enough; the others may still serve as parents.
static void harvest_ripe(const Scenario *scenario, TileSet pins, Tending *tending) {
    for (TileSet rest = tiles_open(scenario->farm_level) & ~pins; rest;) {
        const int tile = take_member(&rest);
        const Tile content = plot_get(&tending->plot, tile);
        if (content.plant != PLANT_NONE && tile_is_mature(content, scenario->seedless) &&
            (!has_bit(tending->seeds, content.plant) || content.plant == PLANT_JUICY_QUEENBEET)) {
            tending->seeds |= bit_of(content.plant);
            tending->ripe |= bit_of(tile);
            tending->look_again |= content.plant == PLANT_MEDDLEWEED;
        }
    }
    take_out(tending, tending->ripe);
}

static TileSet grown_weeds(const Scenario *scenario, const Tending *tending) {
    TileSet weeds = 0;
    for (TileSet rest = standing(scenario, tending, PLANT_MEDDLEWEED); rest;) {
        const int tile = take_member(&rest);
        weeds |= plot_get(&tending->plot, tile).age > 0 ? bit_of(tile) : 0;
    }
    return weeds;
}

// One soil, or a frozen garden, with the best use of the plot that was found for it.
typedef struct {
    Outlook outlook;
    Ground ground;
    bool freeze;
    double haste; // what its wards' growth is worth
    Allotment allotment;
} Candidate;

static double total_worth(const Candidate *candidate) {
    return candidate->allotment.worth + candidate->haste;
}

// Takes the likeliest few of a kind as wards, and never lets go of the best. Returns the chance
// that all of them fail.
static double add_wards(Candidate *candidate, const PlotInfluence *influence, Plant plant) {
    const Outlook *outlook = &candidate->outlook;
    Ground *ground = &candidate->ground;
    const double ticks =
        candidate->freeze ? 0 : almanac_ticks(outlook->almanac, outlook->gap, outlook->soil);
    const AlmanacEntry *entry = &outlook->almanac->plants[plant];
    double chances[BOARD_TILES];
    double soonest = INFINITY;
    for (TileSet rest = outlook->of[plant]; rest;) {
        const int tile = take_member(&rest);
        const Tile content = plot_get(outlook->plot, tile);
        const double ageing = influence->at[tile_y(tile)][tile_x(tile)].ageing;
        // The older of two equals is the better, and the same one whatever the soil.
        chances[tile] = almanac_catch(outlook->almanac, content, (int)(ticks * ageing),
                                      outlook->gap.next, outlook->soil) *
                        (1 - 1e-4 * (PLANT_MAX_AGE - content.age));
        soonest = fmin(soonest, fmax(0, entry->mature_age - content.age) / entry->pace);
    }
    candidate->haste += HASTE * outlook->worth[plant] * fmin(ticks, soonest) / TICKS_PER_GAP;
    double unsecured = 1;
    TileSet left = outlook->of[plant];
    for (int count = 0; count < WARDS_MAX && left; count++) {
        TileSet rest = left;
        int best = take_member(&rest);
        while (rest) {
            const int tile = take_member(&rest);
            best = chances[tile] > chances[best] ? tile : best;
        }
        ground->wards[ground->ward_count++] = (Ward){plant, best, chances[best]};
        ground->fixed |= count == 0 ? bit_of(best) : 0;
        unsecured *= 1 - chances[best];
        left &= ~bit_of(best);
    }
    return unsecured;
}

static void weigh(Candidate *candidate, const PlotInfluence *influence) {
    const Outlook *outlook = &candidate->outlook;
    Ground *ground = &candidate->ground;
    ground->outlook = outlook;
    double unsecured[PLANT_COUNT];
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const bool is_awaited = outlook->of[plant] && outlook->worth[plant] > 0;
        unsecured[plant] = is_awaited ? add_wards(candidate, influence, plant) : 1;
    }
    if (!candidate->freeze) {
        prospects_find(outlook, unsecured, &ground->prospects);
    }
    candidate->allotment = allotment_as_it_stands(ground);
}

static void improve(Candidate *candidate, const Allotment *start, int steps, QuickRandom *random) {
    if (!candidate->freeze) {
        candidate->allotment = allotment_improve(&candidate->ground, start, steps, random);
    }
}

// A ring takes 164 ticks to come into its own, so it is not begun for a beet that is nearly ripe.
static void plan_ring(Ground *ground, const Outlook *outlook) {
    enum { WORTH_HURRYING = 60 };
    for (TileSet rest = outlook->of[PLANT_JUICY_QUEENBEET]; rest;) {
        const int tile = take_member(&rest);
        const bool is_young = plot_get(outlook->plot, tile).age < WORTH_HURRYING;
        ground->hurried |=
            tiles_around(tile) &
            (is_young && has_bit(outlook->sowable, PLANT_ELDERWORT) ? ground->open
                                                                    : outlook->of[PLANT_ELDERWORT]);
    }
    ground->hurry_worth =
        ground->hurried ? HASTE * RING_HASTE * outlook->worth[PLANT_JUICY_QUEENBEET] : 0;
}

// Uprooting changes production, and with it the price of what is sown next.
static double production_at_sowing(const Scenario *scenario) {
    Scenario bare = *scenario;
    bare.plot = plot_empty();
    return fmax(production_now(scenario), production_now(&bare));
}

// What every candidate has in common.
static void survey(Candidate *base, const Almanac *almanac, const Scenario *scenario,
                   Occasion occasion, const Tending *tending) {
    *base = (Candidate){.freeze = false};
    Outlook *outlook = &base->outlook;
    Ground *ground = &base->ground;
    *outlook = (Outlook){almanac, &tending->plot, .seeds = tending->seeds, .gap = occasion.gap};
    *ground = (Ground){.open = tiles_open(scenario->farm_level), .budget = scenario->bank};
    for (TileSet rest = ground->open & ~tiles_holding(&tending->plot, PLANT_NONE); rest;) {
        const int tile = take_member(&rest);
        outlook->of[plot_get(&tending->plot, tile).plant] |= bit_of(tile);
        ground->planted |= bit_of(tile);
    }
    const double production = production_at_sowing(scenario);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const bool is_known = has_bit(tending->seeds, plant);
        ground->prices[plant] = seed_price_at(scenario, plant, production);
        outlook->sowable |= is_known && ground->prices[plant] <= scenario->bank ? bit_of(plant) : 0;
        outlook->worth[plant] = !is_known ? pow(chain_from(almanac, tending->seeds, plant), URGENCY)
                                : plant == PLANT_JUICY_QUEENBEET ? LUMP_WORTH
                                                                 : 0;
    }
    outlook->sowable = seeds_sowable(outlook->sowable);
    ground->fixed =
        occasion.pins | outlook->of[PLANT_JUICY_QUEENBEET] | grown_weeds(scenario, tending);
    plan_ring(ground, outlook);
}

// Pebbles tick as dirt does and unlock seeds besides, so dirt is left for gardens without them.
static BitSet soils_to_try(const Almanac *almanac, const Scenario *scenario, Occasion occasion) {
    const BitSet outdone = has_bit(almanac->soils, SOIL_PEBBLES) ? bit_of(SOIL_DIRT) : 0;
    return bit_of((int)scenario->soil) | (occasion.soil_is_locked ? 0 : almanac->soils & ~outdone);
}

// The same garden gets the same advice, and a garden that stands still is not given it for ever.
static QuickRandom random_for(const Tending *tending, Gap gap) {
    QuickRandom random = quick_random(tending->seeds, (uint64_t)gap.next);
    for (TileSet rest = ALL_TILES; rest;) {
        const Tile tile = plot_get(&tending->plot, take_member(&rest));
        random.state = quick_random_bits(&random) + (uint64_t)((tile.plant + 1) * 128 + tile.age);
    }
    return random;
}

static Candidate *best_of(Candidate candidates[], int count, const Candidate *but) {
    Candidate *best = NULL;
    for (int i = 0; i < count; i++) {
        Candidate *candidate = &candidates[i];
        if (candidate != but && (!best || total_worth(candidate) > total_worth(best) + 1e-9)) {
            best = candidate;
        }
    }
    return best;
}

// The soil as it is comes first, so that it wins a tie; freezing comes last.
static int list_candidates(Candidate candidates[], const Scenario *scenario, BitSet soils) {
    int count = 1;
    candidates[0].outlook.soil = scenario->soil;
    const Outlook *outlook = &candidates[0].outlook;
    soils |= almanac_may_freeze(outlook->almanac, outlook->gap) ? bit_of(SOIL_COUNT) : 0;
    for (BitSet rest = soils & ~bit_of((int)scenario->soil); rest; count++) {
        const Soil soil = (Soil)take_member(&rest);
        candidates[count] = candidates[0];
        candidates[count].freeze = soil == SOIL_COUNT;
        candidates[count].outlook.soil = soil == SOIL_COUNT ? scenario->soil : soil;
    }
    Scenario now = *scenario;
    now.plot = *candidates[0].outlook.plot;
    const PlotInfluence influence = garden_influence(&now);
    for (int i = 0; i < count; i++) {
        weigh(&candidates[i], &influence);
    }
    return count;
}

static double bother_of(const Ground *ground) {
    int just_sown = 0;
    for (TileSet rest = ground->planted; rest;) {
        const Tile tile = plot_get(ground->outlook->plot, take_member(&rest));
        just_sown += tile.age == 0 && has_bit(ground->outlook->sowable, tile.plant);
    }
    const bool is_fresh = just_sown >= 4 && 2 * just_sown >= count_members(ground->planted);
    return (is_fresh ? WORTH_SOWING_AGAIN : WORTH_THE_BOTHER) * ground->prospects.all[0].promise;
}

// Every soil gets a short search, and the two best a long one.
static const Candidate *choose(Candidate candidates[], int count, QuickRandom random) {
    const Allotment untouched = candidates[0].allotment;
    for (int i = 0; i < count; i++) {
        improve(&candidates[i], &untouched, SKETCH_STEPS, &random);
    }
    Candidate *first = best_of(candidates, count, NULL);
    Candidate *second = best_of(candidates, count, first);
    improve(first, &first->allotment, FINAL_STEPS, &random);
    if (second) {
        improve(second, &second->allotment, FINAL_STEPS, &random);
    }
    const Candidate *best =
        second && total_worth(second) > total_worth(first) + 1e-9 ? second : first;

    const double gain = total_worth(best) - untouched.worth - candidates[0].haste;
    if (best->ground.prospects.count > 0 && gain < bother_of(&best->ground)) {
        candidates[0].allotment = untouched;
        return &candidates[0];
    }
    return best;
}

static void note_aim(Tending *tending, const Prospect *prospect, TileSet spots) {
    Aim aim = {prospect->target, prospect->kind, 0, spots, prospect->gaps, PLANT_NONE, 0};
    for (const Source *source = prospect->sources;
         source < prospect->sources + prospect->source_count; source++) {
        aim.parents |= bit_of(source->plant);
        aim.later = source->kind == SOURCE_LATER ? source->plant : aim.later;
        aim.later_gaps = max_int(aim.later_gaps, source->gaps_to_wait);
    }
    for (Aim *other = tending->aims; other < tending->aims + tending->aim_count; other++) {
        if (other->target == aim.target) {
            *other = count_members(spots) > count_members(other->spots) ? aim : *other;
            return;
        }
    }
    if (tending->aim_count < AIMS_MAX) {
        tending->aims[tending->aim_count++] = aim;
    }
}

static void carry_out(const Candidate *chosen, Tending *tending) {
    const Ground *ground = &chosen->ground;
    const Allotment *allotment = &chosen->allotment;
    for (int i = 0; i < ground->prospects.count; i++) {
        const TileSet spots = allotment_spots(ground, allotment, &ground->prospects.all[i]);
        if (spots) {
            note_aim(tending, &ground->prospects.all[i], spots);
        }
    }
    tending->soil = chosen->outlook.soil;
    tending->freeze = chosen->freeze;
    tending->too_dear = seeds_sowable(tending->seeds) & ~chosen->outlook.sowable;
    tending->uprooted = ground->planted & ~allotment->tiles[USE_KEPT];
    take_out(tending, tending->uprooted);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        for (TileSet rest = allotment->tiles[use_of(plant, SOURCE_NOW)]; rest;) {
            const int tile = take_member(&rest);
            plot_put(&tending->plot, tile, (Tile){plant, 0});
            tending->sown |= bit_of(tile);
            tending->price += ground->prices[plant];
        }
        tending->wards |=
            chosen->outlook.worth[plant] > 0 ? chosen->outlook.of[plant] & ~tending->uprooted : 0;
    }
    tending->ring = ground->hurried & tiles_holding(&tending->plot, PLANT_ELDERWORT);
}

Tending policy_tend(const Almanac *almanac, const Scenario *scenario, Occasion occasion) {
    Tending tending = {
        .plot = scenario->plot, .seeds = seeds_known(scenario), .soil = scenario->soil};
    harvest_ripe(scenario, occasion.pins, &tending);
    if (has_bit(tending.seeds, PLANT_MEDDLEWEED)) {
        tending.uprooted = grown_weeds(scenario, &tending) & ~occasion.pins;
        tending.look_again |= tending.uprooted != 0;
        take_out(&tending, tending.uprooted);
    }
    if (tending.look_again) {
        tending.freeze = scenario->frozen;
        return tending;
    }
    Candidate candidates[SOIL_COUNT + 1];
    survey(&candidates[0], almanac, scenario, occasion, &tending);
    const int count =
        list_candidates(candidates, scenario, soils_to_try(almanac, scenario, occasion));
    carry_out(choose(candidates, count, random_for(&tending, occasion.gap)), &tending);
    return tending;
}

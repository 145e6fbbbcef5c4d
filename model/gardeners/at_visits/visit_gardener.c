#include "model/gardeners/at_visits/visit_gardener.h"

#include <math.h>

#include "model/bakery/influence.h"
#include "model/gardeners/at_visits/tile_plan.h"
#include "model/gardeners/common/gardening_rules.h"
#include "model/production/production.h"

enum { SKETCH_STEPS = 1500, FINAL_STEPS = 4000 };

#define TICKS_PER_GAP 120.0 // a worth is counted in gaps of about this many
#define LUMP_WORTH 4.0      // of a juicy queenbeet whose seed is known
// As a share of the best score. A plot that has just been sown is left alone for less, or a second
// search would keep finding it something a little better.
#define WORTH_SOWING_AGAIN 0.4

static double effort_for(const GardenWeights *weights, Plant plant) {
    switch (plant) {
    case PLANT_JUICY_QUEENBEET:
        return weights->effort_juicy;
    case PLANT_GOLDEN_CLOVER:
    case PLANT_FOOLS_BOLETE:
        return weights->effort_rare;
    case PLANT_CHEAPCAP:
    case PLANT_DUKETATER:
        return weights->effort_slow;
    case PLANT_EVERDAISY:
    case PLANT_WARDLICHEN:
    case PLANT_WHISKERBLOOM:
    case PLANT_CHIMEROSE:
    case PLANT_GLOVEMOREL:
    case PLANT_ICHORPUFF:
    case PLANT_BAKEBERRY:
        return weights->effort_middling;
    default:
        return weights->effort_easy;
    }
}

// A missing seed is worth more, the longer the chain of work and growth that waits on it.
static void set_seed_worths(GardenView *view) {
    const GardenWeights *weights = &view->ageing->weights;
    SeedWork work;
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const PlantAgeing *ageing = &view->ageing->plants[plant];
        const double gaps_to_mature = ageing->mature_age / ageing->pace / TICKS_PER_GAP;
        work.own[plant] = effort_for(weights, plant) + gaps_to_mature;
        work.children[plant] = ageing->children & ~view->seeds;
    }
    view->worth[PLANT_JUICY_QUEENBEET] = LUMP_WORTH;
    for (BitSet rest = ALL_PLANTS & ~view->seeds; rest;) {
        const Plant plant = take_member(&rest);
        view->worth[plant] = pow(longest_chain_from(&work, plant), weights->urgency);
    }
}

static TileSet standing(const Scenario *scenario, const VisitChoice *choice, Plant plant) {
    return tiles_holding(&choice->plot, plant) & tiles_open(scenario->farm_level);
}

static void take_out(VisitChoice *choice, TileSet tiles) {
    while (tiles) {
        plot_put(&choice->plot, take_member(&tiles), (Tile){PLANT_NONE, 0});
    }
}

// One plant of a missing seed is enough; the others may still serve as parents.
static void harvest_ripe(const Scenario *scenario, TileSet pins, VisitChoice *choice) {
    for (TileSet rest = tiles_open(scenario->farm_level) & ~pins; rest;) {
        const int tile = take_member(&rest);
        const Tile content = plot_get(&choice->plot, tile);
        if (content.plant != PLANT_NONE && tile_is_mature(content, scenario->seedless) &&
            plant_is_awaited(content.plant, choice->seeds)) {
            choice->seeds |= bit_of(content.plant);
            choice->ripe |= bit_of(tile);
            choice->look_again |= content.plant == PLANT_MEDDLEWEED;
        }
    }
    take_out(choice, choice->ripe);
}

static TileSet grown_weeds(const Scenario *scenario, const VisitChoice *choice) {
    TileSet weeds = 0;
    for (TileSet rest = standing(scenario, choice, PLANT_MEDDLEWEED); rest;) {
        const int tile = take_member(&rest);
        weeds |= plot_get(&choice->plot, tile).age > 0 ? bit_of(tile) : 0;
    }
    return weeds;
}

// One soil, or a frozen garden, with the best use of the plot that was found for it.
typedef struct {
    GardenView view;
    TileOptions options;
    bool freeze;
    double haste; // what the awaited plants' growth is worth
    TilePlan plan;
} SoilPlan;

static double total_worth(const SoilPlan *soil_plan) {
    return soil_plan->plan.worth + soil_plan->haste;
}

// Awaits the likeliest few of a kind, and never lets go of the best. Returns the chance
// that all of them fail.
static double add_awaited(SoilPlan *soil_plan, const PlotInfluence *influence, Plant plant) {
    const GardenView *view = &soil_plan->view;
    TileOptions *options = &soil_plan->options;
    const double ticks = soil_plan->freeze ? 0 : ticks_in_gap(view->ageing, view->gap, view->soil);
    const PlantAgeing *plant_ageing = &view->ageing->plants[plant];
    double chances[BOARD_TILES];
    double soonest = INFINITY;
    for (TileSet rest = view->of[plant]; rest;) {
        const int tile = take_member(&rest);
        const Tile content = plot_get(view->plot, tile);
        const double ageing = influence->at[tile_y(tile)][tile_x(tile)].ageing;
        // The older of two equals is the better, and the same one whatever the soil.
        chances[tile] = chance_of_seed(view->ageing, content, (int)(ticks * ageing), view->gap.next,
                                       view->soil) *
                        (1 - 1e-4 * (PLANT_MAX_AGE - content.age));
        soonest =
            fmin(soonest, fmax(0, plant_ageing->mature_age - content.age) / plant_ageing->pace);
    }
    soil_plan->haste +=
        view->ageing->weights.haste * view->worth[plant] * fmin(ticks, soonest) / TICKS_PER_GAP;
    double still_missing = 1;
    TileSet left = view->of[plant];
    for (int count = 0; count < AWAITED_OF_A_KIND && left; count++) {
        TileSet rest = left;
        int best = take_member(&rest);
        while (rest) {
            const int tile = take_member(&rest);
            if (chances[tile] > chances[best]) {
                best = tile;
            }
        }
        options->awaited[options->awaited_count] = (AwaitedPlant){plant, best, chances[best]};
        options->awaited_count++;
        options->fixed |= count == 0 ? bit_of(best) : 0;
        still_missing *= 1 - chances[best];
        left &= ~bit_of(best);
    }
    return still_missing;
}

static void weigh(SoilPlan *soil_plan, const PlotInfluence *influence) {
    const GardenView *view = &soil_plan->view;
    TileOptions *options = &soil_plan->options;
    options->view = view;
    double still_missing[PLANT_COUNT];
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const bool is_awaited = view->of[plant] && view->worth[plant] > 0;
        still_missing[plant] = is_awaited ? add_awaited(soil_plan, influence, plant) : 1;
    }
    if (!soil_plan->freeze) {
        attempts_find(view, still_missing, &options->attempts);
    }
    soil_plan->plan = tile_plan_as_it_stands(options);
}

static void improve(SoilPlan *soil_plan, const TilePlan *start, int steps, QuickRandom *random) {
    if (!soil_plan->freeze) {
        soil_plan->plan = tile_plan_improve(&soil_plan->options, start, steps, random);
    }
}

// An older juicy queenbeet only keeps the elderwort that it has.
static void plan_ring(TileOptions *options, const GardenView *view) {
    const GardenWeights *weights = &view->ageing->weights;
    for (TileSet rest = view->of[PLANT_JUICY_QUEENBEET]; rest;) {
        const int tile = take_member(&rest);
        const bool is_young = juicy_repays_a_ring(weights, plot_get(view->plot, tile).age);
        options->hurried |=
            tiles_around(tile) &
            (is_young && has_bit(view->sowable, PLANT_ELDERWORT) ? options->open
                                                                 : view->of[PLANT_ELDERWORT]);
    }
    options->hurry_worth =
        options->hurried ? weights->haste * weights->ring_haste * view->worth[PLANT_JUICY_QUEENBEET]
                         : 0;
}

// Uprooting changes production, and with it the price of what is sown next.
static double production_at_sowing(const Scenario *scenario) {
    Scenario bare = *scenario;
    bare.plot = plot_empty();
    return fmax(production_now(scenario), production_now(&bare));
}

// What every soil's plan has in common.
static void survey(SoilPlan *base, const AgeingTable *ageing, const Scenario *scenario,
                   VisitLimits limits, const VisitChoice *choice) {
    *base = (SoilPlan){.freeze = false};
    GardenView *view = &base->view;
    TileOptions *options = &base->options;
    *view = (GardenView){
        .ageing = ageing, .plot = &choice->plot, .seeds = choice->seeds, .gap = limits.gap};
    *options = (TileOptions){.open = tiles_open(scenario->farm_level), .budget = scenario->bank};
    for (TileSet rest = options->open & ~tiles_holding(&choice->plot, PLANT_NONE); rest;) {
        const int tile = take_member(&rest);
        view->of[plot_get(&choice->plot, tile).plant] |= bit_of(tile);
        options->planted |= bit_of(tile);
    }
    const double production = production_at_sowing(scenario);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        const bool is_known = has_bit(choice->seeds, plant);
        options->prices[plant] = seed_price_at(scenario, plant, production);
        view->sowable |= is_known && options->prices[plant] <= scenario->bank ? bit_of(plant) : 0;
    }
    set_seed_worths(view);
    view->sowable = seeds_sowable(view->sowable);
    options->fixed = limits.pins | view->of[PLANT_JUICY_QUEENBEET] | grown_weeds(scenario, choice);
    plan_ring(options, view);
}

// Pebbles tick as dirt does and unlock seeds besides, so dirt is left for gardens without them.
static BitSet soils_to_try(const AgeingTable *ageing, const Scenario *scenario,
                           VisitLimits limits) {
    const BitSet outdone = has_bit(ageing->soils, SOIL_PEBBLES) ? bit_of(SOIL_DIRT) : 0;
    return bit_of((int)scenario->soil) | (limits.soil_is_locked ? 0 : ageing->soils & ~outdone);
}

// The same garden gets the same advice, and a garden that stands still is not given it for ever.
static QuickRandom random_for(const VisitChoice *choice, Gap gap) {
    QuickRandom random = quick_random(choice->seeds, (uint64_t)gap.next);
    for (TileSet rest = ALL_TILES; rest;) {
        const Tile tile = plot_get(&choice->plot, take_member(&rest));
        random.state = quick_random_bits(&random) + (uint64_t)((tile.plant + 1) * 128 + tile.age);
    }
    return random;
}

static SoilPlan *best_of(SoilPlan soil_plans[], int count, const SoilPlan *but) {
    SoilPlan *best = NULL;
    for (int i = 0; i < count; i++) {
        SoilPlan *soil_plan = &soil_plans[i];
        if (soil_plan != but && (!best || total_worth(soil_plan) > total_worth(best) + 1e-9)) {
            best = soil_plan;
        }
    }
    return best;
}

// The soil as it is comes first, so that it wins a tie; freezing comes last.
static int list_soil_plans(SoilPlan soil_plans[], const Scenario *scenario, BitSet soils) {
    int count = 1;
    soil_plans[0].view.soil = scenario->soil;
    const GardenView *view = &soil_plans[0].view;
    soils |= gap_may_be_frozen(view->ageing, view->gap) ? bit_of(SOIL_COUNT) : 0;
    for (BitSet rest = soils & ~bit_of((int)scenario->soil); rest; count++) {
        const Soil soil = (Soil)take_member(&rest);
        soil_plans[count] = soil_plans[0];
        soil_plans[count].freeze = soil == SOIL_COUNT;
        soil_plans[count].view.soil = soil == SOIL_COUNT ? scenario->soil : soil;
    }
    Scenario now = *scenario;
    now.plot = *soil_plans[0].view.plot;
    const PlotInfluence influence = garden_influence(&now);
    for (int i = 0; i < count; i++) {
        weigh(&soil_plans[i], &influence);
    }
    return count;
}

static double bother_of(const TileOptions *options) {
    int just_sown = 0;
    for (TileSet rest = options->planted; rest;) {
        const Tile tile = plot_get(options->view->plot, take_member(&rest));
        just_sown += tile.age == 0 && has_bit(options->view->sowable, tile.plant);
    }
    const bool is_fresh = just_sown >= 4 && 2 * just_sown >= count_members(options->planted);
    return (is_fresh ? WORTH_SOWING_AGAIN : options->view->ageing->weights.worth_the_bother) *
           options->attempts.all[0].score;
}

// Every soil gets a short search, and the two best a long one.
static const SoilPlan *choose(SoilPlan soil_plans[], int count, QuickRandom random) {
    const TilePlan untouched = soil_plans[0].plan;
    for (int i = 0; i < count; i++) {
        improve(&soil_plans[i], &untouched, SKETCH_STEPS, &random);
    }
    SoilPlan *first = best_of(soil_plans, count, NULL);
    SoilPlan *second = best_of(soil_plans, count, first);
    improve(first, &first->plan, FINAL_STEPS, &random);
    if (second) {
        improve(second, &second->plan, FINAL_STEPS, &random);
    }
    const SoilPlan *best =
        second && total_worth(second) > total_worth(first) + 1e-9 ? second : first;

    const double gain = total_worth(best) - untouched.worth - soil_plans[0].haste;
    if (best->options.attempts.count > 0 && gain < bother_of(&best->options)) {
        soil_plans[0].plan = untouched;
        return &soil_plans[0];
    }
    return best;
}

static void note_aim(VisitChoice *choice, const Attempt *attempt, TileSet spots) {
    Aim aim = {.target = attempt->target,
               .kind = attempt->kind,
               .spots = spots,
               .gaps = attempt->gaps,
               .later = PLANT_NONE};
    for (const ParentSource *source = attempt->parents;
         source < attempt->parents + attempt->parent_count; source++) {
        aim.parents |= bit_of(source->plant);
        if (source->time == PARENT_SOWN_LATER) {
            aim.later = source->plant;
        }
        aim.later_gaps = max_int(aim.later_gaps, source->gaps_to_wait);
    }
    for (Aim *other = choice->aims; other < choice->aims + choice->aim_count; other++) {
        if (other->target == aim.target) {
            if (count_members(spots) > count_members(other->spots)) {
                *other = aim;
            }
            return;
        }
    }
    if (choice->aim_count < AIMS_MAX) {
        choice->aims[choice->aim_count] = aim;
        choice->aim_count++;
    }
}

static void carry_out(const SoilPlan *chosen, VisitChoice *choice) {
    const TileOptions *options = &chosen->options;
    const TilePlan *plan = &chosen->plan;
    for (int i = 0; i < options->attempts.count; i++) {
        const TileSet spots = tile_plan_spots(options, plan, &options->attempts.all[i]);
        if (spots) {
            note_aim(choice, &options->attempts.all[i], spots);
        }
    }
    choice->soil = chosen->view.soil;
    choice->freeze = chosen->freeze;
    choice->too_dear = seeds_sowable(choice->seeds) & ~chosen->view.sowable;
    choice->uprooted = options->planted & ~plan->tiles[USE_KEPT];
    take_out(choice, choice->uprooted);
    for (Plant plant = 0; plant < PLANT_COUNT; plant++) {
        for (TileSet rest = plan->tiles[use_of(plant, PARENT_SOWN_NOW)]; rest;) {
            const int tile = take_member(&rest);
            plot_put(&choice->plot, tile, (Tile){plant, 0});
            choice->sown |= bit_of(tile);
            choice->price += options->prices[plant];
        }
        choice->awaited |=
            chosen->view.worth[plant] > 0 ? chosen->view.of[plant] & ~choice->uprooted : 0;
    }
    choice->ring = options->hurried & tiles_holding(&choice->plot, PLANT_ELDERWORT);
}

VisitChoice visit_choose(const AgeingTable *ageing, const Scenario *scenario, VisitLimits limits) {
    VisitChoice choice = {
        .plot = scenario->plot, .seeds = seeds_known(scenario), .soil = scenario->soil};
    harvest_ripe(scenario, limits.pins, &choice);
    if (has_bit(choice.seeds, PLANT_MEDDLEWEED) && !limits.only_picks) {
        choice.uprooted = grown_weeds(scenario, &choice) & ~limits.pins;
        choice.look_again |= choice.uprooted != 0;
        take_out(&choice, choice.uprooted);
    }
    if (choice.look_again || limits.only_picks) {
        choice.freeze = scenario->frozen;
        return choice;
    }
    SoilPlan soil_plans[SOIL_COUNT + 1];
    survey(&soil_plans[0], ageing, scenario, limits, &choice);
    const int count = list_soil_plans(soil_plans, scenario, soils_to_try(ageing, scenario, limits));
    carry_out(choose(soil_plans, count, random_for(&choice, limits.gap)), &choice);
    return choice;
}

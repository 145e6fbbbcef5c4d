#include "model/garden/allotment.h"

#include <math.h>

// As shares of the best prospect's promise.
#define FIRST_HEAT 0.035
#define LAST_HEAT 0.002
#define SOWING_COST 1e-3
#define CLUTTER_COST 2e-4

#define SPARE_SHARE 0.4 // of a sprout's worth, if its kind is growing already and will be sooner
#define OVERGROWN_SHARE 0.25 // of the spots that stay free where mold or weeds run wild
#define EXPOSED_SHARE 0.75   // of the wards that outlive a fungus beside them
#define RAMPANT (bit_of(PLANT_BROWN_MOLD) | bit_of(PLANT_WHITE_MILDEW) | bit_of(PLANT_MEDDLEWEED))

// A ground with what is asked of it at every step worked out.
typedef struct {
    const Ground *ground;
    double scale;
    TileSet clutter; // plants of known seeds, which are cleared unless they serve
    TileSet lasting; // those of them that never die, and so may yet serve
    BitSet targets;
    double missed[PROSPECTS_MAX][PLOT_TILES + 1]; // by spots: the share of the worth not won
    double if_overgrown[PROSPECTS_MAX];           // the share of a prospect that is left
    int free_count;
    int free_tiles[PLOT_TILES];
} Search;

// Counts the neighbours of every tile at once, in four planes of bits. Starting from 8 - needed
// makes the top plane the answer.
static inline TileSet tiles_with_around(TileSet plants, int needed) {
    if (needed == 1) {
        const TileSet sides = plants << 1 | plants >> 1;
        return sides | (sides | plants) << BOARD_SIDE | (sides | plants) >> BOARD_SIDE;
    }
    const TileSet around[] = {plants << 1, plants >> 1, plants << 7, plants >> 7,
                              plants << 8, plants >> 8, plants << 9, plants >> 9};
    TileSet ones = (8 - needed) & 1 ? ALL_TILES : 0;
    TileSet twos = (8 - needed) & 2 ? ALL_TILES : 0;
    TileSet fours = (8 - needed) & 4 ? ALL_TILES : 0;
    TileSet eights = 0;
    for (int i = 0; i < COUNT_OF(around); i++) {
        const TileSet carry = ones & around[i];
        eights |= fours & twos & carry;
        fours ^= twos & carry;
        twos ^= carry;
        ones ^= around[i];
    }
    return eights;
}

static inline TileSet parents_from(const Allotment *allotment, const Source *source) {
    return (allotment->tiles[USE_KEPT] & source->standing) |
           (source->kind == SOURCE_STANDING
                ? 0
                : allotment->tiles[use_of(source->plant, source->kind)]);
}

static inline TileSet growing(const Ground *ground, const Allotment *allotment, Plant plant) {
    return (allotment->tiles[USE_KEPT] & ground->outlook->of[plant]) |
           allotment->tiles[use_of(plant, SOURCE_NOW)];
}

static inline TileSet spots_of(const Ground *ground, const Allotment *allotment,
                               const Prospect *prospect) {
    TileSet spots = allotment->tiles[USE_BARE];
    if (prospect->kind == RECIPE_WEED) {
        return spots & ~tiles_within(ground->open & ~spots, 1);
    }
    for (int i = 0; i < prospect->source_count && spots; i++) {
        const TileSet parents = parents_from(allotment, &prospect->sources[i]);
        spots &= parents ? tiles_with_around(parents, prospect->sources[i].needed) : 0;
    }
    if (spots && (PLANTS[prospect->target].fungus || PLANTS[prospect->target].weed)) {
        spots &= ~tiles_within(growing(ground, allotment, PLANT_TIDYGRASS), 2) &
                 ~tiles_within(growing(ground, allotment, PLANT_EVERDAISY), 1);
    }
    return spots;
}

TileSet allotment_spots(const Ground *ground, const Allotment *allotment,
                        const Prospect *prospect) {
    return spots_of(ground, allotment, prospect);
}

static void count_wards(const Ground *ground, const Allotment *allotment,
                        double missed[PLANT_COUNT]) {
    const TileSet takers = growing(ground, allotment, PLANT_CRUMBSPORE) |
                           growing(ground, allotment, PLANT_DOUGHSHROOM) |
                           growing(ground, allotment, PLANT_MEDDLEWEED);
    for (const Ward *ward = ground->wards; ward < ground->wards + ground->ward_count; ward++) {
        if (allotment->use[ward->tile] == USE_KEPT) {
            const bool exposed =
                takers & tiles_beside(ward->tile) && !PLANTS[ward->plant].resists_takeover;
            missed[ward->plant] *= 1 - ward->chance * (exposed ? EXPOSED_SHARE : 1);
        }
    }
}

static double worth_of(const Search *search, const Allotment *allotment) {
    const Ground *ground = search->ground;
    double missed[PLANT_COUNT];
    for (BitSet rest = search->targets; rest;) {
        missed[take_member(&rest)] = 1;
    }
    count_wards(ground, allotment, missed);
    const bool overgrown =
        growing(ground, allotment, PLANT_BROWN_MOLD) |
        growing(ground, allotment, PLANT_WHITE_MILDEW) |
        (SOILS[ground->outlook->soil].weeds >= 1 ? growing(ground, allotment, PLANT_MEDDLEWEED)
                                                 : 0);
    for (int i = 0; i < ground->prospects.count; i++) {
        const Prospect *prospect = &ground->prospects.all[i];
        const TileSet spots = spots_of(ground, allotment, prospect);
        if (spots) {
            const double share = overgrown ? search->if_overgrown[i] : 1;
            missed[prospect->target] *= 1 - share * (1 - search->missed[i][count_members(spots)]);
        }
    }
    const TileSet kept = allotment->tiles[USE_KEPT];
    double worth = -search->scale * (SOWING_COST * allotment->sown +
                                     CLUTTER_COST * count_members((kept & search->clutter) |
                                                                  (~kept & search->lasting)));
    for (BitSet rest = search->targets; rest;) {
        const Plant target = take_member(&rest);
        worth += ground->outlook->worth[target] * (1 - missed[target]);
    }
    const TileSet hurrying = ground->hurried & growing(ground, allotment, PLANT_ELDERWORT);
    return hurrying ? worth + ground->hurry_worth *
                                  (count_members(hurrying) + count_members(hurrying & kept)) / 2
                    : worth;
}

// Safe are spots that are walled in, that need the mold, or that are used only after a weeding.
static bool minds_overgrowth(const Prospect *prospect) {
    BitSet parents = 0;
    for (int i = 0; i < prospect->source_count; i++) {
        parents |= bit_of(prospect->sources[i].plant);
    }
    return !(parents & RAMPANT) && prospect->sources[0].needed < 8 && prospect->gaps == 1;
}

static void search_start(Search *search, const Ground *ground) {
    const Prospects *prospects = &ground->prospects;
    *search = (Search){ground,
                       .scale = prospects->count ? prospects->all[0].promise : ground->hurry_worth};
    for (int i = 0; i < prospects->count; i++) {
        const Prospect *prospect = &prospects->all[i];
        const double each = exp(-prospect->per_spot);
        const double share = share_of_one_gap(prospect->gaps) *
                             (ground->outlook->of[prospect->target] ? SPARE_SHARE : 1);
        double none = 1;
        for (int spots = 0; spots <= PLOT_TILES; spots++) {
            search->missed[i][spots] = 1 - (1 - none) * share;
            none *= each;
        }
        search->if_overgrown[i] =
            minds_overgrowth(prospect) ? 1 - prospect->late_share * (1 - OVERGROWN_SHARE) : 1;
        search->targets |= bit_of(prospect->target);
    }
    for (int i = 0; i < ground->ward_count; i++) {
        search->targets |= bit_of(ground->wards[i].plant);
    }
    for (BitSet rest = ground->outlook->seeds; rest;) {
        const Plant plant = take_member(&rest);
        *(PLANTS[plant].immortal ? &search->lasting : &search->clutter) |=
            ground->outlook->of[plant];
    }
    for (TileSet rest = ground->open & ~ground->fixed; rest;) {
        search->free_tiles[search->free_count++] = take_member(&rest);
    }
}

static void count_sowing(const Ground *ground, Allotment *allotment, int use, int sign) {
    if (use >= USE_FIRST_SOWN) {
        const Plant plant = (use - USE_FIRST_SOWN) / 2;
        allotment->sown += sign;
        allotment->price += use == use_of(plant, SOURCE_NOW) ? sign * ground->prices[plant] : 0;
    }
}

static void set_use(const Ground *ground, Allotment *allotment, int tile, int use) {
    count_sowing(ground, allotment, allotment->use[tile], -1);
    count_sowing(ground, allotment, use, 1);
    allotment->tiles[allotment->use[tile]] &= ~bit_of(tile);
    allotment->tiles[use] |= bit_of(tile);
    allotment->use[tile] = (uint8_t)use;
}

// One step of the search, with what it takes to undo it.
typedef struct {
    const Ground *ground;
    Allotment *allotment;
    QuickRandom *random;
    TileSet changed;
    uint8_t was[BOARD_TILES];
} Step;

static void change(Step *step, int tile, int use) {
    const bool can_be = use != USE_KEPT || has_bit(step->ground->planted, tile);
    if (can_be && !has_bit(step->ground->fixed | step->changed, tile) &&
        step->allotment->use[tile] != use) {
        step->changed |= bit_of(tile);
        step->was[tile] = step->allotment->use[tile];
        set_use(step->ground, step->allotment, tile, use);
    }
}

static int any_of(TileSet tiles, QuickRandom *random) {
    for (int skip = quick_random_below(random, count_members(tiles)); skip > 0; skip--) {
        tiles &= tiles - 1;
    }
    return take_member(&tiles);
}

static int use_for(const Source *source, int tile) {
    return has_bit(source->standing, tile) || source->kind == SOURCE_STANDING
               ? USE_KEPT
               : use_of(source->plant, source->kind);
}

// No single change earns anything from a recipe of eight parents, so this makes a whole spot.
static void make_spot(Step *step, const Prospect *prospect, int spot) {
    change(step, spot, USE_BARE);
    TileSet free = tiles_around(spot) & step->ground->open & ~step->ground->fixed;
    for (int i = 0; i < prospect->source_count; i++) {
        free &= ~parents_from(step->allotment, &prospect->sources[i]);
    }
    for (int i = 0; i < prospect->source_count; i++) {
        const Source *source = &prospect->sources[i];
        int count = count_members(tiles_around(spot) & parents_from(step->allotment, source));
        for (; count < source->needed && free; count++) {
            const int tile =
                any_of(free & source->standing ? free & source->standing : free, step->random);
            change(step, tile, use_for(source, tile));
            free &= ~bit_of(tile);
        }
    }
}

static void take_step(const Search *search, Step *step) {
    const Ground *ground = search->ground;
    const int tile = search->free_tiles[quick_random_below(step->random, search->free_count)];
    const uint64_t bits = quick_random_bits(step->random);
    const int kind = (int)(bits & 7);
    const Prospect *prospect =
        &ground->prospects.all[(bits >> 32) * (uint64_t)ground->prospects.count >> 32];
    if (kind == 0 || (ground->prospects.count == 0 && kind > 1)) {
        change(step, tile, step->allotment->use[tile] == USE_BARE ? USE_KEPT : USE_BARE);
    } else if (kind == 1 && has_bit(ground->hurried, tile)) {
        change(step, tile,
               has_bit(ground->outlook->of[PLANT_ELDERWORT], tile)
                   ? USE_KEPT
                   : use_of(PLANT_ELDERWORT, SOURCE_NOW));
    } else if (kind <= 2) {
        change(step, tile, USE_BARE);
    } else if (kind <= 4) {
        const int other = any_of(tiles_around(tile) & ground->open, step->random);
        const int use = step->allotment->use[tile];
        change(step, tile, step->allotment->use[other]);
        change(step, other, use);
    } else if (kind == 5 && prospect->source_count > 0) {
        change(step, tile,
               use_for(&prospect->sources[(int)(bits >> 3 & 1) % prospect->source_count], tile));
    } else {
        make_spot(step, prospect, tile);
    }
}

static void judge_step(const Search *search, Step *step, double heat) {
    Allotment *allotment = step->allotment;
    if (!step->changed) {
        return;
    }
    const double worth =
        allotment->price <= search->ground->budget ? worth_of(search, allotment) : -INFINITY;
    const double loss = allotment->worth - worth;
    if (loss <= 0 || (loss < 8 * heat && quick_random_draw(step->random) < exp(-loss / heat))) {
        allotment->worth = worth;
        return;
    }
    while (step->changed) {
        const int tile = take_member(&step->changed);
        set_use(search->ground, allotment, tile, step->was[tile]);
    }
}

Allotment allotment_as_it_stands(const Ground *ground) {
    Allotment allotment = {.tiles = {ground->open & ~ground->planted, ground->planted}};
    for (TileSet rest = ground->planted; rest;) {
        allotment.use[take_member(&rest)] = USE_KEPT;
    }
    Search search;
    search_start(&search, ground);
    allotment.worth = worth_of(&search, &allotment);
    return allotment;
}

Allotment allotment_improve(const Ground *ground, const Allotment *start, int steps,
                            QuickRandom *random) {
    Search search;
    search_start(&search, ground);
    Allotment best = *start;
    best.worth = worth_of(&search, &best);
    if (search.free_count == 0 || search.scale == 0) {
        return best;
    }
    Allotment allotment = best;
    Step step = {ground, &allotment, random, 0, {0}};
    const double cooling = pow(LAST_HEAT / FIRST_HEAT, 1.0 / steps);
    double heat = FIRST_HEAT * search.scale;
    for (int i = 0; i < steps; i++) {
        const double price = allotment.price;
        step.changed = 0;
        take_step(&search, &step);
        judge_step(&search, &step, heat);
        // Prices span many powers of ten, so an undone step would leave its rounding behind.
        allotment.price = step.changed ? allotment.price : price;
        if (allotment.worth > best.worth) {
            best = allotment;
        }
        heat *= cooling;
    }
    // Whatever the heat left lying about goes.
    step.allotment = &best;
    for (int i = 0; i < 2 * search.free_count; i++) {
        step.changed = 0;
        change(&step, search.free_tiles[i / 2], i % 2 ? USE_KEPT : USE_BARE);
        judge_step(&search, &step, 0);
    }
    return best;
}

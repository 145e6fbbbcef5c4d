#include "model/gardeners/every_tick/tick_gardener.h"

#include <math.h>

#include "model/gardeners/common/gardening_rules.h"
#include "model/gardeners/every_tick/beds.h"
#include "model/gardeners/every_tick/beet_rings.h"

enum {
    WEED_RIPE_AGE = 84, // from here the next tick could kill meddleweed
    JOBS = 3,
};

// What a job may choose from.
typedef struct {
    TileSet tiles;
    BitSet seeds;
    BitSet in_hand;
} Choice;

typedef struct {
    const Method *method; // NULL while it is idle
    Beds beds;
    bool is_overplanted; // with queenbeets, whose rings are still to be chosen
    Choice fruitless;    // the last that left it idle
} Job;

typedef struct {
    Simulator *simulator;
    const MethodList *list;
    const GardenWeights *weights;
    Garden garden;
    Play play;
    BitSet seeds_before; // at the last turn
    BitSet growing;      // the species that are awaited
    TileSet pins;
    TileSet awaited; // with every juicy queenbeet, which is a lump even if its seed is known
    TileSet exposed; // beside an awaited plant that could be taken over
    TileSet ring;    // of elderwort
    Job jobs[JOBS];  // the main one first; each has the tiles that those before it leave
} Gardener;

// The job for this plant gets the credit for it, or else the main one.
static int8_t method_credited(const Gardener *gardener, Plant plant) {
    const Method *method = gardener->jobs[0].method;
    for (const Job *job = gardener->jobs; job < gardener->jobs + JOBS; job++) {
        if (job->method && job->method->recipe.target == plant) {
            method = job->method;
        }
    }
    return (int8_t)(method ? method - gardener->list->methods : NO_METHOD);
}

// A new fungus that meddleweed leaves behind stays, to be awaited.
static void clear(Gardener *gardener, TileSet tiles) {
    Garden *garden = &gardener->garden;
    for (tiles &= garden->planted & ~gardener->pins; tiles;) {
        const int tile = take_member(&tiles);
        do {
            garden_harvest(gardener->simulator, garden, tile);
        } while (has_bit(garden->planted, tile) && has_bit(garden->seeds, garden->plant[tile]));
    }
}

static void sow(Gardener *gardener, TileSet tiles, Plant plant) {
    for (tiles &= ~gardener->pins; tiles;) {
        if (garden_sow(gardener->simulator, &gardener->garden, take_member(&tiles), plant)) {
            gardener->play.seed_minutes += PLANTS[plant].cost_minutes;
        }
    }
}

// The oldest, and among equals the one least in the way.
static int best_to_keep(const Garden *garden, TileSet tiles) {
    int best = 0;
    for (int highest = -1; tiles;) {
        const int tile = take_member(&tiles);
        const int merit = garden->age[tile] * 9 + count_members(tiles_around(tile) & ~garden->open);
        if (merit > highest) {
            best = tile;
            highest = merit;
        }
    }
    return best;
}

static void tend_awaited(Gardener *gardener) {
    Garden *garden = &gardener->garden;
    const BitSet before = gardener->growing;
    gardener->growing = 0;
    gardener->exposed = 0;
    const TileSet beets = garden_tiles_of(garden, PLANT_JUICY_QUEENBEET);
    clear(gardener, beets & garden->mature);
    gardener->awaited = beets & garden->planted;
    for (BitSet rest = garden_species(garden) & ~garden->seeds; rest;) {
        const Plant plant = take_member(&rest);
        const TileSet tiles = garden_tiles_of(garden, plant) & ~gardener->pins;
        if (!tiles) {
            continue;
        }
        const int tile = best_to_keep(garden, tiles);
        SeedRecord *record = play_begin_seed(&gardener->play, plant);
        if (!has_bit(before, plant)) {
            record->method = method_credited(gardener, plant);
        }
        if (has_bit(garden->mature, tile)) {
            clear(gardener, bit_of(tile));
            continue;
        }
        gardener->growing |= bit_of(plant);
        gardener->awaited |= bit_of(tile);
        gardener->exposed |= tiles_that_threaten(plant, tile);
    }
}

static FreeTiles free_tiles_of(const Gardener *gardener) {
    const TileSet kept = gardener->awaited | gardener->ring;
    return (FreeTiles){gardener->garden.open & ~kept & ~gardener->pins, kept, gardener->exposed,
                       gardener->garden.sheltered, gardener->ring};
}

static bool has_whole_plot(const Gardener *gardener) {
    return (gardener->garden.open & ~gardener->pins) == ALL_TILES;
}

static Choice choice_for(const Gardener *gardener, const Job *job, const FreeTiles *free_tiles) {
    Choice choice = {free_tiles->workable, gardener->garden.seeds,
                     gardener->garden.seeds | gardener->growing};
    for (const Job *other = gardener->jobs; other < gardener->jobs + JOBS; other++) {
        choice.in_hand |= other != job && other->method ? bit_of(other->method->recipe.target) : 0;
    }
    return choice;
}

static bool is_same_choice(Choice a, Choice b) {
    return a.tiles == b.tiles && a.seeds == b.seeds && a.in_hand == b.in_hand;
}

static bool is_wanted(Choice choice, const Method *method) {
    return !has_bit(choice.in_hand, method->recipe.target) &&
           (method->recipe.parents & ~choice.seeds) == 0 && !isinf(method->estimate);
}

static Beds standing(const Gardener *gardener, const Method *method) {
    Beds plants = {{0}};
    for (int i = 0; i < method->parent_count; i++) {
        plants.of[i] = garden_tiles_of(&gardener->garden, method->parents[i].plant);
    }
    return plants;
}

// A planting that is already under way is kept if it is half as good as a fresh one.
static void adopt_plot(Gardener *gardener, const FreeTiles *free_tiles) {
    Job *job = &gardener->jobs[0];
    for (int i = 0; i < gardener->list->method_count && !job->method; i++) {
        const Method *method = &gardener->list->methods[i];
        const int room = beds_room(free_tiles, method, standing(gardener, method));
        if (is_wanted(choice_for(gardener, job, free_tiles), method) && method->parent_count > 0 &&
            room > 0 && 2 * room >= beds_room(free_tiles, method, beds_best(free_tiles, method))) {
            job->method = method;
            job->beds = standing(gardener, method);
        }
    }
}

// The method's estimate is for the whole plot; fewer spots wait longer for a sprout.
static double ticks_with_room(const Gardener *gardener, const Method *method, int room) {
    const int full =
        beds_room(&(FreeTiles){.workable = gardener->garden.open}, method, method->orientations[0]);
    const double growing = method->parents[0].ticks;
    return growing + (method->estimate - growing) * full / room;
}

static bool is_quick(const Gardener *gardener, const Method *method) {
    return method->parent_count > 0 && method->estimate <= gardener->weights->side_job_ticks;
}

// The most urgent work that this job could do instead. Its method is NULL if there is none.
static Job best_job(const Gardener *gardener, const Job *job, const FreeTiles *free_tiles) {
    const Choice choice = choice_for(gardener, job, free_tiles);
    const bool is_main = job == gardener->jobs;
    const double most_ticks = gardener->weights->side_job_ticks;
    for (int i = 0; i < gardener->list->method_count; i++) {
        const Method *method = &gardener->list->methods[i];
        if (!is_wanted(choice, method) || !(is_main || is_quick(gardener, method))) {
            continue;
        }
        const Beds beds = beds_best(free_tiles, method);
        const int room = beds_room(free_tiles, method, beds);
        if (room > 0 && (is_main || ticks_with_room(gardener, method, room) <= most_ticks)) {
            return (Job){.method = method, .beds = beds};
        }
    }
    return (Job){.fruitless = choice};
}

// A new seed may open more urgent work than the main job's, which then ends at once.
static void give_way_to_new_seeds(Gardener *gardener, const FreeTiles *free_tiles) {
    Job *job = &gardener->jobs[0];
    const bool has_new_seeds = gardener->seeds_before != gardener->garden.seeds;
    gardener->seeds_before = gardener->garden.seeds;
    if (!has_new_seeds || !job->method) {
        return;
    }
    const Method *best = best_job(gardener, job, free_tiles).method;
    const bool is_more_urgent = best && best < job->method; // the list is in that order
    if (is_more_urgent && best->recipe.target != job->method->recipe.target) {
        *job = (Job){.method = NULL};
    }
}

// A job as it is now: where the parents belong, and which of them are there.
typedef struct {
    const Method *method;
    const FreeTiles *free_tiles;
    Beds beds;
    Beds alive;
} Planting;

static Planting planting_now(const Gardener *gardener, const Job *job,
                             const FreeTiles *free_tiles) {
    Planting planting = {job->method, .free_tiles = free_tiles};
    if (job->method) {
        planting.beds = beds_that_fit(free_tiles, job->method, job->beds);
        planting.alive = standing(gardener, job->method);
        planting.alive.of[0] &= planting.beds.of[0];
        planting.alive.of[1] &= planting.beds.of[1];
    }
    return planting;
}

static int spots_with(const Planting *planting, Beds plants) {
    return beds_spots(planting->free_tiles, planting->method, planting->beds, plants);
}

// A parent is sown afresh once its survivors do less than a new sowing would over its whole life.
static bool is_spent(const Gardener *gardener, const Planting *planting, int parent) {
    const Method *method = planting->method;
    Beds left = planting->beds;
    left.of[parent] = planting->alive.of[parent];
    const int still = spots_with(planting, left);
    if (still == 0 || method->recipe.kind != RECIPE_MUTATION) {
        return still == 0 || method->recipe.kind == RECIPE_WEED;
    }
    return left.of[parent] != planting->beds.of[parent] &&
           still < fmin(gardener->weights->resow_share, method->parents[parent].useful_life) *
                       spots_with(planting, planting->beds);
}

static void resow(Gardener *gardener, Planting *planting, int parent) {
    const Plant plant = planting->method->parents[parent].plant;
    const TileSet kept = PLANTS[plant].immortal ? planting->alive.of[parent] : 0;
    clear(gardener, planting->beds.of[parent] & ~kept);
    sow(gardener, planting->beds.of[parent], plant);
    planting->alive.of[parent] = planting->beds.of[parent];
}

static TileSet aged_at_least(const Garden *garden, TileSet tiles, int age) {
    TileSet aged = 0;
    while (tiles) {
        const int tile = take_member(&tiles);
        aged |= (TileSet)(garden->age[tile] >= age) << tile;
    }
    return aged;
}

static bool has_side_work(const Gardener *gardener, Choice choice) {
    choice.in_hand = choice.seeds | gardener->growing;
    bool found = false;
    for (int i = 0; i < gardener->list->method_count && !found; i++) {
        found = is_quick(gardener, &gardener->list->methods[i]) &&
                is_wanted(choice, &gardener->list->methods[i]);
    }
    return found;
}

// More queenbeets give a choice of rings, but the spare tiles of a whole plot do more in side jobs.
static bool should_overplant(const Gardener *gardener, const Job *job, Choice choice) {
    return job->method && job->method->recipe.target == PLANT_JUICY_QUEENBEET &&
           !(has_whole_plot(gardener) && has_side_work(gardener, choice));
}

static void choose_rings(const Gardener *gardener, Job *job, const FreeTiles *free_tiles) {
    const TileSet beets = garden_tiles_of(&gardener->garden, PLANT_QUEENBEET) & job->beds.of[0] &
                          free_tiles->workable;
    if (count_members(beets & gardener->garden.mature) >=
        gardener->weights->ring_choice_share * count_members(beets)) {
        const TileSet centres =
            best_ring_centres(&gardener->garden, beets, gardener->weights->ring_ripe_span);
        job->beds.of[0] = tiles_within(centres, 1) & ~centres;
        job->is_overplanted = false;
    }
}

// The job's planting, after a new start if the last is over.
static Planting renew(Gardener *gardener, Job *job, const FreeTiles *free_tiles) {
    const Choice choice = choice_for(gardener, job, free_tiles);
    if (job->is_overplanted) {
        choose_rings(gardener, job, free_tiles);
    }
    Planting planting = planting_now(gardener, job, free_tiles);
    if (job->method ? is_wanted(choice, job->method) &&
                          (job->is_overplanted || !is_spent(gardener, &planting, 0))
                    : is_same_choice(choice, job->fruitless)) {
        return planting;
    }
    *job = best_job(gardener, job, free_tiles);
    job->is_overplanted = should_overplant(gardener, job, choice);
    if (job->is_overplanted) {
        job->beds.of[0] = free_tiles->workable;
    }
    planting = planting_now(gardener, job, free_tiles);
    if (job->method && job->method->parent_count > 0) {
        resow(gardener, &planting, 0);
    }
    return planting;
}

static bool is_second_due(const Gardener *gardener, const Planting *planting) {
    return aged_at_least(&gardener->garden, planting->alive.of[0], planting->method->second_at_age);
}

// Returns the tiles that the planting needs for now.
static TileSet tend_planting(Gardener *gardener, Planting *planting) {
    const Method *method = planting->method;
    const bool has_two = method->parent_count == PARENTS_MAX;
    const TileSet needed = has_two &&
                                   method->parents[0].ticks > gardener->weights->long_wait_ticks &&
                                   !is_second_due(gardener, planting)
                               ? planting->beds.of[0]
                               : beds_extent(planting->free_tiles, method, planting->beds);
    clear(gardener, needed & ~planting->alive.of[0] & ~planting->alive.of[1]);
    if (method->recipe.kind == RECIPE_UPROOT) {
        clear(gardener, aged_at_least(&gardener->garden, planting->alive.of[0], WEED_RIPE_AGE));
    } else if (has_two && is_spent(gardener, planting, 1) && is_second_due(gardener, planting)) {
        resow(gardener, planting, 1);
    }
    play_begin_seed(&gardener->play, method->recipe.target)->worked++;
    return needed;
}

// The ticks that the seeds not yet on the plot would take, one after another.
static double work_to_do(const Gardener *gardener) {
    const MethodList *list = gardener->list;
    BitSet to_get = list->reachable & ~gardener->garden.seeds & ~gardener->growing;
    double ticks = 0;
    for (const Method *method = list->methods; method < list->methods + list->method_count;
         method++) {
        if (has_bit(to_get, method->recipe.target) && !isinf(method->estimate)) {
            ticks += method->estimate;
            to_get &= ~bit_of(method->recipe.target);
        }
    }
    return ticks;
}

// Then every slow tick puts the end off, however much it does for the other seeds.
static bool juicy_will_be_last(const Gardener *gardener) {
    if (!has_bit(gardener->growing, PLANT_JUICY_QUEENBEET)) {
        return false;
    }
    const PlantInfo *juicy = &PLANTS[PLANT_JUICY_QUEENBEET];
    const int tile =
        best_to_keep(&gardener->garden, garden_tiles_of(&gardener->garden, PLANT_JUICY_QUEENBEET));
    const double age_a_tick = juicy->age_base + juicy->age_spread / 2;
    const double ticks_left = (juicy->mature - gardener->garden.age[tile]) / age_a_tick;
    return work_to_do(gardener) * gardener->weights->work_against_juicy < ticks_left;
}

static bool is_ready_to_sprout(const Gardener *gardener, const Planting *planting) {
    const Method *method = planting->method;
    Beds ready = planting->alive;
    for (int i = 0; i < method->parent_count; i++) {
        if (method->parents[i].must_mature) {
            ready.of[i] &= gardener->garden.mature;
        }
    }
    const int spots = spots_with(planting, ready);
    return spots > 0 &&
           spots >= gardener->weights->ready_share * spots_with(planting, planting->beds);
}

static Soil best_soil(const Gardener *gardener, const Planting *planting) {
    if (planting->method && is_ready_to_sprout(gardener, planting) &&
        !juicy_will_be_last(gardener)) {
        return planting->method->soil;
    }
    return gardener->list->growing_soil;
}

// A juicy queenbeet takes over a thousand ticks, and each elderwort beside it cuts that a little.
static void tend_ring(Gardener *gardener) {
    const Garden *garden = &gardener->garden;
    const TileSet beet = has_bit(gardener->growing, PLANT_JUICY_QUEENBEET)
                             ? garden_tiles_of(garden, PLANT_JUICY_QUEENBEET) & gardener->awaited
                             : 0;
    const TileSet around = tiles_within(beet, 1) & garden->open & ~gardener->awaited;
    gardener->ring &= around;
    // Only a whole plot can spare the tiles while there is other work.
    const bool has_room = !gardener->jobs[0].method || has_whole_plot(gardener);
    if (has_room && has_bit(garden->seeds, PLANT_ELDERWORT) && beet &&
        juicy_repays_a_ring(gardener->weights, garden->age[best_to_keep(garden, beet)])) {
        clear(gardener, around & ~garden_tiles_of(garden, PLANT_ELDERWORT));
        sow(gardener, around, PLANT_ELDERWORT);
        gardener->ring = around & garden_tiles_of(garden, PLANT_ELDERWORT);
    }
}

static void take_turn(Gardener *gardener) {
    tend_awaited(gardener);
    tend_ring(gardener);
    FreeTiles free_tiles = free_tiles_of(gardener);
    if (gardener->play.ticks == 0) {
        adopt_plot(gardener, &free_tiles);
    }
    give_way_to_new_seeds(gardener, &free_tiles);
    for (Job *job = gardener->jobs; job < gardener->jobs + JOBS; job++) {
        Planting planting = renew(gardener, job, &free_tiles);
        const TileSet needed = job->method ? tend_planting(gardener, &planting) : 0;
        if (job == gardener->jobs) {
            garden_change_soil(&gardener->garden, best_soil(gardener, &planting));
        }
        free_tiles.workable &= ~needed;
    }
    clear(gardener, free_tiles.workable);
}

Play play_every_tick(Simulator *simulator, const MethodList *list, const GardenWeights *weights,
                     Garden garden, TileSet pins) {
    Gardener gardener = {.simulator = simulator,
                         .list = list,
                         .weights = weights,
                         .garden = garden,
                         .seeds_before = garden.seeds,
                         .pins = pins};
    for (BitSet noted = garden.seeds;; gardener.play.ticks++) {
        take_turn(&gardener);
        play_note_unlocks(&gardener.play, gardener.garden.seeds & ~noted);
        noted = gardener.garden.seeds;
        if (!(list->reachable & ~noted) || gardener.play.ticks == PLAY_MAX_TICKS) {
            play_end(&gardener.play, list->reachable & ~noted);
            return gardener.play;
        }
        garden_tick(simulator, &gardener.garden, false);
        gardener.play.minutes = gardener.garden.minutes;
    }
}

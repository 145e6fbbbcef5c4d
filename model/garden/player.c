// After every tick the player harvests what unlocks a seed, keeps one plant of each missing seed
// (the nursery), and works the other tiles for the most urgent seed that they have room for.
#include "model/garden/player.h"

#include <math.h>

#include "model/garden/beet_rings.h"

enum {
    WEED_RIPE_AGE = 84,  // from here the next tick could kill meddleweed
    WORTH_HURRYING = 50, // the age below which a juicy queenbeet repays a ring of elderwort
};

typedef struct {
    Simulator *simulator;
    const Playbook *book;
    Garden garden;
    Play play;
    BitSet growing; // the nursery's species
    TileSet pins;
    TileSet nursery; // with every juicy queenbeet, which is a lump even if its seed is known
    TileSet exposed; // beside a nursery plant that could be taken over
    TileSet ring;    // of elderwort
    const Method *method;
    Beds beds;
    bool is_overplanted; // with queenbeets, whose rings are still to be chosen
} Player;

static int8_t method_index(const Player *player) {
    return (int8_t)(player->method ? player->method - player->book->methods : NO_METHOD);
}

// A new fungus that meddleweed leaves behind stays, for the nursery to take up.
static void clear(Player *player, TileSet tiles) {
    Garden *garden = &player->garden;
    for (tiles &= garden->planted & ~player->pins; tiles;) {
        const int tile = take_member(&tiles);
        do {
            garden_harvest(player->simulator, garden, tile);
        } while (has_bit(garden->planted, tile) && has_bit(garden->seeds, garden->plant[tile]));
    }
}

static void sow(Player *player, TileSet tiles, Plant plant) {
    for (tiles &= ~player->pins; tiles;) {
        if (garden_sow(player->simulator, &player->garden, take_member(&tiles), plant)) {
            player->play.seed_minutes += PLANTS[plant].cost_minutes;
        }
    }
}

// The oldest, and among equals the one least in the way.
static int best_to_keep(const Garden *garden, TileSet tiles) {
    int best = 0;
    for (int highest = -1; tiles;) {
        const int tile = take_member(&tiles);
        const int merit = garden->age[tile] * 9 + count_members(tiles_around(tile) & ~garden->open);
        best = merit > highest ? tile : best;
        highest = max_int(highest, merit);
    }
    return best;
}

static void tend_nursery(Player *player) {
    Garden *garden = &player->garden;
    const BitSet before = player->growing;
    player->growing = player->exposed = 0;
    const TileSet beets = garden_tiles_of(garden, PLANT_JUICY_QUEENBEET);
    clear(player, beets & garden->mature);
    player->nursery = beets & garden->planted;
    for (BitSet rest = garden_species(garden) & ~garden->seeds; rest;) {
        const Plant plant = take_member(&rest);
        const TileSet tiles = garden_tiles_of(garden, plant) & ~player->pins;
        if (!tiles) {
            continue;
        }
        const int tile = best_to_keep(garden, tiles);
        SeedStory *story = play_begin_story(&player->play, plant);
        story->method = has_bit(before, plant) ? story->method : method_index(player);
        if (has_bit(garden->mature, tile)) {
            clear(player, bit_of(tile));
            continue;
        }
        player->growing |= bit_of(plant);
        player->nursery |= bit_of(tile);
        player->exposed |= PLANTS[plant].resists_takeover ? 0 : tiles_beside(tile);
    }
}

static TileSet workable(const Player *player) {
    return player->garden.open & ~player->nursery & ~player->ring & ~player->pins;
}

static Beds beds_that_fit(const Player *player, const Method *method, Beds beds) {
    for (int i = 0; i < method->parent_count; i++) {
        const bool spreads = PLANTS[method->parents[i].plant].takeover > 0;
        beds.of[i] &= workable(player) & ~(spreads ? player->exposed : 0);
    }
    return beds;
}

// The tiles of `beds` where the target could sprout, if `plants` were all that counted as parents.
static int spots(const Player *player, const Method *method, Beds beds, Beds plants) {
    const PlantInfo *target = &PLANTS[method->recipe.target];
    TileSet free = workable(player) & ~beds.of[0] & ~beds.of[1];
    free &= target->weed || target->fungus ? ~player->garden.sheltered : ALL_TILES;
    switch (method->recipe.kind) {
    case RECIPE_UPROOT:
        return count_members(plants.of[0]);
    case RECIPE_WEED:
        return count_members(free & ~tiles_within(player->nursery | player->ring, 1));
    default:
        return method_spots(method, plants, free);
    }
}

static int room_for(const Player *player, const Method *method, Beds beds) {
    beds = beds_that_fit(player, method, beds);
    return spots(player, method, beds, beds);
}

static Beds best_orientation(const Player *player, const Method *method) {
    Beds best = method->orientations[0];
    for (int way = 1, most = room_for(player, method, best); way < method->orientation_count;
         way++) {
        const int room = room_for(player, method, method->orientations[way]);
        best = room > most ? method->orientations[way] : best;
        most = max_int(most, room);
    }
    return best;
}

static bool is_wanted(const Player *player, const Method *method) {
    const BitSet seeds = player->garden.seeds;
    return !has_bit(seeds | player->growing, method->recipe.target) &&
           (method->recipe.parents & ~seeds) == 0 && !isinf(method->estimate);
}

static Beds standing(const Player *player, const Method *method) {
    Beds plants = {{0}};
    for (int i = 0; i < method->parent_count; i++) {
        plants.of[i] = garden_tiles_of(&player->garden, method->parents[i].plant);
    }
    return plants;
}

// A planting that is already under way is kept if it is half as good as a fresh one.
static void adopt_plot(Player *player) {
    for (int i = 0; i < player->book->method_count && !player->method; i++) {
        const Method *method = &player->book->methods[i];
        const int room = room_for(player, method, standing(player, method));
        if (is_wanted(player, method) && method->parent_count > 0 && room > 0 &&
            2 * room >= room_for(player, method, best_orientation(player, method))) {
            player->method = method;
            player->beds = standing(player, method);
        }
    }
}

static void choose_method(Player *player) {
    player->method = NULL;
    for (int i = 0; i < player->book->method_count && !player->method; i++) {
        const Method *method = &player->book->methods[i];
        if (is_wanted(player, method)) {
            player->beds = best_orientation(player, method);
            player->method = room_for(player, method, player->beds) > 0 ? method : NULL;
        }
    }
}

// The planting as it is now: where the parents belong, and which of them are there.
typedef struct {
    Beds beds;
    Beds alive;
} Planting;

static Planting planting_now(const Player *player) {
    Planting planting = {.beds = {{0}}};
    if (player->method) {
        planting.beds = beds_that_fit(player, player->method, player->beds);
        planting.alive = standing(player, player->method);
        planting.alive.of[0] &= planting.beds.of[0];
        planting.alive.of[1] &= planting.beds.of[1];
    }
    return planting;
}

// A parent is sown afresh once its survivors do less than a new sowing would over its whole life.
static bool is_spent(const Player *player, const Planting *planting, int parent) {
    const Method *method = player->method;
    Beds left = planting->beds;
    left.of[parent] = planting->alive.of[parent];
    const int still = spots(player, method, planting->beds, left);
    if (still == 0 || method->recipe.kind != RECIPE_MUTATION) {
        return still == 0 || method->recipe.kind == RECIPE_WEED;
    }
    return left.of[parent] != planting->beds.of[parent] &&
           still < fmin(0.5, method->parents[parent].useful_life) *
                       spots(player, method, planting->beds, planting->beds);
}

static void resow(Player *player, Planting *planting, int parent) {
    const Plant plant = player->method->parents[parent].plant;
    const TileSet kept = PLANTS[plant].immortal ? planting->alive.of[parent] : 0;
    clear(player, planting->beds.of[parent] & ~kept);
    sow(player, planting->beds.of[parent], plant);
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

static Planting start_round(Player *player) {
    choose_method(player);
    player->is_overplanted =
        player->method && player->method->recipe.target == PLANT_JUICY_QUEENBEET;
    if (player->is_overplanted) {
        player->beds.of[0] = workable(player);
    }
    Planting planting = planting_now(player);
    if (player->method && player->method->parent_count > 0) {
        resow(player, &planting, 0);
    }
    return planting;
}

static void choose_rings(Player *player) {
    const TileSet beets =
        garden_tiles_of(&player->garden, PLANT_QUEENBEET) & player->beds.of[0] & workable(player);
    const int ripe = count_members(beets & player->garden.mature);
    if (3 * ripe >= count_members(beets)) {
        const TileSet centres = best_ring_centres(&player->garden, beets);
        player->beds.of[0] = tiles_within(centres, 1) & ~centres;
        player->is_overplanted = false;
    }
}

static void tend_parents(Player *player, Planting *planting) {
    const Method *method = player->method;
    if (method->recipe.kind == RECIPE_UPROOT) {
        clear(player, aged_at_least(&player->garden, planting->alive.of[0], WEED_RIPE_AGE));
    } else if (method->parent_count == PARENTS_MAX && is_spent(player, planting, 1) &&
               aged_at_least(&player->garden, planting->alive.of[0], method->second_at_age)) {
        resow(player, planting, 1);
    }
    play_begin_story(&player->play, method->recipe.target)->worked++;
}

static Soil best_soil(const Player *player, const Planting *planting) {
    const Method *method = player->method;
    Beds ready = planting->alive;
    for (int i = 0; method && i < method->parent_count; i++) {
        ready.of[i] &= method->parents[i].must_mature ? player->garden.mature : ALL_TILES;
    }
    return method && spots(player, method, planting->beds, ready) ? method->soil
                                                                  : player->book->growing_soil;
}

// A juicy queenbeet takes over a thousand ticks, and each elderwort beside it cuts that a little.
static void tend_ring(Player *player) {
    const Garden *garden = &player->garden;
    const TileSet beet = has_bit(player->growing, PLANT_JUICY_QUEENBEET)
                             ? garden_tiles_of(garden, PLANT_JUICY_QUEENBEET) & player->nursery
                             : 0;
    const TileSet around = tiles_within(beet, 1) & garden->open & ~player->nursery;
    player->ring &= around;
    if (!player->method && has_bit(garden->seeds, PLANT_ELDERWORT) &&
        beet != aged_at_least(garden, beet, WORTH_HURRYING)) {

        sow(player, around, PLANT_ELDERWORT);
        player->ring = around & garden_tiles_of(garden, PLANT_ELDERWORT);
    }
}

static void take_turn(Player *player) {
    tend_nursery(player);
    if (player->play.ticks == 0) {
        adopt_plot(player);
    }
    if (player->is_overplanted) {
        choose_rings(player);
    }
    Planting planting = planting_now(player);
    if (!player->method || !is_wanted(player, player->method) ||
        (!player->is_overplanted && is_spent(player, &planting, 0))) {
        planting = start_round(player);
    }
    clear(player, workable(player) & ~planting.alive.of[0] & ~planting.alive.of[1]);
    if (player->method) {
        tend_parents(player, &planting);
    }
    tend_ring(player);
    garden_change_soil(&player->garden, best_soil(player, &planting));
}

Play play_for_seeds(Simulator *simulator, const Playbook *book, Garden garden, TileSet pins) {
    Player player = {simulator, book, .garden = garden, .pins = pins};
    for (BitSet noted = garden.seeds;; player.play.ticks++) {
        take_turn(&player);
        play_note_unlocks(&player.play, player.garden.seeds & ~noted);
        noted = player.garden.seeds;
        if (!(book->reachable & ~noted) || player.play.ticks == PLAY_MAX_TICKS) {
            play_end(&player.play, book->reachable & ~noted);
            return player.play;
        }
        garden_tick(simulator, &player.garden, false);
        player.play.minutes = player.garden.minutes;
    }
}

// After every tick the player harvests what unlocks a seed, keeps one plant of each missing seed
// (the nursery), and works the other tiles for the most urgent seed that they have room for. What
// that job leaves free goes to side jobs.
#include "model/garden/player.h"

#include <math.h>

#include "model/garden/beds.h"
#include "model/garden/beet_rings.h"

enum {
    WEED_RIPE_AGE = 84,  // from here the next tick could kill meddleweed
    WORTH_HURRYING = 50, // the age below which a juicy queenbeet repays a ring of elderwort
    JOBS = 3,
    SIDE_JOB_TICKS = 150, // a slower one is seldom over before its tiles are wanted
    LONG_WAIT_TICKS = 40, // for a parent, during which the tiles around it are lent out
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
    const Playbook *book;
    Garden garden;
    Play play;
    BitSet growing; // the nursery's species
    TileSet pins;
    TileSet nursery; // with every juicy queenbeet, which is a lump even if its seed is known
    TileSet exposed; // beside a nursery plant that could be taken over
    TileSet ring;    // of elderwort
    Job jobs[JOBS];  // the main one first; each has the tiles that those before it leave
} Player;

// The job for this plant gets the credit for it, or else the main one.
static int8_t method_credited(const Player *player, Plant plant) {
    const Method *method = player->jobs[0].method;
    for (const Job *job = player->jobs; job < player->jobs + JOBS; job++) {
        method = job->method && job->method->recipe.target == plant ? job->method : method;
    }
    return (int8_t)(method ? method - player->book->methods : NO_METHOD);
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
        story->method = has_bit(before, plant) ? story->method : method_credited(player, plant);
        if (has_bit(garden->mature, tile)) {
            clear(player, bit_of(tile));
            continue;
        }
        player->growing |= bit_of(plant);
        player->nursery |= bit_of(tile);
        player->exposed |= PLANTS[plant].resists_takeover ? 0 : tiles_beside(tile);
    }
}

static Ground ground_of(const Player *player) {
    const TileSet kept = player->nursery | player->ring;
    return (Ground){player->garden.open & ~kept & ~player->pins, kept, player->exposed,
                    player->garden.sheltered, player->ring};
}

static bool has_whole_plot(const Player *player) {
    return (player->garden.open & ~player->pins) == ALL_TILES;
}

static Choice choice_for(const Player *player, const Job *job, const Ground *ground) {
    Choice choice = {ground->workable, player->garden.seeds,
                     player->garden.seeds | player->growing};
    for (const Job *other = player->jobs; other < player->jobs + JOBS; other++) {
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

static Beds standing(const Player *player, const Method *method) {
    Beds plants = {{0}};
    for (int i = 0; i < method->parent_count; i++) {
        plants.of[i] = garden_tiles_of(&player->garden, method->parents[i].plant);
    }
    return plants;
}

// A planting that is already under way is kept if it is half as good as a fresh one.
static void adopt_plot(Player *player, const Ground *ground) {
    Job *job = &player->jobs[0];
    for (int i = 0; i < player->book->method_count && !job->method; i++) {
        const Method *method = &player->book->methods[i];
        const int room = beds_room(ground, method, standing(player, method));
        if (is_wanted(choice_for(player, job, ground), method) && method->parent_count > 0 &&
            room > 0 && 2 * room >= beds_room(ground, method, beds_best(ground, method))) {
            job->method = method;
            job->beds = standing(player, method);
        }
    }
}

// The method's estimate is for the whole plot; fewer spots wait longer for a sprout.
static double ticks_with_room(const Player *player, const Method *method, int room) {
    const int full =
        beds_room(&(Ground){.workable = player->garden.open}, method, method->orientations[0]);
    const double growing = method->parents[0].ticks;
    return growing + (method->estimate - growing) * full / room;
}

static bool is_quick(const Method *method) {
    return method->parent_count > 0 && method->estimate <= SIDE_JOB_TICKS;
}

static void choose_method(const Player *player, Job *job, const Ground *ground) {
    const Choice choice = choice_for(player, job, ground);
    const bool is_main = job == player->jobs;
    job->method = NULL;
    for (int i = 0; i < player->book->method_count && !job->method; i++) {
        const Method *method = &player->book->methods[i];
        if (is_wanted(choice, method) && (is_main || is_quick(method))) {
            job->beds = beds_best(ground, method);
            const int room = beds_room(ground, method, job->beds);
            job->method =
                room > 0 && (is_main || ticks_with_room(player, method, room) <= SIDE_JOB_TICKS)
                    ? method
                    : NULL;
        }
    }
    const Choice none = {0};
    job->fruitless = job->method ? none : choice;
}

// A job as it is now: where the parents belong, and which of them are there.
typedef struct {
    const Method *method;
    const Ground *ground;
    Beds beds;
    Beds alive;
} Planting;

static Planting planting_now(const Player *player, const Job *job, const Ground *ground) {
    Planting planting = {job->method, .ground = ground};
    if (job->method) {
        planting.beds = beds_that_fit(ground, job->method, job->beds);
        planting.alive = standing(player, job->method);
        planting.alive.of[0] &= planting.beds.of[0];
        planting.alive.of[1] &= planting.beds.of[1];
    }
    return planting;
}

static int spots_with(const Planting *planting, Beds plants) {
    return beds_spots(planting->ground, planting->method, planting->beds, plants);
}

// A parent is sown afresh once its survivors do less than a new sowing would over its whole life.
static bool is_spent(const Planting *planting, int parent) {
    const Method *method = planting->method;
    Beds left = planting->beds;
    left.of[parent] = planting->alive.of[parent];
    const int still = spots_with(planting, left);
    if (still == 0 || method->recipe.kind != RECIPE_MUTATION) {
        return still == 0 || method->recipe.kind == RECIPE_WEED;
    }
    return left.of[parent] != planting->beds.of[parent] &&
           still < fmin(0.5, method->parents[parent].useful_life) *
                       spots_with(planting, planting->beds);
}

static void resow(Player *player, Planting *planting, int parent) {
    const Plant plant = planting->method->parents[parent].plant;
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

static bool has_side_work(const Player *player, Choice choice) {
    choice.in_hand = choice.seeds | player->growing;
    bool found = false;
    for (int i = 0; i < player->book->method_count && !found; i++) {
        found = is_quick(&player->book->methods[i]) && is_wanted(choice, &player->book->methods[i]);
    }
    return found;
}

// More queenbeets give a choice of rings, but the spare tiles of a whole plot do more in side jobs.
static bool should_overplant(const Player *player, const Job *job, Choice choice) {
    return job->method && job->method->recipe.target == PLANT_JUICY_QUEENBEET &&
           !(has_whole_plot(player) && has_side_work(player, choice));
}

static void choose_rings(const Player *player, Job *job, const Ground *ground) {
    const TileSet beets =
        garden_tiles_of(&player->garden, PLANT_QUEENBEET) & job->beds.of[0] & ground->workable;
    if (3 * count_members(beets & player->garden.mature) >= count_members(beets)) {
        const TileSet centres = best_ring_centres(&player->garden, beets);
        job->beds.of[0] = tiles_within(centres, 1) & ~centres;
        job->is_overplanted = false;
    }
}

// The job's planting, after a new start if the last is over.
static Planting renew(Player *player, Job *job, const Ground *ground) {
    const Choice choice = choice_for(player, job, ground);
    if (job->is_overplanted) {
        choose_rings(player, job, ground);
    }
    Planting planting = planting_now(player, job, ground);
    if (job->method
            ? is_wanted(choice, job->method) && (job->is_overplanted || !is_spent(&planting, 0))
            : is_same_choice(choice, job->fruitless)) {
        return planting;
    }
    choose_method(player, job, ground);
    job->is_overplanted = should_overplant(player, job, choice);
    job->beds.of[0] = job->is_overplanted ? ground->workable : job->beds.of[0];
    planting = planting_now(player, job, ground);
    if (job->method && job->method->parent_count > 0) {
        resow(player, &planting, 0);
    }
    return planting;
}

static bool is_second_due(const Player *player, const Planting *planting) {
    return aged_at_least(&player->garden, planting->alive.of[0], planting->method->second_at_age);
}

// Returns the tiles that the planting needs for now.
static TileSet tend_planting(Player *player, Planting *planting) {
    const Method *method = planting->method;
    const bool has_two = method->parent_count == PARENTS_MAX;
    const TileSet needed =
        has_two && method->parents[0].ticks > LONG_WAIT_TICKS && !is_second_due(player, planting)
            ? planting->beds.of[0]
            : beds_extent(planting->ground, method, planting->beds);
    clear(player, needed & ~planting->alive.of[0] & ~planting->alive.of[1]);
    if (method->recipe.kind == RECIPE_UPROOT) {
        clear(player, aged_at_least(&player->garden, planting->alive.of[0], WEED_RIPE_AGE));
    } else if (has_two && is_spent(planting, 1) && is_second_due(player, planting)) {
        resow(player, planting, 1);
    }
    play_begin_story(&player->play, method->recipe.target)->worked++;
    return needed;
}

static Soil best_soil(const Player *player, const Planting *planting) {
    const Method *method = planting->method;
    Beds ready = planting->alive;
    for (int i = 0; method && i < method->parent_count; i++) {
        ready.of[i] &= method->parents[i].must_mature ? player->garden.mature : ALL_TILES;
    }
    return method && spots_with(planting, ready) ? method->soil : player->book->growing_soil;
}

// A juicy queenbeet takes over a thousand ticks, and each elderwort beside it cuts that a little.
static void tend_ring(Player *player) {
    const Garden *garden = &player->garden;
    const TileSet beet = has_bit(player->growing, PLANT_JUICY_QUEENBEET)
                             ? garden_tiles_of(garden, PLANT_JUICY_QUEENBEET) & player->nursery
                             : 0;
    const TileSet around = tiles_within(beet, 1) & garden->open & ~player->nursery;
    player->ring &= around;
    // Only a whole plot can spare the tiles while there is other work.
    const bool has_room = !player->jobs[0].method || has_whole_plot(player);
    if (has_room && has_bit(garden->seeds, PLANT_ELDERWORT) &&
        beet != aged_at_least(garden, beet, WORTH_HURRYING)) {
        clear(player, around & ~garden_tiles_of(garden, PLANT_ELDERWORT));
        sow(player, around, PLANT_ELDERWORT);
        player->ring = around & garden_tiles_of(garden, PLANT_ELDERWORT);
    }
}

static void take_turn(Player *player) {
    tend_nursery(player);
    tend_ring(player);
    Ground ground = ground_of(player);
    if (player->play.ticks == 0) {
        adopt_plot(player, &ground);
    }
    for (Job *job = player->jobs; job < player->jobs + JOBS; job++) {
        Planting planting = renew(player, job, &ground);
        const TileSet needed = job->method ? tend_planting(player, &planting) : 0;
        if (job == player->jobs) {
            garden_change_soil(&player->garden, best_soil(player, &planting));
        }
        ground.workable &= ~needed;
    }
    clear(player, ground.workable);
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

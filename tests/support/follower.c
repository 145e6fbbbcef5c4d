#include "tests/support/follower.h"

#include <math.h>
#include <string.h>

#include "model/lumps/lump_type.h"
#include "model/production/prices.h"
#include "model/production/production.h"
#include "tests/support/follower_state.h"

bool follower_needs(Follower *it, bool holds, const char *what) {
    if (!holds && !it->out.failure.text[0]) {
        it->out.failure =
            label_of("%s: %s", cJSON_GetStringValue(json_member(it->move, "move")), what);
    }
    return holds;
}

bool follower_pays(Follower *it, double price) {
    it->out.game.bank -= ceil(price);
    return follower_needs(it, it->out.game.bank >= 0, "too dear");
}

bool follower_opens(Follower *it, Building building, int level) {
    const Scenario *game = &it->out.game;
    return follower_needs(
        it, !game->born_again && level > 0 && scenario_building_count(game, building) > 0,
        "the minigame is closed");
}

double follower_number(const Follower *it, const char *key) {
    const cJSON *number = json_member(it->move, key);
    assert_true(cJSON_IsNumber(number));
    return number->valuedouble;
}

int follower_name(const Follower *it, const char *key, const Vocabulary *words) {
    const char *name = cJSON_GetStringValue(json_member(it->move, key));
    return name ? vocabulary_find(words, slice_of(name)) : -1;
}

bool follower_says(const Follower *it, const char *key, const char *text) {
    const char *said = cJSON_GetStringValue(json_member(it->move, key));
    return said && strcmp(said, text) == 0;
}

static double fall_time(const Scenario *game) {
    double ripe = (scenario_owns(game, UPGRADE_STEVIA_CAELESTIS) ? 22.0 : 23.0) * MS_PER_HOUR;
    if (scenario_owns(game, UPGRADE_SUGAR_AGING_PROCESS)) {
        ripe -= 6000.0 * min_int(game->grandmas, 600);
    }
    const int rank = scenario_god_rank(game, GOD_RIGIDEL);
    if (rank > 0 && game->buildings % 10 == 0) {
        ripe -= (4.0 - rank) * 20 * MS_PER_MINUTE;
    }
    return ripe / (1 + scenario_aura_power(game, AURA_DRAGONS_CURVE) * 0.05) + MS_PER_HOUR;
}

static void grandma_frame(Follower *it) {
    Scenario *game = &it->out.game;
    if (scenario_owns(game, UPGRADE_ELDER_COVENANT) || game->grandmas == 0) {
        game->phase = PHASE_APPEASED;
    } else if (game->pledge_ends > 0) {
        game->pledge_ends = (double)game->pledge_ends > it->out.clock ? game->pledge_ends : 0;
        game->phase = game->pledge_ends ? game->phase : PHASE_AWOKEN;
    } else if (game->phase < scenario_highest_phase(game)) {
        game->phase += game->phase == PHASE_APPEASED || quick_random_draw(&it->luck) < 0.001;
    }
}

void follower_frames(Follower *it, int frames) {
    Scenario *game = &it->out.game;
    for (int i = 0; i < frames; i++) {
        it->out.clock += 1000.0 / FOLLOWER_FPS;
        game->refill_wait = fmax(0, game->refill_wait - 1.0 / FOLLOWER_FPS);
        if (game->season_ends > 0 && (double)game->season_ends <= it->out.clock) {
            game->season = game->holiday;
            game->season_ends = 0;
        }
        const int hours = game->swaps == 0 ? 16 : game->swaps == 1 ? 4 : 1;
        if (game->swaps < 3 && game->swap_time > 0 &&
            it->out.clock >= (double)game->swap_time + hours * (double)MS_PER_HOUR) {
            game->swaps++;
            game->swap_time = (int64_t)it->out.clock;
        }
        grandma_frame(it);
        if (it->heeds_grimoire) {
            follower_grimoire_frame(it);
        }
    }
    it->fell = it->fell || it->out.clock - (double)game->lump_time > fall_time(game);
}

static void add_buildings(Scenario *game, int building, int more) {
    const int count = scenario_building_count(game, (Building)building) + more;
    game->building_counts[building] = count;
    game->buildings += more;
    game->grandmas = building == BUILDING_GRANDMA ? count : game->grandmas;
    game->pledge_ends = building == BUILDING_GRANDMA && count == 0 ? 0 : game->pledge_ends;
    game->towers = building == BUILDING_WIZARD_TOWER ? count : game->towers;
}

static void set_count(Follower *it) {
    Scenario *game = &it->out.game;
    const int building = (int)follower_number(it, "building");
    const int to = (int)follower_number(it, "to");
    follower_needs(it, to >= 0, "fewer than none");
    for (int owned; to >= 0 && (owned = scenario_building_count(game, (Building)building)) != to;) {
        const double price = building_price(game, (Building)building, owned, owned + 1);
        const double back = (1 + scenario_aura_power(game, AURA_EARTH_SHATTERER)) / 4;
        follower_pays(it, to > owned ? price : -floor(price * back));
        add_buildings(game, building, to > owned ? 1 : -1);
    }
}

static void set_aura(Follower *it) {
    Scenario *game = &it->out.game;
    const int slot = (int)follower_number(it, "slot");
    const Aura aura = (Aura)follower_name(it, "aura", &AURA_WORDS);
    follower_needs(it, game->dragon_level >= (slot == 0 ? 5 : 27), "the slot is hidden");
    follower_needs(it,
                   game->dragon_level >= (int)aura + 4 &&
                       (aura == AURA_NONE || aura != scenario_aura_in(game, 1 - slot)),
                   "the aura is not offered");
    int highest = BUILDING_COUNT - 1;
    while (highest >= 0 && scenario_building_count(game, (Building)highest) == 0) {
        highest--;
    }
    if (highest >= 0 && aura != scenario_aura_in(game, slot)) {
        add_buildings(game, highest, -1);
    }
    scenario_set_aura_in(game, slot, aura);
}

static void slot_god(Follower *it) {
    Scenario *game = &it->out.game;
    const God god = (God)follower_name(it, "god", &GOD_WORDS);
    const int from = scenario_god_slot(game, god);
    const int to = (int)follower_number(it, "slot");
    follower_opens(it, BUILDING_TEMPLE, game->temple_level);
    const God occupant = to >= 0 ? game->pantheon[to] : GOD_NONE;
    if (from >= 0) {
        game->pantheon[from] = occupant;
    }
    if (to >= 0) {
        follower_needs(it, game->swaps-- > 0, "no swap");
        game->swap_time = (int64_t)it->out.clock;
        game->pantheon[to] = god;
    }
    it->pantheon_broken |= from < 0 && occupant && scenario_traits(game)->swap_breaks_import;
}

static void buy(Follower *it) {
    Scenario *game = &it->out.game;
    const bool covenant = scenario_owns(game, UPGRADE_ELDER_COVENANT);
    if (follower_says(it, "upgrade", "elder-pledge")) {
        const bool pins = scenario_owns(game, UPGRADE_SACRIFICIAL_ROLLING_PINS);
        follower_needs(it,
                       scenario_owns(game, UPGRADE_ELDER_PACT) && !covenant && !game->pledge_ends,
                       "not in the store");
        follower_pays(it, upgrade_price(game, pow(8, min_int(game->pledges++ + 2, 14))));
        game->pledge_ends = (int64_t)it->out.clock + (pins ? 60 : 30) * MS_PER_MINUTE;
        game->phase = PHASE_APPEASED;
        return;
    }
    const bool turns_on = follower_says(it, "upgrade", "golden-switch-on");
    if (turns_on || follower_says(it, "upgrade", "golden-switch-off")) {
        follower_needs(it, scenario_owns(game, UPGRADE_GOLDEN_SWITCH) != turns_on,
                       "not in the store");
        follower_pays(it, upgrade_price(game, 3600 * production_now(game)));
        game->upgrades ^= bit_of(UPGRADE_GOLDEN_SWITCH);
        return;
    }
    const bool revokes = follower_says(it, "upgrade", "revoke-elder-covenant");
    follower_needs(it, revokes ? covenant : !covenant && game->pledges > 0, "not in the store");
    follower_pays(it, upgrade_price(game, revokes ? 6666666666 : 66666666666666));
    game->upgrades ^= bit_of(UPGRADE_ELDER_COVENANT);
    game->pledge_ends = 0;
}

static void set_season(Follower *it) {
    static const double by_rank[] = {1, 2, 1.5, 1.25};
    Scenario *game = &it->out.game;
    const Season season = (Season)follower_name(it, "season", &SEASON_WORDS);
    if (season == game->season) {
        return;
    }
    follower_needs(it, scenario_owns(game, UPGRADE_SEASON_SWITCHER), "no Season switcher");
    if (season != SEASON_NONE) {
        const double price = 1e9 + 60 * production_unbuffed(game) *
                                       pow(1.5, game->season_switches++) *
                                       by_rank[scenario_god_rank(game, GOD_SELEBRAK)];
        follower_pays(it, upgrade_price(game, price));
    }
    follower_needs(it, season != SEASON_NONE || !game->season_stuck, "no biscuit to click");
    game->season_stuck = false;
    game->season = season == SEASON_NONE ? game->holiday : season;
    game->season_ends = season == SEASON_NONE ? 0 : (int64_t)it->out.clock + MS_PER_DAY;
    follower_needs(it, game->season == season, "the season was not reached");
}

static void await_phase(Follower *it) {
    const Phase phase = (Phase)follower_name(it, "phase", &PHASE_WORDS);
    for (int frame = 0; frame < 200000 && it->out.game.phase != phase; frame++) {
        follower_frames(it, 1);
    }
    follower_needs(it, it->out.game.phase == phase, "the phase was not reached");
}

static void wait_seconds(Follower *it) {
    follower_frames(it, (int)ceil(follower_number(it, "seconds") * FOLLOWER_FPS));
}

static void load(Follower *it, const Scenario *save, double time) {
    it->out.game = *save;
    it->out.clock = time;
    it->fell = false;
}

static void set_clock(Follower *it) {
    load(it, it->save, follower_number(it, "to"));
    follower_needs(it, it->out.clock >= (double)it->save->lump_time, "before the lump's birth");
    follower_frames(it, 1);
}

static void export_save(Follower *it) {
    follower_needs(it, !it->fell, "the lump fell meanwhile");
    it->exported = it->out.game;
}

static void restart(Follower *it) {
    it->pantheon_broken = false;
}

static void import_save(Follower *it) {
    const double from = fmax(follower_number(it, "from"), (double)it->habits.now);
    const double to = follower_number(it, "to");
    follower_needs(it, !it->pantheon_broken, "the import crashes");
    follower_needs(it, from <= to, "the window has closed");
    load(it, &it->exported, floor(from + it->habits.lateness * (to - from)));
    Scenario *game = &it->out.game;
    const double age = it->out.clock - (double)game->lump_time;
    const double harvests = floor(age / fall_time(game));
    follower_needs(it, harvests >= 1, "no lump has fallen");
    it->out.born = it->out.clock + game->discrepancy - (age - harvests * fall_time(game));
    it->out.type = lump_type_born_at(game, it->out.born);
    game->lump_time = (int64_t)it->out.born;
}

static void make_move(Follower *it) {
    static const struct {
        const char *name;
        void (*make)(Follower *);
    } moves[] = {
        {"set-count", set_count},     {"set-aura", set_aura},
        {"slot-god", slot_god},       {"buy", buy},
        {"set-season", set_season},   {"wait", wait_seconds},
        {"await-phase", await_phase}, {"set-clock", set_clock},
        {"export", export_save},      {"restart", restart},
        {"import", import_save},
    };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (follower_says(it, "move", moves[i].name)) {
            moves[i].make(it);
            return;
        }
    }
    follower_needs(it, follower_plays_minigame(it), "no such move");
}

Followed follow_moves(const Scenario *save, const cJSON *moves, Habits habits) {
    Follower it = {
        .save = save, .habits = habits, .luck = quick_random(habits.luck, 0), .exported = *save};
    it.move = cJSON_GetArrayItem(moves, cJSON_GetArraySize(moves) - 1);
    it.heeds_grimoire = !follower_says(&it, "move", "import");
    load(&it, save, (double)habits.now);
    // A save that has lain takes a frame to catch up.
    follower_frames(&it, save->origin.saved_at > 0 && habits.now > save->origin.saved_at);
    for (it.move = moves->child; it.move && !it.out.failure.text[0]; it.move = it.move->next) {
        make_move(&it);
        if (it.gamble_count == 0 && !follower_says(&it, "move", "await-phase")) {
            follower_frames(&it, max_int(1, (int)(habits.pace * FOLLOWER_FPS)));
        }
        follower_needs(&it, it.move->next || it.gamble_count == 0, "a gamble is left in the air");
    }
    return it.out;
}

// A minute passes at a time, with enough frames for the grandmas to rise within the hour.
Scenario follow_idling(const Scenario *save, int64_t now, int64_t until) {
    enum { FRAMES = 100 };
    Follower it = {.luck = quick_random((uint64_t)now, 0)};
    Scenario *game = &it.out.game;
    *game = *save;
    game->bank += production_now(game) * (double)(until - now) / MS_PER_SECOND;
    for (int64_t minute = now; minute + MS_PER_MINUTE <= until; minute += MS_PER_MINUTE) {
        it.out.clock = (double)minute;
        follower_frames(&it, FRAMES);
        if (it.fell) {
            game->lump_time = (int64_t)it.out.clock;
            game->lump_type = lump_type_born_at(game, (double)game->lump_time);
            it.fell = false;
        }
    }
    return *game;
}

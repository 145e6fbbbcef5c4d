// The follower in the grimoire and the garden.
#include <math.h>
#include <string.h>

#include "model/bakery/buffs.h"
#include "model/chance/game_random.h"
#include "model/chance/roll.h"
#include "model/production/crops.h"
#include "model/production/prices.h"
#include "model/production/production.h"
#include "model/spells/fate_rule.h"
#include "tests/support/follower_state.h"

static const Vocabulary SPELL_NAMES = VOCABULARY(SPELLS);

static int most_magic(const Follower *it) {
    return magic_maximum(&it->out.game, it->out.game.towers);
}

static void take_cookie(Follower *it, int index) {
    it->cookie_count--;
    it->out.game.on_screen--;
    memmove(it->cookies + index, it->cookies + index + 1,
            (size_t)(it->cookie_count - index) * sizeof *it->cookies);
}

void follower_grimoire_frame(Follower *it) {
    Scenario *game = &it->out.game;
    const int most = most_magic(it);
    game->magic += 0.002 * fmax(0.002, sqrt(game->magic / max_int(most, 100)));
    game->magic = fmin(game->magic, most);
    buffs_run_down(game, 1.0 / FOLLOWER_FPS);
    for (int i = it->cookie_count - 1; i >= 0; i--) {
        if (it->cookies[i].fades <= it->out.clock) {
            take_cookie(it, i);
        }
    }
}

static GameRandom dice_of(const Scenario *game) {
    return game_random(fate_seed(game, game->spells_cast).text);
}

static int summon(Follower *it, double backfire) {
    Scenario *game = &it->out.game;
    Rule rule;
    fate_cast_rule(game, backfire, &rule);
    GameRandom dice = dice_of(game);
    const int effect = rule_roll(&rule, NO_ITEM, game_random_dice(&dice));
    const int doublings =
        scenario_owns(game, UPGRADE_LUCKY_DAY) + scenario_owns(game, UPGRADE_SERENDIPITY);
    assert_true(it->cookie_count < FOLLOWED_COOKIES_MAX);
    it->cookies[it->cookie_count].effect = (Effect)effect;
    it->cookies[it->cookie_count++].fades =
        it->out.clock + 13000 * pow(2, doublings) * pow(0.95, game->on_screen++);
    return effect;
}

static bool can_build(const Scenario *game) {
    int most = 0;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        most = max_int(most, scenario_building_count(game, building));
    }
    bool can = false;
    for (Building building = 0; building < BUILDING_COUNT; building++) {
        const int owned = scenario_building_count(game, building);
        can |= owned < min_int(most, 400) &&
               building_price(game, building, owned, owned + 1) <= 2 * game->bank;
    }
    return can;
}

static void give_buff(Scenario *game, Spell spell, bool wins) {
    static const struct {
        Buff buffs[2]; // of a backfire and of a win
        int seconds[2];
    } gifts[SPELL_COUNT] = {
        [SPELL_HAGGLERS_CHARM] = {{BUFF_HAGGLERS_MISERY, BUFF_HAGGLERS_LUCK}, {3600, 60}},
        [SPELL_CRAFTY_PIXIES] = {{BUFF_NASTY_GOBLINS, BUFF_CRAFTY_PIXIES}, {3600, 60}},
        [SPELL_DIMINISH_INEPTITUDE] = {{BUFF_MAGIC_INEPT, BUFF_MAGIC_ADEPT}, {600, 300}},
    };
    if (gifts[spell].seconds[0] > 0) {
        buff_end(game, gifts[spell].buffs[!wins]);
        buff_renew(game, gifts[spell].buffs[wins], gifts[spell].seconds[wins]);
    } else if (spell == SPELL_CONJURE_BAKED_GOODS && !wins) {
        buff_renew(game, BUFF_CLOT, 900);
    } else if (spell == SPELL_STRETCH_TIME) {
        buffs_stretch(game, !wins);
    }
}

// False if the spell has nothing to act on.
static bool take_effect(Follower *it, Spell spell, double least_backfire, int *gave) {
    Scenario *game = &it->out.game;
    GameRandom dice = dice_of(game);
    const bool wins =
        game_random_draw(&dice) < 1 - fmax(least_backfire, spell_backfire_chance(game));
    if (spell == SPELL_HAND_OF_FATE) {
        *gave = summon(it, fmax(least_backfire, fate_backfire_chance(game)));
    }
    if (spell == SPELL_RESURRECT_ABOMINATION) {
        const bool acts = wins ? game->phase != PHASE_APPEASED : game->wrinklers > 0;
        game->wrinklers += !acts ? 0 : wins ? 1 : -1;
        return acts;
    }
    if (spell == SPELL_SPONTANEOUS_EDIFICE) {
        return !wins || can_build(game);
    }
    const bool acts = spell != SPELL_STRETCH_TIME || buffs_any(game);
    give_buff(game, spell, wins);
    return acts;
}

static bool gamble(Follower *it, int fee) {
    const Scenario *game = &it->out.game;
    Spell choices[SPELL_COUNT];
    int count = 0;
    for (Spell spell = 0; spell < SPELL_COUNT; spell++) {
        choices[count] = spell;
        count += spell != SPELL_GAMBLERS_FEVER_DREAM &&
                 game->magic - fee >= spell_cost(game, spell, most_magic(it)) / 2.0;
    }
    if (count == 0) {
        return false;
    }
    GameRandom dice = dice_of(game);
    const Spell spell = choices[(int)(game_random_draw(&dice) * count)];
    assert_true(it->gamble_count < FOLLOWED_COOKIES_MAX);
    it->gambles[it->gamble_count].spell = spell;
    it->gambles[it->gamble_count].cost = spell_cost(game, spell, most_magic(it)) / 2.0;
    it->gambles[it->gamble_count++].fee = fee;
    return true;
}

static void check_gives(Follower *it, int gave) {
    follower_needs(it, gave == follower_name(it, "gives", &EFFECT_WORDS), "another cookie came");
}

static void cast(Follower *it) {
    Scenario *game = &it->out.game;
    const Spell spell = (Spell)follower_name(it, "spell", &SPELL_NAMES);
    const int cost = spell_cost(game, spell, most_magic(it));
    int gave = -1;
    game->magic = fmin(game->magic, most_magic(it));
    follower_opens(it, BUILDING_WIZARD_TOWER, game->tower_level);
    follower_needs(it, game->magic >= cost, "too little magic");
    follower_needs(it,
                   spell == SPELL_GAMBLERS_FEVER_DREAM ? gamble(it, cost)
                                                       : take_effect(it, spell, 0, &gave),
                   "nothing to act on");
    check_gives(it, gave);
    game->magic = fmax(game->magic - cost, 0);
    game->spells_cast++;
}

static void land(Follower *it) {
    Scenario *game = &it->out.game;
    int gave = -1;
    if (!follower_needs(it, it->gamble_count > 0, "no gamble is in the air")) {
        return;
    }
    game->magic = fmin(game->magic, most_magic(it));
    const bool landed =
        game->magic >= it->gambles[0].cost && take_effect(it, it->gambles[0].spell, 0.5, &gave);
    game->magic += landed ? -it->gambles[0].cost : it->gambles[0].fee;
    memmove(it->gambles, it->gambles + 1, (size_t)--it->gamble_count * sizeof *it->gambles);
    check_gives(it, gave);
}

static void click(Follower *it) {
    Scenario *game = &it->out.game;
    int index = 0;
    while (index < it->cookie_count &&
           (int)it->cookies[index].effect != follower_name(it, "gives", &EFFECT_WORDS)) {
        index++;
    }
    if (follower_needs(it, index < it->cookie_count, "no such cookie")) {
        assert_true(it->out.clicked_count < FOLLOWED_COOKIES_MAX);
        it->out.clicked[it->out.clicked_count++] = it->cookies[index].effect;
        take_cookie(it, index);
    }
    if (scenario_god_slot(game, GOD_HOLOBORE) >= 0) {
        game->pantheon[scenario_god_slot(game, GOD_HOLOBORE)] = GOD_NONE;
        game->swaps = 0;
    }
}

static void await_magic(Follower *it) {
    while (it->out.game.magic < most_magic(it)) {
        follower_frames(it, 1);
    }
}

static void refill(Follower *it) {
    Scenario *game = &it->out.game;
    follower_needs(it, game->lumps_held-- > 0 && game->refill_wait <= 0, "the refill is refused");
    game->refill_wait = 900;
    if (follower_says(it, "minigame", "pantheon")) {
        follower_opens(it, BUILDING_TEMPLE, game->temple_level);
        game->swaps = 3;
    } else {
        follower_opens(it, BUILDING_WIZARD_TOWER, game->tower_level);
        game->magic = fmin(game->magic + 100, most_magic(it));
    }
}

static void work_tile(Follower *it) {
    Scenario *game = &it->out.game;
    const int x = (int)follower_number(it, "x");
    const int y = (int)follower_number(it, "y");
    const Plant seed = (Plant)follower_name(it, "plant", &PLANT_WORDS);
    if (!follower_opens(it, BUILDING_FARM, game->farm_level) ||
        !follower_needs(it, plot_is_open(plot_bounds(game->farm_level), x, y), "a closed tile")) {
        return;
    }
    Tile *tile = &game->plot.at[y][x];
    follower_needs(it, (tile->plant == PLANT_NONE) != (seed == PLANT_NONE), "taken, or empty");
    if (tile->plant != PLANT_NONE && tile_is_mature(*tile, game->seedless)) {
        game->seeds |= bit_of(tile->plant);
        const Crop *crop = &CROPS[tile->plant];
        game->bank += crop->bursts ? 0
                                   : fmin(game->bank * crop->bank_share,
                                          production_now(game) * crop->minutes * 60);
    }
    if (seed != PLANT_NONE) {
        const PlantInfo *info = &PLANTS[seed];
        follower_needs(it, has_bit(game->seeds, seed) && !info->unplantable, "an unknown seed");
        follower_pays(it,
                      fmax(info->cost_at_least, production_now(game) * info->cost_minutes * 60) *
                          (game->seedless ? 0.95 : 1));
    }
    *tile = (Tile){seed, 0};
}

static void set_soil(Follower *it) {
    Scenario *game = &it->out.game;
    const Soil soil = (Soil)follower_name(it, "soil", &SOIL_WORDS);
    follower_opens(it, BUILDING_FARM, game->farm_level);
    follower_needs(it,
                   !game->frozen && (double)game->soil_time <= it->out.clock &&
                       game->building_counts[BUILDING_FARM] >= SOILS[soil].farms_needed,
                   "the soil is refused");
    game->soil = soil;
    game->soil_time = (int64_t)it->out.clock + 10 * MS_PER_MINUTE;
}

static void freeze(Follower *it) {
    follower_opens(it, BUILDING_FARM, it->out.game.farm_level);
    it->out.game.frozen = cJSON_IsTrue(json_member(it->move, "on"));
}

static void sacrifice(Follower *it) {
    Scenario *game = &it->out.game;
    follower_opens(it, BUILDING_FARM, game->farm_level);
    follower_needs(it, game->seeds == bit_of(PLANT_COUNT) - 1, "seeds are missing");
    game->seeds = bit_of(PLANT_BAKERS_WHEAT);
    game->plot = plot_empty();
    game->lumps_held += 10;
}

bool follower_plays_minigame(Follower *it) {
    static const struct {
        const char *name;
        void (*make)(Follower *);
    } moves[] = {
        {"cast", cast},     {"land", land},
        {"click", click},   {"await-magic", await_magic},
        {"refill", refill}, {"harvest", work_tile},
        {"sow", work_tile}, {"set-soil", set_soil},
        {"freeze", freeze}, {"sacrifice", sacrifice},
    };
    for (int i = 0; i < COUNT_OF(moves); i++) {
        if (follower_says(it, "move", moves[i].name)) {
            moves[i].make(it);
            return true;
        }
    }
    return false;
}

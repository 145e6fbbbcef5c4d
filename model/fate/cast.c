#include "model/fate/cast.h"

#include <math.h>
#include <string.h>

#include "model/chance/random_batch.h"

enum { CAST_DRAWS = 9, BATCH = 64, FIRST_POOL_DRAW = 3 };

static uint8_t winning_effect(const double *draw, bool is_flying, bool has_buildings) {
    // With too few buildings the game makes no draw for a special, and the later ones move up.
    const double *later = has_buildings ? draw + 2 : draw + 1;
    uint8_t pool[8] = {EFFECT_FRENZY, EFFECT_LUCKY, EFFECT_CLICK_FRENZY};
    int size = is_flying ? 2 : 3;
    if (draw[0] < FATE_STORM_CHANCE) {
        pool[size] = EFFECT_STORM;
        pool[size + 1] = EFFECT_STORM;
        pool[size + 2] = EFFECT_BLAB;
        size += 3;
    }
    if (has_buildings && draw[1] < FATE_SPECIAL_CHANCE) {
        pool[size] = EFFECT_BUILDING_SPECIAL;
        size++;
    }
    if (later[0] < FATE_DROP_CHANCE) {
        pool[0] = EFFECT_STORM_DROP;
        size = 1;
    }
    if (later[1] < FATE_LUMP_CHANCE) {
        pool[size] = EFFECT_SUGAR_LUMP;
        size++;
    }
    return pool[(int)(later[2] * size)];
}

static uint8_t backfiring_effect(const double *draw) {
    uint8_t pool[5] = {EFFECT_CLOT, EFFECT_RUIN, EFFECT_CURSED_FINGER, EFFECT_ELDER_FRENZY};
    int size = draw[0] < BACKFIRE_ELDER_CHANCE ? 4 : 2;
    if (draw[1] < BACKFIRE_LUMP_CHANCE) {
        pool[size] = EFFECT_SUGAR_LUMP;
        size++;
    }
    return draw[2] < BACKFIRE_BLAB_CHANCE ? EFFECT_BLAB : pool[(int)(draw[3] * size)];
}

static void cast_batch(const Scenario *scenario, int64_t first, int how_many, Cast out[]) {
    const bool is_flying = scenario_has_buff(scenario, BUFF_DRAGONFLIGHT);
    Label texts[BATCH];
    const char *seeds[BATCH] = {NULL};
    double draws[BATCH * CAST_DRAWS];
    for (int i = 0; i < how_many; i++) {
        if (i == 0 || (first + i) % 10 == 0) {
            texts[i] = fate_seed(scenario, first + i);
        } else { // only the last digit differs, and that spares a printf
            texts[i] = texts[i - 1];
            texts[i].text[strlen(texts[i].text) - 1]++;
        }
        seeds[i] = texts[i].text;
    }
    random_batch(seeds, how_many, CAST_DRAWS, draws);
    for (int i = 0; i < how_many; i++) {
        out[i] = (Cast){.count = first + i, .first_draw = draws[i * CAST_DRAWS]};
        for (int shift = 0; shift < 2; shift++) {
            const double *pool_draws = &draws[i * CAST_DRAWS + FIRST_POOL_DRAW + shift];
            out[i].effect[FATE_WIN][shift] = winning_effect(
                pool_draws, is_flying, scenario->buildings >= FATE_SPECIAL_BUILDINGS);
            out[i].effect[FATE_BACKFIRE][shift] = backfiring_effect(pool_draws);
        }
    }
}

void casts_from(const Scenario *scenario, int64_t first, int how_many, Cast out[]) {
    for (int done = 0; done < how_many; done += BATCH) {
        cast_batch(scenario, first + done, min_int(BATCH, how_many - done), out + done);
    }
}

int cast_backfires_from(const Scenario *scenario, const Cast *cast) {
    int cookies = 0;
    while (cast_side(cast, fate_backfire_chance_with(scenario, cookies)) == FATE_WIN) {
        cookies++;
    }
    return cookies;
}

Gamble gamble_at(const Scenario *scenario, const Cast casts[2], int maximum, double magic) {
    const SpellCosts costs = spell_costs(scenario, maximum);
    Gamble gamble = {.spell = gamble_pick(&costs, magic, casts[0].first_draw)};
    if (gamble.spell == SPELL_NONE) {
        return gamble;
    }
    const double usual = gamble.spell == SPELL_HAND_OF_FATE ? fate_backfire_chance(scenario)
                                                            : spell_backfire_chance(scenario);
    gamble.side = cast_side(&casts[1], gamble_backfire_chance(usual));
    gamble.effect =
        casts[1].effect[gamble.side][fate_season_shifts(scenario->rules, scenario->season)];
    gamble.is_free = !spell_can_act(scenario, gamble.spell, gamble.side == FATE_BACKFIRE);
    if (!gamble.is_free) {
        gamble.cost =
            costs.of[SPELL_GAMBLERS_FEVER_DREAM] + costs.of[gamble.spell] * GAMBLE_COST_SHARE;
    }
    return gamble;
}

// Tries the ways in the order of the trouble they take.
static bool can_give(const Scenario *scenario, const Cast casts[2], Effect effect, int maximum,
                     FoundCast *found) {
    const bool shifted = fate_season_shifts(scenario->rules, scenario->season);
    const int flip = cast_backfires_from(scenario, casts);
    const bool backfires = scenario->on_screen >= flip;
    for (int way = 0; way < 4; way++) {
        const bool switches = way & 1;
        const bool flips = way & 2;
        const int on_screen = !flips ? scenario->on_screen : backfires ? flip - 1 : flip;
        if (on_screen >= 0 && casts->effect[backfires != flips][shifted != switches] == effect) {
            *found = (FoundCast){casts->count, switches, on_screen, false};
            return true;
        }
    }
    const Gamble gamble = gamble_at(scenario, casts, maximum, scenario->magic);
    *found = (FoundCast){casts->count, false, scenario->on_screen, true};
    return gamble.spell == SPELL_HAND_OF_FATE && gamble.effect == effect;
}

bool cast_find(const Scenario *scenario, Effect effect, int64_t first, int how_many,
               const Progress *progress, FoundCast *found) {
    enum { STRETCH = 511 };
    const int maximum = magic_maximum(scenario, scenario->towers);
    Cast casts[STRETCH + 1];
    for (int done = 0; done < how_many && progress_report(progress, (double)done / how_many);
         done += STRETCH) {
        casts_from(scenario, first + done, STRETCH + 1, casts);
        for (int i = 0; i < min_int(STRETCH, how_many - done); i++) {
            if (can_give(scenario, &casts[i], effect, maximum, found)) {
                return true;
            }
        }
    }
    return false;
}

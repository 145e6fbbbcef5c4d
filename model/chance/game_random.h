// The game's seeded generator (RC4, read as the seedrandom library reads it), one stream at a time.
#pragma once

#include <stddef.h>

#include "model/chance/dice.h"

enum { GAME_KEY_MAX = 256 };

typedef struct {
    uint8_t box[256];
    uint8_t i;
    uint8_t j;
} GameRandom;

// The key that a seed text stands for: the low byte of each UTF-16 unit, as JavaScript sees it.
// Returns its length, which is at least 1.
size_t game_random_key(const char *seed, uint8_t key[GAME_KEY_MAX]);

GameRandom game_random(const char *seed);
double game_random_draw(GameRandom *random);
Dice game_random_dice(GameRandom *random);

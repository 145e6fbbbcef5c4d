#include "model/chance/game_random.h"

#include "model/base/text.h"

size_t game_random_key(const char *seed, uint8_t key[GAME_KEY_MAX]) {
    size_t length = 0;
    key[0] = 0;
    for (Slice rest = slice_of(seed); rest.length > 0 && length + 2 <= GAME_KEY_MAX;) {
        const uint32_t character = utf8_take(&rest);
        if (character >= 0x10000) {
            key[length] = (uint8_t)((character - 0x10000) >> 10);
            length++;
        }
        key[length] = (uint8_t)character;
        length++;
    }
    return length ? length : 1;
}

static void swap_bytes(uint8_t *box, uint8_t a, uint8_t b) {
    const uint8_t held = box[a];
    box[a] = box[b];
    box[b] = held;
}

static uint8_t next_byte(GameRandom *random) {
    random->i++;
    random->j = (uint8_t)(random->j + random->box[random->i]);
    swap_bytes(random->box, random->i, random->j);
    return random->box[(uint8_t)(random->box[random->i] + random->box[random->j])];
}

GameRandom game_random(const char *seed) {
    uint8_t key[GAME_KEY_MAX] = {0};
    const size_t length = game_random_key(seed, key);
    GameRandom random = {.i = 0, .j = 0};
    for (size_t i = 0; i < sizeof random.box; i++) {
        random.box[i] = (uint8_t)i;
    }
    uint8_t j = 0;
    for (size_t i = 0; i < sizeof random.box; i++) {
        j = (uint8_t)(j + random.box[i] + key[i % length]);
        swap_bytes(random.box, (uint8_t)i, j);
    }
    for (size_t discarded = 0; discarded < sizeof random.box; discarded++) {
        next_byte(&random);
    }
    return random;
}

// The bytes are a binary fraction, read until it has 53 significant bits and cut off there.
double game_random_draw(GameRandom *random) {
    uint64_t fraction = 0;
    int bits = 0;
    while (fraction < UINT64_C(1) << 52) {
        fraction = fraction << 8 | next_byte(random);
        bits += 8;
    }
    while (fraction >= UINT64_C(1) << 53) {
        fraction >>= 1;
        bits--;
    }
    return ldexp((double)fraction, -bits);
}

static double draw_as_the_game(void *state) {
    return game_random_draw(state);
}

Dice game_random_dice(GameRandom *random) {
    return (Dice){draw_as_the_game, random};
}

// A source of draws, so that one roll can run on the game's generator or on a quick one.
#pragma once

#include <math.h>
#include <stdint.h>

typedef struct {
    double (*draw)(void *state); // the next number in [0, 1)
    void *state;
} Dice;

static inline double dice_draw(Dice dice) {
    return dice.draw(dice.state);
}

// The game's random rounding: up with a chance equal to the fractional part.
static inline int round_randomly(double value, double draw) {
    const double whole = floor(value);
    return (int)(value - whole < draw ? whole : ceil(value));
}

// For simulations, where the draws need not be the game's: a SplitMix64 sequence.
typedef struct {
    uint64_t state;
} QuickRandom;

static inline uint64_t quick_random_bits(QuickRandom *random) {
    uint64_t bits = random->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

// Each (seed, stream) starts somewhere unrelated, so run N is the same on any thread.
static inline QuickRandom quick_random(uint64_t seed, uint64_t stream) {
    QuickRandom mixer = {seed};
    mixer.state = quick_random_bits(&mixer) + stream;
    return (QuickRandom){quick_random_bits(&mixer)};
}

static inline double quick_random_draw(QuickRandom *random) {
    return (double)(int64_t)(quick_random_bits(random) >> 11) * 0x1p-53;
}

static inline int quick_random_below(QuickRandom *random, int count) {
    return (int)(quick_random_draw(random) * count);
}

Dice quick_random_dice(QuickRandom *random);

#include "model/chance/dice.h"

static double draw_quickly(void *state) {
    return quick_random_draw(state);
}

Dice quick_random_dice(QuickRandom *random) {
    return (Dice){draw_quickly, random};
}

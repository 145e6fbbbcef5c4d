// A Braille character as a little grid of dots.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { DOTS_ACROSS = 2, DOTS_DOWN = 4, BRAILLE_BLANK = 0x2800, BRAILLE_FULL = 0x28FF };

// What one dot adds to BRAILLE_BLANK. `side` is 0 for the left, and `level` 0 for the bottom.
static inline uint32_t braille_dot(int side, int level) {
    static const uint32_t dots[DOTS_ACROSS][DOTS_DOWN] = {{0x40, 0x04, 0x02, 0x01},
                                                          {0x80, 0x20, 0x10, 0x08}};
    return dots[side][level];
}

static inline bool is_braille(uint32_t character) {
    return character >= BRAILLE_BLANK && character <= BRAILLE_FULL;
}

static inline bool braille_has_dot(uint32_t character, int side, int level) {
    return (character - BRAILLE_BLANK) & braille_dot(side, level);
}

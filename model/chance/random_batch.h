// The game's generator for many seeds at once: several times faster than one stream at a time.
#pragma once

enum { RANDOM_BATCH_MAX_DRAWS = 16 };

// The first `draws` draws (1 to RANDOM_BATCH_MAX_DRAWS) of game_random(seeds[s]), for each of
// `count` seeds, into out[s * draws] onward. Fastest when `count` is a multiple of 8.
void random_batch(const char *const seeds[], int count, int draws, double out[]);

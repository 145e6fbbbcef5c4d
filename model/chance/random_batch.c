// Each step of RC4 waits for the one before, so one stream leaves the processor mostly idle.
// Here several streams ("lanes") advance in turn, and their waits overlap.
#include "model/chance/random_batch.h"

#include <string.h>

#include "model/base/basics.h"
#include "model/chance/game_random.h"

#ifdef __GNUC__
#define UNROLLED _Pragma("GCC unroll 8")
#else
#define UNROLLED
#endif

enum {
    LANES = 8,
    BOX_SIZE = 256,
    BLOCK = 32,
    USUAL_DRAW_BYTES = 7, // one draw in 16 takes an eighth byte, and one in 4,096 takes more
    STREAM_SIZE = (RANDOM_BATCH_MAX_DRAWS + 1) * 8,
};

typedef struct {
    uint32_t box[LANES][BOX_SIZE]; // bytes, a word each: some processors stall on adjacent bytes
    uint8_t key[LANES][BOX_SIZE + BLOCK]; // repeated to full length
    uint8_t stream[LANES][STREAM_SIZE];
} Lanes;

// An ASCII text is its own key. Returns 0 for any other.
static size_t copy_ascii_key(const char *seed, uint8_t key[BOX_SIZE]) {
    const size_t length = strlen(seed);
    uint8_t all_bits = 0;
    if (length >= GAME_KEY_MAX) {
        return 0;
    }
    for (size_t i = 0; i < length; i++) {
        key[i] = (uint8_t)seed[i];
        all_bits |= key[i];
    }
    return all_bits < 0x80 ? length : 0;
}

static void repeat_key(const char *seed, uint8_t key[BOX_SIZE + BLOCK]) {
    uint8_t once[BOX_SIZE];
    size_t length = copy_ascii_key(seed, once);
    if (length == 0) {
        length = game_random_key(seed, once);
    }
    // Whole blocks are far quicker to copy than exact lengths. The next copy covers the excess.
    for (size_t start = 0; start < BOX_SIZE; start += length) {
        for (size_t at = 0; at < length && start + at < BOX_SIZE; at += BLOCK) {
            memcpy(key + start + at, once + at, BLOCK);
        }
    }
}

static void schedule_keys(Lanes *lanes) {
    for (int lane = 0; lane < LANES; lane++) {
        for (int i = 0; i < BOX_SIZE; i++) {
            lanes->box[lane][i] = (uint32_t)i;
        }
    }
    uint8_t j[LANES] = {0};
    for (size_t i = 0; i < BOX_SIZE; i++) {
        UNROLLED
        for (int lane = 0; lane < LANES; lane++) {
            const uint32_t held = lanes->box[lane][i];
            j[lane] = (uint8_t)(j[lane] + held + lanes->key[lane][i]);
            lanes->box[lane][i] = lanes->box[lane][j[lane]];
            lanes->box[lane][j[lane]] = held;
        }
    }
}

// One step of the generator. Returns the place in the box of the byte that it gives.
static inline uint8_t step(Lanes *lanes, int lane, size_t i, uint8_t *j) {
    const uint32_t held = lanes->box[lane][i];
    *j = (uint8_t)(*j + held);
    const uint32_t other = lanes->box[lane][*j];
    lanes->box[lane][i] = other;
    lanes->box[lane][*j] = held;
    return (uint8_t)(held + other);
}

static void fill_streams(Lanes *lanes, size_t bytes) {
    uint8_t j[LANES] = {0};
    for (size_t discarded = 1; discarded <= BOX_SIZE; discarded++) {
        UNROLLED
        for (int lane = 0; lane < LANES; lane++) {
            step(lanes, lane, discarded % BOX_SIZE, &j[lane]);
        }
    }
    for (size_t at = 0; at < bytes; at++) {
        UNROLLED
        for (int lane = 0; lane < LANES; lane++) {
            lanes->stream[lane][at] =
                (uint8_t)lanes->box[lane][step(lanes, lane, at + 1, &j[lane])];
        }
    }
}

static uint64_t big_endian(const uint8_t b[8]) {
    return (uint64_t)b[0] << 56 | (uint64_t)b[1] << 48 | (uint64_t)b[2] << 40 |
           (uint64_t)b[3] << 32 | (uint64_t)b[4] << 24 | (uint64_t)b[5] << 16 |
           (uint64_t)b[6] << 8 | b[7];
}

// False if the draws need more than eight bytes for one, or more than `bytes` in all.
static bool read_draws(const uint8_t *stream, size_t bytes, int draws, double out[]) {
    size_t at = 0;
    for (int draw = 0; draw < draws; draw++) {
        const uint64_t fraction = big_endian(stream + at);
        if (fraction < UINT64_C(1) << 52) {
            return false;
        }
        // The game cuts off at 53 significant bits. Clearing the 54th makes rounding do the same,
        // and clearing other bits below it does no harm.
        const uint64_t cut = fraction & ~(fraction >> 53);
        out[draw] = (double)(int64_t)(cut >> 11) * 0x1p-53 + (double)(cut & 0x7FF) * 0x1p-64;
        at += USUAL_DRAW_BYTES + (size_t)(fraction < UINT64_C(1) << 60);
    }
    return at <= bytes;
}

static void draw_alone(const char *seed, int draws, double out[]) {
    GameRandom random = game_random(seed);
    for (int draw = 0; draw < draws; draw++) {
        out[draw] = game_random_draw(&random);
    }
}

void random_batch(const char *const seeds[], int count, int draws, double out[]) {
    const size_t bytes = (size_t)draws * USUAL_DRAW_BYTES + (size_t)draws / 4 + 1;
    Lanes lanes = {0};
    for (int first = 0; first < count; first += LANES) {
        const int used = min_int(LANES, count - first);
        for (int lane = 0; lane < used; lane++) {
            repeat_key(seeds[first + lane], lanes.key[lane]);
        }
        schedule_keys(&lanes);
        fill_streams(&lanes, bytes);
        for (int lane = 0; lane < used; lane++) {
            double *own = out + (size_t)(first + lane) * (size_t)draws;
            if (!read_draws(lanes.stream[lane], bytes, draws, own)) {
                draw_alone(seeds[first + lane], draws, own);
            }
        }
    }
}

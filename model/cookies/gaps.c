#include "model/cookies/gaps.h"

#include <math.h>

void gaps_add(Gaps *gaps, int64_t frames) {
    const double length = (double)frames;
    if (frames > 0) {
        GapBin *bin = &gaps->bins[min_int(GAP_BINS - 1, (int)(log2(length) * GAP_BINS_AN_OCTAVE))];
        bin->count++;
        bin->sum += length;
        bin->squares += length * length;
    }
}

typedef struct {
    GapBin longer;
    GapBin all;
} Split;

static void add_bin(GapBin *total, const GapBin *bin) {
    total->count += bin->count;
    total->sum += bin->sum;
    total->squares += bin->squares;
}

// A bin is 4% wide, and goes by its mean.
static Split split_at(const Gaps *gaps, double frames) {
    Split split = {.all = {0}};
    for (const GapBin *bin = gaps->bins; bin < gaps->bins + GAP_BINS; bin++) {
        add_bin(&split.all, bin);
        if (bin->sum > frames * bin->count) {
            add_bin(&split.longer, bin);
        }
    }
    return split;
}

double gaps_over_by(const Gaps *gaps, double frames) {
    const Split split = split_at(gaps, frames);
    return split.all.sum > 0 ? 1 - (split.longer.sum - frames * split.longer.count) / split.all.sum
                             : 0;
}

// The curve is concave and its slope is known, so Newton's steps climb to the answer from below.
Measured gaps_wait(const Gaps *gaps, double chance) {
    const double left = 1 - chance;
    double frames = 0;
    Split split = split_at(gaps, 0);
    if (split.all.count == 0) {
        return (Measured){0, 0};
    }
    for (double count = 0; count != split.longer.count; split = split_at(gaps, frames)) {
        count = split.longer.count;
        frames = (split.longer.sum - left * split.all.sum) / count;
    }
    const GapBin longer = split.longer;
    const double scatter = chance * chance * longer.squares - 2 * chance * frames * longer.sum +
                           frames * frames * longer.count +
                           left * left * (split.all.squares - longer.squares);
    return (Measured){frames, 1.96 * sqrt(fmax(0, scatter)) / longer.count};
}

#include "model/gardeners/common/gardening_rules.h"

#include <math.h>

double longest_chain_from(const SeedWork *work, Plant plant) {
    double longest = 0;
    for (BitSet rest = work->children[plant]; rest;) {
        const Plant child = take_member(&rest);
        longest = fmax(longest, longest_chain_from(work, child));
    }
    return work->own[plant] + longest;
}

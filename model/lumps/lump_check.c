#include "model/lumps/lump_check.h"

#include <math.h>

#include "model/lumps/lump_type.h"

const Name LUMP_VERDICTS[VERDICT_COUNT] = {
    {"as-planned", "As planned"},
    {"discrepancy-differs", "The discrepancy differs"},
    {"pantheon-not-loaded", "The pantheon was not loaded"},
    {"unrelated", "Unrelated saves"},
};

// Whether a whole number of falls and a discrepancy lead from the one lump to the other.
static bool leads_to(const Scenario *before, int64_t later, LumpCheck *check) {
    const double fall = lump_ages(before).fall;
    // The save drops the fraction of a ms, so `later` can lie just short of the last fall.
    const int harvests = lump_harvests_at(before, fall, later + MS_PER_SECOND);
    const double late = (double)later - floor(lump_born(before->lump_time, 0, harvests, fall));
    if (harvests < 1 || late < 0 || late > MS_PER_SECOND) {
        return false;
    }
    check->harvests = harvests;
    check->discrepancy = (int)late;
    return true;
}

LumpCheck lump_check(const Scenario *loaded, const Scenario *after) {
    Scenario on_edition = *loaded;
    on_edition.edition = after->edition; // no save tells it, and the player sets it for the later
    const Scenario *before = &on_edition;
    LumpCheck check = {
        .verdict = VERDICT_UNRELATED, .expected = after->discrepancy, .type = after->lump_type};
    Scenario godless = *before;
    for (int slot = 0; slot < PANTHEON_SLOTS; slot++) {
        godless.pantheon[slot] = GOD_NONE;
    }
    if (leads_to(before, after->lump_time, &check)) {
        check.verdict =
            check.discrepancy == check.expected ? VERDICT_AS_PLANNED : VERDICT_DISCREPANCY_DIFFERS;
    } else if (leads_to(&godless, after->lump_time, &check)) {
        check.verdict = VERDICT_PANTHEON_NOT_LOADED;
    }
    check.planned_type =
        lump_type_born_at(before, lump_born(before->lump_time, check.expected, check.harvests,
                                            lump_ages(before).fall));
    return check;
}

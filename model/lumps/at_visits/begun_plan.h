// What has to be carried from one save to the next to follow a plan through: the lump that its
// import should start, and the set-up to go back to. No save holds either.
#pragma once

#include "model/lumps/at_visits/import_search.h"

typedef struct {
    int64_t born; // 0 stands for no plan
    int32_t discrepancy;
    int32_t step; // which import this is, from 1
    int32_t steps;
    LumpType type;    // of the last lump
    UsualSetUp usual; // with only the counts that have to be bought back
} BegunPlan;

typedef enum {
    IMPORT_UNRELATED, // there is no plan, or the save is of another time
    IMPORT_AHEAD,
    IMPORT_HIT,
    IMPORT_MISSED,          // by its discrepancy
    IMPORT_WITHOUT_RIGIDEL, // the game started afresh, and harvested before it had its gods
    IMPORT_PASSED_BY,       // the lump fell or was picked with no such import
} ImportVerdict;

typedef struct {
    ImportVerdict verdict;
    int discrepancy; // of a hit or a miss
} ImportCheck;

ImportCheck import_check(const BegunPlan *begun, const Scenario *later);
// For a plan's first import, which follows `steps_done` others.
BegunPlan begun_plan_of(const ImportStart *start, const ImportPlan *plan, const Script *put_back,
                        int steps_done);

// "1748990000123/1/1/2/golden/radiant-appetite,none/godzamok,none,muridal/grandma:542" holds the
// members in their order, and "none" is no plan.
bool begun_plan_parse(const char *text, BegunPlan *begun, Problem *problem);
void begun_plan_format(const BegunPlan *begun, char *out, size_t size);

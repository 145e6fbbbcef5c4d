#include "model/lumps/lump_query.h"

static const Name DEMANDS[DEMAND_COUNT] = {
    {"ignore", "ignore"}, {"observe", "observe"}, {"require", "require"}};
static const Name RANKS[RANK_COUNT] = {{"soonest", "soonest"},
                                       {"forgiving", "most forgiving"},
                                       {"easiest", "easiest"},
                                       {"best", "best"}};
static const Name GOALS[GOAL_COUNT] = {
    {"lumps", "most lumps a day"}, {"golden", "most golden"}, {"soonest-golden", "soonest golden"}};

const Vocabulary DEMAND_WORDS = VOCABULARY(DEMANDS);
const Vocabulary RANK_WORDS = VOCABULARY(RANKS);
const Vocabulary GOAL_WORDS = VOCABULARY(GOALS);

BitSet lump_query_conditions(const LumpQuery *query, LumpDemand demand) {
    BitSet conditions = 0;
    for (int condition = 0; condition < CONDITION_COUNT; condition++) {
        conditions |= (BitSet)(query->demands[condition] == demand) << condition;
    }
    return conditions;
}

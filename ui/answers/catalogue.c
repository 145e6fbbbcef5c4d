#include "ui/answers/catalogue.h"

#include "ui/answers/bakery/production_answer.h"
#include "ui/answers/bakery/show.h"
#include "ui/answers/cookies/cookie_tables.h"
#include "ui/answers/cookies/orbs_answer.h"
#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/cookies/worth_answer.h"
#include "ui/answers/fate/route_answers.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/garden/visit_answer.h"
#include "ui/answers/lab/lesson.h"
#include "ui/answers/lab/pool_tables.h"
#include "ui/answers/lumps/lump_tables.h"
#include "ui/answers/seasons/hunts_answer.h"
#include "ui/answers/stories/story.h"
#include "ui/answers/today/agenda.h"

// clang-format off
static const Answer *const ANSWERS[] = {
    &TODAY_ANSWER,
    &SHOW_ANSWER,
    &PRODUCTION_ANSWER,
    &DROPS_ANSWER,
    &GARDEN_ODDS_ANSWER,
    &GARDEN_LAYOUT_ANSWER,
    &GARDEN_GROWTH_ANSWER,
    &GARDEN_SIMULATE_ANSWER,
    &GARDEN_ROUTE_ANSWER,
    &GARDEN_VISIT_ANSWER,
    &GARDEN_DROPS_ANSWER,
    &GOLDEN_ANSWER,
    &GOLDEN_WORTH_ANSWER,
    &GOLDEN_OVERLAP_ANSWER,
    &GOLDEN_BEST_ANSWER,
    &GOLDEN_ORBS_ANSWER,
    &FATE_ODDS_ANSWER,
    &FATE_FORECAST_ANSWER,
    &FATE_GAMBLER_ANSWER,
    &FATE_FIND_ANSWER,
    &FATE_COMBOS_ANSWER,
    &FATE_ROUTE_ANSWER,
    &FATE_AHEAD_ANSWER,
    &LUMP_ODDS_ANSWER,
    &LUMP_PREDICT_ANSWER,
    &LUMP_PLAN_ANSWER,
    &LUMP_SUMMARY_ANSWER,
    &LUMP_STREAK_ANSWER,
    &LUMP_CHECK_ANSWER,
    &POOL_ANSWER,
    &STORIES_ANSWER,
    &POOL_STORY.answer,
    &PASSES_STORY.answer,
    &CHAIN_STORY.answer,
    &SEED_STORY.answer,
    &LUMP_STORY.answer,
    &WAITING_STORY.answer,
    &LAB_ANSWER, // and after it, each lesson
};
// clang-format on

const Answer *answer_at(int index) {
    const int lesson = index - COUNT_OF(ANSWERS);
    return lesson < 0 ? ANSWERS[index] : lesson < LESSON_COUNT ? &LESSONS[lesson]->answer : NULL;
}

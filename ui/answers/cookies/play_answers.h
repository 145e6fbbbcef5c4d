// The two answers that simulate a player: golden overlap and golden best.
#pragma once

#include "model/base/parallel.h"
#include "model/cookies/ranking.h"
#include "ui/answers/cookies/cookie_words.h"

typedef enum {
    OVERLAP_SHARE,
    OVERLAP_PER_HOUR,
    OVERLAP_SECONDS,
    OVERLAP_MEDIAN_WAIT,
    OVERLAP_WAIT_90,
    OVERLAP_FIGURES
} OverlapFigure;

typedef struct {
    CookieGoal goal;
    BitSet parts;
    double within_percent;
    int64_t run_seed;
    int32_t threads;
    int32_t row; // whose moves are listed, from 1
    OverlapFigure figure;
} PlayOptions;

extern const Vocabulary COOKIE_GOAL_WORDS;
// For a record that starts with PlayOptions.
extern const FieldForm WANTED_BUFFS_FORM;

// Rows of a field table whose record has PlayOptions at `at` bytes.
// clang-format off
#define PLAY_FIELD(key_, type_, at, member)                                                        \
    .key = (key_), .type = (type_), .offset = (at) + offsetof(PlayOptions, member),                \
    .size = sizeof(((PlayOptions *)0)->member)
#define WANTED_FIELD(at, form_)                                                                    \
    {PLAY_FIELD("effects", FIELD_CUSTOM, at, goal.wanted), .form = (form_), .words = &EFFECT_WORDS, \
     .fallback = "frenzy,building-special",                                                        \
     .help = "The buffs to have at once; building-special twice is two buildings"}
#define WITHIN_FIELD(at)                                                                           \
    {PLAY_FIELD("within", FIELD_NUMBER, at, within_percent), .low = 0.2, .high = 20,               \
     .measure = MEASURE_PERCENT, \
     .fallback = "2", .help = "Simulate until the 95% interval is this many percent of the figure"}
#define GOAL_FIELDS(at, usual_goal)                                                                            \
    {PLAY_FIELD("goal", FIELD_CHOICE, at, goal.kind), .words = &COOKIE_GOAL_WORDS,                 \
     .fallback = (usual_goal), .help = "What to rank by: the time that the effects overlap, or income"},                     \
    {PLAY_FIELD("change", FIELD_SET, at, parts), .words = &SET_UP_PART_WORDS,                      \
     .fallback = "auras,phase,gods,garden,switch", .help = "What a set-up may change"},                   \
    {PLAY_FIELD("clicks", FIELD_NUMBER, at, goal.clicking.clicks), .high = 250, .step = 1,         \
     .fallback = "5", .help = "Clicks a second on the big cookie, for income"},                    \
    {PLAY_FIELD("click-share", FIELD_NUMBER, at, goal.clicking.click_share), CLICK_SHARE_FIELD_REST}
#define PLAY_SEED_FIELD                                                                            \
    {PLAY_FIELD("run-seed", FIELD_WHOLE, 0, run_seed), .high = 1e15, .fallback = "0",              \
     .help = "Seeds the simulation: the same number gives the same result"}
// clang-format on

// "Frenzy, Dragon Harvest and two Building specials"
Sentence wanted_words(WantedBuffs wanted);
// Why no cookie gives this buff, and what to change.
Sentence missing_words(const Scenario *scenario, Effect missing);

typedef struct {
    Overlap overlap;
    SampleHour sample;
} OverlapResult;

// These take a reply with a result, even one so far.
extern const Answer GOLDEN_OVERLAP_ANSWER;
Sentence overlap_words(const Reply *reply);
Question overlap_question(PlayOptions options);

// Its result is a SetUpRanking.
extern const Answer GOLDEN_BEST_ANSWER;
Sentence best_words(const Reply *reply);
Label goal_label(const CookieGoal *goal);
void best_table(Table *table, const Reply *reply);
// "Arcane, Epoch, Appeased"
Sentence change_words(const Scenario *scenario, const CookieSetUp *set_up);
// "Arcane Aura, Selebrak in diamond and a plot of Keenmoss"
Sentence set_up_words(const Scenario *scenario, const CookieSetUp *set_up);
void json_add_set_up(cJSON *json, const Scenario *scenario, const CookieSetUp *set_up,
                     double production_change);
// What a set-up displaces; "" if nothing.
Sentence given_up_words(const Scenario *scenario, const CookieSetUp *set_up);
// The moves to a set-up, and its garden.
void set_up_move_notes(Sheet *sheet, const Request *request, const CookieSetUp *set_up);
// The same for a row, with what it gives up.
void set_up_notes(Sheet *sheet, const Reply *reply, int row);
const char *best_omissions(const CookieGoal *goal);
Question best_question(const PlayOptions *options, const RankedSetUp *row);

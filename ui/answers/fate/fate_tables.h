// What the Fate pane and the `fate` commands show.
#pragma once

#include "model/fate/combo_income.h"
#include "model/fate/combo_search.h"
#include "ui/answers/core/answer.h"
#include "ui/answers/fate/cue_sheet.h"
#include "ui/answers/picture/colours.h"

typedef struct {
    ComboQuery query; // its count serves every answer
    int32_t limit;
    int32_t row;
    Effect effect;
    double clicks;
} FateOptions;

typedef struct {
    Odds sides[2]; // by FateSide
    Odds mix;
} FateOdds;

typedef struct {
    bool is_found;
    FoundCast sighting;
} FateFinding;

extern const Answer FATE_ODDS_ANSWER;   // FateOdds
extern const Answer FATE_FIND_ANSWER;   // FateFinding
extern const Answer FATE_COMBOS_ANSWER; // Combos
// These two keep no result: their rows are worked out as they are printed.
extern const Answer FATE_FORECAST_ANSWER;
extern const Answer FATE_GAMBLER_ANSWER;

// False, with the reason, if there is no grimoire or no seed. A count set by hand needs no
// grimoire.
bool fate_can_be_foretold(const Request *request, Problem *problem);

#define CLICKS_FIELD_REST                                                                          \
    .high = 250, .step = 1, .fallback = "5",                                                       \
    .help = "Clicks a second on the big cookie, for what a combo pays"

// Rows of a table of fields, for a record that has its FateOptions at the offset `at`.
// clang-format off
#define COMBO_FIELD(at, key_, type_, member)                                                       \
    .key = (key_), .type = (type_), .offset = (at) + offsetof(FateOptions, query.member),          \
    .size = sizeof(((FateOptions *)0)->query.member)
#define COMBO_FIELDS(at)                                                                           \
    {COMBO_FIELD(at, "effects", FIELD_SET, effects), .words = &EFFECT_WORDS,                       \
     .fallback = "building-special,elder-frenzy", .help = "The effects that a combo is made of"},  \
    {COMBO_FIELD(at, "length", FIELD_WHOLE, length), .low = COMBO_MIN, .high = COMBO_MAX,          \
     .fallback = "2", .help = "How many effects a combo has"},                                     \
    {COMBO_FIELD(at, "gap", FIELD_WHOLE, gap), .high = COMBO_MAX_GAP, .fallback = "2",             \
     .help = "The most casts between its effects, in all"},                                        \
    {COMBO_FIELD(at, "click-frenzy", FIELD_SWITCH, ends_in_click_frenzy),                          \
     .help = "Make the last effect a click frenzy"},                                               \
    {COMBO_FIELD(at, "switch-seasons", FIELD_SWITCH, switches_seasons), .fallback = "on",          \
     .help = "Allow season switches within a combo"},                                              \
    {COMBO_FIELD(at, "unpayable", FIELD_SWITCH, keeps_unpayable),                                  \
     .help = "Also list the combos that this bakery's magic cannot pay for"},                      \
    {COMBO_FIELD(at, "count", FIELD_WHOLE, count), .low = 1, .high = CASTS_MAX, .step = 1000,      \
     .fallback = "2000", .help = "How many casts to search"}
// clang-format on

typedef enum { FATE_COLUMN_WIN = 1, FATE_COLUMN_BACKFIRE, FATE_COLUMN_MIX } FateColumn;

// Its name, short enough for a column.
const char *effect_brief(Effect effect);
// "Backfires 15% of the time: 15% base"
void backfire_note(Sheet *sheet, const Scenario *scenario);
// Each effect on a win, on a backfire, and over both. Ids are effects.
void fate_odds_table(Table *table, const Reply *reply);
// One side, with its pool kept and with it replaced.
void fate_side_table(Table *table, const Reply *reply, FateSide side);
Question fate_odds_question(FateColumn column, int outcome);
Question fate_cast_question(int64_t count);

// "Valentine's day or Easter": the seasons that change this scenario's casts.
Label switching_seasons(const Scenario *scenario);
// Warns of a buff that changes the casts and runs out; else empty.
Label luck_words(const Request *request);
// What a cast of Force the Hand of Fate gives as things stand.
typedef struct {
    bool backfires;
    Effect effect;
    Effect in_other_season;
    Effect on_backfire;
} CastResult;

CastResult cast_result(const Scenario *scenario, const Cast *cast);
// What Gambler's Fever Dream does in its place: an effect of Fate, or another spell in brackets.
// It also reads casts[1].
Label gamble_label(const Scenario *scenario, const Cast casts[2], Role *role);
// `casts` holds one more than `count`.
void forecast_table(Table *table, const Scenario *scenario, const Cast *casts, int count);
void gambler_table(Table *table, const Scenario *scenario, const Cast *casts, int count);
Problem sighting_words(const Scenario *scenario, Effect effect, const FoundCast *sighting);

// The grimoire as it stands, from the request's bakery and clock.
GrimoireState grimoire_of(const Request *request);
// A wait for magic, to the minute.
Label wait_words(double seconds);
Sentence approach_words(const Approach *approach);
// The same, and every count at which to gamble.
void approach_notes(Sheet *sheet, const GrimoireState *grimoire, const Approach *approach);

// Why it cannot be followed, if so; its price, with buying back, and its side effects.
void script_verdict(Sheet *sheet, const Scenario *scenario, const Script *script, int64_t now);

Label combos_tally(const Combos *combos);
// Why the list is empty, and what to change.
Problem combos_absence(const ComboQuery *query, const Combos *combos);
// Those that cannot be followed come last. Ids are indices in the list.
void combos_table(Table *table, const Scenario *scenario, const ComboList *list, int limit);
// Its casts at a glance, one a line.
void combo_casts_table(Table *table, const Scenario *scenario, const Combo *combo);
// Its price, the way there and the moves of its burst. `is_brief` leaves out where to gamble.
void combo_script(Sheet *sheet, const GrimoireState *grimoire, const Combo *combo, bool is_brief);
// In cookies, with no other buff up; NAN if the magic does not reach.
double combo_cookies(const GrimoireState *grimoire, const Combo *combo, double clicks);
void combo_income_note(Sheet *sheet, double cookies, double clicks);

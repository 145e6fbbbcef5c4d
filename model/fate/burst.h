// A burst is the quick run of spells that ends a spell route or a combo. This is the grimoire of
// model/moves in a form small and quick enough to search: the same rules, and a test that holds the
// two equal.
//
// A burst must work at any pace. So its clock is that of the slowest player, and its magic has two
// ends: `magic` for a player who takes no time, and `spare` more for the slowest. A move that could
// go either way between those ends is refused.
#pragma once

#include "model/fate/approach.h"
#include "model/fate/magic_levels.h"
#include "model/fate/route_worth.h"

enum { ROUTE_ROWS_MAX = 30, BURST_MOVES_MAX = 200, SWITCHES_MAX = 2 * ROUTE_ROWS_MAX };

#define EXPERT_MOVE_SECONDS 0.25 // while no gamble is in the air

// The buffs of Diminish Ineptitude, as bits.
typedef enum { LUCK_ADEPT = 1, LUCK_INEPT = 2, LUCK_KINDS = 4 } Luck;

// What does not change within a search.
typedef struct {
    const GrimoireState *grimoire;
    MagicLevels levels;
    RouteWorth worth;
    BitSet also_wanted; // effects whose cookies are clicked though they multiply nothing
    bool is_expert;
    double pace;
    int most_actions; // in one second; 0 for any number
    bool can_switch;
    double backfire[LUCK_KINDS];
    double stay[2];                   // of a lone cookie, by FateSide
    float buff_seconds[EFFECT_COUNT]; // INFINITY for a cookie that gives none that counts
    double season_prices[SWITCHES_MAX];
    double fortune; // what each cookie on screen multiplies those by

    const Cast *casts; // `rows` of them, and one more for a last gamble to land on
    int rows;
    // Forget the clock, the bank, the limit on actions and magic that comes back, and let magic be
    // cut to any amount, so that more of it never hurts. What cannot be had so cannot be had at
    // all.
    bool is_ideal;
    Move moves[BURST_MOVES_MAX]; // of the burst in hand
} BurstRules;

typedef struct {
    uint8_t effect;
    bool is_wanted;
    float fades;
} BurstCookie;

// A Gambler's Fever Dream that has picked its spell and not yet cast it.
typedef struct {
    int8_t spell;
    uint8_t actions_before;
    int16_t cost; // in halves, as is the fee
    int16_t fee;
    int16_t refused_below; // the magic under which it is refunded: its cost, but for an ideal burst
    float lands;
} BurstGamble;

// A plain value: copy it to try something. Times are seconds from its start.
typedef struct {
    int16_t row;   // the casts made so far
    int16_t magic; // in halves
    int16_t level;
    uint8_t luck;
    Gains gains;
    bool is_shifted; // the season gives each cast its other outcome
    bool can_refill;
    bool has_refilled;
    bool is_calm;  // Resurrect Abomination has nothing to act on
    bool is_quiet; // nor has Stretch Time
    uint8_t switches;
    uint8_t move_count;
    uint8_t actions; // the moves that are the player's own
    uint8_t peak;    // the most of them in one second
    uint8_t cookie_count;
    uint8_t gamble_count;
    float seconds;
    float spare;     // halves of magic that there may be beyond `magic`
    float luck_ends; // when Magic adept or inept may run out
    float buffs_end; // the first of those that were gained and clicked
    double bank;
    BurstCookie cookies[SUMMONED_MAX]; // oldest first
    BurstGamble gambles[GAMBLES_MAX];
} Burst;

// `rules` starts zeroed. `holding` is the effects whose buffs are up already.
void burst_rules_start(BurstRules *rules, const GrimoireState *grimoire, BitSet holding,
                       bool is_expert);
void burst_rules_free(BurstRules *rules);
unsigned luck_of(const Scenario *scenario);
// At full magic and with every tower, once the approach has passed the casts before `row`.
Burst burst_after(const BurstRules *rules, const Approach *approach, int row);

// Lets time pass.
void burst_wait(Burst *burst, double seconds);
// The side on which Fate falls at this row with so many of the burst's cookies on screen.
FateSide burst_side(const BurstRules *rules, const Burst *burst, int row, bool by_gamble,
                    int cookies);
// Whether a click on it costs nothing.
bool effect_is_harmless(Effect effect);

// Each makes its moves, and returns false if they might not work or would do harm.
// In burst.c:
bool burst_go_to(BurstRules *rules, Burst *burst, int level);
bool burst_cut_magic(BurstRules *rules, Burst *burst, int halves);
bool burst_switch_season(BurstRules *rules, Burst *burst);
bool burst_refill(BurstRules *rules, Burst *burst);
// In burst_spells.c:
bool burst_cast(BurstRules *rules, Burst *burst, Spell spell);
bool burst_throw(BurstRules *rules, Burst *burst, Spell spell);
bool burst_land(BurstRules *rules, Burst *burst, bool wants_refund);
// In burst_cookies.c:
bool burst_click(BurstRules *rules, Burst *burst, int cookie);
// Clicks cookies until Fate wins at this row.
bool burst_clear_for_win(BurstRules *rules, Burst *burst, int row, bool by_gamble);
bool burst_click_the_wanted(BurstRules *rules, Burst *burst);
// The same, and false unless all of their buffs are then up together.
bool burst_finish(BurstRules *rules, Burst *burst);

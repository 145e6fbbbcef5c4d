// What the three files of a burst's moves ask of each other.
#pragma once

#include "model/fate/burst.h"

// Notes a move that has had its effect, and lets its time pass.
bool burst_note_move(BurstRules *rules, Burst *burst, Move move);
// Clicks the wanted cookies that could not wait for another move. It comes before every move but a
// click.
bool burst_save_fading(BurstRules *rules, Burst *burst);
// Puts Fate's cookie on screen, and says what it `gives`.
bool burst_summon(const BurstRules *rules, Burst *burst, bool by_gamble, Effect *gives);

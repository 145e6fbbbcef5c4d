// For this folder alone: the function behind each kind of move. Each reads `made->move`, notes its
// obstacle, price and side effects in `made`, and changes the game.
#pragma once

#include "model/moves/playthrough.h"

// A phase of the grandmas takes 33 s on average, and two outlast this less than once in a million
// times.
enum { RISE_SECONDS = 10 * 60 };

typedef void Maker(Playthrough *game, MadeMove *made);

Maker make_set_count, make_set_aura, make_slot_god, make_set_season, make_refill;
Maker make_buy, make_await_phase;
Maker make_golden_switch; // two of the purchases
Maker make_cast, make_land, make_click, make_await_magic;
Maker make_export, make_restart, make_import, make_set_clock;
Maker make_harvest, make_sow, make_set_soil, make_freeze, make_sacrifice;

// Notes the obstacle unless the need is `met`. The first one stays. Returns `met`.
bool move_needs(MadeMove *made, bool met, Obstacle obstacle);
bool move_needs_open(MadeMove *made, const Playthrough *game, Minigame minigame);
void move_pays(MadeMove *made, Playthrough *game, double price);
void move_pays_for_upgrade(MadeMove *made, Playthrough *game, double list_price);
void move_pops_wrinklers(MadeMove *made, Scenario *scenario);

// Each part of the game catches up with the clock, which has moved on by `seconds`.
void run_grandmas(Playthrough *game, double seconds);
void run_grimoire(Playthrough *game, double seconds);
void run_lump(Playthrough *game);

SaveState save_state(const Playthrough *game);

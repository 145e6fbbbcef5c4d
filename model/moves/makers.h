// For this folder alone: the function behind each kind of move. Each reads `deed->move`, notes its
// obstacle, price and side effects in the deed, and changes the game.
#pragma once

#include "model/moves/playthrough.h"

typedef void Maker(Playthrough *game, Deed *deed);

Maker make_set_count, make_set_aura, make_slot_god, make_set_season, make_refill;
Maker make_buy, make_await_phase;
Maker make_golden_switch; // two of the purchases
Maker make_cast, make_land, make_click, make_await_magic;
Maker make_export, make_restart, make_import, make_set_clock;
Maker make_harvest, make_sow, make_set_soil, make_freeze, make_sacrifice;

// Notes the obstacle unless the need is `met`. The first one stays. Returns `met`.
bool deed_needs(Deed *deed, bool met, Obstacle obstacle);
bool deed_needs_open(Deed *deed, const Playthrough *game, Minigame minigame);
void deed_pays(Deed *deed, Playthrough *game, double price);
void deed_pays_for_upgrade(Deed *deed, Playthrough *game, double list_price);
void deed_pops_wrinklers(Deed *deed, Scenario *scenario);

// Each part of the game catches up with the clock, which has moved on by `seconds`.
void run_grandmas(Playthrough *game, double seconds);
void run_grimoire(Playthrough *game, double seconds);
void run_lump(Playthrough *game);

SaveState save_state(const Playthrough *game);

// What can be told about bytes that arrive together, where the terminal does not mark pastes.
#pragma once

#include "ui/terminal/keymap.h"

#define PASTE_OPENS "\033[200~"
#define PASTE_CLOSES "\033[201~"

// Starts as a save or JSON does, or is too long and too varied to be keys.
bool burst_is_paste(const Keymap *keymap, Slice burst);
// One short line that is no save, plot or JSON: what fast typing in a prompt looks like.
bool burst_is_line(Slice burst);
// A key that asks for a file name, then such a name and Enter.
bool burst_is_file_command(Slice burst);
// Of a paste: a save without its end mark, or JSON without its last brace.
bool burst_is_unfinished(Slice burst);
bool burst_starts_save(Slice burst);
// More of a save that has started: neither typing nor another paste.
bool burst_continues_save(Slice burst);

// Finds a terminal's terminfo entry, also on a machine that has none installed.
#pragma once

// The name to start curses with: `name` itself, or that of a built-in entry of its family, which
// TERMINFO is then set to. NULL if there is no entry that can move the cursor.
const char *entry_choose(const char *name);

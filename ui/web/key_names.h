// A browser's names for keys.
#pragma once

#include "ui/explorer/draw/keys.h"

// `name` is a keyboard event's "key". PRESS_NONE for one that the explorer has no use for.
Key key_named(const char *name, bool has_shift, bool has_control);

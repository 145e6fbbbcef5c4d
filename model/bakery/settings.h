// The one table of settings. Flags, help, the settings screen, stored JSON and shell completion
// are all made from it.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/field.h"

#define TIME_MAX 8.64e15 // the last ms that a JavaScript date can hold

// Fields of a Scenario. Apply them in table order: a plot's ages depend on `seedless`.
extern const FieldTable SETTINGS;
// Fields of a Scenario's `origin`.
extern const FieldTable ORIGIN_FIELDS;

// The settings that differ, as a set of indexes into SETTINGS.
BitSet settings_differing(const Scenario *a, const Scenario *b);
void settings_copy(Scenario *to, const Scenario *from, BitSet which);
// The set that holds just this setting.
BitSet settings_bit(const char *key);

// The one table of settings. Flags, help, the settings screen, stored JSON and shell completion
// are all made from it.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/field.h"
#include "model/base/wide_set.h"

#define TIME_MAX 8.64e15 // the last ms that a JavaScript date can hold

// Fields of a Scenario. Apply them in table order: a plot's ages depend on `seedless`.
extern const FieldTable SETTINGS;
// Fields of a Scenario's `origin`.
extern const FieldTable ORIGIN_FIELDS;

// A set of indexes into SETTINGS.
typedef WideSet SettingSet;
enum { SETTINGS_MAX = 128 }; // room in the arrays that have a place for each setting

#define NO_SETTINGS ((SettingSet){0})
SettingSet settings_all(void);
// The set that holds just this setting.
SettingSet setting_named(const char *key);
bool settings_include(SettingSet settings, const char *key);

SettingSet settings_differing(const Scenario *a, const Scenario *b);
bool settings_differ(const Scenario *a, const Scenario *b);
void settings_copy(Scenario *to, const Scenario *from, SettingSet which);

// What every test needs: cmocka, closeness of doubles, and scenarios to test on.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "model/bakery/settings.h"
#include "model/chance/dice.h"
#include "model/moves/script.h"

// The clock of every test: Tuesday 2025-06-03 15:00 UTC.
#define TEST_NOW INT64_C(1748962800000)

#define TEST(name) static void name(void **state __attribute__((unused)))

#define assert_near(got, want, within) check_near(got, want, within, __FILE__, __LINE__)
void check_near(double got, double want, double within, const char *file, int line);

#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)
void check_contains(const char *text, const char *part, const char *file, int line);

// The defaults, changed by settings written as "soil=clay phase=angered".
Scenario scenario_with(const char *settings);
void scenario_change(Scenario *scenario, const char *settings);
void fields_change(FieldTable fields, void *record, const char *changes);
// Any mix of settings, with a plot of a few species, for property tests.
Scenario random_scenario(QuickRandom *random);

// A file under tests/data. Free its `start`.
Slice test_file(const char *name);

// Parses one setting by key; the message names it.
bool settings_set(Scenario *scenario, const char *key, const char *text, Problem *problem);
// Makes all the moves.
Script script_replay(Playthrough *game, const Move moves[], int count);

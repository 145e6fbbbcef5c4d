// Asking `today` about a bakery, and reading its JSON.
#pragma once

#include "tests/support/command.h"

// It goes through a scenario file, so that all of the bakery goes with it.
Run today_at(const Scenario *scenario, int64_t now, const char *flags);
// Delete the result.
cJSON *agenda_at(const Scenario *scenario, int64_t now, const char *flags);
cJSON *agenda_for(const Scenario *scenario, const char *flags); // at TEST_NOW

// By its id; NULL if there is none.
const cJSON *find_line(const cJSON *agenda, const char *id);
// These two fail the test if there is none.
const cJSON *line_called(const cJSON *agenda, const char *id);
const cJSON *line_with(const cJSON *agenda, const char *part);

const char *text_of(const cJSON *line);
int64_t time_of(const cJSON *line, const char *key);
bool is_task(const cJSON *line);
// How many of its moves are of this kind. The line may be NULL.
int moves_called(const cJSON *line, const char *kind);

#pragma once

#include "ui/answers/core/answer.h"

extern const Answer SHOW_ANSWER;

void changed_settings_table(Table *table, const Scenario *before, const Scenario *after);

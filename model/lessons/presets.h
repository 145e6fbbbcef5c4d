// The lessons' sliders, set from a bakery. Each returns what they then stand for.
#pragma once

#include "model/bakery/scenario.h"
#include "model/lessons/lesson_input.h"

typedef const char *LessonPreset(const Scenario *scenario, LessonInput *input);

LessonPreset preset_tries;
LessonPreset preset_hits;
LessonPreset preset_draws;
LessonPreset preset_learning;
LessonPreset preset_collector;
LessonPreset preset_crafting;
LessonPreset preset_crits;
LessonPreset preset_crops;
LessonPreset preset_hops;
LessonPreset preset_daily;

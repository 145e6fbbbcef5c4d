// What the stories are written with.
#pragma once

#include "ui/answers/picture/mechanisms.h"
#include "ui/answers/stories/story.h"

#define PERCENT(chance) format_percent(chance, AS_GIVEN).text

PRINTF_LIKE(2) void lead_with(const Stage *stage, const char *format, ...);
// `choices` is "one|two|three", and `right` counts from 0.
void ask_guess(const Stage *stage, const char *question, const char *choices, int right);
// The same, for how large a share is.
void ask_share(const Stage *stage, const char *question, double share);
PRINTF_LIKE(2) void conclude(const Stage *stage, const char *format, ...);
// For the line that says what a toggle did.
void note_own_figure(const Stage *stage, const char *name, const char *value);
// For the command's JSON.
void note_figure(const Stage *stage, const char *key, double value);

#define DIAL(key, type, member) FIELD(key, type, Dials, member)
#define STEP_DIAL(scenes)                                                                          \
    DIAL("step", FIELD_WHOLE, step), .high = COUNT_OF(scenes), .fallback = "0",                    \
                                     .help = "Only this step; 0 is all"

#define STORY(key, question, dials, scenes_)                                                       \
    .answer = {.name = "story " key,                                                               \
               .summary = (question),                                                              \
               ANSWER_OPTIONS(Dials, dials),                                                       \
               .result_size = sizeof(Telling),                                                     \
               .follows_clock = true,                                                              \
               .solve = story_solve,                                                               \
               .release = story_release,                                                           \
               .sheet = story_sheet,                                                               \
               .json = story_json,                                                                 \
               .html = story_html},                                                                \
    .scenes = (scenes_), .scene_count = COUNT_OF(scenes_)

// A lesson: a question, sliders, the tempting answer beside the exact one, and a picture.
#pragma once

#include "model/lessons/presets.h"
#include "model/lessons/simulation.h"
#include "ui/answers/core/answer.h"

// Everything that one setting of the sliders comes to.
typedef struct {
    LessonInput input;
    Simulation simulation;
    Label tempting;
    Label exact;
    double headline;    // the exact figure that the simulation estimates
    Steps steps;        // for the lessons that run over time
    Numbers each;       // for those about items
    const char *preset; // what the sliders stand for, if they came from a save
    cJSON *json;
} Outcome;

typedef struct {
    Answer answer; // its options are the sliders, and its input may be a uint64_t seed
    const char *question;
    const char *moral;
    // Refuses sliders that do not go together, naming one. May be NULL.
    bool (*check)(const LessonInput *input, Problem *problem);
    // Fills the outcome from its input, and the command's JSON.
    void (*solve)(Outcome *outcome, cJSON *json);
    void (*picture)(Area area, const Outcome *outcome);
    LessonRun *run;
    const char *simulated; // what the runs measure
    bool simulates_chance;
    LessonPreset *preset; // may be NULL
} Lesson;

enum { LESSON_COUNT = 12 };
extern const Lesson *const LESSONS[LESSON_COUNT];

enum { PATH_COUNT = 6, PATH_LENGTH = 3 };

// The lessons that follow on from a story. PATHS are in the order of the stories.
typedef struct {
    const char *name;                   // "lessons on ..."
    const Lesson *lessons[PATH_LENGTH]; // then NULL
} Path;

extern const Path PATHS[PATH_COUNT];

// "lab tries, lab crits"
Label path_commands(const Path *path);
// The lesson at this place, from 0, when the paths are laid end to end.
const Lesson *lesson_along_paths(int place, const Path **path);

#define SLIDER(key, type, member) FIELD(key, type, LessonInput, member)
#define CHANCE_SLIDER(key, member) SLIDER(key, FIELD_NUMBER, member), .high = 1, .step = 0.01

#define LESSON_ANSWER(key, name, sliders)                                                          \
    {                                                                                              \
        "lab " key, name, ANSWER_OPTIONS(LessonInput, sliders),                                    \
            .result_size = sizeof(Outcome), .is_slow = true, .solve = lesson_solve,                \
            .release = lesson_release, .sheet = lesson_sheet, .json = lesson_json                  \
    }
bool lesson_solve(const Request *request, void *result, Problem *problem);
void lesson_release(void *result);
// The question, picture, answers and moral, as text.
void lesson_sheet(const Reply *reply, Sheet *sheet);
void lesson_json(const Reply *reply, cJSON *json);

// The list of lessons.
extern const Answer LAB_ANSWER;

// "tries", as in `lab tries`.
const char *lesson_key(const Lesson *lesson);
// The three answers, one a line.
void lesson_answers_table(Table *table, const Lesson *lesson, const Outcome *outcome);

extern const Lesson TRIES_LESSON, HITS_LESSON, LEARNING_LESSON, CROPS_LESSON;
extern const Lesson DRAWS_LESSON, COLLECTOR_LESSON, CHOICE_LESSON;
extern const Lesson CRAFTING_LESSON, CRITS_LESSON, DAILY_SEED_LESSON;
extern const Lesson SCATTER_LESSON, CHAIN_HOPS_LESSON;

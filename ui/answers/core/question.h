// "Why is this number what it is?" A page or command asks; Explain works out the rest.
#pragma once

#include "model/bakery/scenario.h"
#include "model/base/progress.h"
#include "model/base/reckoning.h"
#include "model/chance/explain.h"

typedef enum { UNIT_NUMBER, UNIT_CHANCE, UNIT_SECONDS, UNIT_TICKS, UNIT_COOKIES } Unit;

enum { FIGURE_CURVE_POINTS = 256 };

// A number that comes from no pool: a product of named factors, or a wait.
typedef struct {
    Unit unit;
    double value;
    char meaning[512]; // the mechanism, in a sentence or two
    Label steps_title; // what the steps come to
    Unit steps_unit;
    Reckoning steps;
    // For a wait: the chance that it is over, at even steps from 0 to `span`, in `unit`.
    double span;
    double over_by[FIGURE_CURVE_POINTS];
} Figure;

typedef enum { SUBJECT_POOL, SUBJECT_PRODUCT, SUBJECT_WAIT } SubjectKind;

// What a question comes to in one scenario.
typedef struct {
    SubjectKind kind;
    char title[128]; // what is rolled, "tile 2,2 in one tick"; or the figure's name
    Figure figure;   // unless it is a pool; the rest is for a pool
    Rule rule;
    // For a forecast: the generator's real seed, and one that differs a little, with how
    // ("1 ms later"). Empty otherwise.
    char seed[128];
    char nearby_seed[128];
    const char *nearby;
    const char *whose; // the real seed is, if not the player's as things stand
    // To show the chance over many tries as well: 12 and "an hour". 0 otherwise.
    double tries;
    const char *tries_name;
} Subject;

// Fills a zeroed subject, quickly. It is called again for each scenario, so that the explanation
// follows every toggle and can be compared with a pinned scenario.
typedef void Pose(const void *about, const Scenario *scenario, Subject *subject);

// For a figure that takes longer, such as a simulated one: completes the subject, off the screen's
// thread. Its Pose has given the title, and a kind other than a pool.
typedef void Measure(const void *about, const Scenario *scenario, const Progress *progress,
                     Subject *subject);

typedef struct {
    Pose *pose;
    Measure *measure;             // may be NULL
    Asked asked;                  // of a pool; start from `asked_about(outcome)`
    double about[2 * PLOT_TILES]; // room for a copy of what `pose` is about, up to a plot and more
} Question;

// `about` is a variable of the type that `pose` reads: a tile, a phase, a cast.
#define QUESTION(pose, asked, about) question_of(pose, asked, &(about), sizeof(about))
Question question_of(Pose *pose, Asked asked, const void *about, size_t size);

// A story teaches one mechanism in a few steps. Each step comes to frames: a lead, a picture, and
// a question or what the picture shows. The pane, the command and the web page all show these.
#pragma once

#include "ui/answers/lab/lesson.h"

// Each story has flags for a few of these, and each step moves one.
typedef struct {
    int32_t step; // from 1; 0 is all of them, or the first
    double chance;
    double rival;
    double removal;
    int32_t passes;
    int32_t which;
    int32_t cookies;
    int32_t casts;
    int32_t later;
    int32_t sold;
    int32_t lag;
    int32_t hand;
    int32_t days;
    int32_t waited;
    int32_t run;
} Dials;

enum { CHOICE_COUNT = 3, FRAME_FIGURES = 6 };
// A frame's room in a window of 80 x 24. Its words are written to fit.
enum { FRAME_WIDTH = 76, PICTURE_HEIGHT = 11, LEAD_LINES = 2, MORAL_LINES = 3 };
// And on a phone.
enum { UPRIGHT_FRAME_WIDTH = 56, UPRIGHT_FRAME_HEIGHT = 22 };

typedef struct {
    int step; // from 0
    char lead[320];
    char question[160]; // empty for a step that asks nothing
    Label choices[CHOICE_COUNT];
    int right;
    char moral[512];
    bool is_played; // a dial has been moved, so the question no longer fits the picture
    Label dial;     // what the step's dial is and where it stands; may be empty
    Label own_name; // of the figure that it takes from the player's bakery; empty if none
    Label own_value;
    int figure_count;
    struct {
        const char *key;
        double value;
    } figures[FRAME_FIGURES];
    Canvas picture;
} Frame;

enum { BEAT_ASKING = -1, BEAT_LAST = 1000 };

// Which frame of a step: the question, or a beat of the reveal.
typedef struct {
    int32_t beat;
    int32_t width;
    int32_t height;
} Shot;

// What a step is told from, and into.
typedef struct {
    const Scenario *bakery;
    int64_t now;
    Dials dials;
    bool is_revealed;
    int beat; // from 0 to the step's `beats`
    Area area;
    Frame *frame;
} Stage;

typedef struct {
    const char *title;
    void (*tell)(const Stage *stage);
    const char *dial; // the key of an option; may be NULL
    int beats;        // of its animation
} Scene;

typedef struct {
    Answer answer; // its summary is the story's question, and its input may be a Shot
    const Scene *scenes;
    int scene_count;
    const Path *path;   // the lessons that go further
    const char *upshot; // the answer to its question, in a line
} Story;

// The result: the one frame of a Shot, or else the last frame of each step asked for.
typedef struct {
    Frame *frames;
    int count;
} Telling;

enum { STORY_COUNT = 6 };
extern const Story *const STORIES[STORY_COUNT];
extern const Story POOL_STORY, PASSES_STORY, CHAIN_STORY, SEED_STORY, LUMP_STORY, WAITING_STORY;
// The list of stories.
extern const Answer STORIES_ANSWER;

// "pool", as in `story pool`.
const char *story_key(const Story *story);
Dials story_dials(const Story *story);
// NULL if the step has none.
const Field *story_dial(const Story *story, int step);
// Free its picture.
Frame story_frame(const Request *request, const Dials *dials, int step, Shot shot);

// Every story's question and upshot.
void stories_sum_up(Sheet *sheet, bool is_spaced);

bool story_solve(const Request *request, void *result, Problem *problem);
void story_release(void *result);
void story_sheet(const Reply *reply, Sheet *sheet);
void story_json(const Reply *reply, cJSON *json);
void story_html(const Reply *reply, FILE *out);

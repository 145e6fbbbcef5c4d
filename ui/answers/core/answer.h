// An answer is its options, a pure function of them and the scenario, and the ways to tell that
// result: a sheet, JSON and an explanation. Commands and pages only ask for it.
#pragma once

#include "model/bakery/settings.h"
#include "model/base/progress.h"
#include "ui/answers/core/question.h"
#include "ui/answers/json/json.h"

typedef struct Answer Answer;

// All that a result may depend on. The explorer keeps results by these.
typedef struct {
    const Answer *answer;
    const Scenario *scenario; // NULL for an answer that is not about a bakery
    const void *options;
    Slice input;               // a value that no flag gives: a rule, an earlier save
    BitSet options_given;      // ask request_gave
    SettingSet settings_given; // by a flag or a key, over what was opened
    bool has_save;             // a command was given a save or a scenario file
    int64_t now;               // ms since 1970
    bool is_timeless;          // the scenario was not brought up to `now`; see request_start_time

    // These change no result. `show` takes what there is so far; either may be NULL.
    const Progress *progress;
    void (*show)(const Progress *progress, const void *so_far);
} Request;

typedef enum { REPLY_WORKING, REPLY_DONE, REPLY_REFUSED } ReplyState;

typedef struct {
    Request request;
    ReplyState state;
    void *result;    // while working, what there is so far or NULL
    Problem refusal; // a sentence for the player
    double fraction; // of the work, and the time that this much took
    double seconds;
} Reply;

// When a command brings its save up to the present. JSON does so only for a given time, so that a
// program gets the same answer whenever it asks.
typedef enum { UPDATE_UNLESS_JSON, UPDATE_ALWAYS, UPDATE_NEVER } Updating;

typedef struct {
    const char *key;
    const char *value;
} OptionValue;

struct Answer {
    const char *name; // "lump plan"
    const char *summary;
    FieldTable options; // every member of its options struct that `solve` reads
    size_t options_size;
    const void *blank; // the options before their defaults; NULL for zeroes
    // The command line gives these options to a program that asks for JSON, unless it gives its
    // own. Each is a key and a value, and a NULL key ends them.
    const OptionValue *json_defaults;
    size_t result_size;
    bool is_slow;       // it can take longer than a frame
    bool follows_clock; // its result changes with `now`
    Updating updating;

    // Fills a zeroed result. A cancelled one is only released. NULL if there is nothing to keep.
    bool (*solve)(const Request *request, void *result, Problem *problem);
    // For a result that points to memory. `deepen` gives a copy of one its own; see `show`.
    void (*release)(void *result);
    void (*deepen)(void *copy);

    void (*sheet)(const Reply *reply, Sheet *sheet);
    void (*json)(const Reply *reply, cJSON *object);
    // For an array too long to hold, which ends the object: adds one part, and says if more follow.
    const char *rows_key;
    bool (*json_rows)(const Reply *reply, int part, cJSON *rows);
    void (*html)(const Reply *reply, FILE *out); // a whole page; NULL if there is none
    // The flag of a form of its own that the options ask for, or NULL; and how to print that form.
    const char *(*own_form)(const void *options);
    void (*print)(const Reply *reply, Charset charset, FILE *out);
    // The figure that --explain takes apart. NULL if there is none.
    bool (*ask)(const Request *request, Question *question, Problem *problem);
};

#define ANSWER_OPTIONS(Record, rows) .options = FIELD_TABLE(rows), .options_size = sizeof(Record)

// Free them.
NEVER_NULL void *answer_default_options(const Answer *answer);
// Works the request out on this thread. What it points to must outlive the reply.
Reply reply_to(const Request *request);
void reply_free(Reply *reply);
// The result if the work is done; else NULL.
const void *reply_result(const Reply *reply);

// Whether the player gave this option, or else this setting.
bool request_gave(const Request *request, const char *key);
// When moves would start, for playthrough_start: the clock, or the time of saving if that is later;
// 0 for a timeless request.
int64_t request_start_time(const Request *request);
// From `solve`: shares a result so far with whoever is waiting. `request` is a Request.
void request_show(void *request, const void *so_far);

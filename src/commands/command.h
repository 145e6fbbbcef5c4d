// A command turns a scenario and its own flags into an answer, as JSON and as a sheet.
#pragma once

#include "model/base/progress.h"
#include "ui/answers/explain/question.h"
#include "ui/answers/json/json.h"

typedef struct Command Command;

typedef struct {
    const Command *command;
    const Scenario *scenario;
    const void *options;   // the command's own flags, in its own struct
    const char *operand;   // if the command takes one
    BitSet settings_given; // ask request_gave
    BitSet flags_given;
    bool has_save;            // a save or a scenario file was read
    bool wants_json;          // only the JSON will be printed; otherwise only the sheet
    int64_t now;              // ms since 1970
    const Progress *progress; // shown on a terminal if the work takes a while
} Request;

// For an answer too long to hold: rows that are made and printed a part at a time, after the rest.
typedef struct {
    const char *key; // of the array in the JSON
    // Adds some rows to `rows` if JSON is wanted, or else columns and rows to the empty `table`
    // (give the columns a `least_width` so that the parts line up). False after the last part.
    bool (*next)(const Request *request, void *state, cJSON *rows, Table *table);
    void *state; // from allocate(); freed for you
} RowStream;

typedef struct {
    cJSON *json; // an empty object to fill
    Sheet sheet;
    RowStream stream;
} Answer;

struct Command {
    char name[32]; // "lump plan"
    const char *summary;
    const char *operand; // "FILE" if it takes one
    FieldTable flags;    // of its options struct; they come before a setting of the same key
    size_t options_size;
    const char *required; // the key of a flag that must be given
    // False is bad input: the problem is printed, nothing else is, and the status is 1.
    bool (*run)(const Request *request, Answer *answer, Problem *problem);
    // Gives --explain its question, as a pane's `ask` does. NULL if there is nothing to explain.
    bool (*ask)(const Request *request, Question *question, Problem *problem);
    const void *data; // for a `run` that several commands share
};

enum { MAX_COMMANDS = 48 };

typedef struct {
    int count;
    Command rows[MAX_COMMANDS];
} CommandList;

void commands_add(CommandList *list, Command command);
void commands_add_all(CommandList *list, const Command *commands, int count, size_t options_size);
// Every command, in the order that help lists them.
void commands_list(CommandList *list);
// Whether this flag or setting was on the command line.
bool request_gave(const Request *request, const char *key);

// Answers --explain. `outcome` names what to explain; "" leaves that to the command.
bool explain_request(const Request *request, const char *outcome, Answer *answer, Problem *problem);

void show_commands(CommandList *list);
void garden_commands(CommandList *list);
void golden_commands(CommandList *list);
void fate_commands(CommandList *list);
void lump_commands(CommandList *list);
void lab_commands(CommandList *list);

// What the arguments ask for.
#pragma once

#include "model/bakery/save.h"
#include "src/commands/command.h"
#include "ui/answers/core/paths.h"

typedef enum { STATUS_DONE = 0, STATUS_BAD_INPUT = 1, STATUS_BAD_USAGE = 2 } Status;

typedef enum {
    MANUAL_NONE,
    MANUAL_MAN,
    MANUAL_BASH,
    MANUAL_ZSH,
    MANUAL_FISH,
    MANUAL_KEYS,
    MANUAL_PAGES
} ManualKind;

// The flags that are neither settings nor one command's own.
typedef struct {
    char save[PATH_SIZE];
    char scenario[PATH_SIZE];
    char plot_file[PATH_SIZE];
    bool steam;
    bool json;
    bool csv;
    bool html;
    bool explain;
    char outcome[128];
    Digits digits;
    char open[4 * FIELD_TEXT_MAX];
    bool fresh;
    bool ascii;
    bool no_mouse;
    bool no_tour;
    int64_t now;
    ManualKind generate;
    bool help;
    bool help_all;
    bool version;
} ProgramOptions;

// Their switches take no value.
extern const FieldTable PROGRAM_FLAGS;

enum { MAX_FLAGS = 64 }; // of one command, so that a BitSet can say which were given

typedef struct {
    CommandList commands;
    const Command *command; // NULL for the explorer
    char group[32];         // the first word of some commands, if no more was given
    const char *operand;
    ProgramOptions program;
    bool gave_digits;
    // The text given for each setting and each of the command's flags, or NULL.
    const char *settings[SETTINGS_MAX];
    const char *flags[MAX_FLAGS];
} Invocation;

// `invocation` starts zeroed, and keeps pointers into the arguments.
Status invocation_parse(Invocation *invocation, int count, const char *const *arguments,
                        Problem *problem);
// Applies the command's own flags to its options, and says which there were.
bool invocation_options(const Invocation *invocation, void *options, BitSet *given,
                        Problem *problem);
// Reads --scenario, then --save or --steam, over `save->scenario`. `path` gets the file to watch.
bool invocation_load(const Invocation *invocation, Save *save, char path[PATH_SIZE],
                     Problem *problem);
// Applies --plot-file and the settings on the command line, and says which there were.
bool invocation_settings(const Invocation *invocation, Scenario *scenario, SettingSet *given,
                         Problem *problem);
bool invocation_gives(const Invocation *invocation, const char *setting);
bool invocation_has_file(const Invocation *invocation);
// --now, or the clock.
int64_t invocation_now(const Invocation *invocation);
// ASCII with --ascii or outside a UTF-8 locale.
Charset invocation_charset(const Invocation *invocation);

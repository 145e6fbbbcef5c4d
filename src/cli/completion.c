// Shell completion. Each shell's script only hands the words typed so far to the program, which
// knows the commands, their flags and each flag's values.
#include <string.h>

#include "model/bakery/settings.h"
#include "src/cli/usage.h"

// With no candidate, each falls back on file names.
static const char BASH_SCRIPT[] = "_cookiescope() {\n"
                                  "    local IFS=$'\\n'\n"
                                  "    COMPREPLY=($(\"${1/#\\~/$HOME}\" " COMPLETE_FLAG
                                  " \"${COMP_WORDS[@]:1:COMP_CWORD}\" 2>/dev/null))\n"
                                  "}\n"
                                  "complete -o default -F _cookiescope cookiescope\n";

static const char ZSH_SCRIPT[] =
    "#compdef cookiescope\n"
    "local -a found\n"
    "found=(${(f)\"$(${~words[1]} " COMPLETE_FLAG " \"${(@)words[2,CURRENT]}\" 2>/dev/null)\"})\n"
    "compadd -a found || _files\n";

static const char FISH_SCRIPT[] =
    "function __cookiescope_candidates\n"
    "    set -l typed (commandline -opc)\n"
    "    set -l current (commandline -ct)\n"
    "    $typed[1] " COMPLETE_FLAG " $typed[2..] \"$current\" 2>/dev/null\n"
    "end\n"
    "complete -c cookiescope -f -n '__cookiescope_candidates | string length -q' "
    "-a '(__cookiescope_candidates)'\n";

void completion_print(const Invocation *invocation, FILE *out) {
    const ManualKind kind = invocation->program.generate;
    fputs(kind == MANUAL_BASH ? BASH_SCRIPT : kind == MANUAL_ZSH ? ZSH_SCRIPT : FISH_SCRIPT, out);
}

typedef struct {
    CommandList commands;
    Label named;            // the words so far that are no flags or values: "lump streak"
    const Command *command; // that they name, or NULL
    const char *current;    // the word being typed
    size_t kept;            // bytes at its start that are settled: "--seeds=thumbcorn,"
    FILE *out;
} Completer;

static void offer(const Completer *completer, const char *lead, const char *word) {
    const Label candidate = label_of("%s%s", lead, word);
    const char *typed = completer->current + completer->kept;
    if (strncmp(candidate.text, typed, strlen(typed)) == 0) {
        fprintf(completer->out, "%.*s%s\n", (int)completer->kept, completer->current,
                candidate.text);
    }
}

enum { FLAG_TABLES = 3 };

// The command's own flags come first, as they do when the line is read.
static FieldTable flags_at(const Completer *completer, int index) {
    const Command *command = completer->command;
    const FieldTable tables[FLAG_TABLES] = {
        command ? command->answer->options : (FieldTable){NULL, 0}, SETTINGS, PROGRAM_FLAGS};
    return tables[index];
}

static bool takes_no_value(const char *flag) {
    const Field *field = fields_find(PROGRAM_FLAGS, flag + strspn(flag, "-"));
    return strchr(flag, '=') || (field && field->type == FIELD_SWITCH);
}

static void offer_flags(const Completer *completer) {
    for (int table = 0; table < FLAG_TABLES; table++) {
        const FieldTable flags = flags_at(completer, table);
        for (int i = 0; i < flags.count; i++) {
            offer(completer, "--", flags.rows[i].key);
        }
    }
}

static void offer_values(Completer *completer, const char *flag) {
    const Label key = slice_label(slice_part(slice_of(flag + strspn(flag, "-")), '=', 0));
    const Field *field = NULL;
    for (int table = 0; !field && table < FLAG_TABLES; table++) {
        field = fields_find(flags_at(completer, table), key.text);
    }
    const char *comma = strrchr(completer->current, ',');
    if (comma) {
        completer->kept = (size_t)(comma + 1 - completer->current);
    }
    if (field && field->type == FIELD_SWITCH) {
        offer(completer, "", "on");
        offer(completer, "", "off");
    }
    for (int i = 0; field && field->words && i < field->words->count; i++) {
        offer(completer, "", vocabulary_key(field->words, i));
    }
}

// Returns whether any word can follow those so far. Commands of one group stand together.
static bool offer_command_words(const Completer *completer) {
    const Label lead = label_of("%s%s", completer->named.text, completer->named.text[0] ? " " : "");
    Label latest = {""};
    for (int i = 0; i < completer->commands.count; i++) {
        const char *name = completer->commands.rows[i].answer->name;
        if (!slice_starts_with(slice_of(name), lead.text)) {
            continue;
        }
        const Label word = slice_label(slice_part(slice_of(name + strlen(lead.text)), ' ', 0));
        if (strcmp(word.text, latest.text) != 0) {
            offer(completer, "", word.text);
        }
        latest = word;
    }
    return latest.text[0];
}

static void note_word(Completer *completer, const char *word) {
    TEXT_APPEND(completer->named.text, "%s%s", completer->named.text[0] ? " " : "", word);
    for (int i = 0; i < completer->commands.count; i++) {
        if (strcmp(completer->commands.rows[i].answer->name, completer->named.text) == 0) {
            completer->command = &completer->commands.rows[i];
        }
    }
}

// Returns the flag that still waits for its value, or NULL. Bash makes a word of each "=".
static const char *read_typed_words(Completer *completer, int count, const char *const *words) {
    const char *waiting = NULL;
    for (int i = 0; i < count; i++) {
        if (words[i][0] == '-' && words[i][1]) {
            waiting = takes_no_value(words[i]) ? NULL : words[i];
        } else if (!waiting) {
            note_word(completer, words[i]);
        } else if (strcmp(words[i], "=") != 0) {
            waiting = NULL;
        }
    }
    return waiting;
}

void completion_answer(int count, const char *const *words, FILE *out) {
    const char *current = count > 0 ? words[count - 1] : "";
    Completer completer = {.current = strcmp(current, "=") == 0 ? "" : current, .out = out};
    commands_list(&completer.commands);
    const char *waiting = read_typed_words(&completer, count - 1, words);
    if (current[0] == '-' && strchr(current, '=')) {
        completer.kept = strcspn(current, "=") + 1;
        offer_values(&completer, current);
    } else if (current[0] == '-') {
        offer_flags(&completer);
    } else if (waiting) {
        offer_values(&completer, waiting);
    } else {
        const bool goes_on = offer_command_words(&completer);
        if (!goes_on && completer.command && !completer.command->operand) {
            offer_flags(&completer);
        }
    }
}

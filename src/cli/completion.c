// Shell completion. Each shell gets the same facts: commands, their flags, and each flag's values.
#include <string.h>

#include "model/bakery/settings.h"
#include "src/cli/usage.h"

// How a shell spells the three kinds of line. Each format takes two words.
typedef struct {
    const char *opening;
    const char *flags_of;  // a command, and its flags
    const char *words_of;  // the words so far, and those that may follow
    const char *between;   // takes the flags that every command has
    const char *values_of; // a flag, and its values
    const char *closing;
} Dialect;

enum { LIST_SIZE = 2048 };

#define SH_CASES                                                                                   \
    "        '%s'*) flags='%s' ;;\n", "        '%s') next='%s' ;;\n",                              \
        "    esac\n    flags=\"$flags %s\"\n    case $previous in\n",                              \
        "        --%s) values='%s' ;;\n"

static const Dialect BASH = {
    "_cookiescope() {\n"
    "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]}\n"
    "    local flags= next= values=\n"
    "    case ${COMP_WORDS[*]:1:COMP_CWORD-1} in\n",
    SH_CASES,
    "    esac\n"
    "    [[ $current == -* ]] && next=$flags\n"
    "    COMPREPLY=($(compgen -W \"${values:-$next}\" -- \"$current\"))\n"
    "}\ncomplete -o default -F _cookiescope cookiescope\n",
};

static const Dialect ZSH = {
    "#compdef cookiescope\n"
    "    local previous=${words[CURRENT-1]} flags= next= values=\n"
    "    case \"${words[2,CURRENT-1]}\" in\n",
    SH_CASES,
    "    esac\n"
    "    [[ $PREFIX == -* ]] && next=$flags\n"
    "    compadd -- ${=${values:-$next}} || _files\n",
};

static const Dialect FISH = {
    "function __cookiescope_words\n    string join ' ' -- (commandline -opc)[2..]\nend\n",
    "complete -c cookiescope -n 'string match -q -- \"%s*\" (__cookiescope_words)' -a '%s'\n",
    "complete -c cookiescope -n 'test \"$(__cookiescope_words)\" = \"%s\"' -a '%s'\n",
    "for flag in %s\n    complete -c cookiescope -l (string sub -s 3 -- $flag)\nend\n",
    "complete -c cookiescope -l %s -x -a '%s'\n",
    "",
};

static void append_flags(char list[LIST_SIZE], FieldTable fields) {
    for (int i = 0; i < fields.count; i++) {
        text_append(list, LIST_SIZE, "%s--%s", list[0] ? " " : "", fields.rows[i].key);
    }
}

// The words that can follow `group`; with "", the first words.
static void print_next_words(const Dialect *shell, const CommandList *commands, const char *group,
                             FILE *out) {
    char list[LIST_SIZE] = "";
    Label latest = {""};
    for (const Command *command = commands->rows; command < commands->rows + commands->count;
         command++) {
        const Slice name = slice_of(command->answer->name);
        const Label word = slice_label(slice_part(name, ' ', group[0] ? 1 : 0));
        if (word.text[0] && strcmp(word.text, latest.text) != 0 &&
            (!group[0] || slice_equals(slice_part(name, ' ', 0), group))) {
            TEXT_APPEND(list, "%s%s", list[0] ? " " : "", word.text);
            latest = word;
        }
    }
    if (list[0]) {
        fprintf(out, shell->words_of, group, list);
    }
}

static void print_commands(const Dialect *shell, const CommandList *commands, FILE *out) {
    Label latest = {""};
    print_next_words(shell, commands, "", out);
    for (const Command *command = commands->rows; command < commands->rows + commands->count;
         command++) {
        const Label group = slice_label(slice_part(slice_of(command->answer->name), ' ', 0));
        if (strcmp(group.text, latest.text) != 0) {
            print_next_words(shell, commands, group.text, out);
        }
        latest = group;
        char flags[LIST_SIZE] = "";
        append_flags(flags, command->answer->options);
        if (flags[0]) {
            fprintf(out, shell->flags_of, command->answer->name, flags);
        }
    }
}

static void print_values(const Dialect *shell, FieldTable fields, FILE *out) {
    for (const Field *field = fields.rows; field && field < fields.rows + fields.count; field++) {
        char values[LIST_SIZE] = "";
        TEXT_SET(values, "%s",
                 field->type == FIELD_SWITCH && fields.rows != PROGRAM_FLAGS.rows ? "on off" : "");
        for (int i = 0; field->words && i < field->words->count; i++) {
            TEXT_APPEND(values, "%s%s", i ? " " : "", vocabulary_key(field->words, i));
        }
        if (values[0]) {
            fprintf(out, shell->values_of, field->key, values);
        }
    }
}

void completion_print(const Invocation *invocation, FILE *out) {
    const ManualKind kind = invocation->program.generate;
    const Dialect *shell = kind == MANUAL_BASH ? &BASH : kind == MANUAL_ZSH ? &ZSH : &FISH;
    char common[LIST_SIZE] = "";
    append_flags(common, PROGRAM_FLAGS);
    append_flags(common, SETTINGS);
    fputs(shell->opening, out);
    print_commands(shell, &invocation->commands, out);
    fprintf(out, shell->between, common);
    print_values(shell, PROGRAM_FLAGS, out);
    print_values(shell, SETTINGS, out);
    for (int i = 0; i < invocation->commands.count; i++) {
        print_values(shell, invocation->commands.rows[i].answer->options, out);
    }
    fputs(shell->closing, out);
}

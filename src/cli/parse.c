// Sorts the arguments into a command and flags. A miss suggests the nearest thing that exists.
#include <string.h>
#include <strings.h>

#include "model/bakery/settings.h"
#include "src/cli/invocation.h"
#include "src/files/files.h"

enum { MAX_WORDS = 4 };

typedef struct {
    Label key;
    const char *value; // NULL if there is none
} Flag;

typedef struct {
    const char *const *arguments;
    int count;
    int next;
} Scanner;

static bool is_flag(const char *argument) {
    return argument[0] == '-' && argument[1] != '\0';
}

static Flag take_flag(Scanner *scanner) {
    const char *argument = scanner->arguments[scanner->next];
    scanner->next++;
    if (strcmp(argument, "-h") == 0) {
        argument = "--help";
    }
    const char *name = argument + (argument[1] == '-' ? 2 : 0);
    const char *equals = strchr(name, '=');
    Flag flag = {slice_label(slice_part(slice_of(name), '=', 0)), equals ? equals + 1 : NULL};
    const Field *program = fields_find(PROGRAM_FLAGS, flag.key.text);
    const char *following =
        scanner->next < scanner->count ? scanner->arguments[scanner->next] : NULL;
    if (!flag.value && program && program->type == FIELD_SWITCH) {
        flag.value = "on";
    } else if (!flag.value && following && strncmp(following, "--", 2) != 0) {
        flag.value = following;
        scanner->next++;
    }
    return flag;
}

static bool is_in_group(const Command *command, const char *group) {
    return strncasecmp(command->answer->name, group, strlen(group)) == 0 &&
           command->answer->name[strlen(group)] == ' ';
}

static Status refuse_command(const Invocation *invocation, const char *typed, Problem *problem) {
    Suggestion suggestion = {.typed = slice_of(typed)};
    char allowed[768] = "";
    for (int i = 0; i < invocation->commands.count; i++) {
        const Command *command = &invocation->commands.rows[i];
        if (!invocation->group[0] || is_in_group(command, invocation->group)) {
            suggestion_offer(&suggestion, command->answer->name);
            TEXT_APPEND(allowed, "%s%s", allowed[0] ? ", " : "", command->answer->name);
        }
    }
    if (strcasecmp(typed, invocation->group) == 0) {
        problem_set(problem, "'%s' needs a second word: %s", typed, allowed);
    } else {
        problem_set(problem, "there is no command '%s'; did you mean '%s'? Commands: %s", typed,
                    suggestion.nearest ? suggestion.nearest : "", allowed);
    }
    return STATUS_BAD_USAGE;
}

// Returns how many of the words name the command, or 0.
static int find_command(Invocation *invocation, const char *const *words, int count) {
    const Label two_words = label_of("%s %s", words[0], count > 1 ? words[1] : "");
    int used = 0;
    for (int i = 0; i < invocation->commands.count; i++) {
        const Command *command = &invocation->commands.rows[i];
        const int length = strcasecmp(command->answer->name, two_words.text) == 0 ? 2
                           : strcasecmp(command->answer->name, words[0]) == 0     ? 1
                                                                                  : 0;
        if (length > used) {
            invocation->command = command;
            used = length;
        }
        if (is_in_group(command, words[0])) {
            TEXT_SET(invocation->group, "%s", words[0]);
        }
    }
    return used;
}

static Status read_words(Invocation *invocation, const char *const *words, int count,
                         Problem *problem) {
    int used = count > 0 ? find_command(invocation, words, count) : 0;
    const bool is_group = invocation->group[0];
    if (count == 1 && used == 0 && !is_group &&
        (file_exists(words[0]) || strpbrk(words[0], "./") || strcmp(words[0], "-") == 0)) {
        TEXT_SET(invocation->program.save, "%s", words[used]);
        used++;
    } else if (count > 0 && (used == 0 || (is_group && used == 1 && count > 1))) {
        const bool wants_help = is_group && count == 1 && invocation->program.help;
        const Label typed =
            count > 1 ? label_of("%s %s", words[0], words[1]) : label_of("%s", words[0]);
        return wants_help ? STATUS_DONE : refuse_command(invocation, typed.text, problem);
    }
    if (invocation->command && invocation->command->operand && used < count) {
        invocation->operand = words[used];
        used++;
    }
    if (used < count) {
        problem_set(problem, "'%s' is not expected here; a save is given as --save FILE",
                    slice_label(slice_of(words[used])).text);
        return STATUS_BAD_USAGE;
    }
    return STATUS_DONE;
}

static Status refuse_flag(const Invocation *invocation, const char *key, Problem *problem) {
    const Command *command = invocation->command;
    const FieldTable tables[] = {command ? command->answer->options : (FieldTable){NULL, 0},
                                 PROGRAM_FLAGS, SETTINGS};
    Suggestion suggestion = {.typed = slice_of(key)};
    char allowed[600] = "";
    for (int table = 0; table < COUNT_OF(tables); table++) {
        for (int i = 0; i < tables[table].count; i++) {
            suggestion_offer(&suggestion, tables[table].rows[i].key);
            if (tables[table].rows != SETTINGS.rows) {
                TEXT_APPEND(allowed, " --%s", tables[table].rows[i].key);
            }
        }
    }
    problem_set(problem,
                "there is no flag %s%s%s%s; did you mean --%s? Allowed:%s, and the settings that "
                "--help-all lists",
                key[0] == '-' ? "" : "--", key, command ? " for " : "",
                command ? command->answer->name : "", suggestion.nearest ? suggestion.nearest : "",
                allowed);
    return STATUS_BAD_USAGE;
}

static Status read_flag(Invocation *invocation, Flag flag, Problem *problem) {
    const FieldTable own =
        invocation->command ? invocation->command->answer->options : (FieldTable){NULL, 0};
    const Field *as_own = fields_find(own, flag.key.text);
    const Field *as_setting = fields_find(SETTINGS, flag.key.text);
    const Field *field = as_own       ? as_own
                         : as_setting ? as_setting
                                      : fields_find(PROGRAM_FLAGS, flag.key.text);
    if (!field) {
        return refuse_flag(invocation, flag.key.text, problem);
    }
    if (!flag.value && field->type == FIELD_SWITCH) {
        flag.value = "on";
    }
    if (!flag.value || (field->type == FIELD_PATH && !flag.value[0])) {
        problem_set(problem, "--%s needs a value: --%s %s", field->key, field->key,
                    field_placeholder(field));
        return STATUS_BAD_USAGE;
    }
    if (as_own) {
        invocation->flags[as_own - own.rows] = flag.value;
    } else if (as_setting) {
        invocation->settings[as_setting - SETTINGS.rows] = flag.value;
    } else if (!field_parse(field, &invocation->program, flag.value, problem)) {
        problem_locate(problem, "--%s", field->key);
        return STATUS_BAD_INPUT;
    }
    invocation->gave_digits = invocation->gave_digits || strcmp(field->key, "digits") == 0;
    return STATUS_DONE;
}

static const char *usage_fault(const Invocation *invocation) {
    const ProgramOptions *program = &invocation->program;
    const bool explains = program->explain || program->outcome[0];
    if (program->json && program->csv) {
        return "give --json or --csv, not both";
    }
    if (program->steam && program->save[0]) {
        return "give --save or --steam, not both";
    }
    if (!invocation->command && (program->json || program->csv || explains)) {
        return "--json, --csv and --explain go with a command; --help lists them";
    }
    if (invocation->command && program->open[0]) {
        return "--open starts the explorer, so it goes with no command";
    }
    if (program->html && (!invocation->command || !invocation->command->answer->html)) {
        return "--html goes with a story: cookiescope story NAME --html";
    }
    if (program->html && (program->json || program->csv)) {
        return "give one of --html, --json and --csv";
    }
    if (explains && !invocation->command->answer->ask) {
        return "--explain goes with the odds commands, and others whose --help names it";
    }
    return NULL;
}

static Status check_usage(const Invocation *invocation, Problem *problem) {
    const Command *command = invocation->command;
    const char *fault = usage_fault(invocation);
    const Field *required = command && command->required
                                ? fields_find(command->answer->options, command->required)
                                : NULL;
    if (fault) {
        problem_set(problem, "%s", fault);
    } else if (command && command->operand && !invocation->operand) {
        problem_set(problem, "'%s' needs a %s after it", command->answer->name, command->operand);
    } else if (required && !invocation->flags[required - command->answer->options.rows]) {
        problem_set(problem, "'%s' needs --%s %s: %s", command->answer->name, required->key,
                    field_placeholder(required), required->help);
    } else {
        return STATUS_DONE;
    }
    return STATUS_BAD_USAGE;
}

// Two rounds, because which flags exist depends on the command, which may come after them.
Status invocation_parse(Invocation *invocation, int count, const char *const *arguments,
                        Problem *problem) {
    commands_list(&invocation->commands);
    const char *words[MAX_WORDS] = {""};
    int word_count = 0;
    const char *after_value = NULL; // the first word that follows a flag, as in --bank 1.2 million
    for (Scanner scanner = {arguments, count, 0}; scanner.next < count;) {
        if (is_flag(arguments[scanner.next])) {
            invocation->program.help |= strcmp(take_flag(&scanner).key.text, "help") == 0;
        } else if (word_count == 0 && strcmp(arguments[scanner.next], "help") == 0) {
            scanner.next++;
            invocation->program.help = true;
        } else {
            if (!after_value && scanner.next > 1 && is_flag(arguments[scanner.next - 2])) {
                after_value = arguments[scanner.next];
            }
            words[min_int(word_count, MAX_WORDS - 1)] = arguments[scanner.next];
            scanner.next++;
            word_count = min_int(word_count + 1, MAX_WORDS);
        }
    }
    Status status = read_words(invocation, words, word_count, problem);
    if (status != STATUS_DONE && after_value) {
        TEXT_APPEND(problem->message,
                    ". If '%s' is part of the value before it, put both in quotes",
                    slice_label(slice_of(after_value)).text);
    }
    for (Scanner scanner = {arguments, count, 0}; scanner.next < count && status == STATUS_DONE;) {
        if (is_flag(arguments[scanner.next])) {
            status = read_flag(invocation, take_flag(&scanner), problem);
        } else {
            scanner.next++;
        }
    }
    const bool only_tells =
        invocation->program.help || invocation->program.help_all || invocation->program.version;
    return status != STATUS_DONE || only_tells ? status : check_usage(invocation, problem);
}

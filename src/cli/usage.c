#include "src/cli/usage.h"

#include <string.h>

#include "model/bakery/settings.h"
#include "model/base/js_number.h"

enum { NAME_COLUMNS = 21, LINE_COLUMNS = 80 };

Label usage_flag(const Field *field) {
    const bool is_bare =
        field->type == FIELD_SWITCH && field == fields_find(PROGRAM_FLAGS, field->key);
    return label_of("--%s%s%s", field->key, is_bare ? "" : " ",
                    is_bare ? "" : field_placeholder(field));
}

void usage_flag_help(const Field *field, bool with_default, char *out, size_t size) {
    enum { MOST_CHOICES = 8 };
    text_set(out, size, "%s", field->help);
    const int choices = field->words ? field->words->count : 0;
    for (int i = 0; i < choices && i < (choices > MOST_CHOICES ? 3 : choices); i++) {
        text_append(out, size, "%s%s", i ? ", " : ": ", vocabulary_key(field->words, i));
    }
    text_append(out, size, "%s", choices > MOST_CHOICES ? ", ..." : "");
    const bool is_number = field->type == FIELD_WHOLE || field->type == FIELD_NUMBER;
    if (with_default && is_number && field->high < TIME_MAX) {
        text_append(out, size, "; %s to %s", js_number(field->low).text,
                    js_number(field->high).text);
    }
    if (with_default && field->fallback && field->fallback[0]) {
        text_append(out, size, " (default: %s)", field->fallback);
    }
}

static void print_entry(const char *name, const char *help, FILE *out) {
    int x = fprintf(out, "  %s", name);
    Slice rest = slice_of(help);
    bool is_first = true;
    for (Slice word; slice_take_part(&rest, ' ', &word); is_first = false) {
        if (is_first ? x >= NAME_COLUMNS - 1 : x + (int)word.length >= LINE_COLUMNS) {
            x = 0;
            putc('\n', out);
        }
        x +=
            fprintf(out, "%*s%.*s", max_int(1, NAME_COLUMNS - x), "", (int)word.length, word.start);
    }
    putc('\n', out);
}

static void print_flag(const Field *field, bool with_default, FILE *out) {
    char help[1024];
    usage_flag_help(field, with_default, help, sizeof help);
    print_entry(usage_flag(field).text, help, out);
}

static void print_command_entry(const Command *command, FILE *out) {
    const Label name =
        label_of("%s %s", command->answer->name, command->operand ? command->operand : "");
    print_entry(name.text, command->answer->summary, out);
}

static void print_flags(const char *title, FieldTable fields, bool with_defaults, FILE *out) {
    fprintf(out, "\n%s\n", title);
    for (int i = 0; i < fields.count; i++) {
        print_flag(&fields.rows[i], with_defaults, out);
    }
}

static void print_commands(const CommandList *commands, const char *group, FILE *out) {
    fputs("\nCommands (each has its own --help):\n", out);
    for (const Command *command = commands->rows; command < commands->rows + commands->count;
         command++) {
        if (strncmp(command->answer->name, group, strlen(group)) == 0) {
            print_command_entry(command, out);
        }
    }
}

static void print_command(const Command *command, FILE *out) {
    fprintf(out, "Usage: cookiescope %s %s%s[FLAGS]\n%s.\n", command->answer->name,
            command->operand ? command->operand : "", command->operand ? " " : "",
            command->answer->summary);
    if (command->answer->options.count > 0) {
        print_flags("Its own flags:", command->answer->options, true, out);
    }
    fprintf(out,
            "\nIt also takes --save FILE, --json, --csv, %sand every setting as a flag;\n"
            "cookiescope --help-all lists those.\n",
            command->answer->ask ? "--explain " : "");
}

static void print_everything(const CommandList *commands, FILE *out) {
    print_commands(commands, "", out);
    print_flags("Flags:", PROGRAM_FLAGS, false, out);
    print_flags("Settings (they override the save; without one, a demo bakery fills the rest):",
                SETTINGS, false, out);
    fputs("\nA list is comma-separated, or none. Names may be written as the game prints them.\n"
          "Exit status: 0 done, 1 bad input, 2 bad usage.\n",
          out);
}

// The stories and the lessons are many, and `story` and `lab` list them.
static bool is_listed_elsewhere(const Command *command) {
    const Slice group = slice_part(slice_of(command->answer->name), ' ', 0);
    return command->answer->name[group.length] &&
           (slice_equals(group, "story") || slice_equals(group, "lab"));
}

// It fits two screens of 24 lines.
static void print_the_usual(const CommandList *commands, FILE *out) {
    static const char *const flags[] = {"save", "json", "csv", "explain", "open", "help-all"};
    fputs("\nCommands (each has its own --help):\n", out);
    for (const Command *command = commands->rows; command < commands->rows + commands->count;
         command++) {
        if (!is_listed_elsewhere(command)) {
            print_command_entry(command, out);
        }
    }
    fputs("\nThe usual flags:\n", out);
    for (int i = 0; i < COUNT_OF(flags); i++) {
        print_flag(fields_find(PROGRAM_FLAGS, flags[i]), false, out);
    }
    fputs("\nEach setting is a flag too: --soil clay --phase angered --auras reality-bending\n",
          out);
}

void usage_print(const Invocation *invocation, FILE *out) {
    if (invocation->command) {
        print_command(invocation->command, out);
        return;
    }
    fputs("cookiescope: " PROGRAM_SUMMARY "\n\n"
          "Usage: cookiescope [SAVE] [FLAGS]    the explorer; paste a save into it, ? lists keys\n"
          "       cookiescope COMMAND [FLAGS]   print one answer\n",
          out);
    if (invocation->group[0]) {
        print_commands(&invocation->commands, invocation->group, out);
    } else if (invocation->program.help_all) {
        print_everything(&invocation->commands, out);
    } else {
        print_the_usual(&invocation->commands, out);
    }
}

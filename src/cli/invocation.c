// The program's own flags, and what follows from them.
#include "src/cli/invocation.h"

#include <langinfo.h>
#include <string.h>
#include <time.h>

#include "model/bakery/settings.h"
#include "src/files/files.h"

static const Name MANUAL_NAMES[] = {{"none", "none"},  {"man", "man"},   {"bash", "bash"},
                                    {"zsh", "zsh"},    {"fish", "fish"}, {"keys", "keys"},
                                    {"pages", "pages"}};
static const Vocabulary MANUAL_WORDS = VOCABULARY(MANUAL_NAMES);

#define FLAG(key, type, member) FIELD(key, type, ProgramOptions, member)

static const Field ROWS[] = {
    {FLAG("save", FIELD_PATH, save), .help = "Read a game save; - is standard input"},
    {FLAG("steam", FIELD_SWITCH, steam), .help = "Read the save that Steam keeps"},
    {FLAG("scenario", FIELD_PATH, scenario),
     .help = "Read a scenario written by the explorer or by show --json"},
    {FLAG("plot-file", FIELD_PATH, plot_file),
     .help = "Read the garden's plot from a file with a row on each line"},
    {FLAG("json", FIELD_SWITCH, json), .help = "Print JSON"},
    {FLAG("csv", FIELD_SWITCH, csv), .help = "Print the tables as CSV"},
    {FLAG("html", FIELD_SWITCH, html), .help = "With a story: print it as one web page"},
    {FLAG("explain", FIELD_SWITCH, explain),
     .help = "With an odds command: show how the number comes about"},
    {FLAG("outcome", FIELD_TEXT, outcome),
     .help = "Which outcome to explain; also 'anything' or 'nothing'"},
    {FLAG("digits", FIELD_CHOICE, digits), .words = &DIGITS_WORDS, .help = "How chances are shown"},
    {FLAG("open", FIELD_TEXT, open),
     .help = "Start on PANE/PAGE: fate, lab/pool, 'lab/tries?tries=20'"},
    {FLAG("fresh", FIELD_SWITCH, fresh),
     .help = "Neither recall the last run nor remember this one"},
    {FLAG("ascii", FIELD_SWITCH, ascii), .help = "Draw with ASCII only"},
    {FLAG("no-mouse", FIELD_SWITCH, no_mouse),
     .help = "Leave the mouse to the terminal, for selecting text"},
    {FLAG("no-tour", FIELD_SWITCH, no_tour),
     .help = "Does nothing: the Overview page has taken the tour's place"},
    {FLAG("now", FIELD_WHOLE, now), .high = TIME_MAX,
     .help = "Take this as the time, in ms since 1970"},
    {FLAG("generate", FIELD_CHOICE, generate), .words = &MANUAL_WORDS,
     .help = "Print the man page, a shell's completion, the keys, or the pages' addresses"},
    {FLAG("help", FIELD_SWITCH, help), .help = "Show help; after a command, for that command"},
    {FLAG("help-all", FIELD_SWITCH, help_all), .help = "Show help with every flag and setting"},
    {FLAG("version", FIELD_SWITCH, version), .help = "Show the version"},
};
const FieldTable PROGRAM_FLAGS = FIELD_TABLE(ROWS);

// Parses the given texts into a record, in table order.
static bool apply(FieldTable fields, const char *const *texts, void *record, Problem *problem) {
    for (int i = 0; i < fields.count; i++) {
        if (texts[i] && !field_parse(&fields.rows[i], record, texts[i], problem)) {
            return problem_locate(problem, "--%s", fields.rows[i].key);
        }
    }
    return true;
}

static void apply_json_defaults(const Answer *answer, void *options) {
    for (const OptionValue *usual = answer->json_defaults; usual && usual->key; usual++) {
        const Field *field = fields_find(answer->options, usual->key);
        Problem ignored;
        if (field) {
            field_parse(field, options, usual->value, &ignored);
        }
    }
}

bool invocation_options(const Invocation *invocation, void *options, BitSet *given,
                        Problem *problem) {
    const Answer *answer = invocation->command->answer;
    *given = 0;
    for (int i = 0; i < answer->options.count; i++) {
        if (invocation->flags[i]) {
            *given |= bit_of(i);
        }
    }
    if (invocation->program.json) {
        apply_json_defaults(answer, options);
    }
    if (!apply(answer->options, invocation->flags, options, problem)) {
        return false;
    }
    const char *own_form = answer->own_form ? answer->own_form(options) : NULL;
    if (own_form && invocation->program.json) {
        return problem_set(problem, "give one of %s and --json", own_form);
    }
    return true;
}

bool invocation_settings(const Invocation *invocation, Scenario *scenario, SettingSet *given,
                         Problem *problem) {
    const char *path = invocation->program.plot_file;
    *given = path[0] ? setting_named("plot") : NO_SETTINGS;
    for (int i = 0; i < SETTINGS.count; i++) {
        if (invocation->settings[i]) {
            set_add(given, i);
        }
    }
    return apply(SETTINGS, invocation->settings, scenario, problem) &&
           (!path[0] || plot_load(path, scenario, problem));
}

bool invocation_gives(const Invocation *invocation, const char *setting) {
    return invocation->settings[fields_find(SETTINGS, setting) - SETTINGS.rows] != NULL;
}

bool invocation_has_file(const Invocation *invocation) {
    const ProgramOptions *program = &invocation->program;
    return program->save[0] || program->scenario[0] || program->steam;
}

bool invocation_load(const Invocation *invocation, Save *save, char path[PATH_SIZE],
                     Problem *problem) {
    const ProgramOptions *program = &invocation->program;
    text_set(path, PATH_SIZE, "%s", program->save);
    if (program->steam && !steam_save_find(path)) {
        return problem_set(problem,
                           "found no Steam save (steamapps/common/Cookie Clicker/resources/"
                           "app/save/save.cki) in the usual places; give it with --save");
    }
    if (program->scenario[0] && !scenario_load(program->scenario, &save->scenario, problem)) {
        return false;
    }
    if (!path[0]) {
        text_set(path, PATH_SIZE, "%s", program->scenario);
        return true;
    }
    return save_load(path, save, problem);
}

int64_t invocation_now(const Invocation *invocation) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const int64_t clock = (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / 1000000;
    return invocation->program.now > 0 ? invocation->program.now : clock;
}

Charset invocation_charset(const Invocation *invocation) {
    const bool is_utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    return is_utf8 && !invocation->program.ascii ? CHARSET_UNICODE : CHARSET_ASCII;
}

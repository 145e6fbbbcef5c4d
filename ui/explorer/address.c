// A view's address, "lab/tries?chance=0.2&tries=5", and the command that opens it again.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/settings.h"
#include "ui/explorer/app/former_pages.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"
#include "ui/explorer/panes/lab/lab_pane.h"

enum { MAX_PLACES = 64, LONGEST_SHOWN = 300 };

static bool is_on_lab(const App *app) {
    return app_pane(app)->view == &LAB_PANE;
}

// What the address names in the pane on show, and the options that go with it.
static Exhibit exhibit_on_show(const App *app) {
    const Layer *pane = app_pane(app);
    const Pages *pages = pane->state;
    const Exhibit exhibit = is_on_lab(app) ? lab_exhibit(pane->state) : (Exhibit){.key = NULL};
    return exhibit.key
               ? exhibit
               : (Exhibit){pages->table.rows[pages->current].key, pane->view->options, pane->state};
}

static bool go_to_pane(App *app, Slice key, Problem *problem) {
    Name names[MAX_PANES];
    for (int i = 0; i < app->pane_table.count; i++) {
        names[i] = (Name){app->pane_table.rows[i].key, app->pane_table.rows[i].view->name};
    }
    Vocabulary words = VOCABULARY(names);
    words.count = app->pane_table.count;
    int pane = 0;
    return vocabulary_parse(&words, key, &pane, problem) && app_go(app, names[pane].key);
}

static bool go_within_pane(App *app, Slice key, Problem *problem) {
    Pages *pages = app_pane(app)->state;
    Name names[MAX_PLACES];
    Vocabulary words = VOCABULARY(names);
    const int page_count = pages->table.names.count;
    for (words.count = 0; words.count < page_count; words.count++) {
        const Page *page = &pages->table.rows[words.count];
        names[words.count] = (Name){page->key, page->name};
    }
    for (int i = 0; is_on_lab(app) && lab_exhibit_key(i); i++) {
        names[words.count] = (Name){lab_exhibit_key(i), lab_exhibit_key(i)};
        words.count++;
    }
    int index = 0;
    if (!vocabulary_parse(&words, key, &index, problem)) {
        return false;
    }
    if (index < page_count) {
        pages->current = index;
    } else {
        lab_show_exhibit(pages, index - page_count);
    }
    return true;
}

static void decode_value(Slice text, char out[FIELD_TEXT_MAX]) {
    size_t length = 0;
    for (size_t i = 0; i < text.length && length + 1 < FIELD_TEXT_MAX; i++) {
        out[length] = text.start[i];
        length++;
        if (text.start[i] == '%' && i + 2 < text.length &&
            isxdigit((unsigned char)text.start[i + 1]) &&
            isxdigit((unsigned char)text.start[i + 2])) {
            const char digits[] = {text.start[i + 1], text.start[i + 2], '\0'};
            out[length - 1] = (char)strtol(digits, NULL, 16);
            i += 2;
        }
    }
    out[length] = '\0';
}

static bool set_option(Exhibit exhibit, Slice pair, Problem *problem) {
    const Slice key = slice_part(pair, '=', 0);
    if (exhibit.options.count == 0) {
        return problem_set(problem, "'%s' has no options", exhibit.key);
    }
    const Field *rows = exhibit.options.rows;
    const Vocabulary words = {&rows->key, &rows->key, sizeof *rows, exhibit.options.count, NULL};
    int index = 0;
    if (!vocabulary_parse(&words, key, &index, problem)) {
        return false;
    }
    if (key.length == pair.length) {
        return problem_set(problem, "write %s=%s", rows[index].key,
                           field_placeholder(&rows[index]));
    }
    char value[FIELD_TEXT_MAX];
    decode_value((Slice){pair.start + key.length + 1, pair.length - key.length - 1}, value);
    return field_parse(&rows[index], exhibit.record, value, problem) ||
           problem_locate(problem, "%s", rows[index].key);
}

static bool set_options(App *app, Exhibit exhibit, Slice query, Problem *problem) {
    for (Slice pair; slice_take_part(&query, '&', &pair);) {
        if (pair.length > 0 && !set_option(exhibit, pair, problem)) {
            return false;
        }
    }
    app_touch(app);
    return true;
}

// Its options are those of the pane that it was in, which is on show.
static bool open_former_page(App *app, const FormerPage *former, Slice query, Problem *problem) {
    const Exhibit pane = {former->key, app_pane(app)->view->options, app_pane(app)->state};
    app_go(app, label_of("%s/%s", former->pane, former->key).text);
    return set_options(app, pane, query, problem);
}

bool app_open_address(App *app, const char *address, Problem *problem) {
    Slice query = slice_of(address);
    Slice place;
    Slice pane;
    slice_take_part(&query, '?', &place);
    slice_take_part(&place, '/', &pane);
    if (!go_to_pane(app, pane, problem)) {
        return false;
    }
    const FormerPage *former = former_page(slice_of(app->pane_table.rows[app->pane].key), place);
    if (former) {
        return open_former_page(app, former, query, problem);
    }
    if (place.length > 0 && !go_within_pane(app, place, problem)) {
        return false;
    }
    if (!set_options(app, exhibit_on_show(app), query, problem)) {
        return false;
    }
    return !is_on_lab(app) || lab_check_exhibit(app_pane(app)->state, problem);
}

// Quoted for a POSIX shell, where it needs to be.
static void print_word(const char *word, FILE *out) {
    bool is_plain = word[0];
    for (const char *at = word; *at; at++) {
        is_plain = is_plain && (isalnum((unsigned char)*at) || strchr("+,-./:_", *at));
    }
    fputs(is_plain ? "" : "'", out);
    for (const char *at = word; *at; at++) {
        fputs(*at == '\'' ? "'\\''" : (char[]){*at, '\0'}, out);
    }
    fputs(is_plain ? "" : "'", out);
}

static void print_flag(const char *key, const char *value, FILE *out) {
    fprintf(out, " --%s%c", key, value[0] == '-' ? '=' : ' ');
    print_word(value, out);
}

static void append_option(const Field *field, const void *record, char address[ADDRESS_SIZE]) {
    char value[FIELD_TEXT_MAX];
    field_format(field, record, value, sizeof value);
    text_append(address, ADDRESS_SIZE, "%c%s=", strchr(address, '?') ? '&' : '?', field->key);
    for (const char *at = value; *at; at++) {
        const Label escaped = strchr("%&", *at) ? label_of("%%%02X", *at) : (Label){{*at}};
        strncat(address, escaped.text, ADDRESS_SIZE - 1 - strlen(address));
    }
}

static void print_address(const App *app, FILE *out) {
    const Exhibit exhibit = exhibit_on_show(app);
    char address[ADDRESS_SIZE];
    TEXT_SET(address, "%s/%s", app->pane_table.rows[app->pane].key, exhibit.key);
    void *usual = allocate(1, app_pane(app)->view->state_size); // the record lies within the state
    fields_set_defaults(exhibit.options, usual);
    for (int i = 0; i < exhibit.options.count; i++) {
        if (!field_equal(&exhibit.options.rows[i], exhibit.record, usual)) {
            append_option(&exhibit.options.rows[i], exhibit.record, address);
        }
    }
    free(usual);
    print_flag("open", address, out);
}

// A bakery from a file is named by it. Any other is spelled out, as it differs from the demo.
static void print_bakery(const App *app, FILE *out) {
    const char *path = app_watched_path(app);
    Slice bytes = {NULL, 0};
    Problem unread;
    const bool has_file = path[0] && app->host->read(path, JSON_MAX_BYTES, &bytes, &unread);
    if (has_file) {
        print_flag(json_is_no_save(bytes) ? "scenario" : "save", path, out);
        free((void *)bytes.start);
    }
    const Scenario base = has_file ? *app_opened(app) : scenario_demo(app_now(app));
    const SettingSet changed =
        set_union(settings_differing(&base, app_scenario(app)), app->current.overridden);
    for (int i = 0; i < SETTINGS.count; i++) {
        if (set_has(&changed, i)) {
            char value[FIELD_TEXT_MAX];
            field_format(&SETTINGS.rows[i], app_scenario(app), value, sizeof value);
            print_flag(SETTINGS.rows[i].key, value, out);
        }
    }
}

void app_copy_command(App *app) {
    char *command = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&command, &length);
    if (!out) {
        return;
    }
    fputs("cookiescope --fresh", out);
    print_address(app, out);
    print_bakery(app, out);
    if (app_digits(app) != DIGITS_PERCENT) {
        print_flag("digits", vocabulary_key(&DIGITS_WORDS, (int)app_digits(app)), out);
    }
    fclose(out);
    const bool is_sent = app_copy(app, "the command", command);
    const bool lacks_pool = is_on_lab(app) && !lab_exhibit(app_pane(app)->state).key &&
                            lab_own_pool(app_pane(app)->state);
    app_say(app, "%s%s:\n%s",
            is_sent ? "Sent to the clipboard, if there is one" : "No clipboard here. The command",
            app->overlay_count > 0 ? ", for the page beneath this window"
            : lacks_pool           ? ", without your pool (W writes that)"
                                   : "",
            length <= LONGEST_SHOWN
                ? command
                : "a long one, with all your settings; w writes those to a file.");
    free(command);
}

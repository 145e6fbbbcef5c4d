#include "ui/explorer/address.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ui/answers/text/printed.h"
#include "ui/explorer/app/former_pages.h"
#include "ui/explorer/app/pages.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/panes/lab/lab_pane.h"

enum { MAX_PLACES = 64 };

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

bool address_read_value(const Field *field, void *record, Slice pair, Problem *problem) {
    const Slice key = slice_part(pair, '=', 0);
    if (key.length == pair.length) {
        return problem_set(problem, "write %s=%s", field->key, field_placeholder(field));
    }
    char value[FIELD_TEXT_MAX];
    decode_value((Slice){pair.start + key.length + 1, pair.length - key.length - 1}, value);
    return field_parse(field, record, value, problem) || problem_locate(problem, "%s", field->key);
}

static bool set_option(Exhibit exhibit, Slice pair, Problem *problem) {
    if (exhibit.options.count == 0) {
        return problem_set(problem, "'%s' has no options", exhibit.key);
    }
    const Field *rows = exhibit.options.rows;
    const Vocabulary words = {&rows->key, &rows->key, sizeof *rows, exhibit.options.count, NULL};
    int index = 0;
    return vocabulary_parse(&words, slice_part(pair, '=', 0), &index, problem) &&
           address_read_value(&rows[index], exhibit.record, pair, problem);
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

// Anything else could end a link in a chat message, or mean something in an address.
static bool stands_for_itself(char byte) {
    return (byte > 0 && isalnum(byte)) || strchr("+,-./:_", byte);
}

void address_print_value(const Field *field, const void *record, bool is_first, FILE *out) {
    char value[FIELD_TEXT_MAX];
    field_format(field, record, value, sizeof value);
    fprintf(out, "%c%s=", is_first ? '?' : '&', field->key);
    for (const char *at = value; *at; at++) {
        // A full stop or a comma at the very end would be taken for the sentence's.
        const bool is_doubtful_end = !at[1] && strchr(",.:", *at);
        fprintf(out, stands_for_itself(*at) && !is_doubtful_end ? "%c" : "%%%02X",
                (unsigned char)*at);
    }
}

char *app_address(const App *app) {
    const Exhibit exhibit = exhibit_on_show(app);
    void *usual = allocate(1, app_pane(app)->view->state_size); // the record lies within the state
    fields_set_defaults(exhibit.options, usual);
    Printed address;
    FILE *out = printed_begin(&address);
    fprintf(out, "%s/%s", app->pane_table.rows[app->pane].key, exhibit.key);
    bool is_first = true;
    for (int i = 0; i < exhibit.options.count; i++) {
        const Field *option = &exhibit.options.rows[i];
        const bool is_withheld = option->is_private && app_is_in_web_page(app);
        if (!is_withheld && !field_equal(option, exhibit.record, usual)) {
            address_print_value(option, exhibit.record, is_first, out);
            is_first = false;
        }
    }
    free(usual);
    return printed_end(&address);
}

bool app_shows_own_pool(const App *app) {
    void *pane = app_pane(app)->state;
    return is_on_lab(app) && !lab_exhibit(pane).key && lab_own_pool(pane);
}

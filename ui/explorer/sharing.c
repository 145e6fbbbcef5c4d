// What opens the view on show again: a command line in a terminal, and a link in a web page.
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "ui/answers/text/printed.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/explorer.h"

enum { LONGEST_SHOWN = 300 }; // a longer one would not fit in the message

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

static char *command_line(const App *app) {
    Printed command;
    FILE *out = printed_begin(&command);
    char *address = app_address(app);
    fputs("cookiescope --fresh", out);
    print_flag("open", address, out);
    free(address);
    print_bakery(app, out);
    if (app_digits(app) != DIGITS_PERCENT) {
        print_flag("digits", vocabulary_key(&DIGITS_WORDS, (int)app_digits(app)), out);
    }
    return printed_end(&command);
}

void app_share_view(App *app) {
    const bool is_link = app_is_in_web_page(app);
    char *text = is_link ? app_link(app) : command_line(app);
    const bool is_sent = app_copy(app, "it", text);
    const char *outcome = is_link   ? "Copied a link, with your toggles and without your save"
                          : is_sent ? "Sent to the clipboard, if there is one"
                                    : "No clipboard here. The command";
    const char *limit = app->overlay_count > 0    ? ", for the page beneath this window"
                        : app_shows_own_pool(app) ? ", without your pool (W writes that)"
                                                  : "";
    app_say(app, "%s%s:\n%s", outcome, limit,
            strlen(text) <= LONGEST_SHOWN
                ? text
                : "a long one, with all your settings; w writes those to a file.");
    free(text);
}

// What leaves the explorer: scenarios, exports and the clipboard.
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ui/answers/json/scenario_json.h"
#include "ui/answers/picture/svg.h"
#include "ui/answers/text/printed.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/overlays/files.h"
#include "ui/explorer/overlays/prompt.h"

typedef enum { FORM_TEXT, FORM_CSV, FORM_JSON, FORM_SVG, FORM_COUNT } Form;

typedef struct {
    char confirmed[PATH_SIZE]; // the existing file that Enter has been pressed on once
    bool by_extension;
    char texts[]; // one text, or one for each Form, each with its terminator
} Saving;

static Form form_of(const char *path) {
    const char *dot = strrchr(path, '.');
    const char *extension = dot ? dot : "";
    return strcasecmp(extension, ".csv") == 0    ? FORM_CSV
           : strcasecmp(extension, ".json") == 0 ? FORM_JSON
           : strcasecmp(extension, ".svg") == 0  ? FORM_SVG
                                                 : FORM_TEXT;
}

static bool write_file(App *app, void *context, const char *path, Problem *problem) {
    Saving *saving = context;
    if (!path[0]) {
        return problem_set(problem, "Type a file name, or press Esc.");
    }
    if (app->host->check_write(path, problem) == WRITE_ASK_FIRST &&
        strcmp(saving->confirmed, path) != 0) {
        TEXT_SET(saving->confirmed, "%s", path);
        return false;
    }
    const char *text = saving->texts;
    for (Form form = 0; saving->by_extension && form < form_of(path); form++) {
        text += strlen(text) + 1;
    }
    if (saving->by_extension && !text[0]) {
        return problem_set(problem,
                           "There is no table here. A name ending in .svg saves a picture.");
    }
    if (!app->host->write(path, slice_of(text), problem)) {
        return false;
    }
    app_say(app, app_is_in_web_page(app) ? "Sent %s to your downloads." : "Wrote %s.", path);
    return true;
}

static void ask_for_path(App *app, Prompt prompt, Slice texts, bool by_extension) {
    prompt.accept = write_file;
    prompt.context_size = sizeof(Saving) + texts.length + 1;
    Saving *saving = allocate(1, prompt.context_size);
    saving->by_extension = by_extension;
    memcpy(saving->texts, texts.start, texts.length);
    prompt.context = saving;
    prompt_open(app, &prompt);
    free(saving);
}

void file_save_as(App *app, const char *title, const char *suggested_name, const char *text) {
    const char *help =
        app_is_in_web_page(app) ? "A name for the download." : "A file name or a path.";
    const Prompt prompt = {.title = title, .help = help, .text = suggested_name};
    ask_for_path(app, prompt, slice_of(text), false);
}

void scenario_save_as(App *app) {
    char *text = json_into_text(scenario_to_json(app_scenario(app)));
    file_save_as(app, "Write the scenario", "scenario.json", text);
    free(text);
}

static void print_form(const App *app, const Sheet *sheet, Form form, FILE *out) {
    if (form == FORM_TEXT) {
        sheet_print(sheet, (TextStyle){app_digits(app), CHARSET_UNICODE, 80}, out);
    } else if (form == FORM_CSV) {
        sheet_print_csv(sheet, out);
    } else {
        char *json = json_into_text(json_of_sheet(sheet));
        fputs(json, out);
        free(json);
    }
}

static Sheet report_on_show(App *app) {
    const Layer *top = app_top(app);
    Sheet sheet = {0};
    if (top->view->report) {
        top->view->report(app, top->state, &sheet);
    }
    return sheet;
}

// The sheet in each form, one after another, and last the frame. Without a frame, only as text.
static Slice texts_of(const App *app, const Sheet *sheet, const Canvas *frame) {
    Printed printed;
    FILE *out = printed_begin(&printed);
    for (Form form = 0; form < (frame ? FORM_COUNT : FORM_TEXT + 1); form++) {
        if (form == FORM_SVG) {
            canvas_print_svg(frame, NULL, PAPER_DARK, out);
        } else if (sheet->count > 0) {
            print_form(app, sheet, form, out);
        }
        putc('\0', out);
    }
    const char *texts = printed_end(&printed);
    return (Slice){texts, printed.length};
}

void report_copy(App *app) {
    Sheet sheet = report_on_show(app);
    const Slice text = texts_of(app, &sheet, NULL);
    if (sheet.count > 0) {
        app_copy(app, "this", text.start);
    } else if (!app->message.message[0]) {
        app_say(app, "There is no table here to copy.");
    }
    free((void *)text.start);
    sheet_free(&sheet);
}

void report_export(App *app, const Canvas *frame) {
    Sheet sheet = report_on_show(app);
    const Slice texts = texts_of(app, &sheet, frame);
    const Prompt prompt = {
        .title = "Export",
        .text = sheet.count > 0 ? "cookiescope.csv" : "cookiescope.svg",
        .help = "End the name in .csv or .json for the tables, or .svg for a picture of the "
                "screen. Any other gets text."};
    if (!app->key_came_early) {
        ask_for_path(app, prompt, texts, true);
    }
    free((void *)texts.start);
    sheet_free(&sheet);
}

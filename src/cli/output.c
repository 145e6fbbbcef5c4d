#include "src/cli/output.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

#include "ui/answers/moves/present_words.h"
#include "ui/answers/picture/bars.h"

static TextStyle output_style(const Invocation *invocation, FILE *out) {
    struct winsize size = {0};
    const bool is_narrow =
        ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col > 20 && size.ws_col < 80;
    return (TextStyle){invocation->program.digits, invocation_charset(invocation),
                       is_narrow ? size.ws_col : 80};
}

static void print_json_rows(const Reply *reply, FILE *out) {
    const char *separator = "";
    bool more = true;
    for (int part = 0; more && !ferror(out); part++) {
        cJSON *rows = cJSON_CreateArray();
        more = reply->request.answer->json_rows(reply, part, rows);
        for (const cJSON *row = rows->child; row; row = row->next) {
            char *text = cJSON_PrintUnformatted(row);
            fprintf(out, "%s\n\t\t%s", separator, text ? text : "null");
            separator = ",";
            free(text);
        }
        cJSON_Delete(rows);
    }
    fputs("\n\t", out);
}

static void print_json(const Reply *reply, const Assumed *assumed, FILE *out) {
    const Answer *answer = reply->request.answer;
    cJSON *json = cJSON_CreateObject();
    if (answer->json) {
        answer->json(reply, json);
    }
    if (assumed->age > 0) {
        json_add_number(json, "save_age", (double)assumed->age / MS_PER_SECOND);
        json_add_text(json, "assumed", assumed_words(assumed).text);
    }
    if (answer->json_rows) {
        json_add_array(json, answer->rows_key);
    }
    char *text = json_into_text(json);
    // The streamed rows go inside the empty array that now ends the object.
    const char *rest = answer->json_rows ? strrchr(text, ']') : text;
    fwrite(text, 1, (size_t)(rest - text), out);
    if (answer->json_rows) {
        print_json_rows(reply, out);
    }
    fputs(rest, out);
    free(text);
}

void output_reply(const Invocation *invocation, const Reply *reply, const Assumed *assumed,
                  FILE *out, FILE *errors) {
    if (invocation->program.json) {
        print_json(reply, assumed, out);
        return;
    }
    if (invocation->program.html) {
        reply->request.answer->html(reply, out);
        return;
    }
    const Answer *answer = reply->request.answer;
    if (answer->own_form && answer->own_form(reply->request.options)) {
        answer->print(reply, invocation_charset(invocation), out);
        return;
    }
    const Sentence words = assumed_words(assumed);
    Sheet sheet = {0};
    if (words.text[0] && invocation->program.csv) {
        fprintf(errors, "cookiescope: %s\n", words.text);
    } else if (words.text[0]) {
        sheet_note(&sheet, "%s", words.text);
    }
    answer->sheet(reply, &sheet);
    if (invocation->program.csv) {
        sheet_print_csv(&sheet, out);
    } else {
        sheet_print(&sheet, output_style(invocation, out), out);
    }
    sheet_free(&sheet);
}

static int64_t steady_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / 1000000;
}

// A log or a pipe gets no running figure, only one warning if the work will be long.
static bool show_progress(void *context, double fraction) {
    enum { PATIENCE_MS = 400, LONG_SECONDS = 60 };
    ProgressLine *line = context;
    const int beat = (int)((steady_ms() - line->started) / PATIENCE_MS);
    const double seconds = beat * PATIENCE_MS / 1e3;
    const Label left = beat > 0 ? time_left_label(fraction, seconds) : (Label){""};
    if (line->is_terminal && beat > 0 && atomic_exchange(&line->shown, beat) != beat) {
        fprintf(line->errors, "Working: %4s %-26s\r", format_progress(fraction).text, left.text);
    } else if (!line->is_terminal && left.text[0] && seconds > LONG_SECONDS * fraction &&
               !atomic_exchange(&line->shown, 1)) {
        fprintf(line->errors, "cookiescope: this is a long run: %s\n", left.text);
        fflush(line->errors);
    }
    return true;
}

const Progress *progress_line_start(ProgressLine *line, FILE *errors) {
    line->progress = (Progress){show_progress, line};
    line->errors = errors;
    line->is_terminal = isatty(fileno(errors));
    line->started = steady_ms();
    atomic_init(&line->shown, 0);
    return &line->progress;
}

void progress_line_end(ProgressLine *line) {
    if (line->is_terminal && atomic_load(&line->shown)) {
        fprintf(line->errors, "%40s\r", "");
    }
}

#include "src/cli/output.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

TextStyle output_style(const Invocation *invocation, FILE *out) {
    struct winsize size;
    const bool is_narrow =
        ioctl(fileno(out), TIOCGWINSZ, &size) == 0 && size.ws_col > 20 && size.ws_col < 80;
    return (TextStyle){invocation->program.digits, invocation_charset(invocation),
                       is_narrow ? size.ws_col : 80};
}

static void print_json_rows(const Request *request, const RowStream *stream, FILE *out) {
    const char *separator = "";
    for (bool more = true; more && !ferror(out);) {
        cJSON *rows = cJSON_CreateArray();
        Table unused = {0};
        more = stream->next(request, stream->state, rows, &unused);
        for (const cJSON *row = rows->child; row; row = row->next) {
            char *text = cJSON_PrintUnformatted(row);
            fprintf(out, "%s\n\t\t%s", separator, text ? text : "null");
            separator = ",";
            free(text);
        }
        table_free(&unused);
        cJSON_Delete(rows);
    }
}

static void print_json(const Request *request, Answer *answer, FILE *out) {
    if (answer->stream.next) {
        json_add_array(answer->json, answer->stream.key);
    }
    char *text = json_into_text(answer->json);
    answer->json = NULL;
    // The streamed rows go inside the empty array that now ends the object.
    const char *rest = answer->stream.next ? strrchr(text, ']') : text;
    fwrite(text, 1, (size_t)(rest - text), out);
    if (answer->stream.next) {
        print_json_rows(request, &answer->stream, out);
        fputs("\n\t", out);
    }
    fputs(rest, out);
    free(text);
}

static void print_table_rows(const Invocation *invocation, const Request *request,
                             const RowStream *stream, FILE *out) {
    bool is_first = true;
    for (bool more = true; more && !ferror(out);) {
        cJSON *unused = cJSON_CreateArray();
        Table table = {0};
        more = stream->next(request, stream->state, unused, &table);
        if (table.row_count > 0 && invocation->program.csv) {
            table_print_csv(&table, is_first, out);
        } else if (table.row_count > 0) {
            table_print(&table, output_style(invocation, out), is_first, out);
        }
        is_first = is_first && table.row_count == 0;
        table_free(&table);
        cJSON_Delete(unused);
    }
}

void output_answer(const Invocation *invocation, const Request *request, Answer *answer,
                   FILE *out) {
    if (invocation->program.json) {
        print_json(request, answer, out);
        return;
    }
    if (invocation->program.csv) {
        sheet_print_csv(&answer->sheet, out);
    } else {
        sheet_print(&answer->sheet, output_style(invocation, out), out);
        fputs(answer->stream.next && answer->sheet.count > 0 ? "\n" : "", out);
    }
    if (answer->stream.next) {
        print_table_rows(invocation, request, &answer->stream, out);
    }
}

static int64_t steady_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * MS_PER_SECOND + now.tv_nsec / 1000000;
}

static bool show_progress(void *context, double fraction) {
    enum { PATIENCE_MS = 400 };
    ProgressLine *line = context;
    const int percent = fraction > 0 && fraction <= 1 ? (int)(fraction * 100) : 0;
    if (steady_ms() - line->started > PATIENCE_MS &&
        atomic_exchange(&line->shown, percent) != percent) {
        fprintf(line->errors, "Working: %3d%%\r", percent);
    }
    return true;
}

const Progress *progress_line_start(ProgressLine *line, FILE *errors) {
    line->progress = (Progress){show_progress, line};
    line->errors = errors;
    line->started = steady_ms();
    atomic_init(&line->shown, -1);
    return isatty(fileno(errors)) ? &line->progress : NULL;
}

void progress_line_end(ProgressLine *line) {
    if (atomic_exchange(&line->shown, -1) >= 0) {
        fputs("             \r", line->errors);
    }
}

#include "tests/support/command.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/files/files.h"
#include "src/program.h"

// Whether a run is long enough to say so depends on the machine.
static void drop_long_run_notice(char *errors) {
    char *notice = strstr(errors, "cookiescope: this is a long run");
    if (notice) {
        const char *rest = notice + strcspn(notice, "\n") + 1;
        memmove(notice, rest, strlen(rest) + 1);
    }
}

Run run_arguments(int count, const char *const *arguments) {
    Run run = {0};
    size_t sizes[2];
    assert_int_equal(chdir(TEST_DATA), 0);
    FILE *out = open_memstream(&run.out, &sizes[0]);
    FILE *errors = open_memstream(&run.errors, &sizes[1]);
    run.status = (int)cli_run(count, arguments, out, errors);
    fclose(out);
    fclose(errors);
    drop_long_run_notice(run.errors);
    return run;
}

Run run_command(const char *format, ...) {
    char line[8192] = "";
    va_list values;
    va_start(values, format);
    text_set_from(line, sizeof line, format, values);
    va_end(values);
    const char *arguments[64] = {NULL};
    int count = 0;
    for (char *word = strtok(line, " "); word && count < COUNT_OF(arguments);
         word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    return run_arguments(count, arguments);
}

void run_free(Run run) {
    free(run.out);
    free(run.errors);
}

void assert_prints(const char *line, const char *part) {
    const Run run = run_command("%s --now %lld", line, (long long)TEST_NOW);
    assert_string_equal(run.errors, "");
    assert_contains(run.out, part);
    assert_int_equal(run.status, 0);
    run_free(run);
}

void assert_refuses(const char *line, int status, const char *part) {
    const Run run = run_command("%s --now %lld", line, (long long)TEST_NOW);
    assert_contains(run.errors, part);
    assert_string_equal(run.out, "");
    assert_int_equal(run.status, status);
    run_free(run);
}

cJSON *json_of_command(const char *line) {
    const Run run = run_command("%s --json --now %lld", line, (long long)TEST_NOW);
    assert_string_equal(run.errors, "");
    cJSON *json = cJSON_ParseWithOpts(run.out, NULL, true);
    run_free(run);
    assert_non_null(json);
    return json;
}

double number_at(const cJSON *json, const char *path) {
    Slice rest = slice_of(path);
    for (Slice part; slice_take_part(&rest, '/', &part);) {
        const Label key = slice_label(part);
        json = cJSON_IsArray(json) ? cJSON_GetArrayItem(json, (int)strtol(key.text, NULL, 10))
                                   : json_member(json, key.text);
    }
    if (!cJSON_IsNumber(json)) {
        fail_msg("no number at %s", path);
    }
    return cJSON_GetNumberValue(json);
}

double number_of(const char *line, const char *path) {
    cJSON *json = json_of_command(line);
    const double number = number_at(json, path);
    cJSON_Delete(json);
    return number;
}

const Answer *answer_named(const char *name) {
    int index = 0;
    while (!slice_equals(slice_of(answer_at(index)->name), name)) {
        index++;
    }
    return answer_at(index);
}

void write_file(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

char *read_file(const char *path) {
    Slice bytes = {NULL, 0};
    Problem problem;
    if (!file_read(path, SAVE_MAX_BYTES, &bytes, &problem)) {
        fail_msg("%s", problem.message);
    }
    char *text = text_from_file_bytes(bytes);
    free((void *)bytes.start);
    return text;
}

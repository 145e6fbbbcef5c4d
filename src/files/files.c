#include "src/files/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "ui/answers/json/scenario_json.h"

void path_expand(const char *path, char expanded[PATH_SIZE]) {
    const char *home = getenv("HOME");
    const bool at_home = home && path[0] == '~' && (path[1] == '/' || !path[1]);
    text_set(expanded, PATH_SIZE, "%s%s", at_home ? home : "", path + at_home);
}

static bool read_all(int file, size_t limit, Slice *bytes) {
    size_t capacity = 16384;
    size_t length = 0;
    char *buffer = allocate(capacity, 1);
    while (length <= limit) {
        if (length == capacity) {
            capacity = capacity * 2 > limit ? limit + 1 : capacity * 2;
            buffer = reallocate(buffer, capacity, 1);
        }
        const ssize_t count = read(file, buffer + length, capacity - length);
        if (count == 0) {
            break;
        }
        if (count < 0 && errno != EINTR) {
            free(buffer);
            return false;
        }
        length += count > 0 ? (size_t)count : 0;
    }
    *bytes = (Slice){buffer, length};
    return true;
}

static const char *name_of(const char *path) {
    return strcmp(path, "-") == 0 ? "standard input" : path;
}

// Closes the file, which may be the -1 of a failed open.
static bool read_opened(int file, const char *name, size_t limit, Slice *bytes, Problem *problem) {
    const bool was_read = file >= 0 && read_all(file, limit, bytes);
    if (!was_read) {
        problem_set(problem, "cannot read %s: %s", name, strerror(errno));
    }
    if (file >= 0) {
        close(file);
    }
    return was_read;
}

bool file_read(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    char expanded[PATH_SIZE];
    path_expand(path, expanded);
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(expanded, O_RDONLY);
    return read_opened(file, name_of(path), limit, bytes, problem);
}

bool file_exists(const char *path) {
    char expanded[PATH_SIZE];
    struct stat status;
    path_expand(path, expanded);
    return stat(expanded, &status) == 0;
}

bool file_read_regular(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    char expanded[PATH_SIZE];
    struct stat status;
    path_expand(path, expanded);
    if (stat(expanded, &status) == 0 && !S_ISREG(status.st_mode)) {
        return problem_set(problem, "cannot read %s: it is not a regular file", path);
    }
    // It may have become a pipe since, and some of the kernel's regular files wait like one.
    const int file = open(expanded, O_RDONLY | O_NONBLOCK | O_NOCTTY);
    return read_opened(file, path, limit, bytes, problem);
}

bool save_load(const char *path, Save *save, Problem *problem) {
    Slice bytes;
    if (!file_read(path, SAVE_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    const bool loaded = save_read(bytes, save, problem);
    save_note_file_name(save, path);
    if (!loaded && json_is_no_save(bytes)) {
        problem_set(problem, "it is JSON, not a game save; open a scenario with --scenario");
    }
    free((void *)bytes.start);
    return loaded || problem_locate(problem, "%s", name_of(path));
}

bool scenario_load(const char *path, Scenario *scenario, Problem *problem) {
    Slice bytes;
    if (!file_read(path, JSON_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    const bool loaded = scenario_from_bytes(bytes, scenario, problem);
    free((void *)bytes.start);
    return loaded || problem_locate(problem, "%s", name_of(path));
}

bool plot_load(const char *path, Scenario *scenario, Problem *problem) {
    Slice bytes;
    if (!file_read(path, JSON_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    char *text = text_from_file_bytes(bytes);
    const bool is_read = bytes.length > JSON_MAX_BYTES
                             ? problem_set(problem, "the limit for a plot is 1 MB")
                             : plot_parse(text, scenario->seedless, &scenario->plot, problem);
    free(text);
    free((void *)bytes.start);
    return is_read || problem_locate(problem, "%s", path);
}

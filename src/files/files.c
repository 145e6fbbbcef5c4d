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

bool file_read(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    char expanded[PATH_SIZE];
    path_expand(path, expanded);
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(expanded, O_RDONLY);
    const bool was_read = file >= 0 && read_all(file, limit, bytes);
    if (!was_read) {
        problem_set(problem, "cannot read %s: %s", name_of(path), strerror(errno));
    }
    if (file >= 0) {
        close(file);
    }
    return was_read;
}

static bool look_at(const char *path, struct stat *status) {
    char expanded[PATH_SIZE];
    path_expand(path, expanded);
    return stat(expanded, status) == 0;
}

bool file_exists(const char *path) {
    struct stat status;
    return look_at(path, &status);
}

bool file_read_regular(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    struct stat status;
    if (!look_at(path, &status)) {
        return problem_set(problem, "cannot read %s: %s", path, strerror(errno));
    }
    if (!S_ISREG(status.st_mode)) {
        return problem_set(problem, "cannot read %s: it is not a regular file", path);
    }
    return file_read(path, limit, bytes, problem);
}

static bool may_replace(const char *path, Problem *problem) {
    Slice bytes = {NULL, 0};
    if (!file_exists(path)) {
        return true;
    }
    if (!file_read_regular(path, SAVE_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    char *save = json_is_likely(bytes) ? NULL : save_unwrap(bytes);
    const bool is_save = save != NULL;
    free(save);
    free((void *)bytes.start);
    return !is_save ||
           problem_set(problem, "%s holds a game save, and cookiescope never writes to those",
                       path);
}

static bool write_all(int file, Slice bytes) {
    while (bytes.length > 0) {
        const ssize_t count = write(file, bytes.start, bytes.length);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.start += count > 0 ? count : 0;
        bytes.length -= count > 0 ? (size_t)count : 0;
    }
    return fsync(file) == 0;
}

bool file_write(const char *path, Slice bytes, Problem *problem) {
    char expanded[PATH_SIZE];
    char target[PATH_SIZE];
    char draft[PATH_SIZE + 32];
    path_expand(path, expanded);
    if (!may_replace(expanded, problem)) {
        return false;
    }
    // Through a link to the file itself, and with the permissions that it had.
    struct stat old = {.st_mode = 0666};
    if (!realpath(expanded, target) || stat(target, &old) != 0) {
        TEXT_SET(target, "%s", expanded);
    }
    TEXT_SET(draft, "%s.%ld.new", target, (long)getpid());
    unlink(draft);
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, old.st_mode & 0777);
    bool written = file >= 0 && write_all(file, bytes);
    written = file >= 0 && close(file) == 0 && written && rename(draft, target) == 0;
    if (!written) {
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    return written;
}

bool save_load(const char *path, Save *save, Problem *problem) {
    Slice bytes;
    if (!file_read(path, SAVE_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    const bool loaded = save_read(bytes, save, problem);
    if (!loaded && json_is_likely(bytes)) {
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

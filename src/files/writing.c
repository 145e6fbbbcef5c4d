// A file is written as a draft beside it, which then takes its name.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/files/files.h"
#include "ui/answers/json/json.h"

#define DRAFT_STEM ".cookiescope"
#define DRAFT_END ".new"

// The length of the path up to and with its last slash.
static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash - path) + 1 : 0;
}

// Unlike realpath, this also follows a link to a file that is not there yet. True if it was a link.
static bool follow_links(const char *path, char target[PATH_SIZE]) {
    enum { MOST_LINKS = 40 };
    path_expand(path, target);
    int links = 0;
    for (; links < MOST_LINKS; links++) {
        char next[PATH_SIZE] = "";
        if (readlink(target, next, sizeof next - 1) < 0) {
            break;
        }
        target[next[0] == '/' ? 0 : folder_length(target)] = '\0';
        text_append(target, PATH_SIZE, "%s", next);
    }
    return links > 0;
}

static bool holds_no_save(const char *path, Problem *problem) {
    Slice bytes;
    if (!file_read_regular(path, SAVE_MAX_BYTES, &bytes, problem)) {
        return false;
    }
    const bool is_none = json_is_no_save(bytes) || save_kind(bytes) == SAVE_ABSENT;
    free((void *)bytes.start);
    return is_none ||
           problem_set(problem, "%s holds a game save, and cookiescope never writes to those",
                       path);
}

static bool may_replace(const char *path, const char *target, mode_t mode, Problem *problem) {
    if (!S_ISREG(mode)) {
        return problem_set(problem, "cannot write %s: it is %s", path,
                           S_ISDIR(mode) ? "a folder" : "not a regular file");
    }
    // Renaming over a file asks nothing of its permissions, and for root neither does access.
    if (!(mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(target, W_OK) != 0) {
        return problem_set(problem, "cannot write %s: it is read-only", path);
    }
    return holds_no_save(path, problem);
}

WriteCheck file_check_write(const char *path, Problem *problem) {
    char target[PATH_SIZE];
    struct stat status;
    const bool is_link = follow_links(path, target);
    if (stat(target, &status) == 0) {
        problem_set(problem, "That file exists. Press Enter again to replace it.");
        return may_replace(path, target, status.st_mode, problem) ? WRITE_ASK_FIRST : WRITE_REFUSED;
    }
    if (errno != ENOENT) {
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
        return WRITE_REFUSED;
    }
    if (is_link) {
        problem_set(problem,
                    "That is a link to %s, which is missing. Press Enter again to make it.",
                    target);
    }
    return is_link ? WRITE_ASK_FIRST : WRITE_FREE;
}

// Whether the name is "STEM.PID.new", of a process that is gone or whose number is now ours.
static bool is_left_draft(const char *name, const char *stem) {
    const size_t length = strlen(stem);
    if (strncmp(name, stem, length) != 0 || name[length] != '.') {
        return false;
    }
    char *end = NULL;
    const long writer = strtol(name + length + 1, &end, 10);
    return writer > 0 && writer <= INT32_MAX && strcmp(end, DRAFT_END) == 0 &&
           (writer == getpid() || (kill((pid_t)writer, 0) != 0 && errno == ESRCH));
}

void drafts_clear(const char *folder, const char *own_name) {
    DIR *listing = opendir(folder);
    if (!listing) {
        return;
    }
    // cppcheck-suppress readdirCalled ; the stream is ours alone, and readdir_r is deprecated
    for (const struct dirent *entry; (entry = readdir(listing));) {
        if (is_left_draft(entry->d_name, DRAFT_STEM) ||
            (own_name && is_left_draft(entry->d_name, own_name))) {
            unlinkat(dirfd(listing), entry->d_name, 0);
        }
    }
    closedir(listing);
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
    Problem obstacle;
    if (file_check_write(path, &obstacle) == WRITE_REFUSED) {
        *problem = obstacle;
        return false;
    }
    char target[PATH_SIZE];
    char folder[PATH_SIZE];
    char draft[PATH_SIZE + 32];
    follow_links(path, target);
    TEXT_SET(folder, "%.*s.", folder_length(target), target);
    TEXT_SET(draft, "%s/" DRAFT_STEM ".%ld" DRAFT_END, folder, (long)getpid());
    drafts_clear(folder, NULL);
    struct stat old;
    const bool replaces = stat(target, &old) == 0;
    const int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (file >= 0 && replaces) {
        fchmod(file, old.st_mode & 0777); // some file systems keep no permissions
    }
    bool written = file >= 0 && write_all(file, bytes);
    written = file >= 0 && close(file) == 0 && written && rename(draft, target) == 0;
    if (!written) {
        problem_set(problem, "cannot write %s: %s", path, strerror(errno));
        unlink(draft);
    }
    return written;
}

#include "src/explorer/watch.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/inotify.h>
#include <sys/vfs.h>

// No notice comes when another system writes the file, as Windows does under WSL.
static bool is_shared(const char *path) {
    static const uint32_t kinds[] = {
        0x01021997, // 9P: Windows' drives in WSL 2
        0x53464846, // the same in WSL 1
        0x6969,     // NFS
        0xFF534D42, // CIFS
        0xFE534D42, // SMB 2
        0x65735546, // FUSE: sshfs, virtiofs
    };
    struct statfs system;
    const uint32_t kind = statfs(path, &system) == 0 ? (uint32_t)system.f_type : 0;
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (kind == kinds[i]) {
            return true;
        }
    }
    return false;
}

// The folder is watched, not the file, since a careful writer replaces the file with another.
static int start_notices(const char *path) {
    char real[PATH_SIZE];
    const int descriptor =
        realpath(path, real) && !is_shared(real) ? inotify_init1(IN_NONBLOCK | IN_CLOEXEC) : -1;
    if (descriptor >= 0 && inotify_add_watch(descriptor, dirname(real),
                                             IN_CLOSE_WRITE | IN_MODIFY | IN_MOVED_TO) < 0) {
        close(descriptor);
        return -1;
    }
    return descriptor;
}
#else
static int start_notices(const char *path) {
    (void)path;
    return -1;
}
#endif

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

void watch_follow(Watch *watch, const char *path) {
    if (strcmp(watch->path, path) == 0) {
        return;
    }
    if (watch->descriptor >= 0) {
        close(watch->descriptor);
    }
    *watch = NO_WATCH;
    TEXT_SET(watch->path, "%s", path);
    watch->descriptor = path[0] ? start_notices(path) : -1;
}

int watch_wait_ms(const Watch *watch) {
    return watch->path[0] && watch->descriptor < 0 ? MS_PER_SECOND : -1;
}

bool watch_has_changed(Watch *watch) {
    char notices[4096];
    while (watch->descriptor >= 0 && read(watch->descriptor, notices, sizeof notices) > 0) {
    }
    struct stat now;
    if (!watch->path[0] || stat(watch->path, &now) != 0) {
        return false;
    }
    const struct stat before = watch->seen;
    watch->seen = now;
    return now.st_ino != before.st_ino || now.st_size != before.st_size ||
           now.st_mtim.tv_sec != before.st_mtim.tv_sec ||
           now.st_mtim.tv_nsec != before.st_mtim.tv_nsec;
}

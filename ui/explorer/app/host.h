// The clock, the workers and the files, lent to the explorer by the program around it. Tests lend
// their own.
#pragma once

#include "ui/answers/core/paths.h"
#include "ui/explorer/app/workers.h"

typedef struct {
    void *context;
    int64_t (*now)(void *context);
    const Workers *workers;
    // Reads at most `limit` + 1 bytes, so that the reader can tell a file is too large. Free them.
    bool (*read)(const char *path, size_t limit, Slice *bytes, Problem *problem);
    // Atomic. Refuses what `check_write` refuses: a game save, a read-only file, a device.
    bool (*write)(const char *path, Slice bytes, Problem *problem);
    // For anything but WRITE_FREE, the problem holds the question or the reason.
    WriteCheck (*check_write)(const char *path, Problem *problem);
    bool (*list)(const char *path, Folder *folder, Problem *problem);
    // Where Steam keeps the save, if it is there.
    bool (*find_steam_save)(char path[PATH_SIZE]);
} Host;

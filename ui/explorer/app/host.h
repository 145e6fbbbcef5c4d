// The clock, the workers and the files, lent to the explorer by the program around it. Tests lend
// their own.
#pragma once

#include "ui/answers/core/paths.h"
#include "ui/explorer/app/workers.h"

typedef enum { HOST_TERMINAL, HOST_WEB_PAGE } HostKind;

typedef struct {
    HostKind kind;
    void *context;
    int64_t (*now)(void *context);
    const Workers *workers;
    // Atomic. Refuses what `check_write` refuses: a game save, a read-only file, a device.
    // In a web page it is a download.
    bool (*write)(const char *path, Slice bytes, Problem *problem);
    // For anything but WRITE_FREE, the problem holds the question or the reason.
    WriteCheck (*check_write)(const char *path, Problem *problem);

    // In a terminal only.
    // Reads at most `limit` + 1 bytes, so that the reader can tell a file is too large. Free them.
    bool (*read)(const char *path, size_t limit, Slice *bytes, Problem *problem);
    bool (*list)(const char *path, Folder *folder, Problem *problem);
    // Where Steam keeps the save, if it is there.
    bool (*find_steam_save)(char path[PATH_SIZE]);

    // In a web page only.
    void (*pick_file)(void); // the file comes later, as an event
    const char *url;         // of the page, up to its '#'
} Host;

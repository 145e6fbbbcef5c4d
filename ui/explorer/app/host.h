// The clock and the files, lent to the explorer by the program around it. Tests lend their own.
#pragma once

#include "model/base/text.h"

enum { PATH_SIZE = 4096 };

typedef struct {
    char *name;
    bool is_folder;
    int64_t size;
    int64_t changed; // ms since 1970
} FolderEntry;

typedef struct {
    char path[PATH_SIZE]; // in full
    FolderEntry *entries; // folders first, then the newest first; free them and their names
    int count;
} Folder;

typedef enum { WRITE_FREE, WRITE_ASK_FIRST, WRITE_REFUSED } WriteCheck;

typedef struct {
    void *context;
    int64_t (*now)(void *context);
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

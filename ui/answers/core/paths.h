// What the code that touches files tells the code that does not.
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

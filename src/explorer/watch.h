// Notices when the opened file is rewritten.
#pragma once

#include <sys/stat.h>

#include "ui/answers/core/paths.h"

typedef struct {
    char path[PATH_SIZE];
    struct stat seen;
    int descriptor; // to poll, or -1 where the file is looked at every second instead
} Watch;

#define NO_WATCH ((Watch){.descriptor = -1})

// Watches `path` from now on, or nothing for "". Does nothing if it is watched already.
void watch_follow(Watch *watch, const char *path);
// How long the loop may sleep for the watch's sake; -1 is for ever.
int watch_wait_ms(const Watch *watch);
// Whether the file has changed since this was last asked.
bool watch_has_changed(Watch *watch);

// Reading, writing and listing files. Every failure names the file and the cause.
#pragma once

#include "model/bakery/save.h"
#include "ui/explorer/app/host.h"

// "-" is standard input, and "~/" the home folder. Reads at most `limit` + 1 bytes, so that the
// caller can tell a file is too large. Free `bytes->start`.
bool file_read(const char *path, size_t limit, Slice *bytes, Problem *problem);
// The same, but only for a regular file: a pipe or a device could hang the explorer.
bool file_read_regular(const char *path, size_t limit, Slice *bytes, Problem *problem);
// Either the whole new file is there afterwards, or the old one. Never replaces a game save.
bool file_write(const char *path, Slice bytes, Problem *problem);
bool file_exists(const char *path);
bool folder_list(const char *path, Folder *folder, Problem *problem);
// Makes a folder and those above it.
bool folder_make(const char *path, Problem *problem);
void path_expand(const char *path, char expanded[PATH_SIZE]);

// Reads a save over `save->scenario`.
bool save_load(const char *path, Save *save, Problem *problem);
bool scenario_load(const char *path, Scenario *scenario, Problem *problem);
bool plot_load(const char *path, Scenario *scenario, Problem *problem);
bool steam_save_find(char path[PATH_SIZE]);

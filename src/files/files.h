// Reading, writing and listing files. Every failure names the file and the cause.
#pragma once

#include "model/bakery/save.h"
#include "ui/answers/core/paths.h"

// "-" is standard input, and "~/" the home folder. Reads at most `limit` + 1 bytes, so that the
// caller can tell a file is too large. Free `bytes->start`.
bool file_read(const char *path, size_t limit, Slice *bytes, Problem *problem);
// The same without ever waiting, for the explorer: only a regular file, and "-" is a name.
bool file_read_regular(const char *path, size_t limit, Slice *bytes, Problem *problem);
// What writing to `path` would meet. For anything but WRITE_FREE, the problem says what.
WriteCheck file_check_write(const char *path, Problem *problem);
// Either the whole new file is there afterwards, or the old one. Writes through a link, and
// refuses what file_check_write does.
bool file_write(const char *path, Slice bytes, Problem *problem);
// Removes the drafts that killed runs left in a folder. Release 1.0 named a draft after its file,
// as a player might name a copy, so those go only for `own_name`, which may be NULL.
void drafts_clear(const char *folder, const char *own_name);
bool file_exists(const char *path);
bool folder_list(const char *path, Folder *folder, Problem *problem);
// Makes a folder and those above it.
bool folder_make(const char *path, Problem *problem);
void path_expand(const char *path, char expanded[PATH_SIZE]);

// Reads a save over `save->scenario`.
bool save_load(const char *path, Save *save, Problem *problem);
bool scenario_load(const char *path, Scenario *scenario, Problem *problem);
bool plot_load(const char *path, Scenario *scenario, Problem *problem);
// The newest save in any of Steam's libraries.
bool steam_save_find(char path[PATH_SIZE]);
// The same, with Windows' drives mounted in `drives`, as WSL has them in /mnt.
bool steam_save_find_with(const char *drives, char path[PATH_SIZE]);

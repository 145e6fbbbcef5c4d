// What a window that asks for a file is asking for.
#pragma once

#include "ui/explorer/app/app.h"

// `path` is "" when the player pasted the text instead. It is given at most 8 MB and a byte, and
// checks its own limit.
typedef bool FileReader(App *app, void *context, Slice bytes, const char *path, Problem *problem);

// `title` and `context` must outlive the window.
typedef struct {
    const char *title;
    FileReader *reader;
    void *context;
    bool is_bakery; // so the game's save will do
} FileWanted;

// Gives the bytes to the reader. Closes the window that has this state if they read, and else says
// why not.
void file_deliver(App *app, const void *window, const FileWanted *wanted, Slice bytes,
                  const char *path);
void warn_of_unread_file(App *app, const char *path, const Problem *problem);

// Choosing a file to read, and a name to write under.
#pragma once

#include "ui/explorer/app/app.h"

// `path` is "" when the player pasted the text instead. On false the browser stays open.
typedef bool FileReader(App *app, void *context, Slice bytes, const char *path, Problem *problem);

// Lets the player browse to a file, type its path or paste its text. The reader is given at most
// 8 MB and a byte, and checks its own limit. `title` and `context` must outlive the browser.
void file_browse(App *app, const char *title, FileReader *reader, void *context);
// Asks for a path, and before replacing a file, then writes the text, which is copied.
void file_save_as(App *app, const char *title, const char *suggested_name, const char *text);

void bakery_browse(App *app);
void scenario_save_as(App *app);
// The `report` of the view on top.
void report_copy(App *app);
void report_export(App *app, const Canvas *frame);

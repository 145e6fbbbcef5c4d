// Choosing a file to read, and a name to write under.
#pragma once

#include "ui/explorer/overlays/file_wanted.h"

void file_choose(App *app, FileWanted wanted);
// Asks for a path, and before replacing a file, then writes the text, which is copied.
void file_save_as(App *app, const char *title, const char *suggested_name, const char *text);

void bakery_choose(App *app);
void scenario_save_as(App *app);
// The `report` of the view on top.
void report_copy(App *app);
void report_export(App *app, const Canvas *frame);

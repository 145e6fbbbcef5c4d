// Choosing a file in a web page: by pasting its text, dropping it, or the browser's own picker.
#pragma once

#include "ui/explorer/overlays/file_wanted.h"

void drop_window_open(App *app, FileWanted wanted);
// Gives a dropped or picked file to that window. False if it is not on top.
bool drop_window_take(App *app, Slice bytes, const char *name);

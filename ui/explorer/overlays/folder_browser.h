// Choosing a file in a terminal: by browsing to it, typing its path or pasting its text.
#pragma once

#include "ui/explorer/overlays/file_wanted.h"

void folder_browser_open(App *app, FileWanted wanted);

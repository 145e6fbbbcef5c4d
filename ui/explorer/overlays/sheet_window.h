// A window over the page with a sheet to read, scroll and copy: the detail behind the cursor.
#pragma once

#include "ui/explorer/app/app.h"

// It takes the sheet over.
void sheet_window_open(App *app, const char *title, Sheet sheet);
// An action that opens one with all that the page on show reports.
void show_report(App *app, void *state);

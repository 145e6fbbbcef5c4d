// The line under every page that says what the last toggle moved, or why nothing did.
#pragma once

#include "ui/explorer/app/app.h"

void toggle_line_draw(App *app, const Page *page, void *state, Area line);

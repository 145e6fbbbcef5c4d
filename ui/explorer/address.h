// A view's address: "PANE/PAGE?OPTION=VALUE&...". In the Lab, a story or a lesson may stand for the
// page.
#pragma once

#include <stdio.h>

#include "ui/explorer/app/app.h"

bool app_open_address(App *app, const char *address, Problem *problem);
// Of the view on show, with the options that are not at their defaults. Free it.
NEVER_NULL char *app_address(const App *app);
// Whether that view is of the player's own pool, which no address holds.
bool app_shows_own_pool(const App *app);

// One "KEY=VALUE" of an address, whose value has %XX for awkward bytes.
bool address_read_value(const Field *field, void *record, Slice pair, Problem *problem);
void address_print_value(const Field *field, const void *record, bool is_first, FILE *out);

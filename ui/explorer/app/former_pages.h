// The addresses of pages that have been merged into others. They are released, so they go on
// working.
#pragma once

#include "model/base/vocabulary.h"

typedef struct {
    const char *key;
    const char *name;
    const char *pane;    // that it was in
    const char *place;   // that took it in
    bool is_second_view; // there
} FormerPage;

// By its key or its name. NULL if the pane never had such a page.
const FormerPage *former_page(Slice pane, Slice page);

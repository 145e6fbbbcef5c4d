// What help says before the keys: what the page shows, and what its words mean.
#pragma once

#include "ui/explorer/app/app.h"

// For the view on top, which it draws to read. The cursor's column comes first.
void page_words(App *app, Sheet *sheet);

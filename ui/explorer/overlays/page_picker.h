// Goes straight to any page, by its name.
#pragma once

#include "ui/explorer/app/app.h"

void page_picker_open(App *app);

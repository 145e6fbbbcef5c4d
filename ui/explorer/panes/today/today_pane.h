#pragma once

#include "ui/explorer/app/view.h"

extern const View TODAY_PANE;

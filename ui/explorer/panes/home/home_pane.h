#pragma once

#include "ui/explorer/app/view.h"

extern const View HOME_PANE;

// Explain: one number taken apart, rolled and compared.
#pragma once

#include "ui/explorer/app/app.h"

extern const View EXPLAIN_VIEW;

void explain_open(App *app, const Question *question);

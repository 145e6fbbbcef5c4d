// Explain: one number taken apart, rolled and compared.
#pragma once

#include "ui/app/app.h"

void explain_open(App *app, const Question *question);

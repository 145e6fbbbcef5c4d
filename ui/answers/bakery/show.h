#pragma once

#include "ui/answers/core/answer.h"

extern const Answer SHOW_ANSWER;

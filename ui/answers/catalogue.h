// Every answer, in the order that help lists them.
#pragma once

#include "ui/answers/core/answer.h"

// NULL past the last.
const Answer *answer_at(int index);

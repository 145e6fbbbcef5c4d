// Where running text may be broken into lines.
#pragma once

#include "model/base/text.h"

// The bytes at the start of `text` that must stay on one line: a word, or a number with its sign
// and its unit, such as "× 1.08 million".
size_t unbroken_length(Slice text);

// Printing into memory.
#pragma once

#include <stdio.h>

#include "model/base/basics.h"

typedef struct {
    FILE *out;
    char *text;
    size_t length; // once it has ended
} Printed;

NEVER_NULL FILE *printed_begin(Printed *printed);
// All that was printed. Free it.
NEVER_NULL char *printed_end(Printed *printed);

// What the fuzzers run, kept apart from libFuzzer so that the tests can replay their finds.
#pragma once

#include "model/base/text.h"
#include "ui/explorer/app/host.h"

// Each aborts if something that it accepted does not hold up.
typedef struct {
    const char *name;
    void (*run)(Slice bytes);
} FuzzTarget;

enum { FUZZ_TARGET_COUNT = 5 };
extern const FuzzTarget FUZZ_TARGETS[FUZZ_TARGET_COUNT];

// The bytes go through the terminal's decoder into an explorer. A zero byte ends a burst and
// draws a frame; a burst of 0xFF and two more bytes resizes.
void fuzz_keys(Slice bytes);

// It has a fixed clock, and every file operation fails.
extern const Host FILELESS_HOST;

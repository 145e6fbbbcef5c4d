// The explorer in this process, with no terminal: keys in, a frame's text out.
#pragma once

#include "tests/support/check.h"
#include "ui/explorer/explorer.h"

typedef struct {
    Host host;
    App *app;
    int64_t now;      // TEST_NOW until the test moves it
    const char *file; // what any path reads as, or NULL
    char *text;
} Driver;

Driver *driver_start(void);
void driver_free(Driver *driver);
// Each byte is a key.
void driver_keys(Driver *driver, const char *keys);
// One frame of 80 x 24, whatever is still being worked out.
const char *driver_frame(Driver *driver);
// The frame once no work or key is waiting.
const char *driver_settled(Driver *driver);

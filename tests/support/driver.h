// The explorer in this process, with no terminal: keys in, a frame's text out.
#pragma once

#include "tests/support/check.h"
#include "ui/explorer/explorer.h"

typedef struct {
    Host host;
    App *app;
    int64_t now;      // TEST_NOW until the test moves it
    const char *file; // what any path reads as, or NULL
    uint16_t written; // the checksum of the file written last
    int width;        // 80 x 24 until the test changes them
    int height;
    const Canvas *canvas; // of the last frame
    char *text;
} Driver;

Driver *driver_start(void);
// On the demo bakery with these settings, as for scenario_change, and nothing marked as changed.
Driver *driver_open(const char *address, const char *settings);
void driver_free(Driver *driver);
// Each byte is a key, but for named ones as in "2<Down><Enter>".
void driver_keys(Driver *driver, const char *keys);
// Opens a file under tests/data.
void driver_paste(Driver *driver, const char *name);
// One frame, whatever is still being worked out.
const char *driver_frame(Driver *driver);
// The frame once no work or key is waiting.
const char *driver_settled(Driver *driver);

// Of the first cell of a text in the settled frame, which must have it.
typedef struct {
    int x;
    int y;
    Role role;
} TextPlace;

TextPlace driver_find(Driver *driver, const char *text);
void driver_click(Driver *driver, int x, int y);

#define assert_page_has(driver, text) assert_contains(driver_settled(driver), text)
#define assert_page_lacks(driver, text) check_page_lacks(driver, text, __FILE__, __LINE__)
void check_page_lacks(Driver *driver, const char *text, const char *file, int line);
// The text must not be there before the keys, or it would pass whatever they did.
#define assert_keys_give(driver, keys, text) check_keys_give(driver, keys, text, __FILE__, __LINE__)
void check_keys_give(Driver *driver, const char *keys, const char *text, const char *file,
                     int line);

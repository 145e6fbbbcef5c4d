#include "tests/support/screen_snapshot.h"

#include <stdlib.h>
#include <string.h>

static Label title_with_colours(const char *title, const Canvas *canvas) {
    enum { MIXER = 31, CHECKSUMS = 65521 }; // both prime
    uint32_t checksum = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        checksum = (checksum * MIXER + canvas->cells[i].role) % CHECKSUMS;
    }
    return label_of("%s (colours %04x)", title, checksum);
}

void snapshot_add_frame(Snapshot *snapshot, const char *title, const Driver *driver) {
    snapshot_add(snapshot, title_with_colours(title, driver->canvas).text, driver->text);
}

static void press_or_click(Driver *driver, const char *keys) {
    if (keys[0] == '@' && keys[1]) {
        const TextPlace place = driver_find(driver, keys + 1);
        driver_click(driver, place.x, place.y);
    } else {
        driver_keys(driver, keys);
    }
}

// Free it.
static char *changed_lines(const char *before, const char *now) {
    const size_t size = strlen(now) + 1;
    char *changed = allocate(size, 1);
    Slice old_lines = slice_of(before);
    Slice new_lines = slice_of(now);
    Slice was;
    Slice is;
    while (slice_take_part(&old_lines, '\n', &was) && slice_take_part(&new_lines, '\n', &is)) {
        if (was.length != is.length || memcmp(was.start, is.start, is.length) != 0) {
            text_append(changed, size, "%s%.*s", changed[0] ? "\n" : "", (int)is.length, is.start);
        }
    }
    return changed;
}

void snapshot_add_change(Snapshot *snapshot, Driver *driver, const char *keys) {
    char *before = strdup(driver_settled(driver));
    press_or_click(driver, keys);
    char *changed = changed_lines(before, driver_settled(driver));
    const Label title = label_of("\"%s\"", keys);
    snapshot_add(snapshot, title_with_colours(title.text, driver->canvas).text, changed);
    free(changed);
    free(before);
}

#include "tests/support/screen_snapshot.h"

#include <stdlib.h>
#include <string.h>

#include "tests/support/checksum.h"
#include "ui/answers/json/json.h"
#include "ui/explorer/app/running.h"

static uint16_t checksum_of_frame(const Canvas *canvas) {
    uint16_t checksum = 0;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        checksum = checksum_add(checksum, canvas->cells[i].character);
        checksum = checksum_add(checksum, canvas->cells[i].role);
    }
    return checksum;
}

// The driver is left with its own size, drawn last.
static Label title_with_checksums(const char *title, Driver *driver) {
    const int sizes[][2] = {
        {LEAST_WIDTH, LEAST_HEIGHT}, {110, 33}, {170, 50}, {driver->width, driver->height}};
    Label whole = label_of("%s (", title);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        driver->width = sizes[i][0];
        driver->height = sizes[i][1];
        driver_settled(driver);
        const bool is_last = i == COUNT_OF(sizes) - 1;
        TEXT_APPEND(whole.text, "%04x%s", checksum_of_frame(driver->canvas), is_last ? ")" : " ");
    }
    return whole;
}

void snapshot_add_frame(Snapshot *snapshot, const char *title, Driver *driver) {
    char *frame = strdup(driver->text);
    snapshot_add(snapshot, title_with_checksums(title, driver).text, frame);
    free(frame);
}

static void take_step(Driver *driver, const char *keys) {
    static const char paste[] = "<Paste>";
    static const char wait[] = "<Wait>";
    if (slice_starts_with(slice_of(keys), paste)) {
        app_handle(driver->app,
                   &(Event){.kind = EVENT_PASTE, .text = slice_of(keys + strlen(paste))});
    } else if (slice_starts_with(slice_of(keys), wait)) {
        driver->now += strtol(keys + strlen(wait), NULL, 10);
    } else if (keys[0] == '@' && keys[1]) {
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

static void append_what_went_out(Label *title, Driver *driver) {
    if (driver->written) {
        TEXT_APPEND(title->text, " writes %04x", driver->written);
        driver->written = 0;
    }
    char *copied = app_take_copied(driver->app);
    if (copied) {
        TEXT_APPEND(title->text, " copies %04x", checksum_of_text(copied));
        free(copied);
    }
}

void snapshot_add_recalled(Snapshot *snapshot, const Driver *driver) {
    char *stored = json_into_text(app_memory(driver->app));
    cJSON *memory = cJSON_Parse(stored);
    Driver *next = driver_start();
    Problem problem = {""};
    app_recall(next->app, memory, &problem);
    assert_string_equal(problem.message, "");
    cJSON_Delete(memory);
    driver_settled(next);
    snapshot_add_frame(snapshot, label_of("the next run, from %04x", checksum_of_text(stored)).text,
                       next);
    free(stored);
    driver_free(next);
}

void snapshot_add_change(Snapshot *snapshot, Driver *driver, const char *keys) {
    char *before = strdup(driver_settled(driver));
    take_step(driver, keys);
    char *changed = changed_lines(before, driver_settled(driver));
    Label title = label_of("\"%.60s\"", keys);
    append_what_went_out(&title, driver);
    snapshot_add(snapshot, title_with_checksums(title.text, driver).text, changed);
    free(changed);
    free(before);
}

#include "tests/support/driver.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 80, HEIGHT = 24, WORKING_MS = 1000, MOST_FRAMES = 20000 };

static const Driver *running; // a host's reader takes no context

static int64_t driver_now(void *driver) {
    return ((const Driver *)driver)->now;
}

static bool read_the_file(const char *path, size_t limit, Slice *bytes, Problem *problem) {
    (void)limit;
    if (!running->file) {
        return problem_set(problem, "cannot read %s", path);
    }
    *bytes =
        (Slice){allocate_copy(running->file, strlen(running->file) + 1), strlen(running->file)};
    return true;
}

Driver *driver_start(void) {
    Driver *driver = allocate(1, sizeof *driver);
    running = driver;
    driver->now = TEST_NOW;
    driver->host = (Host){.context = driver, .now = driver_now, .read = read_the_file};
    driver->app = app_create(&driver->host);
    driver->text = allocate((size_t)(WIDTH * UTF8_MAX_BYTES + 1) * HEIGHT + 1, 1);
    return driver;
}

void driver_free(Driver *driver) {
    app_destroy(driver->app);
    free(driver->text);
    free(driver);
}

void driver_keys(Driver *driver, const char *keys) {
    for (; *keys; keys++) {
        app_handle(driver->app, &(Event){.kind = EVENT_KEY, .key = *keys});
    }
}

const char *driver_frame(Driver *driver) {
    app_press_waiting_keys(driver->app);
    const Canvas *canvas = app_draw(driver->app, WIDTH, HEIGHT);
    char *end = driver->text;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        end += canvas->cells[i].character ? utf8_encode(canvas->cells[i].character, end) : 0;
        if (i % WIDTH == WIDTH - 1) {
            *end++ = '\n';
        }
    }
    *end = '\0';
    return driver->text;
}

const char *driver_settled(Driver *driver) {
    for (int frames = 0; frames < MOST_FRAMES; frames++) {
        driver_frame(driver);
        if (app_wait_ms(driver->app) < 0 || app_wait_ms(driver->app) >= WORKING_MS) {
            break;
        }
        poll(NULL, 0, 5);
    }
    return driver->text;
}

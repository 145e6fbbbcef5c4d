#include "tests/support/driver.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "src/explorer/threads.h"
#include "tests/support/checksum.h"
#include "ui/answers/json/scenario_json.h"
#include "ui/explorer/app/state.h"

enum { MOST_FRAMES = 100000 };

static Driver *running; // a host's reader takes no context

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

// Every path that ends in a dot is this folder, and no other is one.
static bool list_the_folder(const char *path, Folder *folder, Problem *problem) {
    static const char *const names[] = {"old", "save.txt.bak", "save.txt", ".hidden"};
    if (path[strlen(path) - 1] != '.') {
        return problem_set(problem, "%s is not a folder", path);
    }
    *folder = (Folder){.path = "/saves",
                       .entries = allocate(COUNT_OF(names), sizeof(FolderEntry)),
                       .count = COUNT_OF(names)};
    for (int i = 0; i < folder->count; i++) {
        folder->entries[i] = (FolderEntry){.name = strdup(names[i]),
                                           .is_folder = i == 0,
                                           .size = (int64_t)1500 * i,
                                           .changed = TEST_NOW - (int64_t)i * MS_PER_HOUR};
    }
    return true;
}

static bool find_no_save(char path[PATH_SIZE]) {
    path[0] = '\0';
    return false;
}

// A file is there already if its name begins with "old".
static WriteCheck check_the_name(const char *path, Problem *problem) {
    problem_set(problem, "%s exists", path);
    return slice_starts_with(slice_of(path), "old") ? WRITE_ASK_FIRST : WRITE_FREE;
}

static bool keep_the_checksum(const char *path, Slice bytes, Problem *problem) {
    (void)path;
    (void)problem;
    char *text = text_from_file_bytes(bytes);
    running->written = checksum_of_text(text);
    free(text);
    return true;
}

Driver *driver_start(void) {
    Driver *driver = allocate(1, sizeof *driver);
    running = driver;
    driver->now = TEST_NOW;
    driver->host = (Host){.context = driver,
                          .now = driver_now,
                          .workers = &THREADS,
                          .read = read_the_file,
                          .write = keep_the_checksum,
                          .check_write = check_the_name,
                          .list = list_the_folder,
                          .find_steam_save = find_no_save};
    driver->app = app_create(&driver->host);
    driver->width = 80;
    driver->height = 24;
    return driver;
}

void driver_free(Driver *driver) {
    app_destroy(driver->app);
    free(driver->text);
    free(driver);
}

Driver *driver_open(const char *address, const char *settings) {
    Driver *driver = driver_start();
    Problem problem = {""};
    if (settings[0]) {
        Scenario scenario = *app_scenario(driver->app);
        scenario_change(&scenario, settings);
        char *text = json_into_text(scenario_to_json(&scenario));
        assert_true(app_open(driver->app, slice_of(text), "", &problem));
        free(text);
        driver->app->message.message[0] = '\0';
    }
    app_open_address(driver->app, address, &problem);
    assert_string_equal(problem.message, "");
    driver_frame(driver);
    return driver;
}

static Key take_key(const char **keys) {
    static const struct {
        const char *name;
        Key key;
    } named[] = {{"<Enter>", PRESS_ENTER},
                 {"<Esc>", PRESS_ESCAPE},
                 {"<Up>", PRESS_UP},
                 {"<Down>", PRESS_DOWN},
                 {"<Left>", PRESS_LEFT},
                 {"<Right>", PRESS_RIGHT},
                 {"<Home>", PRESS_HOME},
                 {"<End>", PRESS_END},
                 {"<PgDn>", PRESS_PAGE_DOWN},
                 {"<Del>", PRESS_DELETE},
                 {"<Back>", PRESS_BACKSPACE},
                 {"<Tab>", PRESS_TAB},
                 {"<BackTab>", PRESS_BACK_TAB},
                 {"<Space>", ' '}};
    for (int i = 0; i < COUNT_OF(named); i++) {
        if (slice_starts_with(slice_of(*keys), named[i].name)) {
            *keys += strlen(named[i].name);
            return named[i].key;
        }
    }
    const Key key = (unsigned char)**keys;
    *keys += 1;
    return key;
}

void driver_keys(Driver *driver, const char *keys) {
    while (*keys) {
        app_handle(driver->app, &(Event){.kind = EVENT_KEY, .key = take_key(&keys)});
    }
}

void driver_paste(Driver *driver, const char *name) {
    const Slice text = test_file(name);
    app_handle(driver->app, &(Event){.kind = EVENT_PASTE, .text = text});
    free((void *)text.start);
}

const char *driver_frame(Driver *driver) {
    app_press_waiting_keys(driver->app);
    const Canvas *canvas = app_draw(driver->app, driver->width, driver->height);
    driver->canvas = canvas;
    driver->text = reallocate(
        driver->text, (size_t)(canvas->width * UTF8_MAX_BYTES + 1) * (size_t)canvas->height + 1, 1);
    char *end = driver->text;
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        end += canvas->cells[i].character ? utf8_encode(canvas->cells[i].character, end) : 0;
        if (i % canvas->width == canvas->width - 1) {
            *end++ = '\n';
        }
    }
    *end = '\0';
    return driver->text;
}

const char *driver_settled(Driver *driver) {
    for (int frames = 0; frames < MOST_FRAMES; frames++) {
        driver_frame(driver);
        if (app_wait_ms(driver->app) != REDRAW_MS) {
            break;
        }
        poll(NULL, 0, 5);
    }
    return driver->text;
}

TextPlace driver_find(Driver *driver, const char *text) {
    assert_page_has(driver, text);
    TextPlace place = {.x = 0};
    Slice before = {driver->text, slice_find(slice_of(driver->text), text)};
    while (before.length > 0) {
        const bool ends_line = utf8_take(&before) == '\n';
        place.x = ends_line ? 0 : place.x + 1;
        place.y += ends_line;
    }
    place.role = driver->canvas->cells[place.y * driver->width + place.x].role;
    return place;
}

void driver_click(Driver *driver, int x, int y) {
    driver_settled(driver);
    app_handle(driver->app, &(Event){.kind = EVENT_CLICK, .x = x, .y = y});
}

void check_page_lacks(Driver *driver, const char *text, const char *file, int line) {
    if (strstr(driver_settled(driver), text)) {
        fprintf(stderr, "\"%s\" is on the page:\n%s", text, driver->text);
        _fail(file, line);
    }
}

void check_keys_give(Driver *driver, const char *keys, const char *text, const char *file,
                     int line) {
    check_page_lacks(driver, text, file, line);
    while (*keys) {
        app_handle(driver->app, &(Event){.kind = EVENT_KEY, .key = take_key(&keys)});
        driver_settled(driver);
    }
    check_contains(driver->text, text, file, line);
}

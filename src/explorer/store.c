#include "src/explorer/store.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "src/files/files.h"

static void locate(Store *store) {
    const char *state_home = getenv("XDG_STATE_HOME");
    const char *home = getenv("HOME");
    if (state_home && state_home[0] == '/') {
        TEXT_SET(store->folder, "%s/cookiescope", state_home);
    } else if (home && home[0]) {
        TEXT_SET(store->folder, "%s/.local/state/cookiescope", home);
    }
    TEXT_SET(store->path, "%s/state.json", store->folder);
}

static cJSON *read_json(const char *path, Problem *problem) {
    Slice bytes;
    if (!file_read_regular(path, JSON_MAX_BYTES, &bytes, problem)) {
        return NULL;
    }
    cJSON *json = json_parse(bytes, problem);
    free((void *)bytes.start);
    memory_migrate(json);
    return json;
}

// Moves a damaged file to a name that nothing has, where the player can still mend it.
static bool set_aside(Store *store, Problem *problem) {
    char kept[PATH_SIZE];
    int number = 1;
    do {
        TEXT_SET(kept, "%s.damaged-%d", store->path, number);
        number++;
    } while (file_exists(kept));
    store->is_barred = rename(store->path, kept) != 0;
    return problem_set(problem, "The remembered state is damaged (%s). It is kept as %s.",
                       problem->message, store->is_barred ? store->path : kept);
}

bool store_recall(Store *store, App *app, Problem *problem) {
    locate(store);
    store->known = app_memory(app);
    if (store->folder[0]) {
        drafts_clear(store->folder, "state.json");
    }
    if (!store->folder[0] || !file_exists(store->path)) {
        return true;
    }
    cJSON *stored = read_json(store->path, problem);
    const bool recalled = stored && app_recall(app, stored, problem);
    store->is_barred = memory_is_newer(stored);
    cJSON_Delete(stored);
    if (recalled) {
        cJSON_Delete(store->known);
        store->known = app_memory(app);
        return true;
    }
    return store->is_barred ? problem_set(problem,
                                          "%s is from a newer cookiescope. It is left as it "
                                          "is, and this run will not be remembered.",
                                          store->path)
                            : set_aside(store, problem);
}

// The lock goes with the descriptor, also if the process dies. Without locks, writes stay atomic.
static int lock_folder(const Store *store) {
    char path[PATH_SIZE];
    TEXT_SET(path, "%s/lock", store->folder);
    const int file = open(path, O_WRONLY | O_CREAT | O_NONBLOCK, 0600);
    struct flock lock = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (file >= 0 && fcntl(file, F_SETLKW, &lock) != 0 && errno == EINTR) {
    }
    return file;
}

static bool write_merged(Store *store, const cJSON *ours, Problem *problem) {
    cJSON *stored =
        file_exists(store->path) ? read_json(store->path, problem) : cJSON_CreateObject();
    if (!stored || memory_is_newer(stored)) {
        cJSON_Delete(stored);
        return problem_set(
            problem,
            "%s was replaced by something that this cookiescope cannot read; it is left as it is",
            store->path);
    }
    memory_merge(stored, store->known, ours);
    char *text = json_into_text(stored);
    const bool written = file_write(store->path, slice_of(text), problem);
    free(text);
    return written;
}

bool store_remember(Store *store, const App *app, Problem *problem) {
    cJSON *ours = app_memory(app);
    bool done = store->is_barred || !store->folder[0] || cJSON_Compare(store->known, ours, true);
    if (!done && folder_make(store->folder, problem)) {
        const int lock = lock_folder(store);
        done = write_merged(store, ours, problem);
        if (lock >= 0) {
            close(lock);
        }
    }
    cJSON_Delete(done ? store->known : ours);
    if (done) {
        store->known = ours;
    }
    return done;
}

void store_free(Store *store) {
    cJSON_Delete(store->known);
}

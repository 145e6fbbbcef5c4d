#include "ui/web/storage.h"

#include <stdlib.h>

#include "ui/web/browser.h"

static cJSON *parse_memory(const char *text, Problem *problem) {
    cJSON *memory = json_parse(slice_of(text), problem);
    memory_migrate(memory);
    return memory;
}

static bool is_taken(const char *key) {
    char *text = browser_storage_read(key);
    const bool has_text = text != NULL;
    free(text);
    return has_text;
}

// Moves damaged state to a key that nothing has, where the player can still mend it.
static bool set_aside(Storage *storage, const char *text, Problem *problem) {
    Label kept;
    int number = 1;
    do {
        kept = label_of(STORAGE_KEY ".damaged-%d", number);
        number++;
    } while (is_taken(kept.text));
    storage->is_barred = browser_storage_write(kept.text, text) != STORAGE_WRITTEN;
    if (!storage->is_barred) {
        browser_storage_write(STORAGE_KEY, "");
    }
    return problem_set(problem,
                       "The remembered state is damaged (%s). This browser keeps it as %s.",
                       problem->message, storage->is_barred ? STORAGE_KEY : kept.text);
}

// NULL if there is none. Free it.
static char *stored_text(void) {
    char *text = browser_storage_read(STORAGE_KEY);
    if (text && !text[0]) {
        free(text);
        return NULL;
    }
    return text;
}

static bool recall_from(const char *text, Storage *storage, App *app, Problem *problem) {
    cJSON *stored = parse_memory(text, problem);
    const bool is_recalled = stored && app_recall(app, stored, problem);
    storage->is_barred = memory_is_newer(stored);
    cJSON_Delete(stored);
    if (storage->is_barred) {
        return problem_set(problem, "This browser holds the state of a newer cookiescope. It is "
                                    "left as it is, and this visit will not be remembered.");
    }
    return is_recalled || set_aside(storage, text, problem);
}

bool storage_recall(Storage *storage, App *app, Problem *problem) {
    char *text = stored_text();
    const bool is_recalled = !text || recall_from(text, storage, app, problem);
    free(text);
    storage->known = app_memory(app);
    return is_recalled;
}

static bool write_merged(const Storage *storage, const cJSON *ours, Problem *problem) {
    char *old_text = stored_text();
    cJSON *stored = old_text ? parse_memory(old_text, problem) : cJSON_CreateObject();
    free(old_text);
    if (!cJSON_IsObject(stored) || memory_is_newer(stored)) {
        cJSON_Delete(stored);
        return problem_set(problem, "another tab has stored what this cookiescope cannot read");
    }
    memory_merge(stored, storage->known, ours);
    char *text = json_into_text(stored);
    const StorageOutcome outcome = browser_storage_write(STORAGE_KEY, text);
    free(text);
    return outcome == STORAGE_WRITTEN ||
           problem_set(problem, "%s",
                       outcome == STORAGE_FULL ? "the browser's storage is full"
                                               : "the browser refuses to store anything");
}

bool storage_remember(Storage *storage, const App *app, Problem *problem) {
    if (storage->is_barred) {
        return true; // it was said on opening
    }
    cJSON *ours = app_memory(app);
    const bool is_stored =
        cJSON_Compare(storage->known, ours, true) || write_merged(storage, ours, problem);
    cJSON_Delete(is_stored ? storage->known : ours);
    if (is_stored) {
        storage->known = ours;
    }
    return is_stored;
}

void storage_free(Storage *storage) {
    cJSON_Delete(storage->known);
}

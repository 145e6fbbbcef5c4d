#pragma once

#include "ui/answers/json/json.h"
#include "ui/explorer/app/view.h"

extern const View LAB_PANE;

// The sandbox's rule is remembered between runs. NULL until the player has changed it.
const Rule *lab_own_pool(const void *state);
bool lab_take_pool(void *state, const cJSON *json, Problem *problem);

// A story or a lesson, which an address can name, and its sliders.
typedef struct {
    const char *key;
    FieldTable options;
    void *record;
} Exhibit;

// NULL past the last.
const char *lab_exhibit_key(int index);
void lab_show_exhibit(void *state, int index);
// The one on show. Its key is NULL on the other pages.
Exhibit lab_exhibit(void *state);
// Refuses sliders that do not go together.
bool lab_check_exhibit(void *state, Problem *problem);

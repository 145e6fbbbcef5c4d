#include "ui/explorer/overlays/editors.h"

#include <string.h>

#include "model/bakery/settings.h"
#include "model/bakery/visits.h"
#include "ui/explorer/app/state.h"
#include "ui/explorer/overlays/picker.h"
#include "ui/explorer/overlays/prompt.h"

typedef struct {
    const Field *field;
    void *record;
} Target;

static const void *record_of(const App *app, const Target *target) {
    return target->record ? target->record : app_scenario(app);
}

// A change goes to a copy of the scenario, or straight to a view's state; then call finish_change.
static void *begin_change(const App *app, const Target *target, Scenario *copy) {
    *copy = *app_scenario(app);
    return target->record ? target->record : copy;
}

static void finish_change(App *app, const Scenario *copy) {
    app_change(app, copy);
    app_touch(app);
}

static BitSet set_in(const Field *field, const void *record) {
    BitSet set = 0;
    if (field->type == FIELD_SET) {
        memcpy(&set, (const char *)record + field->offset, sizeof set);
    }
    return set;
}

static void describe_word(const App *app, const void *context, int index, PickerRow *row) {
    const Field *field = ((const Target *)context)->field;
    const void *record = record_of(app, context);
    row->name = label_of("%s", vocabulary_name(field->words, index));
    row->ticked = field->type == FIELD_SET ? has_bit(set_in(field, record), index)
                                           : field_number(field, record) == index;
}

static void choose_word(App *app, void *context, int index) {
    const Field *field = ((const Target *)context)->field;
    Scenario copy;
    void *record = begin_change(app, context, &copy);
    if (field->type == FIELD_SET) {
        const BitSet set = set_in(field, record) ^ bit_of(index);
        memcpy((char *)record + field->offset, &set, sizeof set);
    } else {
        field_set_number(field, record, index);
    }
    finish_change(app, &copy);
}

static bool accept_text(App *app, void *context, const char *text, Problem *problem) {
    Scenario copy;
    if (!field_parse(((const Target *)context)->field, begin_change(app, context, &copy), text,
                     problem)) {
        return false;
    }
    finish_change(app, &copy);
    return true;
}

bool field_nudge(App *app, const Field *field, void *record, int steps) {
    Scenario copy;
    const bool moved = field_step(field, begin_change(app, &(Target){field, record}, &copy), steps);
    finish_change(app, &copy);
    return moved;
}

// It starts from the times in use, which are the usual ones while the setting is "none".
static void visits_prompt_open(App *app, Target *target) {
    const VisitTimes times = visit_times(app_scenario(app));
    char text[FIELD_TEXT_MAX];
    visit_times_format(&times, ",", text, sizeof text);
    prompt_open(
        app, &(Prompt){.title = "visits",
                       .help = "The times of day at which you look in. With none, a visit assumes "
                               "08:00, 13:00, 18:00 and 23:00, and the garden's route every tick.",
                       .text = text,
                       .accept = accept_text,
                       .context = target,
                       .context_size = sizeof *target});
}

// A field's help says what it is, and any remark follows a colon or semicolon.
static Label picker_title(const Field *field) {
    return label_of("%.*s", (int)strcspn(field->help, ":;"), field->help);
}

void field_edit(App *app, const Field *field, void *record) {
    Target target = {field, record};
    const bool is_set = field->type == FIELD_SET;
    if (field->type == FIELD_SWITCH) {
        field_nudge(app, field, record, 1);
    } else if (field->type == FIELD_CHOICE || is_set) {
        const int selected = is_set ? 0 : (int)field_number(field, record_of(app, &target));
        picker_open(app, &(Picker){.title = picker_title(field).text,
                                   .count = field->words->count,
                                   .selected = selected,
                                   .multiple = is_set,
                                   .describe = describe_word,
                                   .choose = choose_word,
                                   .context = &target,
                                   .context_size = sizeof target});
    } else if (field == fields_find(SETTINGS, "auras")) {
        aura_picker_open(app);
    } else if (field == fields_find(SETTINGS, "pantheon")) {
        pantheon_picker_open(app);
    } else if (field == fields_find(SETTINGS, "visits")) {
        visits_prompt_open(app, &target);
    } else {
        char text[FIELD_TEXT_MAX];
        field_format(field, record_of(app, &target), text, sizeof text);
        prompt_open(app, &(Prompt){.title = format_key(field->key).text,
                                   .help = field->help,
                                   .text = text,
                                   .accept = accept_text,
                                   .context = &target,
                                   .context_size = sizeof target});
    }
}

void setting_edit(App *app, const char *key) {
    field_edit(app, fields_find(SETTINGS, key), NULL);
}

void setting_step(App *app, const char *key, int steps) {
    field_nudge(app, fields_find(SETTINGS, key), NULL, steps);
}

void setting_toggle(App *app, const char *key, int member) {
    choose_word(app, &(Target){fields_find(SETTINGS, key), NULL}, member);
}

void option_edit(App *app, const char *key) {
    field_edit(app, fields_find(app_pane(app)->view->options, key), app_pane(app)->state);
}

void option_step(App *app, const char *key, int steps) {
    field_nudge(app, fields_find(app_pane(app)->view->options, key), app_pane(app)->state, steps);
}

#include "ui/answers/stories/stage.h"

#include <stdlib.h>

void lead_with(const Stage *stage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_set_from(stage->frame->lead, sizeof stage->frame->lead, format, arguments);
    va_end(arguments);
}

void ask_guess(const Stage *stage, const char *question, const char *choices, int right) {
    Frame *frame = stage->frame;
    TEXT_SET(frame->question, "%s", question);
    for (int i = 0; i < CHOICE_COUNT; i++) {
        const Slice choice = slice_part(slice_of(choices), '|', i);
        frame->choices[i] = label_of("%.*s", (int)choice.length, choice.start);
    }
    frame->right = right;
}

void ask_share(const Stage *stage, const char *question, double share) {
    ask_guess(stage, question, "Under 1%|From 1% to 10%|Over 10%", (share >= 0.01) + (share > 0.1));
}

void conclude(const Stage *stage, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_set_from(stage->frame->moral, sizeof stage->frame->moral, format, arguments);
    va_end(arguments);
}

void note_figure(const Stage *stage, const char *key, double value) {
    Frame *frame = stage->frame;
    if (frame->figure_count == FRAME_FIGURES) {
        abort();
    }
    frame->figures[frame->figure_count].key = key;
    frame->figures[frame->figure_count].value = value;
    frame->figure_count++;
}

void note_own_figure(const Stage *stage, const char *name, const char *value) {
    stage->frame->own_name = label_of("%s", name);
    stage->frame->own_value = label_of("%s", value);
}

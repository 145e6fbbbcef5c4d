// The map of the next lump, for the pages that draw it.
#include "ui/answers/lumps/lump_tables.h"

static bool solve(const Request *request, void *result, Problem *problem) {
    if (!lump_is_foretellable(request, problem)) {
        return false;
    }
    const LumpView view = lump_view(request);
    *(LumpStrip *)result = lump_strip_of_choices(&view.start.scenario, view.options.query.now);
    return true;
}

static const Field FLAGS[] = {LUMP_CLOCK_FIELD};

const Answer LUMP_MAP_ANSWER = {.name = "lump map",
                                ANSWER_OPTIONS(LumpOptions, FLAGS),
                                .result_size = sizeof(LumpStrip),
                                .follows_clock = true,
                                .solve = solve};

Label lump_cell_label(const LumpStrip *strip, int cell) {
    if (strip->kind == STRIP_GRANDMAS) {
        return label_of("with %d grandma%s", cell + 1, plural(cell + 1));
    }
    return cell == 0 ? label_of("at the first fall")
                     : label_of("after %d more fall%s", cell, plural(cell));
}

Sentence lump_map_words(const LumpStrip *strip) {
    const int golden = lump_strip_nearest(strip, LUMP_GOLDEN);
    Sentence words = {""};
    TEXT_SET(words.text, "◉ You: %s\n", LUMP_TYPES[strip->types[strip->yours]].key);
    if (golden < 0) {
        TEXT_APPEND(words.text, "None is golden. Try another aura.");
    } else if (golden != strip->yours) {
        TEXT_APPEND(words.text, "G is golden, %s.", lump_cell_label(strip, golden).text);
    }
    return words;
}

#include "ui/answers/today/choices.h"

#include <string.h>

// Half a day passes fewer casts than this, even where many of them are free.
enum { CASTS_AHEAD = 300, WORTHWHILE_SECONDS = 12 * SECONDS_PER_HOUR };

const Name TOPICS[TOPIC_COUNT] = {{"garden", "Garden"},
                                  {"cookies", "Cookies"},
                                  {"fate", "Fate"},
                                  {"lumps", "Lumps"},
                                  {"today", "Home"}};

void pane_choices_start(PaneChoices *choices) {
    memset(choices, 0, sizeof *choices);
    choices->garden.target = ANY_PLANT;
    fields_set_defaults(GARDEN_ROUTE_ANSWER.options, &choices->garden);
    fields_set_defaults(GOLDEN_BEST_ANSWER.options, &choices->cookies);
    fields_set_defaults(GOLDEN_OVERLAP_ANSWER.options, &choices->cookies);
    fields_set_defaults(FATE_AHEAD_ANSWER.options, &choices->fate);
    fields_set_defaults(LUMP_STREAK_ANSWER.options, &choices->lumps);
    fields_set_defaults(LUMP_PLAN_ANSWER.options, &choices->lumps);
}

PaneChoices *pane_choices_of(const Request *request) {
    if (request->input.start) {
        return allocate_copy(request->input.start, sizeof(PaneChoices));
    }
    PaneChoices *choices = allocate(1, sizeof *choices);
    pane_choices_start(choices);
    return choices;
}

RouteOptions next_route_options(const PaneChoices *choices) {
    RouteOptions options = choices->fate;
    options.count = CASTS_AHEAD;
    return options;
}

const SpellRoute *best_route_within(const Reply *reply, double seconds) {
    const RoutesAhead *ahead = reply_result(reply);
    const SpellRoute *best = NULL;
    for (int i = 0; ahead && i < ahead->count && ahead->all[i].wait <= seconds; i++) {
        best = &ahead->all[i];
    }
    return best;
}

const SpellRoute *next_route(const Reply *reply) {
    const RoutesAhead *ahead = reply_result(reply);
    if (!ahead || ahead->count == 0) {
        return NULL;
    }
    return best_route_within(reply, fmax(WORTHWHILE_SECONDS, ahead->all[0].wait));
}

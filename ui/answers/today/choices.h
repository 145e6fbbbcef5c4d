// What the player has chosen in each pane. Today and Compare ask the panes' answers with these.
#pragma once

#include "ui/answers/cookies/play_answers.h"
#include "ui/answers/fate/route_answers.h"
#include "ui/answers/garden/garden_answers.h"
#include "ui/answers/lumps/lump_tables.h"

typedef enum {
    TOPIC_GARDEN,
    TOPIC_COOKIES,
    TOPIC_FATE,
    TOPIC_LUMPS,
    TOPIC_SEASON,
    TOPIC_COUNT
} Topic;
extern const Name TOPICS[TOPIC_COUNT]; // their keys are the panes'

// It is a request's input, whose bytes are compared: zero it before filling it.
typedef struct {
    GardenOptions garden;
    PlayOptions cookies;
    RouteOptions fate;
    LumpOptions lumps;
} PaneChoices;

// The options' defaults, as a command has them.
void pane_choices_start(PaneChoices *choices);
// The request's input, or with none the defaults. Free it.
NEVER_NULL PaneChoices *pane_choices_of(const Request *request);
// For FATE_AHEAD_ANSWER.
RouteOptions next_route_options(const PaneChoices *choices);
// The best within half a day of casting, or else the soonest. NULL if there is none.
const SpellRoute *next_route(const Reply *reply);
// The best that starts within this wait. NULL if there is none.
const SpellRoute *best_route_within(const Reply *reply, double seconds);

// How Today and Compare get the answers that they are made of.
#pragma once

#include "ui/answers/core/answer.h"

typedef enum { TOPIC_GARDEN, TOPIC_COOKIES, TOPIC_FATE, TOPIC_LUMPS, TOPIC_COUNT } Topic;
extern const Name TOPICS[TOPIC_COUNT]; // their keys are the panes'

// A command waits for each answer, and a page gets it from the app's jobs.
typedef struct {
    // The reply may still be working. It must hold until the whole has been made.
    const Reply *(*ask)(void *context, Request request);
    // Sets the answer's options to what the player chose in that pane. May be NULL.
    void (*choose)(void *context, Topic topic, const Answer *answer, void *options);
    void *context;
} Asker;

// Fills `options` with the answer's defaults, and then with the player's choices.
void asker_options(Asker asker, Topic topic, const Answer *answer, void *options);

// The names that a value can go by: looked up forgivingly, with a suggestion on a miss.
#pragma once

#include "model/base/text.h"

typedef struct {
    const char *key;  // in flags and JSON: "wood-chips"
    const char *name; // as the game prints it: "Wood chips"
} Name;

// A view of any table whose rows have `key` and `name` members.
typedef struct {
    const char *const *first_key;
    const char *const *first_name;
    size_t stride;
    int count;
    const char *const *nicknames; // by index, a further name or NULL; may itself be NULL
} Vocabulary;

#define VOCABULARY(table) NICKNAMED_VOCABULARY(table, NULL)
#define NICKNAMED_VOCABULARY(table, nicknames)                                                     \
    { &(table)[0].key, &(table)[0].name, sizeof((table)[0]), COUNT_OF(table), nicknames }

const char *vocabulary_key(const Vocabulary *words, int index);
const char *vocabulary_name(const Vocabulary *words, int index);

// An exact name wins; failing that, it ignores letter case, spaces, hyphens and apostrophes, and
// takes nicknames.
// Returns -1 on a miss.
int vocabulary_find(const Vocabulary *words, Slice text);
// As vocabulary_find, but a miss suggests the nearest key and lists what is allowed.
bool vocabulary_parse(const Vocabulary *words, Slice text, int *index, Problem *problem);

// Whether `name` contains `part`, compared as forgivingly as vocabulary_find does.
bool name_contains(const char *name, const char *part);

// Finds the nearest of several candidates to a mistyped word.
typedef struct {
    Slice typed;
    const char *nearest; // NULL until a candidate has been offered
    int distance;
} Suggestion;

void suggestion_offer(Suggestion *suggestion, const char *candidate);

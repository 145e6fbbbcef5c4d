// cJSON with its traps closed: exact numbers out, strict and bounded text in.
#pragma once

#include <cJSON.h>

#include "model/base/field.h"
#include "ui/answers/sheet/sheet.h"

enum { JSON_MAX_BYTES = 1024 * 1024 };

// Each adds to an object under `key`, or to an array if `key` is NULL, and returns what it added.
cJSON *json_add(cJSON *parent, const char *key, cJSON *item);
// Every digit is kept (cJSON's own printer drops some); NaN and infinities become null.
cJSON *json_add_number(cJSON *parent, const char *key, double number);
cJSON *json_add_text(cJSON *parent, const char *key, const char *text);
cJSON *json_add_bool(cJSON *parent, const char *key, bool value);
cJSON *json_add_null(cJSON *parent, const char *key);
cJSON *json_add_object(cJSON *parent, const char *key);
cJSON *json_add_array(cJSON *parent, const char *key);
cJSON *json_add_numbers(cJSON *parent, const char *key, const double *numbers, int count);
// {"frenzy": 0.47, ...}, leaving out what is impossible.
cJSON *json_add_odds(cJSON *parent, const char *key, const Vocabulary *words, const double *odds);
// ["appeased", "awoken"]
cJSON *json_add_set(cJSON *parent, const char *key, const Vocabulary *words, BitSet set);
// An object with a member for each field.
cJSON *json_add_fields(cJSON *parent, const char *key, FieldTable fields, const void *record);
// Moves the members of `other` into `object`, and deletes it.
void json_take_members(cJSON *object, cJSON *other);
cJSON *json_of_sheet(const Sheet *sheet);

// Makes the numbers of parsed JSON print with every digit again.
void json_keep_digits(cJSON *json);
// Indented, ending in a line end. Deletes `json`. Free the text.
NEVER_NULL char *json_into_text(cJSON *json);

// Reads a file's bytes (UTF-8 or UTF-16, up to 1 MB) that hold one object. NULL on failure.
cJSON *json_parse(Slice bytes, Problem *problem);
// Whether the bytes start as a JSON object does, unless a game save is inside: a dump of the
// browser's storage, or a chat line.
bool json_is_no_save(Slice bytes);
// Case-sensitive, unlike cJSON's default; NULL if `object` is NULL or lacks the key.
const cJSON *json_member(const cJSON *object, const char *key);
// Refuses a key that is repeated or is not among `keys`, suggesting the nearest.
bool json_check_keys(const cJSON *object, const char *const *keys, int count, Problem *problem);
// Checks that "format" is this and that "version" is no newer than `newest`.
bool json_check_format(const cJSON *object, const char *format, int newest, Problem *problem);
// Sets the fields that the object has; an unknown key or bad value is refused by name.
bool json_read_fields(const cJSON *object, FieldTable fields, void *record, Problem *problem);
bool json_read_field(const cJSON *value, const Field *field, void *record, Problem *problem);

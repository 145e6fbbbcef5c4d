// A field describes one member of a struct well enough to parse, print, step and document it.
// The scenario's settings, a command's flags and a pane's options are all tables of fields.
#pragma once

#include "model/base/typed_number.h"
#include "model/base/vocabulary.h"

enum { FIELD_TEXT_MAX = 4096 };

#define FIELD_AUTO (-1.0) // how a number that was given as "auto" is stored

typedef enum {
    FIELD_SWITCH, // bool: on, off
    FIELD_CHOICE, // an enum or int32_t: one of `words`
    FIELD_SET,    // BitSet: a list of `words`, or none
    FIELD_WHOLE,  // int32_t or int64_t, from `low` to `high`
    FIELD_NUMBER, // double, from `low` to `high`
    FIELD_TEXT,   // char[]
    FIELD_PATH,   // char[]: a file's name, which need not be printable
    FIELD_CUSTOM, // anything else, through `form`
} FieldType;

typedef struct {
    // Both receive the whole record, since one member's spelling can depend on another.
    bool (*parse)(void *record, const char *text, Problem *problem);
    void (*format)(const void *record, char *out, size_t size);
    const char *placeholder; // stands for the value in help: "PLOT"
    bool is_list;            // comma-separated, and an array in JSON
} FieldForm;

typedef struct {
    const char *key;
    FieldType type;
    size_t offset;
    size_t size;
    const Vocabulary *words;
    double low;
    double high;
    double step;           // of a slider; 0 lets field_step choose
    NumberMeasure measure; // one that goes up to 1 is a share without saying so
    bool takes_auto;       // a FIELD_NUMBER that the program can work out for itself
    bool is_private;       // noted from the player's saves, so no link may carry it
    const char *fallback;  // the default, as text; NULL leaves the member zeroed
    const char *help;
    const FieldForm *form;
} Field;

typedef struct {
    const Field *rows;
    int count;
} FieldTable;

#define FIELD_TABLE(rows)                                                                          \
    { rows, COUNT_OF(rows) }

// Opens a row: {FIELD("soil", FIELD_CHOICE, Scenario, soil), .words = &SOIL_WORDS, ...}
#define FIELD(key_, type_, Record, member)                                                         \
    .key = (key_), .type = (type_), .offset = offsetof(Record, member),                            \
    .size = sizeof(((Record *)0)->member)

// Leaves the record as it was on failure. The message does not name the field.
bool field_parse(const Field *field, void *record, const char *text, Problem *problem);
// The text that field_parse reads back to the same value.
void field_format(const Field *field, const void *record, char *out, size_t size);
// The value with the game's own names, for people.
void field_show(const Field *field, const void *record, char *out, size_t size);
// Moves a switch, choice or number by `steps`. False for types that have no order.
bool field_step(const Field *field, void *record, int steps);

// The value of a switch, choice, whole number or number.
double field_number(const Field *field, const void *record);
void field_set_number(const Field *field, void *record, double number);
bool field_is_auto(const Field *field, const void *record);
bool field_equal(const Field *field, const void *a, const void *b);
void field_copy(const Field *field, void *to, const void *from);

// What the field takes, for help: "on|off", "N", "LIST".
const char *field_placeholder(const Field *field);

const Field *fields_find(FieldTable table, const char *key);
void fields_set_defaults(FieldTable table, void *record);

// Takes the next name of a list such as "a, b", "a + b" or "a and b". False after the last.
bool list_take_name(Slice *rest, Slice *name);
// Whether a list's text stands for no entries.
bool list_is_none(const char *text);

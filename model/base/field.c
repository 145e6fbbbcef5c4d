#include "model/base/field.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "model/base/js_number.h"

static const Name SWITCH_NAMES[] = {{"off", "false"}, {"on", "true"}};
static const Vocabulary SWITCH_WORDS = VOCABULARY(SWITCH_NAMES);
static const Name AUTO_NAMES[] = {{"auto", "automatic"}};
static const Vocabulary AUTO_WORDS = VOCABULARY(AUTO_NAMES);

_Static_assert(sizeof(FieldType) == sizeof(int32_t), "choices are stored as 32-bit enums");

static void *member_of(const Field *field, void *record) {
    return (char *)record + field->offset;
}

static const void *member_in(const Field *field, const void *record) {
    return (const char *)record + field->offset;
}

double field_number(const Field *field, const void *record) {
    union {
        bool on;
        int32_t narrow;
        int64_t wide;
        double number;
    } value = {.wide = 0};
    memcpy(&value, member_in(field, record),
           field->size < sizeof value ? field->size : sizeof value);
    if (field->type == FIELD_SWITCH) {
        return value.on;
    }
    if (field->type == FIELD_NUMBER) {
        return value.number;
    }
    return field->size == sizeof value.wide ? (double)value.wide : value.narrow;
}

void field_set_number(const Field *field, void *record, double number) {
    void *member = member_of(field, record);
    if (field->type == FIELD_SWITCH) {
        memcpy(member, &(bool){number != 0}, sizeof(bool));
    } else if (field->type == FIELD_NUMBER) {
        memcpy(member, &number, sizeof number);
    } else if (field->size == sizeof(int64_t)) {
        memcpy(member, &(int64_t){(int64_t)number}, sizeof(int64_t));
    } else {
        memcpy(member, &(int32_t){(int32_t)number}, sizeof(int32_t));
    }
}

bool field_is_auto(const Field *field, const void *record) {
    return field->takes_auto && field_number(field, record) == FIELD_AUTO;
}

bool list_is_none(const char *text) {
    const Slice list = slice_trim(slice_of(text));
    return list.length == 0 || (list.length == 4 && strncasecmp(list.start, "none", 4) == 0);
}

bool list_take_name(Slice *rest, Slice *name) {
    static const char *const separators[] = {", and ", ",", "+", " and "};
    if (!rest->start) {
        return false;
    }
    const Slice whole = *rest;
    *name = whole;
    *rest = (Slice){NULL, 0};
    for (int i = 0; i < COUNT_OF(separators); i++) {
        const size_t at = slice_find(whole, separators[i]);
        if (at < name->length) {
            const size_t end = at + strlen(separators[i]);
            name->length = at;
            *rest = (Slice){whole.start + end, whole.length - end};
        }
    }
    return true;
}

static bool parse_word(const Field *field, void *record, const char *text, Problem *problem) {
    const Vocabulary *words = field->type == FIELD_SWITCH ? &SWITCH_WORDS : field->words;
    int index = 0;
    if (!vocabulary_parse(words, slice_of(text), &index, problem)) {
        return false;
    }
    field_set_number(field, record, index);
    return true;
}

static bool parse_set(const Field *field, void *record, const char *text, Problem *problem) {
    BitSet set = 0;
    Slice rest = slice_of(text);
    Slice entry;
    if (strcasecmp(text, "all") == 0) {
        set = ~(BitSet)0 >> (64 - field->words->count);
    } else if (!list_is_none(text)) {
        while (list_take_name(&rest, &entry)) {
            int index = 0;
            if (!vocabulary_parse(field->words, entry, &index, problem)) {
                return false;
            }
            set |= bit_of(index);
        }
    }
    memcpy(member_of(field, record), &set, sizeof set);
    return true;
}

static bool parse_number(const Field *field, void *record, const char *text, Problem *problem) {
    const bool is_auto = field->takes_auto && vocabulary_find(&AUTO_WORDS, slice_of(text)) == 0;
    const bool is_share = field->type == FIELD_NUMBER && field->high == 1;
    const NumberKind kind = {field->low, field->high, field->type == FIELD_WHOLE,
                             is_share ? MEASURE_SHARE : field->measure};
    double number = FIELD_AUTO;
    if (!is_auto && !typed_number_parse(slice_of(text), kind, &number, problem)) {
        TEXT_APPEND(problem->message, "%s", field->takes_auto ? "; or auto" : "");
        return false;
    }
    field_set_number(field, record, number);
    return true;
}

static bool parse_text(const Field *field, void *record, const char *text, Problem *problem) {
    if (strlen(text) >= field->size) {
        return problem_set(problem, "the text is too long; the limit is %zu bytes",
                           field->size - 1);
    }
    if (field->type == FIELD_TEXT && !text_is_printable(text)) {
        return problem_set(problem, "the text holds control characters or is not UTF-8");
    }
    memset(member_of(field, record), 0, field->size);
    memcpy(member_of(field, record), text, strlen(text) + 1);
    return true;
}

bool field_parse(const Field *field, void *record, const char *text, Problem *problem) {
    switch (field->type) {
    case FIELD_SWITCH:
    case FIELD_CHOICE:
        return parse_word(field, record, text, problem);
    case FIELD_SET:
        return parse_set(field, record, text, problem);
    case FIELD_WHOLE:
    case FIELD_NUMBER:
        return parse_number(field, record, text, problem);
    case FIELD_TEXT:
    case FIELD_PATH:
        return parse_text(field, record, text, problem);
    case FIELD_CUSTOM:
        break;
    }
    return field->form->parse(record, text, problem);
}

static void format_set(const Field *field, const void *record, char *out, size_t size) {
    BitSet set = 0;
    memcpy(&set, member_in(field, record), sizeof set);
    text_set(out, size, "%s", set ? "" : "none");
    for (int i = 0; i < field->words->count; i++) {
        if (has_bit(set, i)) {
            text_append(out, size, "%s%s", out[0] ? "," : "", vocabulary_key(field->words, i));
        }
    }
}

void field_format(const Field *field, const void *record, char *out, size_t size) {
    switch (field->type) {
    case FIELD_SWITCH:
        text_set(out, size, "%s", SWITCH_NAMES[(int)field_number(field, record)].key);
        break;
    case FIELD_CHOICE:
        text_set(out, size, "%s", vocabulary_key(field->words, (int)field_number(field, record)));
        break;
    case FIELD_SET:
        format_set(field, record, out, size);
        break;
    case FIELD_WHOLE:
    case FIELD_NUMBER:
        text_set(out, size, "%s",
                 field_is_auto(field, record) ? AUTO_NAMES[0].key
                                              : js_number(field_number(field, record)).text);
        break;
    case FIELD_TEXT:
    case FIELD_PATH:
        text_set(out, size, "%s", (const char *)member_in(field, record));
        break;
    case FIELD_CUSTOM:
        field->form->format(record, out, size);
        break;
    }
}

static double stepped_number(const Field *field, double value, int steps) {
    double step = field->step;
    if (step == 0) {
        // A tenth of the value's order of magnitude, so that a bank of 1e48 moves visibly.
        step = field->type == FIELD_WHOLE || fabs(value) < 100
                   ? 1
                   : pow(10, floor(log10(fabs(value))) - 1);
    }
    double moved = value + step * steps;
    if (field->type == FIELD_NUMBER) {
        // Rounded through text so that 0.1 + 0.2 shows as 0.3.
        slice_to_number(slice_of(label_of("%.12g", fabs(moved) < step * 1e-9 ? 0 : moved).text),
                        &moved);
    }
    return fmin(field->high, fmax(field->low, moved));
}

bool field_step(const Field *field, void *record, int steps) {
    if (field_is_auto(field, record)) {
        return false;
    }
    if (field->type == FIELD_SWITCH || field->type == FIELD_CHOICE) {
        const int count = field->type == FIELD_SWITCH ? 2 : field->words->count;
        field_set_number(field, record, wrap_int((int)field_number(field, record) + steps, count));
        return true;
    }
    if (field->type == FIELD_WHOLE || field->type == FIELD_NUMBER) {
        field_set_number(field, record, stepped_number(field, field_number(field, record), steps));
        return true;
    }
    return false;
}

bool field_equal(const Field *field, const void *a, const void *b) {
    if (field->type == FIELD_TEXT || field->type == FIELD_PATH) {
        return strcmp(member_in(field, a), member_in(field, b)) == 0;
    }
    return memcmp(member_in(field, a), member_in(field, b), field->size) == 0;
}

void field_copy(const Field *field, void *to, const void *from) {
    memcpy(member_of(field, to), member_in(field, from), field->size);
}

const char *field_placeholder(const Field *field) {
    static const char *const by_type[] = {
        [FIELD_SWITCH] = "on|off", [FIELD_CHOICE] = "NAME",   [FIELD_SET] = "LIST",
        [FIELD_WHOLE] = "N",       [FIELD_NUMBER] = "NUMBER", [FIELD_TEXT] = "TEXT",
        [FIELD_PATH] = "FILE",
    };
    if (field->takes_auto) {
        return "NUMBER|auto";
    }
    return field->type == FIELD_CUSTOM ? field->form->placeholder : by_type[field->type];
}

const Field *fields_find(FieldTable table, const char *key) {
    for (int i = 0; i < table.count; i++) {
        const Field *field = table.rows + i;
        if (strcmp(field->key, key) == 0) {
            return field;
        }
    }
    return NULL;
}

void fields_set_defaults(FieldTable table, void *record) {
    for (int i = 0; i < table.count; i++) {
        Problem ignored; // a test parses every default
        if (table.rows[i].fallback) {
            field_parse(&table.rows[i], record, table.rows[i].fallback, &ignored);
        }
    }
}

void field_show(const Field *field, const void *record, char *out, size_t size) {
    char keys[FIELD_TEXT_MAX];
    field_format(field, record, keys, sizeof keys);
    text_set(out, size, "%s", field->words ? "" : keys);
    Slice rest = slice_of(keys);
    for (Slice key; field->words && slice_take_part(&rest, ',', &key);) {
        const int index = vocabulary_find(field->words, key);
        text_append(out, size, "%s%s", out[0] ? ", " : "",
                    index < 0 ? slice_label(key).text : vocabulary_name(field->words, index));
    }
}

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/bakery/save.h"
#include "model/base/js_number.h"
#include "ui/answers/json/json.h"

static int line_of(const char *text, const char *place) {
    int line = 1;
    for (const char *at = text; place && at < place && *at; at++) {
        line += *at == '\n';
    }
    return line;
}

cJSON *json_parse(Slice bytes, Problem *problem) {
    if (bytes.length > JSON_MAX_BYTES) {
        problem_set(problem, "it is larger than 1 MB, the limit for a scenario or pool");
        return NULL;
    }
    char *text = text_from_file_bytes(bytes);
    const char *end = NULL;
    cJSON *json = cJSON_ParseWithOpts(text, &end, true);
    if (slice_trim(slice_of(text)).length == 0) {
        problem_set(problem, "it is empty");
    } else if (!json) {
        problem_set(problem, "it is not valid JSON at line %d, near '%s'", line_of(text, end),
                    slice_label(slice_trim(slice_part(slice_of(end ? end : ""), '\n', 0))).text);
    } else if (!cJSON_IsObject(json)) {
        problem_set(problem, "it must hold one JSON object");
        cJSON_Delete(json);
        json = NULL;
    }
    free(text);
    return json;
}

// Whether the bytes start as a JSON object does.
static bool json_is_likely(Slice bytes) {
    char *text =
        text_from_file_bytes((Slice){bytes.start, bytes.length < 512 ? bytes.length : 512});
    const bool likely = text[strspn(text, " \t\r\n")] == '{';
    free(text);
    return likely;
}

bool json_is_no_save(Slice bytes) {
    return json_is_likely(bytes) && save_kind(bytes) <= SAVE_DOUBTFUL;
}

const cJSON *json_member(const cJSON *object, const char *key) {
    return cJSON_IsObject(object) ? cJSON_GetObjectItemCaseSensitive(object, key) : NULL;
}

bool json_check_keys(const cJSON *object, const char *const *keys, int count, Problem *problem) {
    if (!cJSON_IsObject(object)) {
        return problem_set(problem, "it must be a JSON object");
    }
    for (const cJSON *member = object->child; member; member = member->next) {
        Suggestion suggestion = {.typed = slice_of(member->string), .nearest = NULL};
        bool known = false;
        for (int i = 0; i < count; i++) {
            known = known || strcmp(keys[i], member->string) == 0;
        }
        for (int i = 0; i < count && !known; i++) {
            suggestion_offer(&suggestion, keys[i]);
        }
        if (!known) {
            return problem_set(problem, "the key '%s' is not known; did you mean '%s'?",
                               slice_label(suggestion.typed).text,
                               suggestion.nearest ? suggestion.nearest : "");
        }
        if (json_member(object, member->string) != member) {
            return problem_set(problem, "the key '%s' appears twice", member->string);
        }
    }
    return true;
}

bool json_check_format(const cJSON *object, const char *format, int newest, Problem *problem) {
    const char *named = cJSON_GetStringValue(json_member(object, "format"));
    if (!named || strcmp(named, format) != 0) {
        return problem_set(problem, "its 'format' is not \"%s\"", format);
    }
    const cJSON *version = json_member(object, "version");
    if (!cJSON_IsNumber(version) || version->valuedouble < 1 ||
        version->valuedouble != floor(version->valuedouble)) {
        return problem_set(problem, "its 'version' must be a whole number from 1");
    }
    if (version->valuedouble > newest) {
        return problem_set(problem,
                           "it has format version %s, and this cookiescope reads up to %d; "
                           "open it with a newer one",
                           js_number(version->valuedouble).text, newest);
    }
    return true;
}

// Appends a value as the text that a flag would take.
static bool spell_scalar(const cJSON *value, char *text, size_t size, Problem *problem) {
    const JsNumber number = js_number(value->valuedouble);
    const char *spelled = cJSON_IsString(value)   ? value->valuestring
                          : cJSON_IsNumber(value) ? number.text
                          : cJSON_IsBool(value)   ? (cJSON_IsTrue(value) ? "on" : "off")
                                                  : NULL;
    if (!spelled) {
        return problem_set(problem, "give text, a number, true, false, or a list of those");
    }
    if (strlen(text) + strlen(spelled) + 2 > size) {
        return problem_set(problem, "the value is longer than %zu bytes", size - 2);
    }
    text_append(text, size, "%s", spelled);
    return true;
}

bool json_read_field(const cJSON *value, const Field *field, void *record, Problem *problem) {
    char text[FIELD_TEXT_MAX] = "";
    bool spelled = cJSON_IsArray(value) || spell_scalar(value, text, sizeof text, problem);
    for (const cJSON *entry = value->child; entry && spelled; entry = entry->next) {
        spelled = spell_scalar(entry, text, sizeof text, problem);
        TEXT_APPEND(text, "%s", entry->next ? "," : "");
    }
    return (spelled && field_parse(field, record, text, problem)) ||
           problem_locate(problem, "%s", field->key);
}

bool json_read_fields(const cJSON *object, FieldTable fields, void *record, Problem *problem) {
    const char **keys = allocate((size_t)fields.count, sizeof *keys);
    for (int i = 0; i < fields.count; i++) {
        keys[i] = fields.rows[i].key;
    }
    bool read = json_check_keys(object, keys, fields.count, problem);
    free(keys);
    for (int i = 0; i < fields.count && read; i++) {
        const cJSON *value = json_member(object, fields.rows[i].key);
        read = !value || json_read_field(value, &fields.rows[i], record, problem);
    }
    return read;
}

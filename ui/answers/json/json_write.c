#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "model/base/js_number.h"
#include "ui/answers/json/json.h"

cJSON *json_add(cJSON *parent, const char *key, cJSON *item) {
    if (!item ||
        !(key ? cJSON_AddItemToObject(parent, key, item) : cJSON_AddItemToArray(parent, item))) {
        abort(); // out of memory, as in allocate()
    }
    return item;
}

cJSON *json_add_number(cJSON *parent, const char *key, double number) {
    return json_add(parent, key,
                    isfinite(number) ? cJSON_CreateRaw(js_number(number).text)
                                     : cJSON_CreateNull());
}

cJSON *json_add_text(cJSON *parent, const char *key, const char *text) {
    return json_add(parent, key, cJSON_CreateString(text));
}

cJSON *json_add_bool(cJSON *parent, const char *key, bool value) {
    return json_add(parent, key, cJSON_CreateBool(value));
}

cJSON *json_add_null(cJSON *parent, const char *key) {
    return json_add(parent, key, cJSON_CreateNull());
}

cJSON *json_add_object(cJSON *parent, const char *key) {
    return json_add(parent, key, cJSON_CreateObject());
}

cJSON *json_add_array(cJSON *parent, const char *key) {
    return json_add(parent, key, cJSON_CreateArray());
}

cJSON *json_add_numbers(cJSON *parent, const char *key, const double *numbers, int count) {
    cJSON *array = json_add_array(parent, key);
    for (int i = 0; i < count; i++) {
        json_add_number(array, NULL, numbers[i]);
    }
    return array;
}

cJSON *json_add_odds(cJSON *parent, const char *key, const Vocabulary *words, const double *odds) {
    cJSON *object = json_add_object(parent, key);
    for (int i = 0; i < words->count; i++) {
        if (odds[i] > 0) {
            json_add_number(object, vocabulary_key(words, i), odds[i]);
        }
    }
    return object;
}

cJSON *json_add_set(cJSON *parent, const char *key, const Vocabulary *words, BitSet set) {
    cJSON *array = json_add_array(parent, key);
    for (int i = 0; i < words->count; i++) {
        if (has_bit(set, i)) {
            json_add_text(array, NULL, vocabulary_key(words, i));
        }
    }
    return array;
}

static void add_list(cJSON *object, const char *key, const char *text) {
    cJSON *array = json_add_array(object, key);
    Slice rest = slice_of(text);
    for (Slice entry; !list_is_none(text) && slice_take_part(&rest, ',', &entry);) {
        double number = 0;
        if (slice_to_number(entry, &number)) {
            json_add_number(array, NULL, number);
        } else {
            json_add_text(array, NULL, label_of("%.*s", (int)entry.length, entry.start).text);
        }
    }
}

static void add_field(cJSON *object, const Field *field, const void *record) {
    char text[FIELD_TEXT_MAX];
    field_format(field, record, text, sizeof text);
    if (field->type == FIELD_SWITCH) {
        json_add_bool(object, field->key, field_number(field, record) != 0);
    } else if (field->type == FIELD_WHOLE ||
               (field->type == FIELD_NUMBER && !field_is_auto(field, record))) {
        json_add_number(object, field->key, field_number(field, record));
    } else if (field->type == FIELD_SET || (field->form && field->form->is_list)) {
        add_list(object, field->key, text);
    } else {
        json_add_text(object, field->key, text);
    }
}

cJSON *json_add_fields(cJSON *parent, const char *key, FieldTable fields, const void *record) {
    cJSON *object = json_add_object(parent, key);
    for (int i = 0; i < fields.count; i++) {
        add_field(object, &fields.rows[i], record);
    }
    return object;
}

void json_take_members(cJSON *object, cJSON *other) {
    for (const cJSON *member = other->child; member; member = member->next) {
        json_add(object, member->string, cJSON_Duplicate(member, true));
    }
    cJSON_Delete(other);
}

static void add_value(void *line, const char *text, double number) {
    if (text) {
        json_add_text(line, NULL, text);
    } else {
        json_add_number(line, NULL, number);
    }
}

static void add_table(cJSON *tables, const Table *table) {
    cJSON *object = json_add_object(tables, NULL);
    json_add_text(object, "title", table->title);
    table_export_row(table, TABLE_HEADER, add_value, json_add_array(object, "columns"));
    cJSON *rows = json_add_array(object, "rows");
    for (int row = 0; row < table->row_count; row++) {
        table_export_row(table, row, add_value, json_add_array(rows, NULL));
    }
}

cJSON *json_of_sheet(const Sheet *sheet) {
    cJSON *json = cJSON_CreateObject();
    cJSON *tables = json_add_array(json, "tables");
    cJSON *notes = json_add_array(json, "notes");
    for (const SheetBlock *block = sheet->blocks; block && block < sheet->blocks + sheet->count;
         block++) {
        if (block->table) {
            add_table(tables, block->table);
        } else {
            json_add_text(notes, NULL, block->text);
        }
    }
    return json;
}

void json_keep_digits(cJSON *json) {
    if (cJSON_IsNumber(json) && isfinite(json->valuedouble)) {
        const JsNumber number = js_number(json->valuedouble);
        json->type = cJSON_Raw;
        json->valuestring = allocate_copy(number.text, sizeof number.text);
    }
    for (cJSON *child = json->child; child; child = child->next) {
        json_keep_digits(child);
    }
}

char *json_into_text(cJSON *json) {
    char *printed = cJSON_Print(json);
    cJSON_Delete(json);
    if (!printed) {
        abort();
    }
    const size_t length = strlen(printed);
    char *text = reallocate(printed, length + 2, 1);
    memcpy(text + length, "\n", 2);
    return text;
}

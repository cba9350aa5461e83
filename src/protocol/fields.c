#include "protocol/fields.h"

#include "base/memory.h"

#include <sodium.h>
#include <string.h>

static bool int_within(const json_t *value, int64_t least, int64_t most) {
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= most;
}

static bool is_language(const char *text) {
    size_t size = strlen(text);
    return size >= 2 && size <= LANGUAGE_BYTES_MAX &&
           strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-") == size;
}

static bool is_valid(const json_t *value, const Field *field) {
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_INT64:
        return int_within(value, field->least, field->most);
    case FIELD_BOOL:
        return json_is_boolean(value);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return json_is_string(value) && (int64_t)json_string_length(value) >= field->least &&
               (int64_t)json_string_length(value) <= field->most;
    case FIELD_LANGUAGE:
        return json_is_string(value) && is_language(json_string_value(value));
    }
    return false;
}

const char *fields_read(const json_t *object, const Field *fields, void *target) {
    for (const Field *field = fields; field->name; field++) {
        const json_t *value = json_object_get(object, field->name);
        if (field->optional && (!value || json_is_null(value)))
            continue;
        if (!is_valid(value, field))
            return field->name;
        void *place = (char *)target + field->offset;
        if (field->kind == FIELD_INT)
            *(int *)place = (int)json_integer_value(value);
        else if (field->kind == FIELD_INT64)
            *(int64_t *)place = json_integer_value(value);
        else if (field->kind == FIELD_BOOL)
            *(bool *)place = json_is_true(value);
        else if (field->kind == FIELD_CHARS)
            memcpy(place, json_string_value(value), json_string_length(value) + 1);
        else
            *(const char **)place = json_string_value(value);
    }
    return NULL;
}

void fields_write(json_t *object, const Field *fields, const void *source) {
    for (const Field *field = fields; field->name; field++) {
        const void *place = (const char *)source + field->offset;
        if (field->kind == FIELD_INT)
            json_put(object, field->name, json_integer(*(const int *)place));
        else if (field->kind == FIELD_INT64)
            json_put(object, field->name, json_integer(*(const int64_t *)place));
        else if (field->kind == FIELD_BOOL)
            json_put(object, field->name, json_boolean(*(const bool *)place));
        else if (field->kind == FIELD_CHARS)
            json_put(object, field->name, json_string(place));
        else if (*(const char *const *)place)
            json_put(object, field->name, json_string(*(const char *const *)place));
    }
}

bool ints_read(const json_t *array, int *values, int count, int least, int most) {
    if (!json_is_array(array) || json_array_size(array) != (size_t)count)
        return false;
    for (int i = 0; i < count; i++) {
        if (!int_within(json_array_get(array, i), least, most))
            return false;
        values[i] = (int)json_integer_value(json_array_get(array, i));
    }
    return true;
}

json_t *ints_json(const int *values, int count) {
    json_t *array = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(array, json_integer(values[i]));
    return array;
}

#define SETTING(name, kind, member, most) \
    { name, kind, offsetof(Settings, member), 0, most, true }
static const Field setting_fields[] = {
    SETTING("timePressure", FIELD_BOOL, time_pressure, 0),
    SETTING("learning", FIELD_BOOL, learning, 0),
    SETTING("countdowns", FIELD_BOOL, countdowns, 0),
    SETTING("timeLimitS", FIELD_INT, time_limit_s, TIME_LIMIT_MAX_S),
    SETTING("paper", FIELD_BOOL, paper, 0),
    SETTING("deck", FIELD_CHARS, deck, DECK_NAME_BYTES_MAX),
    SETTING("mixed", FIELD_BOOL, mixed, 0),
    {0},
};

const char *settings_read(const json_t *object, Settings *settings) {
    const json_t *levels = json_object_get(object, "levels");
    if (levels && !ints_read(levels, settings->levels, ROUND_COUNT, 1, LEVEL_COUNT))
        return "levels";
    const char *wrong = fields_read(object, setting_fields, settings);
    if (!wrong && settings->time_limit_s && settings->time_limit_s < TIME_LIMIT_MIN_S)
        return "timeLimitS";
    return wrong;
}

json_t *settings_json(const Settings *settings) {
    json_t *object = json_object();
    json_put(object, "levels", ints_json(settings->levels, ROUND_COUNT));
    fields_write(object, setting_fields, settings);
    return object;
}

json_t *terms_json(const Face *face) {
    json_t *texts = json_object();
    for (int i = 0; i < face->text_count; i++) {
        json_t *terms = json_array();
        for (int term = 0; term < TERMS_PER_FACE; term++)
            json_array_append_new(terms, json_string(face->texts[i].terms[term]));
        json_put(texts, face->texts[i].language, terms);
    }
    return texts;
}

json_t *base64_json(const void *data, size_t size) {
    size_t capacity = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *text = must_alloc(capacity);
    sodium_bin2base64(text, capacity, data, size, sodium_base64_VARIANT_ORIGINAL);
    json_t *value = json_stringn_nocheck(text, capacity - 1);
    free(text);
    return value;
}

void json_put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, must(value));
}

static int append(const char *text, size_t size, void *out) {
    bytes_add(out, text, size);
    return 0;
}

void json_flush(json_t *value, Bytes *out) {
    json_dump_callback(must(value), append, out, JSON_COMPACT);
    json_decref(value);
}

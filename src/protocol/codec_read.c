// From JSON to structs. It calls itself as deep as schemas nest, whatever the input.
// NOLINTBEGIN(misc-no-recursion)
#include "base/memory.h"
#include "protocol/codec.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

void *scratch_keep(Scratch *scratch, void *block) {
    scratch->blocks = must_grow(scratch->blocks, scratch->count, sizeof(void *));
    return scratch->blocks[scratch->count++] = block;
}

void scratch_free(Scratch *scratch) {
    for (int i = 0; i < scratch->count; i++)
        free(scratch->blocks[i]);
    free(scratch->blocks);
    *scratch = (Scratch){0};
}

static bool is_within(const Field *field, int64_t value, int64_t most_that_fits) {
    return value >= field->least && value <= (field->most ? field->most : most_that_fits);
}

static bool read_number(const json_t *value, const Field *field, void *place) {
    int64_t number = json_is_integer(value) ? json_integer_value(value) : field->least - 1;
    bool is_null = field->nullable && (!value || json_is_null(value));
    if (!is_null &&
        !is_within(field, number, field->kind == FIELD_INT ? COUNTER_MAX : JSON_EXACT_MAX))
        return false;
    if (field->kind == FIELD_INT)
        *(int *)place = (int)number;
    else
        *(int64_t *)place = number;
    return true;
}

static bool read_text(const json_t *value, const Field *field, void *place) {
    const char *text = json_string_value(value);
    size_t size = json_string_length(value);
    int64_t most = field->kind == FIELD_CHARS ? (int64_t)field->size - 1 : COUNTER_MAX;
    if (!text || !is_within(field, (int64_t)size, most) ||
        (field->is_valid && !field->is_valid(text)))
        return false;
    if (field->kind == FIELD_CHARS)
        strncpy(place, text, field->size);
    else
        *(const char **)place = text;
    return true;
}

static bool read_blob(const json_t *value, Blob *blob, Scratch *scratch) {
    size_t length = json_string_length(value);
    uint8_t *data = scratch_keep(scratch, must_alloc(length));
    blob->data = data;
    return json_is_string(value) &&
           sodium_base642bin(data, length, json_string_value(value), length, NULL, &blob->size,
                             NULL, sodium_base64_VARIANT_ORIGINAL) == 0;
}

static bool read_value(const json_t *value, const Field *field, void *place, Scratch *scratch) {
    switch (field->kind) {
    case FIELD_BOOL:
        *(bool *)place = json_is_true(value);
        return json_is_boolean(value);
    case FIELD_INT:
    case FIELD_INT64:
        return read_number(value, field, place);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return read_text(value, field, place);
    case FIELD_BLOB:
        return read_blob(value, place, scratch);
    case FIELD_OBJECT:
        return json_is_object(value) && !codec_read(value, field->schema, place, scratch);
    default:
        assert(!"this kind is only written");
        return false;
    }
}

static bool read_field(const json_t *value, const Field *field, char *target, Scratch *scratch);

static bool read_keyed(json_t *object, const Field *field, char *entry, Scratch *scratch) {
    const Field *parts = field->schema->fields;
    const char *key;
    json_t *value;
    json_object_foreach(object, key, value) {
        *(const char **)(entry + parts[0].offset) = key;
        if (!read_field(value, &parts[1], entry, scratch))
            return false;
        entry += field->size;
    }
    return json_is_object(object);
}

static bool read_field(const json_t *value, const Field *field, char *target, Scratch *scratch) {
    char *place = target + field->offset;
    if (field->shape == SHAPE_ONE)
        return read_value(value, field, place, scratch);
    size_t count = field->keyed ? json_object_size(value) : json_array_size(value);
    if (field->shape == SHAPE_ARRAY ? count != (size_t)field->capacity
                                    : field->capacity && count > (size_t)field->capacity)
        return false;
    if (field->shape != SHAPE_ARRAY)
        *(int *)(target + field->count_offset) = (int)count;
    if (field->shape == SHAPE_SLICE)
        place = *(char **)place = scratch_keep(scratch, must_alloc(count * field->size));
    else
        memset(place, 0, field->capacity * field->size);
    if (field->keyed)
        return read_keyed((json_t *)value, field, place, scratch);
    for (size_t i = 0; i < count; i++)
        if (!read_value(json_array_get(value, i), field, place + i * field->size, scratch))
            return false;
    return json_is_array(value);
}

const char *codec_read(const json_t *object, const Schema *schema, void *target, Scratch *scratch) {
    for (const Field *field = schema->fields; field->name; field++) {
        if (field->inlined) {
            const char *wrong =
                codec_read(object, field->schema, (char *)target + field->offset, scratch);
            if (wrong)
                return wrong;
            continue;
        }
        const json_t *value = json_object_get(object, field->name);
        bool is_absent = !value || json_is_null(value);
        if (is_absent && field->optional && !field->nullable)
            continue;
        if (!read_field(value, field, target, scratch))
            return field->name;
    }
    return NULL;
}
// NOLINTEND(misc-no-recursion)

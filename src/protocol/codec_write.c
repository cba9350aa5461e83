// From structs to JSON. It calls itself as deep as schemas nest.
// NOLINTBEGIN(misc-no-recursion)
#include "base/memory.h"
#include "protocol/codec.h"

static int64_t number_at(const Field *field, const void *place) {
    return field->kind == FIELD_INT64 ? *(const int64_t *)place : *(const int *)place;
}

static const char *text_at(const Field *field, const void *place) {
    return field->kind == FIELD_CHARS ? place : *(const char *const *)place;
}

// For a nullable field this is null, and for any other, zero.
static bool is_empty(const Field *field, const void *place) {
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_INT64:
        return field->nullable ? number_at(field, place) < field->least : !number_at(field, place);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return !text_at(field, place) || !*text_at(field, place);
    case FIELD_BLOB:
        return !((const Blob *)place)->size;
    case FIELD_BOOL:
    case FIELD_OBJECT:
        return !*(const bool *)place;
    default:
        return false;
    }
}

static json_t *bits_json(unsigned bits) {
    json_t *array = json_array();
    for (int bit = 0; bits; bit++, bits >>= 1)
        if (bits & 1)
            json_array_append_new(array, json_integer(bit));
    return array;
}

static json_t *blob_json(const Blob *blob) {
    Bytes text = {0};
    base64_write(blob->data, blob->size, &text);
    json_t *value = json_stringn_nocheck(text.data, text.size);
    bytes_free(&text);
    return value;
}

static json_t *value_json(const Field *field, const void *place, WriteMode mode) {
    if (field->nullable && is_empty(field, place))
        return json_null();
    switch (field->kind) {
    case FIELD_BOOL:
        return json_boolean(*(const bool *)place);
    case FIELD_INT:
    case FIELD_INT64:
        return json_integer(number_at(field, place));
    case FIELD_REAL:
        return json_real(*(const double *)place);
    case FIELD_BITS:
        return bits_json(*(const unsigned *)place);
    case FIELD_CHOICE:
        return json_string_nocheck(field->names[*(const unsigned *)place]);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return json_string(text_at(field, place));
    case FIELD_BLOB:
        return blob_json(place);
    case FIELD_OBJECT:
        return codec_write(json_object(), field->schema, place, mode);
    }
    return NULL;
}

static int count_of(const Field *field, const char *source) {
    return field->shape == SHAPE_ARRAY ? field->capacity
                                       : *(const int *)(source + field->count_offset);
}

static json_t *field_json(const Field *field, const char *source, WriteMode mode) {
    const char *place = source + field->offset;
    if (field->shape == SHAPE_ONE)
        return value_json(field, place, mode);
    if (field->shape == SHAPE_SLICE)
        place = *(const char *const *)place;
    int count = count_of(field, source);
    if (!count && field->null_if_empty)
        return json_null();
    json_t *entries = field->keyed ? json_object() : json_array();
    for (int i = 0; i < count; i++, place += field->size) {
        const Field *parts = field->keyed ? field->schema->fields : NULL;
        if (parts)
            json_put(entries, text_at(&parts[0], place + parts[0].offset),
                     field_json(&parts[1], place, mode));
        else
            json_array_append_new(entries, must(value_json(field, place, mode)));
    }
    return entries;
}

json_t *codec_write(json_t *object, const Schema *schema, const void *source, WriteMode mode) {
    for (const Field *field = schema->fields; field->name; field++) {
        const char *place = (const char *)source + field->offset;
        bool left_out =
            (field->sparse || (mode == WRITE_LEAN && field->optional)) &&
            (field->shape == SHAPE_ONE ? is_empty(field, place) : !count_of(field, source));
        if (left_out)
            continue;
        if (field->inlined)
            codec_write(object, field->schema, place, mode);
        else
            json_put(must(object), field->name, field_json(field, source, mode));
    }
    return object;
}

void codec_print(const Schema *schema, const void *source, WriteMode mode, Bytes *out) {
    json_flush(codec_write(json_object(), schema, source, mode), out);
}
// NOLINTEND(misc-no-recursion)

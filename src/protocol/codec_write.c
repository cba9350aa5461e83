// From structs to JSON. It calls itself as deep as schemas nest.
// NOLINTBEGIN(misc-no-recursion)
#include "base/memory.h"
#include "protocol/fields.h"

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

json_t *codec_write_value(const Field *field, const void *place, WriteMode mode) {
    if (field_is_null(field, place))
        return json_null();
    switch (field->kind) {
    case FIELD_BOOL:
        return json_boolean(*(const bool *)place);
    case FIELD_INT:
    case FIELD_INT64:
        return json_integer(field_number(field, place));
    case FIELD_REAL:
        return json_real(*(const double *)place);
    case FIELD_BITS:
        return bits_json(*(const unsigned *)place);
    case FIELD_CHOICE:
        return json_string_nocheck(field->names[*(const unsigned *)place]);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return json_string(field_text(field, place));
    case FIELD_BLOB:
        return blob_json(place);
    case FIELD_OBJECT:
        return codec_write(json_object(), field->schema, place, mode);
    }
    return NULL;
}

json_t *codec_write_field(const Field *field, const char *source, WriteMode mode) {
    if (field->shape == SHAPE_ONE)
        return codec_write_value(field, source + field->offset, mode);
    int count = field_count(field, source);
    if (!count && field->null_if_empty)
        return json_null();
    json_t *entries = field->keyed ? json_object() : json_array();
    for (int i = 0; i < count; i++) {
        const char *place = field_entry(field, source, i);
        if (field->keyed) {
            const Field *key = field->schema->fields, *value = key + 1;
            json_put(entries, field_text(key, place + key->offset),
                     codec_write_field(value, place, mode));
        } else {
            json_array_append_new(entries, must(codec_write_value(field, place, mode)));
        }
    }
    return entries;
}

json_t *codec_write(json_t *object, const Schema *schema, const void *source, WriteMode mode) {
    for (const Field *field = schema->fields; field->name; field++) {
        if (field_is_left_out(field, source, mode))
            continue;
        if (field->inlined)
            codec_write(object, field->schema, (const char *)source + field->offset, mode);
        else
            json_put(must(object), field->name, codec_write_field(field, source, mode));
    }
    return object;
}

void codec_print(const Schema *schema, const void *source, WriteMode mode, Bytes *out) {
    json_flush(codec_write(json_object(), schema, source, mode), out);
}
// NOLINTEND(misc-no-recursion)

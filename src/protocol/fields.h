// What a field of a schema holds in a struct. `source` is the struct, and `place` is one value.
#pragma once

#include "protocol/codec.h"

static inline int64_t field_number(const Field *field, const void *place) {
    return field->kind == FIELD_INT64 ? *(const int64_t *)place : *(const int *)place;
}

static inline const char *field_text(const Field *field, const void *place) {
    return field->kind == FIELD_CHARS ? place : *(const char *const *)place;
}

// For a nullable field this is null, and for any other, zero.
static inline bool field_is_empty(const Field *field, const void *place) {
    switch (field->kind) {
    case FIELD_INT:
    case FIELD_INT64:
        return field->nullable ? field_number(field, place) < field->least
                               : !field_number(field, place);
    case FIELD_TEXT:
    case FIELD_CHARS:
        return !field_text(field, place) || !*field_text(field, place);
    case FIELD_BLOB:
        return !((const Blob *)place)->size;
    case FIELD_BOOL:
    case FIELD_OBJECT:
        return !*(const bool *)place;
    default:
        return false;
    }
}

static inline bool field_is_null(const Field *field, const void *place) {
    return field->nullable && field_is_empty(field, place);
}

// These two are for lists.
static inline int field_count(const Field *field, const char *source) {
    return field->shape == SHAPE_ARRAY ? field->capacity
                                       : *(const int *)(source + field->count_offset);
}

static inline const char *field_entry(const Field *field, const char *source, int index) {
    const char *first = source + field->offset;
    if (field->shape == SHAPE_SLICE)
        first = *(const char *const *)first;
    return first + (size_t)index * field->size;
}

static inline bool field_is_left_out(const Field *field, const char *source, WriteMode mode) {
    return (field->sparse || (mode == WRITE_LEAN && field->optional)) &&
           (field->shape == SHAPE_ONE ? field_is_empty(field, source + field->offset)
                                      : !field_count(field, source));
}

// Between JSON objects and C structs, by a table of fields. Commands, settings and records all pass
// through here, so this is the one place that checks types and ranges.
#pragma once

#include "base/bytes.h"
#include "room/command.h"

#include <jansson.h>
#include <stddef.h>

typedef enum {
    FIELD_INT,
    FIELD_INT64,
    FIELD_BOOL,
    FIELD_TEXT,     // const char *, borrowed from the JSON; the range is in bytes
    FIELD_CHARS,    // an array of more than `most` chars
    FIELD_LANGUAGE, // text such as "de" or "pt-BR"
} FieldKind;

typedef struct {
    const char *name; // NULL ends a list
    FieldKind kind;
    size_t offset;
    int64_t least;
    int64_t most;
    bool optional; // keeps the struct's value when absent
} Field;

// Large enough for any count, and small enough that adding to it cannot overflow.
enum { COUNTER_MAX = 1000000000 };

// Returns the name of the first field that is missing or wrong, or NULL.
const char *fields_read(const json_t *object, const Field *fields, void *target);
void fields_write(json_t *object, const Field *fields, const void *source);

bool ints_read(const json_t *array, int *values, int count, int least, int most);
json_t *ints_json(const int *values, int count);

// Changes the settings that the object names. Returns as fields_read does.
const char *settings_read(const json_t *object, Settings *settings);
json_t *settings_json(const Settings *settings);

// {"de": [seven terms], …}
json_t *terms_json(const Face *face);

json_t *base64_json(const void *data, size_t size);

// Takes the value over.
void json_put(json_t *object, const char *key, json_t *value);

// Appends compact JSON, and frees the value.
void json_flush(json_t *value, Bytes *out);

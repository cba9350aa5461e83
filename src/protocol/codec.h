// Between JSON objects and C structs, by their schemas. Commands, records and views all pass
// through here, so this is the one place that checks types and ranges.
#pragma once

#include "base/schema.h"
#include "protocol/json.h"

// Memory that a struct which was read points into. Zeroed, it is empty.
typedef struct {
    int count;
    void **blocks;
} Scratch;

void *scratch_keep(Scratch *scratch, void *block); // takes it over, and returns it
void scratch_free(Scratch *scratch);

// Returns the name of the first field that is missing or wrong, or NULL. The struct's strings are
// borrowed from the JSON.
const char *codec_read(const json_t *object, const Schema *schema, void *target, Scratch *scratch);

typedef enum {
    WRITE_ALL,
    WRITE_LEAN, // leaves out the optional fields that are zero or null
} WriteMode;

// Adds the struct's fields to the object, and returns that.
json_t *codec_write(json_t *object, const Schema *schema, const void *source, WriteMode mode);

// One field of the struct; and one value, which may be an entry of a list.
json_t *codec_write_field(const Field *field, const char *source, WriteMode mode);
json_t *codec_write_value(const Field *field, const void *place, WriteMode mode);

// Appends the struct as compact JSON.
void codec_print(const Schema *schema, const void *source, WriteMode mode, Bytes *out);

// Small helpers over Jansson.
#pragma once

#include "base/bytes.h"

#include <jansson.h>

// Takes the value over.
void json_put(json_t *object, const char *key, json_t *value);

// Appends compact JSON, and frees the value.
void json_flush(json_t *value, Bytes *out);

void base64_write(const void *data, size_t size, Bytes *out);

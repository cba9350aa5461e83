#include "protocol/json.h"

#include "base/memory.h"

#include <sodium.h>

void json_put(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, must(value));
}

static int append(const char *text, size_t size, void *out) {
    bytes_add(out, text, size);
    return 0;
}

void json_flush(json_t *value, Bytes *out) {
    json_dump_callback(must(value), append, out, JSON_COMPACT | JSON_ENCODE_ANY);
    json_decref(value);
}

void base64_write(const void *data, size_t size, Bytes *out) {
    size_t capacity = sodium_base64_encoded_len(size, sodium_base64_VARIANT_ORIGINAL);
    char *text = must_alloc(capacity);
    sodium_bin2base64(text, capacity, size ? data : "", size, sodium_base64_VARIANT_ORIGINAL);
    bytes_add(out, text, capacity - 1);
    free(text);
}

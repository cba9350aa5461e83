#include "base/bytes.h"

#include "base/memory.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

void bytes_add(Bytes *bytes, const void *data, size_t size) {
    size_t needed = bytes->size + size + 1;
    if (!bytes->data || needed > bytes->capacity) {
        bytes->capacity = needed + needed / 2 + 32;
        bytes->data = must(realloc(bytes->data, bytes->capacity));
    }
    if (size)
        memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
}

void bytes_add_byte(Bytes *bytes, uint8_t byte) {
    bytes_add(bytes, &byte, 1);
}

void bytes_add_text(Bytes *bytes, const char *text) {
    bytes_add(bytes, text, strlen(text));
}

void bytes_printf(Bytes *bytes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = NULL;
    int size = vasprintf(&text, format, arguments);
    va_end(arguments);
    bytes_add(bytes, must(size < 0 ? NULL : text), (size_t)size);
    free(text);
}

bool bytes_add_file(Bytes *bytes, const char *path, size_t limit) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    char block[16384];
    size_t size;
    do {
        size = fread(block, 1, sizeof block, file);
        bytes_add(bytes, block, size);
    } while (size == sizeof block && bytes->size <= limit);
    bool failed = ferror(file);
    fclose(file);
    return !failed;
}

void bytes_clear(Bytes *bytes) {
    bytes->size = 0;
    if (bytes->data)
        bytes->data[0] = '\0';
}

void bytes_free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

uint64_t bytes_hash(const void *data, size_t size) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001B3U;
    return hash;
}

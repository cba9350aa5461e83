// A growing buffer. Zeroed, it is empty. A NUL always follows the content, so text is a C string.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    char *data;
    size_t size;
    size_t capacity;
} Bytes;

void bytes_add(Bytes *bytes, const void *data, size_t size);
void bytes_add_byte(Bytes *bytes, uint8_t byte);
void bytes_add_text(Bytes *bytes, const char *text);
void bytes_printf(Bytes *bytes, const char *format, ...) __attribute__((format(printf, 2, 3)));

// Appends the file, stopping soon after `limit` bytes. On failure errno says why.
bool bytes_add_file(Bytes *bytes, const char *path, size_t limit);

// FNV-1a. Journals keep values of it, so it must never change. It is no defence against chosen
// input.
uint64_t bytes_hash(const void *data, size_t size);

// Empties the buffer and keeps its memory.
void bytes_clear(Bytes *bytes);
void bytes_free(Bytes *bytes);

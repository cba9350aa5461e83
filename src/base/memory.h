// Allocation that does not fail. Every input is bounded, so running out of memory is the machine's
// fault; the process ends, and the journal brings the games back.
#pragma once

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

// Returns `pointer`, or ends the process if an allocation gave NULL.
void *must(void *pointer) __attribute__((returns_nonnull));

// Zeroed memory.
void *must_alloc(size_t size) __attribute__((returns_nonnull));
char *must_copy(const char *text) __attribute__((returns_nonnull));

// Makes room for element number `count` in an array that has only ever been sized by this call.
void *must_grow(void *array, int count, size_t element_size) __attribute__((returns_nonnull));

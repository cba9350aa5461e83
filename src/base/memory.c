#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *must(void *pointer) {
    if (!pointer) {
        fputs("kritzel: out of memory\n", stderr);
        abort();
    }
    return pointer;
}

void *must_alloc(size_t size) {
    return must(calloc(1, size ? size : 1));
}

char *must_copy(const char *text) {
    return must(strdup(text));
}

void *must_grow(void *array, int count, size_t element_size) {
    // The capacity is the next power of two, so it need not be stored.
    if (count & (count - 1))
        return array;
    return must(realloc(array, (count ? 2 * (size_t)count : 1) * element_size));
}

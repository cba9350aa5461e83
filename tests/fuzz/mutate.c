// Changing bytes mostly breaks the JSON, so half of the changes keep it whole and break the sense:
// a line goes missing or turns up elsewhere, or a digit changes.
#include "base/random.h"
#include "fuzz.h"

#include <ctype.h>
#include <string.h>

static size_t line_start(const uint8_t *data, size_t at) {
    const uint8_t *newline = memrchr(data, '\n', at);
    return newline ? (size_t)(newline - data) + 1 : 0;
}

static size_t change_digit(uint8_t *data, size_t size, size_t at, Random random) {
    while (at < size - 1 && !isdigit(data[at]))
        at++;
    data[at] = (uint8_t)('0' + random_below(random, 8));
    return size;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed) {
    uint64_t state = seed;
    Random random = random_seeded(&state);
    int kind = random_below(random, 6);
    if (!size || kind > 2)
        return LLVMFuzzerMutate(data, size, size_max);
    size_t at = (size_t)random_below(random, (int)size);
    if (kind == 0)
        return change_digit(data, size, at, random);

    size_t start = line_start(data, at);
    const uint8_t *newline = memchr(data + at, '\n', size - at);
    size_t length = (newline ? (size_t)(newline - data) + 1 : size) - start;
    if (kind == 1 || size + length > size_max) {
        memmove(data + start, data + start + length, size - start - length);
        return size - length;
    }
    size_t to = line_start(data, (size_t)random_below(random, (int)size + 1));
    memmove(data + to + length, data + to, size - to);
    memmove(data + to, data + start + (start >= to ? length : 0), length);
    return size + length;
}

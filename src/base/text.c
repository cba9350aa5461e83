#include "base/text.h"

#include "base/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

// No character decomposes into more: the worst has two bytes and three code points.
enum { POINTS_PER_BYTE_MAX = 2 };

// Steps over one code point of valid text.
static int32_t next_point(const char **text) {
    int32_t point;
    *text += utf8proc_iterate((const uint8_t *)*text, -1, &point);
    return point;
}

static int combining_class(int32_t point) {
    return utf8proc_get_property(point)->combining_class;
}

// A counting sort, which keeps marks of one class in their order.
static void sort_marks(int32_t *marks, size_t count) {
    int lowest = UINT8_MAX;
    int highest = 0;
    int next[UINT8_MAX + 2] = {0};
    for (size_t i = 0; i < count; i++) {
        int kind = combining_class(marks[i]);
        next[kind + 1]++;
        lowest = kind < lowest ? kind : lowest;
        highest = kind > highest ? kind : highest;
    }
    for (int kind = lowest; kind < highest; kind++)
        next[kind + 1] += next[kind];
    int32_t *sorted = must_alloc(count * sizeof *sorted);
    for (size_t i = 0; i < count; i++)
        sorted[next[combining_class(marks[i])]++] = marks[i];
    memcpy(marks, sorted, count * sizeof *sorted);
    free(sorted);
}

// ASCII is in normal form as it stands. Returns NULL for any other text.
static char *map_ascii(const char *text, size_t size, int32_t (*each)(int32_t point)) {
    for (size_t i = 0; i < size; i++)
        if (text[i] & 0x80)
            return NULL;
    char *mapped = must(malloc(size + 1));
    for (size_t i = 0; i < size; i++)
        mapped[i] = (char)each(text[i]);
    mapped[size] = '\0';
    return mapped;
}

// What utf8proc_map gives, from its own steps. Only the sorting of each run of combining marks is
// ours: the library's is quadratic, and takes seconds for one long run.
static char *map(const char *text, size_t size, int options, int32_t (*each)(int32_t point)) {
    char *ascii = map_ascii(text, size, each);
    if (ascii)
        return ascii;
    options |= UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    size_t capacity = size * POINTS_PER_BYTE_MAX + 1;
    int32_t *points = must(malloc(capacity * sizeof *points));
    size_t count = 0;
    for (const char *end = text + size; text < end;) {
        count += (size_t)utf8proc_decompose_char(each(next_point(&text)), points + count,
                                                 (utf8proc_ssize_t)(capacity - count), options,
                                                 &(int){0});
        assert(count < capacity);
    }
    for (size_t start = 0, end; start < count; start = end + 1) {
        for (end = start; end < count && combining_class(points[end]);)
            end++;
        if (end - start > 1)
            sort_marks(points + start, end - start);
    }
    utf8proc_ssize_t length = utf8proc_reencode(points, (utf8proc_ssize_t)count, options);
    return must(realloc(points, (size_t)length + 1));
}

size_t text_valid_prefix(const char *text, size_t size) {
    size_t at = 0;
    while (at < size) {
        int32_t point;
        utf8proc_ssize_t step =
            utf8proc_iterate((const uint8_t *)text + at, (utf8proc_ssize_t)(size - at), &point);
        if (step <= 0 || point == 0)
            break;
        at += (size_t)step;
    }
    return at;
}

// Direction overrides go too: left open, they would turn the text around them.
static int32_t blank_to_space(int32_t point) {
    utf8proc_category_t category = utf8proc_category(point);
    bool blank = (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC) ||
                 point == ZERO_WIDTH_SPACE || point == BYTE_ORDER_MARK;
    bool override = (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
    return blank || override ? ' ' : point;
}

static bool has_visible(const char *text) {
    while (*text) {
        const utf8proc_property_t *property = utf8proc_get_property(next_point(&text));
        if (!property->ignorable && property->category != UTF8PROC_CATEGORY_ZS &&
            property->charwidth > 0)
            return true;
    }
    return false;
}

char *text_tidy(const char *text, size_t size) {
    char *tidy = map(text, size, 0, blank_to_space);
    char *end = tidy;
    for (const char *c = tidy; *c; c++)
        if (*c != ' ' || (end > tidy && c[1] != ' ' && c[1] != '\0'))
            *end++ = *c;
    *end = '\0';
    if (!has_visible(tidy))
        tidy[0] = '\0';
    return tidy;
}

int text_length(const char *text) {
    int length = 0;
    int32_t previous = 0;
    int32_t state = 0;
    while (*text) {
        int32_t point = next_point(&text);
        if (point == SOFT_HYPHEN)
            continue;
        length += !previous || utf8proc_grapheme_break_stateful(previous, point, &state);
        previous = point;
    }
    return length;
}

// Not full case folding, which would make "Maße" and "Masse" one word.
char *text_fold(const char *text) {
    return map(text, strlen(text), UTF8PROC_IGNORE, utf8proc_tolower);
}

bool text_alike(const char *a, const char *b) {
    char *folded_a = text_fold(a);
    char *folded_b = text_fold(b);
    bool alike = strcmp(folded_a, folded_b) == 0;
    free(folded_a);
    free(folded_b);
    return alike;
}

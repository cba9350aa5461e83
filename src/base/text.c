#include "base/text.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

enum { SOFT_HYPHEN = 0xAD, ZERO_WIDTH_SPACE = 0x200B, BYTE_ORDER_MARK = 0xFEFF };

// Steps over one code point of valid text.
static int32_t next_point(const char **text) {
    int32_t point;
    *text += utf8proc_iterate((const uint8_t *)*text, -1, &point);
    return point;
}

static char *map(const char *text, size_t size, int options, utf8proc_custom_func each) {
    uint8_t *mapped = NULL;
    utf8proc_map_custom((const uint8_t *)text, (utf8proc_ssize_t)size, &mapped,
                        UTF8PROC_STABLE | UTF8PROC_COMPOSE | options, each, NULL);
    return must(mapped);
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
static int32_t blank_to_space(int32_t point, void *unused) {
    (void)unused;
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
static int32_t lower_case(int32_t point, void *unused) {
    (void)unused;
    return utf8proc_tolower(point);
}

char *text_fold(const char *text) {
    return map(text, strlen(text), UTF8PROC_IGNORE, lower_case);
}

bool text_alike(const char *a, const char *b) {
    char *folded_a = text_fold(a);
    char *folded_b = text_fold(b);
    bool alike = strcmp(folded_a, folded_b) == 0;
    free(folded_a);
    free(folded_b);
    return alike;
}

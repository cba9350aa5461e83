// Text is normalised exactly as utf8proc does it in one call, although base/text.c sorts the marks.
#include "base/bytes.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "check.h"

#include <stdlib.h>
#include <utf8proc.h>

enum { POINTS_END = 0x110000 };

static void add_point(Bytes *text, int32_t point) {
    uint8_t bytes[4];
    bytes_add(text, bytes, (size_t)utf8proc_encode_char(point, bytes));
}

static int32_t lower_case(int32_t point, void *unused) {
    (void)unused;
    return utf8proc_tolower(point);
}

static void assert_as_mapped(char *ours, const Bytes *text, int options,
                             utf8proc_custom_func each) {
    uint8_t *expected;
    utf8proc_map_custom((const uint8_t *)text->data, (utf8proc_ssize_t)text->size, &expected,
                        UTF8PROC_STABLE | UTF8PROC_COMPOSE | options, each, NULL);
    assert_string_equal(ours, (char *)expected);
    free(ours);
    free(expected);
}

static void test_every_character_folds_as_the_library_says(void **state) {
    (void)state;
    Bytes text = {0};
    for (int32_t point = 1; point < POINTS_END; point++) {
        utf8proc_category_t category = utf8proc_category(point);
        if (category == UTF8PROC_CATEGORY_CN || category >= UTF8PROC_CATEGORY_CS)
            continue;
        bytes_clear(&text);
        for (int i = 0; i < 4; i++)
            add_point(&text, point);
        assert_as_mapped(text_fold(text.data), &text, UTF8PROC_IGNORE, lower_case);
    }
    bytes_free(&text);
}

static void test_marks_are_ordered_and_composed_as_the_library_says(void **state) {
    (void)state;
    // Letters that compose or decompose, and invisible ones that part runs until they are folded.
    static const int32_t others[] = {'a',   'U',   0xAD,   0x130,  0x301,  0x308,  0x323,  0x34F,
                                     0x390, 0xF73, 0x1100, 0x1161, 0x11A8, 0x1EC7, 0x1F82, 0xAC01};
    int32_t *marks = NULL;
    int mark_count = 0;
    for (int32_t point = 0; point < POINTS_END; point++) {
        if (utf8proc_get_property(point)->combining_class) {
            marks = must_grow(marks, mark_count, sizeof *marks);
            marks[mark_count++] = point;
        }
    }
    uint64_t seed = 1;
    Random random = random_seeded(&seed);
    Bytes text = {0};
    for (int round = 0; round < 5000 && marks; round++) {
        bytes_clear(&text);
        bytes_add_text(&text, "a");
        int marks_percent = random_below(random, 101);
        for (int left = random_below(random, 60); left > 0; left--)
            add_point(&text, random_below(random, 100) < marks_percent
                                 ? marks[random_below(random, mark_count)]
                                 : others[random_below(random, COUNT_OF(others))]);
        assert_as_mapped(text_tidy(text.data, text.size), &text, 0, NULL);
        assert_as_mapped(text_fold(text.data), &text, UTF8PROC_IGNORE, lower_case);
    }
    bytes_free(&text);
    free(marks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_character_folds_as_the_library_says),
        cmocka_unit_test(test_marks_are_ordered_and_composed_as_the_library_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

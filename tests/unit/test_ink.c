// The bytes of docs/ink.md, and a sheet's limits.
#include "base/random.h"
#include "check.h"
#include "ink/sheet.h"

#define DOT "\xD8\x00\x00\x10\x01"
#define WRITE(sheet, offset, text) \
    sheet_write(sheet, offset, (const uint8_t *)(text), sizeof(text) - 1)

static void test_the_documented_bytes_mean_what_they_say(void **state) {
    (void)state;
    const uint8_t log[] = {0xE3, 2, 0x12, 0x34, 0x56, 0x7F, 0x82, 0xA9, 0x80, 0x7F};
    const InkEntry points[] = {{INK_BEGIN_THICK, 0x123, 0x456, 3, 64, 0},
                               {INK_NEXT, 0x122, 0x458, 3, 16, 0},
                               {INK_NEXT, 0x122 - 128, 0x458 + 127, 9, 32, 0}};
    InkEntry entry = {0};
    size_t at = 0;
    for (int i = 0; i < 3; i++) {
        at += ink_read(&entry, log + at, sizeof log - at);
        assert_memory_equal(&entry, &points[i], sizeof entry);
    }
    EQ(at, sizeof log);
}

static int wander(Random random, int from) {
    int reach = 1 << random_below(random, 12);
    return (from + random_below(random, 2 * reach + 1) - reach) & (SHEET_UNITS - 1);
}

static void test_entries_survive_a_round_trip(void **state) {
    (void)state;
    uint64_t seed = 1;
    Random random = random_seeded(&seed);
    InkEntry previous = {0};
    Bytes log = {0};
    for (int i = 0; i < 50000; i++) {
        InkEntry entry = previous, read = previous;
        entry.kind = i % 4 ? INK_NEXT : (InkKind)random_below(random, INK_ERASE + 1);
        entry.stroke = entry.kind == INK_ERASE ? random_below(random, SHEET_STROKES_MAX) : 0;
        entry.delay_ms = entry.kind >= INK_UNDO ? 0 : 8 << random_below(random, 6);
        if (entry.kind < INK_UNDO) {
            entry.x = wander(random, entry.x);
            entry.y = wander(random, entry.y);
            entry.pressure = i % 3 ? entry.pressure : random_below(random, 16);
        }
        bytes_clear(&log);
        ink_write(&log, &previous, &entry);
        EQ(ink_read(&read, (uint8_t *)log.data, log.size - 1), 0);
        EQ(ink_read(&read, (uint8_t *)log.data, log.size), log.size);
        assert_in_range(entry.delay_ms - read.delay_ms, 0, 31);
        read.delay_ms = entry.delay_ms;
        assert_memory_equal(&read, &entry, sizeof entry);
        previous = entry;
    }
    bytes_free(&log);
}

// After one dot, the entry fits exactly that often.
static void assert_limit(const char *entry, size_t size, int times, Refusal refusal) {
    Sheet sheet = {0};
    EQ(WRITE(&sheet, 0, DOT), ACCEPTED);
    for (int i = 0; i <= times; i++)
        EQ(sheet_write(&sheet, sheet.log.size, (const uint8_t *)entry, size),
           i < times ? ACCEPTED : refusal);
    EQ(sheet.log.size, 5 + times * size);
    sheet_wipe(&sheet);
}

static void test_a_sheet_fills_exactly_to_its_limits(void **state) {
    (void)state;
    assert_limit("\0\0", 2, 20000 - 1, REFUSE_TOO_MANY_POINTS);
    assert_limit(DOT, 5, 2000 - 1, REFUSE_TOO_MANY_STROKES);
    assert_limit("\xF0", 1, 4000, REFUSE_TOO_MANY_EDITS);
    assert_limit("\x00\x01", 2, 2046, REFUSE_BAD_INK); // downward, off the sheet
    assert_limit("\x3F\x80", 2, 1, REFUSE_BAD_INK);    // to the left
}

static void test_bad_ink_is_refused_whole_and_repeats_are_skipped(void **state) {
    (void)state;
    Sheet sheet = {0};
    EQ(WRITE(&sheet, 0, "\0\0"), REFUSE_BAD_INK);
    EQ(WRITE(&sheet, 0, DOT "\xF0\0\0"), REFUSE_BAD_INK);
    EQ(WRITE(&sheet, 0, DOT "\xF3\0\1"), REFUSE_BAD_INK);
    EQ(WRITE(&sheet, 0, DOT "\xF4"), REFUSE_BAD_INK);
    EQ(WRITE(&sheet, 0, DOT "\xD8\0"), REFUSE_BAD_INK);
    EQ(WRITE(&sheet, 1, DOT), REFUSE_INK_GAP);
    EQ(sheet.log.size, 0);
    EQ(WRITE(&sheet, 0, DOT), ACCEPTED);
    EQ(WRITE(&sheet, 0, DOT "\xF3\0\0"), ACCEPTED);
    EQ(WRITE(&sheet, 0, "\xF2"), REFUSE_INK_GAP);
    EQ(sheet.log.size, 8);
    sheet_wipe(&sheet);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_documented_bytes_mean_what_they_say),
        cmocka_unit_test(test_entries_survive_a_round_trip),
        cmocka_unit_test(test_a_sheet_fills_exactly_to_its_limits),
        cmocka_unit_test(test_bad_ink_is_refused_whole_and_repeats_are_skipped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Ink for people who gain or lose a seat in the middle of a round.
#include "table.h"

static void test_whoever_leaves_before_their_ink_is_relayed_sees_it_once(void **state) {
    (void)state;
    table_play(4, "");
    assert_string_equal(draw_dot(1, 0), "ok");
    bytes_add(&table.clients[1].ink[1], "their", DOT_BYTES); // the drawer's own copy
    DO(1, "leave");
    pass(100);
    EQ(table.clients[0].ink[1].size, DOT_BYTES);
    EQ(table.clients[1].ink[1].size, DOT_BYTES);
    assert_memory_equal(table.clients[1].ink[1].data, table.clients[0].ink[1].data, DOT_BYTES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TABLE_TEST(test_whoever_leaves_before_their_ink_is_relayed_sees_it_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

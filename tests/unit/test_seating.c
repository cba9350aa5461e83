// R22's seating, for every size of crowd, over the rounds of a game.
#include "check.h"
#include "game/seating.h"

#include <limits.h>

typedef struct {
    int least;
    int most;
} Range;

static void widen(Range *range, int value) {
    range->least = value < range->least ? value : range->least;
    range->most = value > range->most ? value : range->most;
}

static int size_of(const TablePlan *table) {
    int size = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        size += table->places[seat] != NO_PLACE;
    return size;
}

// The rule's own list, rather than its arithmetic.
static bool needs_small_tables(int people) {
    return people == 3 || people == 4 || people == 7 || people == 8 || people == 9 ||
           people == 13 || people == 14 || people == 19;
}

static Range check_tables(const Crowd *crowd, const SeatingPlan *plan) {
    bool is_small =
        crowd->count != 5 && (crowd->wants_small_tables || needs_small_tables(crowd->count));
    int most = is_small ? 4 : 6;
    int seats_of[CROWD_MAX] = {0};
    Range sizes = {INT_MAX, 0};
    for (const TablePlan *table = plan->tables; table < plan->tables + plan->table_count; table++) {
        assert_in_range(size_of(table), most - 1, most);
        widen(&sizes, size_of(table));
        for (int seat = 0; seat < size_of(table); seat++) {
            assert_in_range(table->places[seat], 0, crowd->count - 1);
            seats_of[table->places[seat]]++;
        }
    }
    for (int person = 0; person < crowd->count; person++)
        EQ(seats_of[person], 1);
    assert_true((plan->table_count - 1) * most < crowd->count);
    return sizes;
}

// Returns how many pairs meet who have met before.
static int play_round(Crowd *crowd, Random random) {
    SeatingPlan plan;
    seating_draw(crowd, random, &plan);
    Range sizes = check_tables(crowd, &plan);
    int repeats = 0;
    for (const TablePlan *table = plan.tables; table < plan.tables + plan.table_count; table++) {
        for (const int *a = table->places; a < table->places + size_of(table); a++) {
            crowd->turns_at_larger[*a] += size_of(table) > sizes.least;
            for (const int *b = table->places; b < a; b++) {
                repeats += crowd->met[*a][*b]++ > 0;
                crowd->met[*b][*a]++;
            }
        }
    }
    return repeats;
}

static void test_r22_everyone_sits_at_the_fewest_tables_of_one_kind_and_takes_turns(void **state) {
    (void)state;
    uint64_t seed = 1;
    for (int count = PLAYERS_MIN; count <= CROWD_MAX; count++) {
        for (int wants_small = 0; wants_small <= 1; wants_small++) {
            Crowd crowd = {.count = count, .wants_small_tables = wants_small};
            for (int round = 0; round < ROUNDS_MAX / 2; round++) {
                int repeats = play_round(&crowd, random_seeded(&seed));
                Range turns = {INT_MAX, 0};
                for (int person = 0; person < count; person++)
                    widen(&turns, crowd.turns_at_larger[person]);
                assert_in_range(turns.most - turns.least, 0, 1);
                // From here on there is space enough for nobody to meet twice in a game.
                if (count >= 72)
                    EQ(repeats, 0);
            }
        }
    }
}

// Six from four earlier tables of six hold at least two pairs, and from three tables three.
static void test_r22_a_second_round_has_the_fewest_old_neighbours_that_it_can(void **state) {
    (void)state;
    static const int fewest[][2] = {{12, 12}, {18, 9}, {24, 8}, {25, 0}, {30, 5}, {36, 0}};
    for (uint64_t seed = 1; seed <= 20; seed++) {
        for (size_t i = 0; i < sizeof fewest / sizeof *fewest; i++) {
            uint64_t dice = seed;
            Crowd crowd = {.count = fewest[i][0]};
            play_round(&crowd, random_seeded(&dice));
            EQ(play_round(&crowd, random_seeded(&dice)), fewest[i][1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_r22_everyone_sits_at_the_fewest_tables_of_one_kind_and_takes_turns),
        cmocka_unit_test(test_r22_a_second_round_has_the_fewest_old_neighbours_that_it_can),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

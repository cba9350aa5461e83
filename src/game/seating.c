#include "game/seating.h"

#include <assert.h>

// About a millisecond. The search usually ends long before, with nobody meeting twice.
enum { SWAPS_TRIED_MAX = 20000 };

// The people in a row, table after table. The larger tables come first.
typedef struct {
    const Crowd *crowd;
    int order[CROWD_MAX];
    int table_count;
    int starts[TABLES_MAX + 1];
    int table_at[CROWD_MAX];
    int larger_count; // of people
} Row;

static int count_tables(int people, bool wants_small) {
    int large = (people + SEAT_COUNT - 1) / SEAT_COUNT;
    int small = (people + SMALL_TABLE_MAX - 1) / SMALL_TABLE_MAX;
    if (people <= SMALL_TABLE_MAX + 1)
        return 1;
    return !wants_small && large * (SMALL_TABLE_MAX + 1) <= people ? large : small;
}

static void lay_out_tables(Row *row) {
    int people = row->crowd->count;
    row->table_count = count_tables(people, row->crowd->wants_small_tables);
    int least = people / row->table_count;
    int larger_tables = people % row->table_count;
    row->larger_count = larger_tables * (least + 1);
    for (int table = 0; table < row->table_count; table++) {
        row->starts[table + 1] = row->starts[table] + least + (table < larger_tables);
        for (int at = row->starts[table]; at < row->starts[table + 1]; at++)
            row->table_at[at] = table;
    }
}

static void line_up_by_turns(Row *row, Random random) {
    int shuffled[CROWD_MAX];
    for (int person = 0; person < row->crowd->count; person++)
        shuffled[person] = person;
    random_shuffle(random, shuffled, row->crowd->count);
    for (int turns = 0, filled = 0; filled < row->crowd->count; turns++)
        for (int i = 0; i < row->crowd->count; i++)
            if (row->crowd->turns_at_larger[shuffled[i]] == turns)
                row->order[filled++] = shuffled[i];
}

// How often `person` has met those whom they would have as neighbours at that position.
static int meetings(const Row *row, int person, int at) {
    int table = row->table_at[at];
    int sum = 0;
    for (int other = row->starts[table]; other < row->starts[table + 1]; other++)
        sum += other == at ? 0 : row->crowd->met[person][row->order[other]];
    return sum;
}

static bool may_swap(const Row *row, int a, int b) {
    const uint8_t *turns = row->crowd->turns_at_larger;
    return row->table_at[a] != row->table_at[b] &&
           ((a < row->larger_count) == (b < row->larger_count) ||
            turns[row->order[a]] == turns[row->order[b]]);
}

// Swaps that change nothing are made too, because they lead out of dead ends.
static void part_neighbours(Row *row, Random random) {
    int count = row->crowd->count;
    int repeats = 0;
    for (int at = 0; at < count; at++)
        repeats += meetings(row, row->order[at], at);
    for (int tried = 0; repeats && row->table_count > 1 && tried < SWAPS_TRIED_MAX; tried++) {
        int a = random_below(random, count);
        int b = random_below(random, count);
        if (!may_swap(row, a, b))
            continue;
        int first = row->order[a];
        int second = row->order[b];
        int gain = meetings(row, first, a) + meetings(row, second, b) - meetings(row, first, b) -
                   meetings(row, second, a);
        if (gain < 0)
            continue;
        row->order[a] = second;
        row->order[b] = first;
        repeats -= 2 * gain;
    }
}

void seating_draw(const Crowd *crowd, Random random, SeatingPlan *plan) {
    assert(crowd->count <= CROWD_MAX);
    uint64_t seed;
    Random dice = random_cheap(random, &seed);
    Row row = {.crowd = crowd};
    lay_out_tables(&row);
    line_up_by_turns(&row, dice);
    part_neighbours(&row, dice);
    plan->table_count = row.table_count;
    for (int table = 0; table < row.table_count; table++) {
        plan->tables[table] = EMPTY_TABLE_PLAN;
        for (int at = row.starts[table]; at < row.starts[table + 1]; at++)
            plan->tables[table].places[at - row.starts[table]] = row.order[at];
    }
}

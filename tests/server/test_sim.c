// The simulator, as the real program, on fixed seeds.
#include "base/memory.h"
#include "server/process.h"

#include <stdlib.h>
#include <string.h>

#define SIM(...) simulate(ARGS(simulator, __VA_ARGS__))

static const char simulator[] = KRITZEL_BINARY_DIR "/kritzel-sim";

static char output[4096];

// Leaves standard output in `output`, or standard error if the run failed.
static int simulate(const char *const *argv) {
    const char *out = scratch_path("sim.out");
    const char *err = scratch_path("sim.err");
    int status = await_exit(spawn(argv, "/dev/null", out, err));
    snprintf(output, sizeof output, "%s", file_text(status ? err : out));
    return status;
}

static long figure(const char *name) {
    assert_contains(output, name);
    return strtol(strstr(output, name) + strlen(name), NULL, 10);
}

static void test_games_survive_every_kind_of_fault(void **state) {
    (void)state;
    static const char *const counts[] = {
        "moves=",         "audits=",        "illegal=",      "repeats=",    "delays=",
        "lost=",          "drops=",         "second-tabs=",  "departures=", "slow-writes=",
        "failed-writes=", "crashes=",       "late-tasks=",   "bot-rounds=", "granted=",
        "denied=",        "expired-games=", "crowd-rounds=", "overviews=",  "duet-rounds=",
        "challenges=",    "patches=",
    };
    if (SIM("--seed", "1", "--games", "200"))
        fail_msg("%s", output);
    assert_int_equal(figure("games="), 200);
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_true(figure(counts[i]) > 0);
}

static void test_a_game_depends_on_its_own_seed_alone(void **state) {
    (void)state;
    static const char *const seeds[] = {"500", "501", "502"};
    long moves = 0;
    for (int i = 0; i < COUNT_OF(seeds); i++) {
        assert_int_equal(SIM("--seed", seeds[i], "--games", "1"), 0);
        moves += figure("moves=");
    }
    assert_int_equal(SIM("--seed", "500", "--games", "3"), 0);
    assert_int_equal(figure("moves="), moves);
}

static void test_a_bad_flag_gets_one_line(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"--sed", "1", "unknown flag --sed"},
        {"--seed", "-1", "--seed needs"},
        {"--seed", NULL, "--seed needs"},
        {"--games", "0", "--games needs"},
        {"--games", "99999999999999999999", "--games needs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_int_equal(SIM(cases[i][0], cases[i][1]), 2);
        assert_contains(output, cases[i][2]);
        assert_string_equal(strchr(output, '\n'), "\n");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_games_survive_every_kind_of_fault),
        cmocka_unit_test(test_a_game_depends_on_its_own_seed_alone),
        cmocka_unit_test(test_a_bad_flag_gets_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The command line of the real program.
#include "base/memory.h"
#include "server/wire.h"

#include <stdlib.h>
#include <string.h>

static void assert_one_line_failure(Outcome outcome, const char *cause) {
    assert_int_not_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, cause);
    assert_ptr_equal(strchr(outcome.err, '\n'), outcome.err + strlen(outcome.err) - 1);
}

static void test_help_and_version(void **state) {
    (void)state;
    Outcome help = run_kritzel(NULL, ARGS("--help"));
    assert_int_equal(help.status, 0);
    assert_contains(help.out, "--trusted-proxy");
    assert_contains(run_kritzel(NULL, ARGS("--version")).out, "kritzel 0.");
}

static void test_a_bad_flag_gets_one_line(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"--prot", "80", "unknown flag --prot"},
        {"--port", "eighty", "--port needs a port"},
        {"--port", "65536", "--port needs a port"},
        {"--port", NULL, "--port needs a value"},
        {"--bind", "somewhere", "--bind needs an IP address"},
        {"--public-url", "example.org", "--public-url needs an address"},
        {"--trusted-proxy", "127.0.0.1/33", "--trusted-proxy needs"},
        {"--clock-rate", "0", "--clock-rate needs"},
        {"dance", NULL, "unknown command dance"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_one_line_failure(run_kritzel(NULL, ARGS(cases[i][0], cases[i][1])), cases[i][2]);
}

static void test_the_environment_sets_flags_and_the_command_line_wins(void **state) {
    (void)state;
    setenv("KRITZEL_PORT", "never", true);
    assert_one_line_failure(run_kritzel(NULL, ARGS("--bind", "127.0.0.1")),
                            "KRITZEL_PORT needs a port");
    TestServer server = server_start(NULL);
    unsetenv("KRITZEL_PORT");
    server_stop(&server);
}

static void test_a_port_in_use_gets_one_line(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    char port[32];
    snprintf(port, sizeof port, "--port=%d", server.port);
    assert_one_line_failure(
        run_kritzel(NULL, ARGS("--bind=127.0.0.1", port, "--data", scratch_path("db"))),
        "already in use");
    assert_contains(file_text(server.out), "█▀▀▀▀▀█");
    server_stop(&server);
}

static void test_score_answers_the_worked_rounds(void **state) {
    (void)state;
    const char *path = KRITZEL_SOURCE_DIR "/tests/fixtures/rounds.jsonl";
    Outcome outcome = run_kritzel(NULL, ARGS("score", path));
    assert_int_equal(outcome.status, 0);
    const char *answers = outcome.out;
    int count = 0;
    for (const char *rounds = file_text(path); *rounds; count++) {
        json_t *round = json_loads(rounds, JSON_DISABLE_EOF_CHECK, NULL);
        json_t *answer = json_loads(answers, JSON_DISABLE_EOF_CHECK, NULL);
        assert_true(json_equal(json_object_get(round, "expect"), answer));
        json_decref(round);
        json_decref(answer);
        rounds = strchr(rounds, '\n') + 1;
        answers = strchr(answers, '\n') + 1;
    }
    assert_int_equal(count, 12);
}

#define ROUND(numbers, guesses, black, more) \
    "{\"numbers\":[" numbers "],\"guesses\":[" guesses "],\"black\":[" black "]" more "}\n"

static void test_score_names_what_the_rules_forbid_and_goes_on(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"not json\n", "not JSON"},
        {"\xFF\n", "not JSON"},
        {ROUND("1,2", "", "0,0", ""), "three to six"},
        {ROUND("1,2,2", "", "0,0,0", ""), "no two players share"},
        {ROUND("1,2,8", "", "0,0,0", ""), "1 to 7"},
        {ROUND("1,2,3", "[0,0,1]", "0,0,0", ""), "own drawing"},
        {ROUND("1,2,3", "[0,3,1]", "0,0,0", ""), "Nobody is drawing"},
        {ROUND("1,2,3", "[0,1,2],[0,1,3]", "0,0,0", ""), "guesses[1]: A player lays at most one"},
        {ROUND("1,2,3", "[0,1,2],[0,2,2]", "0,0,0", ""), "already on another pile"},
        {ROUND("1,2,3", "[0,1,9]", "0,0,0", ""), "numbered 1 to 7"},
        {ROUND("1,2,3", "", "2,2,2", ""), "black[2]: No black token"},
        {ROUND("1,2,3", "", "2,1,2", ",\"time_pressure\":true"), "black[2]: No black token"},
        {ROUND("1,2,3", "", "2,1", ""), "each of the 3 seats"},
        {ROUND("1,2,3", "", "0,0,0", ",\"wrong_term\":[3]"), "wrong_term[0]"},
        {ROUND("1,2,3", "", "0,0,0", ",\"learning\":1"), "true or false"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char input[512];
        snprintf(input, sizeof input, "%s\r\n%s", cases[i][0], ROUND("1,2,3", "", "0,0,0", ""));
        Outcome outcome = run_kritzel(input, ARGS("score"));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, cases[i][1]);
        assert_contains(outcome.out, "\"}\n{\"scores\": [-3, -3, -3], \"black_sheep\": null}\n");
    }
    assert_one_line_failure(run_kritzel(NULL, ARGS("score", scratch_path("absent"))),
                            "No such file");
}

static void test_deck_show_prints_the_built_in_files(void **state) {
    (void)state;
    Outcome german = run_kritzel(NULL, ARGS("deck", "show", "de"));
    assert_string_equal(german.out, file_text(KRITZEL_SOURCE_DIR "/decks/de.csv"));
    Outcome short_row = run_kritzel(
        NULL, ARGS("deck", "show",
                   scratch_file("deck.csv", "a,b,c,d,e,f,g\nh,i,j,k,l,m,n\no,p,q,r,s,t\n")));
    assert_one_line_failure(short_row, "row 3: found 6 terms");
    assert_int_equal(short_row.status, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_help_and_version),
        cmocka_unit_test(test_a_bad_flag_gets_one_line),
        cmocka_unit_test(test_the_environment_sets_flags_and_the_command_line_wins),
        cmocka_unit_test(test_a_port_in_use_gets_one_line),
        cmocka_unit_test(test_score_answers_the_worked_rounds),
        cmocka_unit_test(test_score_names_what_the_rules_forbid_and_goes_on),
        cmocka_unit_test(test_deck_show_prints_the_built_in_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

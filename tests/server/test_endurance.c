// Games in a row on one server, whose memory must stay flat. KRITZEL_GAMES sets how many.
#include "server/party.h"

#include <stdlib.h>
#include <string.h>

// The allowance is for SQLite's page cache, which fills with the journal up to 2,000 KiB.
enum { WARM_UP_GAMES = 24, STAGES = 10, GROWTH_MAX_KIB = 3072 };

static int resident_kib(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", pid);
    const char *line = strstr(file_text(path), "VmRSS:");
    assert_non_null(line);
    return (int)strtol(line + strlen("VmRSS:"), NULL, 10);
}

// AddressSanitizer holds freed memory back, which would look like growth.
static TestServer start_without_quarantine(const char *const *flags) {
    const char *inherited = getenv("ASAN_OPTIONS");
    Bytes options = {0};
    bytes_printf(&options, "%s:quarantine_size_mb=0:thread_local_quarantine_size_kb=0",
                 inherited ? inherited : "");
    setenv("ASAN_OPTIONS", options.data, 1);
    bytes_free(&options);
    return server_start(flags);
}

static int resident_kib_after(Party *party, const TestServer *server, int games) {
    while (party_tally(party).games < games)
        party_step(party);
    int kib = resident_kib(server->pid);
    print_message("%d games in %d rooms: %d KiB\n", party_tally(party).games,
                  party_tally(party).rooms, kib);
    return kib;
}

static void memory_stays_flat(void **state) {
    (void)state;
    int games = count_from_environment("KRITZEL_GAMES", 40);
    // At this rate an empty room is unloaded after 0.6 seconds.
    TestServer server =
        start_without_quarantine(ARGS("--clock-rate", "1000", "--max-new-rooms", "100000"));
    Party *party = party_new((PartyOptions){server.port, .seed = 1, .tables = 12, .players_max = 4,
                                            .games_per_room = 3, .think_ms = 30});
    party_allow_games(party, WARM_UP_GAMES + games);
    int warm_kib = resident_kib_after(party, &server, WARM_UP_GAMES);
    for (int stage = 1; stage <= STAGES; stage++) {
        int kib = resident_kib_after(party, &server, WARM_UP_GAMES + games * stage / STAGES);
        assert_in_range(kib, 1, warm_kib + GROWTH_MAX_KIB);
    }
    PartyTally tally = party_tally(party);
    assert_true(tally.rooms < tally.games);
    assert_int_equal(tally.reconnects, 0);
    party_free(party);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(memory_stays_flat)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Games in a row on one server, whose memory must stay flat. KRITZEL_GAMES sets how many.
#include "server/party.h"

#include <stdlib.h>
#include <string.h>

// With sanitizers the heap is counted to the byte. Without them there is only the resident set.
enum {
    WARM_UP_GAMES = 24,
    STAGES = 2,
    HEAP_GROWTH_MAX_BYTES = 4096,
    RESIDENT_GROWTH_MAX_KIB = 1024
};

static int resident_kib(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", pid);
    const char *line = strstr(file_text(path), "VmRSS:");
    assert_non_null(line);
    return (int)strtol(line + strlen("VmRSS:"), NULL, 10);
}

static long metric(const TestServer *server, const char *name) {
    const char *line = strstr(http_get(server->port, "/metrics").body, name);
    return line ? strtol(line + strlen(name), NULL, 10) : -1;
}

// SQLite's page cache grows with the journal up to 2,000 KiB, which would hide a leak.
static void fill_page_cache(const TestServer *server) {
    Bytes deck = {0};
    bytes_add_text(&deck, "1,2,3,4,5,6,7\n");
    for (int term = 0; term < 7 * 2400; term++)
        bytes_printf(&deck, "%055d%c", term, term % 7 < 6 ? ',' : '\n');
    for (int i = 0; i < 3; i++) {
        RoomCode code = room_create(server->port);
        Client host = client_open(server->port, code.text, 1);
        assert_string_equal(client_command(&host, "{'type':'join','name':'Ada'}"), "ok");
        char path[32];
        snprintf(path, sizeof path, "/r/%s/deck", code.text);
        assert_int_equal(http_request(server->port, "POST", path, bearer(1), deck.data).status,
                         201);
        client_close(&host);
    }
    bytes_free(&deck);
}

typedef struct {
    long heap_bytes; // or -1
    int resident_kib;
} Memory;

// With no room loaded, so that only what outlives a game counts.
static Memory memory_after(Party *party, const TestServer *server, int games) {
    party_finish(party, games);
    AWAIT(metric(server, "\nkritzel_rooms ") == 0);
    Memory memory = {metric(server, "\nkritzel_heap_bytes "), resident_kib(server->pid)};
    print_message("%d games in %d rooms: %ld bytes on the heap, %d KiB resident\n",
                  party_tally(party).games, party_tally(party).rooms, memory.heap_bytes,
                  memory.resident_kib);
    return memory;
}

static void memory_stays_flat(void **state) {
    (void)state;
    int games = count_from_environment("KRITZEL_GAMES", 40);
    // At this rate an empty room is unloaded after 0.6 seconds.
    TestServer server = server_start(ARGS("--clock-rate", "1000", "--max-new-rooms", "100000"));
    fill_page_cache(&server);
    Party *party = party_new((PartyOptions){server.port, .seed = 1, .tables = 12, .players_max = 4,
                                            .games_per_room = 3, .think_ms = 30});
    Memory warm = memory_after(party, &server, WARM_UP_GAMES);
    for (int stage = 0; stage < STAGES; stage++) {
        Memory now = memory_after(party, &server, games / STAGES);
        if (warm.heap_bytes >= 0)
            assert_in_range(now.heap_bytes, 1, warm.heap_bytes + HEAP_GROWTH_MAX_BYTES);
        else
            assert_in_range(now.resident_kib, 1, warm.resident_kib + RESIDENT_GROWTH_MAX_KIB);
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

// kill -9 at random moments of real games. KRITZEL_KILLS sets how often, KRITZEL_SEED the games.
#include "base/random.h"
#include "server/party.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>

typedef struct {
    pid_t victim;
    int delay_ms;
    atomic_bool fired;
} Killer;

// On a thread of its own, so that it strikes whatever the players are in the middle of.
static void *strike(void *argument) {
    Killer *killer = argument;
    sleep_ms(killer->delay_ms);
    kill(killer->victim, SIGKILL);
    killer->fired = true;
    return NULL;
}

static void play_until_killed(Party *party, const TestServer *server, int delay_ms) {
    // Static, because a failing check leaves this frame while the thread still runs.
    static Killer killer;
    killer = (Killer){server->pid, delay_ms, false};
    pthread_t thread;
    assert_int_equal(pthread_create(&thread, NULL, strike, &killer), 0);
    while (!killer.fired)
        party_step(party);
    pthread_join(thread, NULL);
    if (await_exit(server->pid) != 128 + SIGKILL)
        fail_msg("the server ended by itself: %s", file_text(server->log));
}

static void play_moves(Party *party, int count) {
    for (int goal = party_tally(party).moves + count; party_tally(party).moves < goal;)
        party_step(party);
}

static void no_acknowledged_move_is_lost(void **state) {
    (void)state;
    int kills = count_from_environment("KRITZEL_KILLS", 10);
    uint64_t seed = count_from_environment("KRITZEL_SEED", 1);
    TestServer server = server_start(ARGS("--max-new-rooms", "100000"));
    Party *party = party_new((PartyOptions){server.port, seed, .tables = 4, .players_max = 6,
                                            .games_per_room = 3, .think_ms = 25});
    Random random = random_seeded(&seed);
    for (int i = 0; i < kills; i++) {
        // Every fourth kill comes early, while rooms load and players return.
        bool early = i % 4 == 3;
        if (!early)
            play_moves(party, 20);
        play_until_killed(party, &server, random_below(random, early ? 60 : 600));
        party_play_for(party, random_below(random, 30));
        server_restart(&server);
    }
    party_finish(party, 0);

    PartyTally tally = party_tally(party);
    print_message("%d kills, %d games in %d rooms, %d moves, %d reconnects, longest gap %d ms\n"
                  "in flight: %d moves found stored, %d moves and %d sheets sent again\n",
                  kills, tally.games, tally.rooms, tally.moves, tally.reconnects,
                  (int)tally.longest_gap_ms, tally.moves_found_stored, tally.moves_resent,
                  tally.sheets_resent);
    assert_true(tally.games >= tally.rooms);
    assert_true(tally.moves_found_stored + tally.moves_resent > 0);
    party_free(party);
    server_stop(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_acknowledged_move_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}

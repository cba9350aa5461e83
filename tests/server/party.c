// The party as a test steers it.
#include "base/memory.h"
#include "base/random.h"
#include "server/party_parts.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>

int roll(uint64_t *seed, int bound) {
    return random_below(random_seeded(seed), bound);
}

static void receive_all(Party *party) {
    struct pollfd sockets[PARTY_TABLES_MAX * SEATS];
    Player *owners[PARTY_TABLES_MAX * SEATS];
    int count = 0;
    for (int i = 0; i < party->options.tables; i++)
        foreach (player, &party->tables[i]) {
            owners[count] = player;
            sockets[count++] = (struct pollfd){.fd = player->client.socket, .events = POLLIN};
        }
    // A few frames each, since a move brings everyone a view.
    for (int pass = 0; pass < SEATS && poll(sockets, count, pass ? 0 : 2) > 0; pass++)
        for (int i = 0; i < count; i++)
            if (sockets[i].revents) {
                receive(owners[i]);
                sockets[i].fd = owners[i]->client.socket;
            }
}

Party *party_new(PartyOptions options) {
    assert_in_range(options.tables, 1, PARTY_TABLES_MAX);
    assert_in_range(options.players_max, 3, SEATS);
    Party *party = must_alloc(sizeof *party);
    party->options = options;
    party->games_allowed = INT_MAX;
    for (int i = 0; i < options.tables; i++)
        party->tables[i] = (Table){party, .seed = roll(&options.seed, INT_MAX)};
    return party;
}

void party_free(Party *party) {
    for (int i = 0; i < party->options.tables; i++)
        leave_room(&party->tables[i]);
    free(party);
}

void party_allow_games(Party *party, int count) {
    party->games_allowed = count;
}

bool party_step(Party *party) {
    receive_all(party);
    bool playing = false;
    for (int i = 0; i < party->options.tables; i++) {
        run_table(&party->tables[i]);
        playing |= party->tables[i].playing;
    }
    return playing || party->games_allowed > 0;
}

void party_play_for(Party *party, int duration_ms) {
    for (int64_t end_ms = now_ms() + duration_ms; now_ms() < end_ms;)
        party_step(party);
}

void party_finish(Party *party, int more_games) {
    party_allow_games(party, more_games);
    while (party_step(party))
        ;
}

void party_hold_new_rooms(Party *party, bool held) {
    party->new_rooms_held = held;
}

void party_drop_one_per_table(Party *party) {
    for (int i = 0; i < party->options.tables; i++)
        if (party->tables[i].player_count)
            hang_up(&party->tables[i].players[0]);
}

PartyTally party_tally(const Party *party) {
    PartyTally tally = party->tally;
    tally.all_moved_since_ms = INT64_MAX;
    for (int i = 0; i < party->options.tables; i++)
        if (party->tables[i].moved_ms < tally.all_moved_since_ms)
            tally.all_moved_since_ms = party->tables[i].moved_ms;
    return tally;
}

int count_from_environment(const char *name, int otherwise) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

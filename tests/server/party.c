// The party's tables: opening rooms, and seeing their games through.
#include "base/memory.h"
#include "base/random.h"
#include "server/party_parts.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

int roll(uint64_t *seed, int bound) {
    return random_below(random_seeded(seed), bound);
}

static void open_room(Table *table) {
    const PartyOptions *options = &table->party->options;
    if (now_ms() < table->retry_ms || table->party->new_rooms_held)
        return;
    table->retry_ms = now_ms() + RETRY_MS;
    HttpResponse response = http_request(options->port, "POST", "/api/rooms", "", "");
    if (response.status >= 400 && response.status < 500)
        fail_msg("no new room: %s", response.body);
    table->party->tally.pauses += response.status == 503;
    if (response.status != 201 || !strchr(response.body, '}'))
        return;
    assert_int_equal(sscanf(response.body, "{\"code\":\"%6[A-Z]\"}", table->code.text), 1);
    table->party->tally.rooms++;
    table->game = 1;
    table->rematches_left = roll(&table->seed, options->games_per_room);
    table->player_count = 3 + roll(&table->seed, options->players_max - 2);
    for (int seat = 0; seat < table->player_count; seat++)
        table->players[seat] = (Player){table,
                                        seat,
                                        .seed = roll(&table->seed, INT_MAX),
                                        .client = {.socket = -1, .closed = true},
                                        .ready_step = -1,
                                        .round.tag = -1};
}

static void leave_room(Table *table) {
    foreach (player, table) {
        client_close(&player->client);
        bytes_free(&player->round.ink);
    }
    table->player_count = 0;
    table->code = (RoomCode){0};
}

static bool all_see(Table *table, const char *phase) {
    foreach (player, table)
        if (!player->client.has_ink || !client_in_phase(&player->client, phase) ||
            client_int(&player->client, "table.game") != table->game)
            return false;
    return true;
}

// Nobody is ready before every drawing is whole on every screen.
static bool can_score(Table *table) {
    if (!all_see(table, "result"))
        return false;
    foreach (viewer, table)
        foreach (drawer, table) {
            const Bytes *seen = &viewer->client.sheets[drawer->seat];
            if (viewer->round.scored || (viewer != drawer && seen->size < drawer->round.ink.size))
                return false;
            expect(viewer, viewer == drawer || is_prefix(seen, &drawer->round.ink),
                   "a drawing differs from its drawer's");
        }
    return true;
}

static bool claim_game(Party *party) {
    if (!party->games_allowed)
        return false;
    party->games_allowed--;
    return true;
}

static void end_game(Table *table) {
    foreach (player, table)
        check_totals(player);
    table->party->tally.games++;
    table->rounds_scored = 0;
    table->game++;
    table->playing = table->rematches_left-- > 0 && claim_game(table->party);
    if (!table->playing)
        leave_room(table);
}

static void run_table(Table *table) {
    if (!table->playing) {
        table->playing = claim_game(table->party);
        table->acknowledged_ms = now_ms();
        return;
    }
    if (now_ms() - table->acknowledged_ms > PATIENCE_MS)
        expect(&table->players[0], false, "the table is stuck");
    if (!table->player_count) {
        open_room(table);
    } else if (can_score(table)) {
        score_round(table);
        foreach (player, table)
            check_scores(player);
    } else if (all_see(table, "over")) {
        end_game(table);
    }
    foreach (player, table)
        take_turn(player);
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

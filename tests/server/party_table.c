// One table of the party: opening rooms, and seeing their games through.
#include "server/party_parts.h"

#include <limits.h>
#include <string.h>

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

void leave_room(Table *table) {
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

void run_table(Table *table) {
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

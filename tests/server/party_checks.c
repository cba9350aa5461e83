// What the party holds the server to.
#include "server/party_parts.h"

#include <limits.h>
#include <string.h>

int int_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

int int_in(const json_t *array, int index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static json_t *seat_field(const Player *viewer, int seat, const char *key) {
    return json_object_get(json_array_get(client_get(&viewer->client, "table.seats"), seat), key);
}

void expect(const Player *player, bool holds, const char *complaint) {
    if (holds)
        return;
    json_dumpf(player->client.view, stderr, JSON_COMPACT);
    fail_msg("room %s, seat %d, acknowledged up to %d: %s", player->table->code.text, player->seat,
             player->acknowledged, complaint);
}

// What a view must still hold.

static void check_guesses(const Player *player) {
    const json_t *shown = client_get(&player->client, "you.guesses");
    int numbers[SEATS] = {0};
    for (size_t i = 0; i < json_array_size(shown); i++)
        numbers[int_at(json_array_get(shown, i), "seat")] =
            int_at(json_array_get(shown, i), "number");
    expect(player, memcmp(numbers, player->round.guesses, sizeof numbers) == 0,
           "the guesses are not those acknowledged");
}

static void follow_pile(Player *player) {
    OwnRound *round = &player->round;
    const json_t *pile = seat_field(player, player->seat, "pile");
    expect(player, (int)json_array_size(pile) >= round->pile_size, "a card left the pile");
    for (int i = 0; i < (int)json_array_size(pile); i++) {
        expect(player, i >= round->pile_size || round->pile[i] == int_in(pile, i),
               "the pile changed its order");
        round->pile[i] = int_in(pile, i);
    }
    round->pile_size = (int)json_array_size(pile);
}

static void check_round(Player *player) {
    OwnRound *round = &player->round;
    int secret = client_int(&player->client, "you.secret.number");
    expect(player, !round->secret || secret == round->secret, "the secret changed");
    round->secret = secret;
    check_guesses(player);
    follow_pile(player);
    expect(player, json_is_true(seat_field(player, player->seat, "finished")) == round->finished,
           "finished, or not, against what was acknowledged");
    expect(player, json_integer_value(seat_field(player, player->seat, "black")) == round->black,
           "the black token is not the one acknowledged");
}

void check_scores(const Player *viewer) {
    Table *table = viewer->table;
    if (client_int(&viewer->client, "table.game") != table->game)
        return;
    foreach (player, table)
        for (int round = 0; round < table->rounds_scored; round++) {
            const json_t *score = json_array_get(seat_field(viewer, player->seat, "scores"), round);
            expect(viewer,
                   json_is_integer(score) &&
                       json_integer_value(score) == table->scores[player->seat][round],
                   "a score is wrong");
        }
}

void check_view(Player *player) {
    const Client *client = &player->client;
    expect(player, client_int(client, "you.ack") >= player->acknowledged,
           "an acknowledged move is lost");
    expect(player, client_int(client, "table.version") >= player->version, "the version fell");
    expect(player, client_int(client, "table.step") >= player->step, "the table went back a step");
    player->version = client_int(client, "table.version");
    player->step = client_int(client, "table.step");
    if (!player->joined)
        return;
    expect(player,
           json_is_integer(client_get(client, "you.seat")) &&
               client_int(client, "you.seat") == player->seat,
           "the seat is lost");
    expect(player,
           player->step != player->ready_step ||
               json_is_true(seat_field(player, player->seat, "ready")),
           "no longer ready");
    if (client_in_phase(client, "play") || client_in_phase(client, "result"))
        check_round(player);
    check_scores(player);
}

bool is_prefix(const Bytes *part, const Bytes *whole) {
    return !part->size ||
           (part->size <= whole->size && memcmp(part->data, whole->data, part->size) == 0);
}

// Scoring by R3 and R10 to R13, with nothing from the server's rules.

static int black_sheep(const int *wrong_guesses, int player_count) {
    for (int seat = 0; seat < player_count; seat++) {
        int outdone = 0;
        for (int other = 0; other < player_count; other++)
            outdone += wrong_guesses[seat] > wrong_guesses[other];
        if (outdone == player_count - 1)
            return seat;
    }
    return -1;
}

void score_round(Table *table) {
    static const int own_tokens[SEATS + 1][SEATS - 1] = {
        [3] = {2, 1}, [4] = {2, 1, 1}, [5] = {3, 2, 1, 1}, [6] = {3, 2, 1, 1, 1}};
    const int *tokens = own_tokens[table->player_count];
    int stars[SEATS] = {0}, wrong_guesses[SEATS] = {0}, taken[SEATS] = {0};
    foreach (drawer, table) {
        for (int i = 0; i < drawer->round.pile_size; i++) {
            int guesser = drawer->round.pile[i];
            if (table->players[guesser].round.guesses[drawer->seat] == drawer->round.secret)
                stars[guesser] += tokens[taken[drawer->seat]++];
            else
                wrong_guesses[guesser]++;
        }
        for (int i = taken[drawer->seat]; i < SEATS - 1; i++)
            stars[drawer->seat] -= tokens[i];
    }
    bool learning = table->game == 1 && table->rounds_scored == 0;
    int sheep = black_sheep(wrong_guesses, table->player_count);
    foreach (player, table) {
        int sign = learning ? 1 : player->seat == sheep ? -1 : taken[player->seat] > 0;
        table->scores[player->seat][table->rounds_scored] =
            stars[player->seat] + sign * player->round.black;
        player->round.scored = true;
    }
    table->rounds_scored++;
}

void check_totals(const Player *viewer) {
    Table *table = viewer->table;
    int totals[SEATS] = {0};
    int best = INT_MIN;
    expect(viewer, table->rounds_scored == ROUNDS, "the game ended early");
    foreach (player, table) {
        int *total = &totals[player->seat];
        for (int round = 0; round < ROUNDS; round++)
            *total += table->scores[player->seat][round];
        expect(viewer, json_integer_value(seat_field(viewer, player->seat, "total")) == *total,
               "a total is wrong");
        best = *total > best ? *total : best;
    }
    const json_t *winners = client_get(&viewer->client, "table.winners");
    expect(viewer, json_array_size(winners) > 0, "nobody won");
    for (int i = 0; i < (int)json_array_size(winners); i++)
        expect(viewer, totals[int_in(winners, i)] == best, "a winner lacks the best total");
}

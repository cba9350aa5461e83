#include "server/party.h"

#include "base/memory.h"
#include "base/random.h"
#include "ink/message.h"

#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { SEATS = 6, NUMBERS = 7, ROUNDS = 4, RETRY_MS = 40, PING_MS = 10000, PATIENCE_MS = 60000 };

typedef enum { NO_MOVE, JOIN, START, READY, GUESS, FINISH, REMATCH } MoveKind;

typedef struct {
    MoveKind kind;
    int n, step;
    int seat, number, stars;
    bool sent; // on this connection
} Command;

// One player's round. The moves in it are acknowledged.
typedef struct {
    int tag;
    int secret;
    int guesses[SEATS]; // by drawer, or 0
    int black;
    bool finished;
    int pile[SEATS]; // the guessers of this player's drawing, in the order that views have shown
    int pile_size;
    int strokes_left, guesses_left;
    Bytes ink;
    size_t ink_sent;
    size_t ink_safe; // preceded an acknowledged move
    bool was_paused;
    bool scored;
} Ledger;

typedef struct Table Table;

typedef struct {
    Table *table;
    int seat;
    uint64_t seed;
    Client client;
    bool has_connected;
    int64_t next_turn_ms, heard_ms;
    Command pending;
    int n, acknowledged, version, step, ready_step;
    bool joined;
    Ledger round;
} Player;

struct Table {
    Party *party;
    uint64_t seed;
    RoomCode code; // empty between rooms
    int player_count;
    Player players[SEATS];
    int rematches_left;
    bool playing;
    int game; // the room's number for the one being played
    int rounds_scored;
    int scores[SEATS][ROUNDS];
    int64_t acknowledged_ms, retry_ms;
};

struct Party {
    PartyOptions options;
    PartyTally tally;
    int games_allowed;
    Table tables[PARTY_TABLES_MAX];
};

// Runs over the players of a table. clang-format knows this name as a loop.
#define foreach(player, table)                 \
    for (Player * (player) = (table)->players; \
         (player) < (table)->players + (table)->player_count; (player)++)

static int roll(uint64_t *seed, int bound) {
    return random_below(random_seeded(seed), bound);
}

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

static int int_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static int int_in(const json_t *array, int index) {
    return (int)json_integer_value(json_array_get(array, index));
}

static json_t *seat_field(const Player *viewer, int seat, const char *key) {
    return json_object_get(json_array_get(client_get(&viewer->client, "table.seats"), seat), key);
}

static bool may(const Player *player, const char *what) {
    const json_t *allowed = client_get(&player->client, "you.may");
    for (size_t i = 0; i < json_array_size(allowed); i++)
        if (strcmp(json_string_value(json_array_get(allowed, i)), what) == 0)
            return true;
    return false;
}

static void expect(const Player *player, bool holds, const char *complaint) {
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
    Ledger *round = &player->round;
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
    Ledger *round = &player->round;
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

static void check_scores(const Player *viewer) {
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

static void check_view(Player *player) {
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

static bool is_prefix(const Bytes *part, const Bytes *whole) {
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

static void score_round(Table *table) {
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

// Sending.

static void send_ink(Player *player) {
    Ledger *round = &player->round;
    Bytes message = {0};
    ink_batch_write(&message, &(InkBatch){round->tag, round->ink_sent,
                                          (const uint8_t *)round->ink.data + round->ink_sent,
                                          round->ink.size - round->ink_sent});
    client_send(&player->client, FRAME_FINAL | FRAME_BINARY, message.data, message.size);
    bytes_free(&message);
    round->ink_sent = round->ink.size;
}

static void send_command(Player *player) {
    static const char *const types[] = {"", "join", "start", "ready", "guess", "finish", "rematch"};
    Command *command = &player->pending;
    Bytes text = {0};
    bytes_printf(&text, "{\"type\":\"%s\",\"n\":%d,\"step\":%d", types[command->kind], command->n,
                 command->step);
    if (command->kind == JOIN)
        bytes_printf(&text, ",\"name\":\"Player %d\",\"seat\":%d", player->seat, player->seat);
    else if (command->kind == READY)
        bytes_add_text(&text, ",\"on\":true");
    else if (command->kind == GUESS)
        bytes_printf(&text, ",\"seat\":%d,\"number\":%d", command->seat, command->number);
    else if (command->kind == FINISH)
        bytes_printf(&text, ",\"stars\":%d", command->stars);
    bytes_add_text(&text, "}");
    client_send_text(&player->client, text.data);
    bytes_free(&text);
    command->sent = true;
}

static void send_what_is_due(Player *player) {
    if (player->round.ink_sent < player->round.ink.size && may(player, "ink"))
        send_ink(player);
    if (player->pending.kind && !player->pending.sent)
        send_command(player);
}

// Choosing moves. A player has at most one command under way.

static void decide(Player *player, Command command) {
    command.n = ++player->n;
    command.step = player->step;
    player->pending = command;
}

static void draw_stroke(Player *player) {
    Bytes *ink = &player->round.ink;
    int x = 500 + roll(&player->seed, 1000), y = 500 + roll(&player->seed, 1000);
    bytes_add(ink, (uint8_t[]){0xD8, 1, x >> 4, (x << 4 | y >> 8) & 0xFF, y & 0xFF}, 5);
    for (int points = roll(&player->seed, 60); points > 0; points--)
        bytes_add(ink, (uint8_t[]){0x88, roll(&player->seed, 15) - 7, roll(&player->seed, 15) - 7},
                  3);
    player->round.strokes_left--;
}

static bool has_spent(const Player *player, int number) {
    for (int seat = 0; seat < SEATS; seat++)
        if (player->round.guesses[seat] == number)
            return true;
    return false;
}

static void guess(Player *player) {
    Table *table = player->table;
    const Player *drawer;
    do
        drawer = &table->players[roll(&player->seed, table->player_count)];
    while (drawer == player || player->round.guesses[drawer->seat]);
    if (drawer->round.tag != player->round.tag || !drawer->round.secret)
        return;
    int number = roll(&player->seed, 3) ? drawer->round.secret : 0;
    while (!number || has_spent(player, number))
        number = 1 + roll(&player->seed, NUMBERS);
    decide(player, (Command){GUESS, .seat = drawer->seat, .number = number});
    player->round.guesses_left--;
}

static void finish(Player *player) {
    const json_t *black = client_get(&player->client, "table.tokens.black");
    // One past the end is no token.
    int choice = roll(&player->seed, (int)json_array_size(black) + 1);
    decide(player, (Command){FINISH, .stars = int_in(black, choice)});
}

static void play(Player *player) {
    if (player->round.strokes_left > 0)
        draw_stroke(player);
    // The last stroke travels right ahead of the move that freezes it.
    if (player->round.strokes_left > 0 || player->round.finished)
        return;
    if (player->round.guesses_left > 0)
        guess(player);
    else
        finish(player);
}

static bool all_have_joined(Table *table) {
    foreach (player, table)
        if (!player->joined)
            return false;
    return true;
}

static void choose_move(Player *player) {
    const Client *client = &player->client;
    bool awaited = client_in_phase(client, "preview") ||
                   (client_in_phase(client, "result") && player->round.scored);
    if (!player->joined)
        decide(player, (Command){.kind = JOIN});
    else if (client_in_phase(client, "play"))
        play(player);
    else if (awaited && player->ready_step != player->step)
        decide(player, (Command){.kind = READY});
    else if (may(player, "start") && all_have_joined(player->table))
        decide(player, (Command){.kind = START});
    else if (may(player, "rematch") && client_int(client, "table.game") < player->table->game)
        decide(player, (Command){.kind = REMATCH});
}

// Receiving.

static void note_progress(Table *table) {
    PartyTally *tally = &table->party->tally;
    int64_t now = now_ms();
    if (now - table->acknowledged_ms > tally->longest_gap_ms)
        tally->longest_gap_ms = now - table->acknowledged_ms;
    table->acknowledged_ms = now;
}

static void acknowledge(Player *player) {
    const Command *command = &player->pending;
    Ledger *round = &player->round;
    player->joined = true;
    if (command->kind == READY)
        player->ready_step = command->step;
    if (command->kind == GUESS)
        round->guesses[command->seat] = command->number;
    if (command->kind == FINISH) {
        round->finished = true;
        round->black = command->stars;
    }
    // Ink that a pause turned away comes too late for a frozen drawing.
    if (command->kind == GUESS || command->kind == FINISH)
        round->ink_safe = round->ink.size = round->ink_sent;
    player->acknowledged = command->n;
    player->pending = (Command){0};
    player->table->party->tally.moves++;
    player->table->party->tally.moves_found_stored += !player->client.has_ink;
    note_progress(player->table);
}

static void open_round(Player *player, int tag) {
    int others = player->table->player_count - 1;
    bytes_free(&player->round.ink);
    player->round = (Ledger){.tag = tag, .strokes_left = 1 + roll(&player->seed, 4)};
    player->round.guesses_left = roll(&player->seed, 3) ? others : roll(&player->seed, others);
    for (int seat = 0; seat < SEATS; seat++)
        bytes_clear(&player->client.sheets[seat]);
}

static void take_view(Player *player) {
    if (player->pending.kind && client_int(&player->client, "you.ack") >= player->pending.n)
        acknowledge(player);
    int tag = client_int(&player->client, "table.inkTag");
    if (tag != player->round.tag)
        open_round(player, tag);
    check_view(player);
}

static void take_first_ink(Player *player) {
    PartyTally *tally = &player->table->party->tally;
    Ledger *round = &player->round;
    tally->moves_resent += player->pending.kind != NO_MOVE;
    // After the result the sheets may already be the next round's.
    if (round->scored)
        return;
    const Bytes *kept = &player->client.sheets[player->seat];
    expect(player, is_prefix(kept, &round->ink), "the sheet holds ink that was never drawn");
    expect(player, kept->size >= round->ink_safe, "ink before an acknowledged move is lost");
    round->ink_sent = kept->size;
    tally->sheets_resent += kept->size < round->ink.size;
}

static void take_ink_refusal(Player *player, const json_t *error) {
    Ledger *round = &player->round;
    const char *code = text_at(error, "code");
    expect(player, round->was_paused, code);
    round->ink_sent = (size_t)int_at(error, "inkLength");
    if (strcmp(code, "paused") != 0 && strcmp(code, "ink_gap") != 0)
        round->ink_safe = round->ink.size = round->ink_sent;
}

static void take_error(Player *player, const json_t *error) {
    const char *code = text_at(error, "code");
    bool paused = strcmp(code, "paused") == 0;
    if (paused) {
        player->round.was_paused = true;
        player->table->party->tally.pauses++;
        player->next_turn_ms = now_ms() + RETRY_MS;
    }
    if (json_object_get(error, "inkLength"))
        take_ink_refusal(player, error);
    else if (paused)
        player->pending.sent = false;
    else if (strcmp(code, "token_gone") == 0)
        player->pending = (Command){0};
    else
        expect(player, false, code);
}

static void hang_up(Player *player) {
    if (player->client.close_code == 4000)
        fail_msg("room %s sent seat %d away: %s", player->table->code.text, player->seat,
                 player->client.close_reason);
    client_close(&player->client);
    player->pending.sent = false;
    player->next_turn_ms = now_ms() + roll(&player->seed, RETRY_MS);
}

static void receive(Player *player) {
    Client *client = &player->client;
    bool had_ink = client->has_ink;
    // Held, so that a new view cannot get its address.
    json_t *old_view = json_incref(client->view);
    bool open = client_read(client);
    bool has_new_view = client->view != old_view;
    json_decref(old_view);
    player->heard_ms = now_ms();
    if (!open)
        hang_up(player);
    else if (has_new_view)
        take_view(player);
    else if (client->has_ink && !had_ink)
        take_first_ink(player);
    else if (client->error)
        take_error(player, client->error);
    json_decref(client->error);
    client->error = NULL;
}

static void dial(Player *player) {
    Party *party = player->table->party;
    player->client = client_dial(party->options.port, player->table->code.text, "");
    player->heard_ms = now_ms();
    party->tally.pauses += player->client.status == 503;
    if (player->client.closed) {
        hang_up(player);
        return;
    }
    client_hello(&player->client, player->seat + 1);
    party->tally.reconnects += player->has_connected;
    player->has_connected = true;
}

static void take_turn(Player *player) {
    int64_t now = now_ms();
    if (now < player->next_turn_ms)
        return;
    player->next_turn_ms = now + roll(&player->seed, player->table->party->options.think_ms + 1);
    if (player->client.closed) {
        dial(player);
    } else if (now - player->heard_ms > PING_MS) {
        client_send_text(&player->client, "{\"type\":\"ping\"}");
        player->heard_ms = now;
    } else if (player->client.has_ink) {
        if (!player->pending.kind)
            choose_move(player);
        send_what_is_due(player);
    }
}

// Tables.

static void open_room(Table *table) {
    const PartyOptions *options = &table->party->options;
    if (now_ms() < table->retry_ms)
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

static void check_totals(const Player *viewer) {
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

PartyTally party_tally(const Party *party) {
    return party->tally;
}

int count_from_environment(const char *name, int otherwise) {
    const char *text = getenv(name);
    return text ? (int)strtol(text, NULL, 10) : otherwise;
}

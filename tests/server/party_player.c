// One player of the party: a client of docs/protocol.md that sends, sends again and reconnects.
#include "ink/message.h"
#include "server/party_parts.h"

#include <string.h>

static const char *text_at(const json_t *object, const char *key) {
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

bool may(const Player *player, const char *what) {
    const json_t *allowed = client_get(&player->client, "you.may");
    for (size_t i = 0; i < json_array_size(allowed); i++)
        if (strcmp(json_string_value(json_array_get(allowed, i)), what) == 0)
            return true;
    return false;
}

// Sending.

static void send_ink(Player *player) {
    OwnRound *round = &player->round;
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

// Receiving.

static void note_progress(Table *table) {
    PartyTally *tally = &table->party->tally;
    int64_t now = now_ms();
    if (now - table->acknowledged_ms > tally->longest_gap_ms)
        tally->longest_gap_ms = now - table->acknowledged_ms;
    table->moved_ms = table->acknowledged_ms = now;
}

static void acknowledge(Player *player) {
    const Command *command = &player->pending;
    OwnRound *round = &player->round;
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
    player->round = (OwnRound){.tag = tag, .strokes_left = 1 + roll(&player->seed, 4)};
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
    OwnRound *round = &player->round;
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
    OwnRound *round = &player->round;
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

void hang_up(Player *player) {
    if (player->client.close_code == 4000)
        fail_msg("room %s sent seat %d away: %s", player->table->code.text, player->seat,
                 player->client.close_reason);
    player->table->party->tally.players_cut_off += player->client.view != NULL;
    client_close(&player->client);
    player->pending.sent = false;
    player->next_turn_ms = now_ms() + roll(&player->seed, RETRY_MS);
}

void receive(Player *player) {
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
    player->table->party->tally.pauses += json_is_true(json_object_get(client->other, "failing"));
    json_decref(client->error);
    json_decref(client->other);
    client->error = client->other = NULL;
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

void take_turn(Player *player) {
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

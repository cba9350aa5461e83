// The client's side of docs/protocol.md and docs/ink.md: numbering, sending again, following ink.
#include "sim/sim.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static void send_up(Client *client, bool binary, const void *data, size_t size) {
    link_queue(&client->link->up, binary, data, size);
    if (client->entered && fault_strikes(FAULT_REPEAT, 20))
        link_queue(&client->link->up, binary, data, size);
}

void client_new_token(Client *client) {
    static const char *const languages[] = {"en", "de", "fr"};
    for (int at = 0; at < TOKEN_BYTES - 1; at++)
        client->token[at] = (const uint8_t[]){0x5e, 0xc2, 0xe7}[at % 3];
    client->token[TOKEN_BYTES - 1] = (uint8_t)world.tokens_made++;
    int protocol = chance(80) ? 2 - (int)(world.seed % 3 == 0) : 1 + roll(2);
    int language = chance(85) ? (int)(world.seed % 2) : roll(1 + protocol);
    client->identity = viewer_make(client->token, languages[language]);
    client->identity.protocol = protocol;
    // Not all, because following patches is slow here.
    client->identity.takes_patches = protocol == 2 && world.tokens_made % 3 == 0;
}

void client_connect(Client *client) {
    // The table may need them to finish, so whoever is banned comes back in another browser.
    if (door_has_banned(client->group->witness, client->identity.token_hash))
        client_new_token(client);
    client->entered = false;
    for (int i = 0; i < client->pending_count; i++)
        client->pending[i].resent = true;
    client->link = link_open(client);
    if (!client->link)
        return;
    char hello[COMMAND_BYTES_MAX];
    int size = snprintf(hello, sizeof hello,
                        "{\"type\":\"hello\",\"token\":\"" TOKEN_PREFIX
                        "%02x\",\"language\":\"%s\"%s%s%s}",
                        client->token[TOKEN_BYTES - 1], client->identity.language,
                        client->identity.protocol == 2 ? ",\"protocol\":2" : "",
                        client->identity.takes_patches ? ",\"patches\":true" : "",
                        client->identity.is_wall ? ",\"wall\":true" : "");
    send_up(client, false, hello, (size_t)size);
}

void client_send_ink(Client *client, size_t up_to) {
    if (client->seat == NO_SEAT)
        return;
    const Bytes *log = &client->sheets[client->seat];
    size_t end = up_to < log->size ? up_to : log->size;
    if (end <= client->ink_sent)
        return;
    Bytes message = {0};
    ink_batch_write(&message, &(InkBatch){client->ink_tag, client->ink_sent,
                                          (const uint8_t *)log->data + client->ink_sent,
                                          end - client->ink_sent});
    send_up(client, true, message.data, message.size);
    bytes_free(&message);
    client->ink_sent = end;
}

// It keeps no copy of a duet's second sheet, so the offset may be out of date and the batch
// refused.
void client_send_second_ink(Client *client, size_t offset, const uint8_t *ink, size_t size) {
    Bytes message = {0};
    ink_batch_write(&message,
                    &(InkBatch){client->ink_tag ^ INK_TAG_SECOND_SHEET, offset, ink, size});
    send_up(client, true, message.data, message.size);
    bytes_free(&message);
}

static void send_pending(Client *client, const Pending *pending) {
    client_send_ink(client, pending->ink_size);
    send_up(client, false, pending->text, strlen(pending->text));
}

Pending *client_command(Client *client, const char *type, const char *fields, ...) {
    Pending *pending = &client->pending[client->pending_count++];
    *pending = (Pending){.n = ++client->last_n, .step = client->step, .pile = NO_SEAT};
    pending->ink_size = client->seat == NO_SEAT ? 0 : client->sheets[client->seat].size;
    char rest[COMMAND_BYTES_MAX - 64];
    va_list values;
    va_start(values, fields);
    vsnprintf(rest, sizeof rest, fields, values);
    va_end(values);
    snprintf(pending->text, sizeof pending->text, "{\"type\":\"%s\",\"n\":%d,\"step\":%d%s}", type,
             pending->n, pending->step, rest);
    send_pending(client, pending);
    return pending;
}

static void forget(Client *client, int index) {
    client->pending_count--;
    memmove(&client->pending[index], &client->pending[index + 1],
            (size_t)(client->pending_count - index) * sizeof(Pending));
}

// Only a wrong term gives cards back.
static void require_guess_shown(const Client *client, const Pending *guess) {
    if (guess->pile == NO_SEAT || guess->resent || guess->step != client->step ||
        client->seat == NO_SEAT || strstr(client->view->data, "\"wrongTerm\":true"))
        return;
    char card[48];
    snprintf(card, sizeof card, "{\"seat\":%d,\"number\":%d", guess->pile, guess->number);
    require(strstr(client->you, card), "an acknowledged move is lost", guess->text);
}

static void follow_acks(Client *client) {
    int member = scan_int(client->you, "\"member\":");
    int ack = scan_int(client->you, "\"ack\":");
    require(member < 0 || member != client->member || ack >= client->ack,
            "an acknowledged move is lost", "the ack went back");
    client->member = member;
    client->ack = ack;
    while (client->pending_count && client->pending[0].n <= ack) {
        require_guess_shown(client, &client->pending[0]);
        forget(client, 0);
        world.tally->moves++;
    }
}

static void clear_overview_sheets(Client *client) {
    for (int table = 0; table < SIM_TABLES_MAX; table++)
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            bytes_free(&client->overview_sheets[table][seat]);
}

static void receive_view(Client *client, Frame *view) {
    free(client->view);
    client->view = view;
    client->you = scan_after(view->data, ",\"you\":");
    client->phase = scan_phase(view->data);
    client->step = scan_int(view->data, "\"step\":");
    int seat = scan_int(client->you, "\"seat\":");
    int tag = scan_int(view->data, "\"inkTag\":");
    for (int i = 0; i < SEAT_COUNT && tag != client->ink_tag; i++)
        bytes_clear(&client->sheets[i]);
    if (tag != client->ink_tag || !client->entered)
        clear_overview_sheets(client);
    client->table = strstr(client->you, "\"table\":") ? scan_int(client->you, "\"table\":") : 0;
    if (seat != client->seat || tag != client->ink_tag)
        client->ink_sent = seat == NO_SEAT ? 0 : client->sheets[seat].size;
    client->seat = seat;
    client->ink_tag = tag;
    follow_acks(client);
    if (client->entered && view_allows(client, "ink"))
        client_send_ink(client, SIZE_MAX);
}

static void receive_error(Client *client, const char *text) {
    int n = strstr(text, "\"n\":") ? scan_int(text, "\"n\":") : 0;
    for (int i = 0; i < client->pending_count; i++)
        if (client->pending[i].n == n)
            forget(client, i);
    if (client->seat == NO_SEAT || !strstr(text, "\"inkLength\":") ||
        strstr(text, "\"secondSheet\":"))
        return;
    size_t length = (size_t)scan_int(text, "\"inkLength\":");
    Bytes *log = &client->sheets[client->seat];
    if (length > log->size)
        return;
    client->ink_sent = length;
    if (!strstr(text, "\"paused\"") && !strstr(text, "\"ink_gap\""))
        log->size = length;
    else if (client->entered && strstr(text, "\"ink_gap\"") && view_allows(client, "ink"))
        client_send_ink(client, SIZE_MAX);
}

static void receive_chunk(Client *client, const InkChunk *chunk) {
    Bytes *log = &client->sheets[chunk->seat];
    if (chunk->seat == client->seat && chunk->replaces) {
        client->ink_sent = chunk->size;
        if (chunk->size <= log->size &&
            (!chunk->size || memcmp(log->data, chunk->data, chunk->size) == 0))
            return;
    }
    if (chunk->replaces)
        bytes_clear(log);
    bytes_add(log, chunk->data, chunk->size);
}

static void receive_ink(Client *client, const uint8_t *data, size_t size) {
    InkChunk chunk;
    Bytes *overview = NULL;
    for (size_t at = 1, used; data[0] == client->ink_tag && at < size; at += used) {
        used = ink_chunk_read(&chunk, data + at, size - at);
        require(used, "viewers disagree", "an ink message is cut short");
        if (chunk.seat == INK_TABLE_SEAT) {
            overview = client->overview_sheets[*chunk.data];
        } else if (overview) {
            overview[chunk.seat].size *= !chunk.replaces;
            bytes_add(&overview[chunk.seat], chunk.data, chunk.size);
        } else {
            receive_chunk(client, &chunk);
        }
    }
    for (int i = 0; i < client->pending_count && !client->entered; i++)
        send_pending(client, &client->pending[i]);
    client->entered = true;
    client_send_ink(client, SIZE_MAX);
}

void client_receive(Client *client, Frame *frame) {
    if (frame->binary) {
        receive_ink(client, (const uint8_t *)frame->data, frame->size);
    } else if (is_message(frame->data, "view")) {
        receive_view(client, frame);
        return;
    } else if (is_message(frame->data, "error")) {
        receive_error(client, frame->data);
    }
    free(frame);
}

void client_free(Client *client) {
    clear_overview_sheets(client);
    free(client->view);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        bytes_free(&client->sheets[seat]);
}

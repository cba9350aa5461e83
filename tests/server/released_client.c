#include "server/released_client.h"

#include "server/wire.h"

#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define TOKEN "5ec2e7%026x"

enum { TEXT = 0x81, BINARY = 0x82, CLOSE = 0x88, SHORT_FRAME_MAX = 125 };

static void send_frame(ReleasedClient *client, int lead, const void *data, size_t size) {
    uint8_t frame[6 + SHORT_FRAME_MAX] = {(uint8_t)lead, (uint8_t)(0x80 | size)};
    assert_in_range(size, 1, SHORT_FRAME_MAX);
    memcpy(frame + 6, data, size);
    wire_write(client->socket, frame, 6 + size);
}

static void receive(ReleasedClient *client, void *data, size_t size) {
    if (size)
        assert_int_equal(recv(client->socket, data, size, MSG_WAITALL), size);
}

static void take_text(ReleasedClient *client, const char *text) {
    json_t *message = json_loads(text, 0, NULL);
    const char *type = json_string_value(json_object_get(message, "type"));
    if (!type || strcmp(type, "error") == 0) {
        fail_msg("the server says %s", text);
    } else if (strcmp(type, "view") == 0) {
        json_decref(client->view);
        client->view = json_incref(message);
    }
    json_decref(message);
}

static void read_frame(ReleasedClient *client) {
    static uint8_t payload[UINT16_MAX + 1];
    uint8_t head[4] = {0};
    receive(client, head, 2);
    assert_in_range(head[1], 0, 126);
    receive(client, head + 2, head[1] == 126 ? 2 : 0);
    size_t size = head[1] == 126 ? head[2] << 8 | head[3] : head[1];
    receive(client, payload, size);
    payload[size] = 0;
    if (head[0] == TEXT)
        take_text(client, (char *)payload);
    if (head[0] == CLOSE)
        snprintf(client->closed, sizeof client->closed, "%.120s",
                 size > 2 ? (char *)payload + 2 : "no reason");
    for (size_t i = 0; head[0] == BINARY && i < size && 2 * i + 2 < sizeof client->ink; i++)
        snprintf(client->ink + 2 * i, 3, "%02x", payload[i]);
}

ReleasedClient released_open(int port, const char *socket_path, int identity) {
    ReleasedClient client = {.socket = wire_dial(port)};
    char text[320];
    snprintf(text, sizeof text,
             "GET %s HTTP/1.1\r\nHost: 127.0.0.1:%d\r\nUpgrade: websocket\r\n"
             "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: S3JpdHplbCBLcml0emVsIQ==\r\n\r\n",
             socket_path, port);
    wire_write(client.socket, text, strlen(text));
    assert_int_equal(http_read_status(client.socket), 101);
    snprintf(text, sizeof text, "{\"type\":\"hello\",\"token\":\"" TOKEN "\",\"language\":\"en\"}",
             identity);
    send_frame(&client, TEXT, text, strlen(text));
    while (!*client.ink && !*client.closed)
        read_frame(&client);
    return client;
}

void released_close(ReleasedClient *client) {
    close(client->socket);
    json_decref(client->view);
}

json_t *released_get(int port, const char *path, int identity) {
    char header[80];
    snprintf(header, sizeof header, "Authorization: Bearer " TOKEN "\r\n", identity);
    HttpResponse response = http_request(port, "GET", path, header, NULL);
    assert_int_equal(response.status, 200);
    return json_loads(response.body, 0, NULL);
}

static json_t *field(const ReleasedClient *client, const char *part, const char *key) {
    return json_object_get(json_object_get(client->view, part), key);
}

static int number(const ReleasedClient *client, const char *part, const char *key) {
    return (int)json_integer_value(field(client, part, key));
}

static bool may(const ReleasedClient *client, const char *what) {
    const json_t *list = field(client, "you", "may");
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), what) == 0)
            return true;
    return false;
}

// Returns once every player has a view that shows it.
static void command(ReleasedClient *players, int count, ReleasedClient *sender, const char *rest) {
    char text[SHORT_FRAME_MAX];
    int n = number(sender, "you", "ack") + 1;
    snprintf(text, sizeof text, "{\"n\":%d,\"step\":%d,%s}", n, number(sender, "table", "step"),
             rest);
    send_frame(sender, TEXT, text, strlen(text));
    while (number(sender, "you", "ack") < n)
        read_frame(sender);
    for (int i = 0; i < count; i++)
        while (number(&players[i], "table", "step") < number(sender, "table", "step"))
            read_frame(&players[i]);
}

static void take_turn(ReleasedClient *players, int count, ReleasedClient *player, int first_round) {
    if (may(player, "ink") && number(player, "table", "round") > first_round) {
        uint8_t dot[] = {(uint8_t)number(player, "table", "inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
        send_frame(player, BINARY, dot, sizeof dot);
    }
    // One guess a round, with a number that is surely unspent.
    const json_t *pile =
        json_array_get(json_object_get(field(player, "you", "targets"), "guess"), 0);
    if (pile && !json_array_size(field(player, "you", "guesses"))) {
        char guess[64];
        snprintf(guess, sizeof guess, "\"type\":\"guess\",\"seat\":%d,\"number\":1",
                 (int)json_integer_value(pile));
        command(players, count, player, guess);
    }
    if (may(player, "finish"))
        command(players, count, player, "\"type\":\"finish\",\"stars\":0");
    else if (may(player, "ready"))
        command(players, count, player, "\"type\":\"ready\",\"on\":true");
}

void released_play_to_end(ReleasedClient *players, int count) {
    int first_round = number(players, "table", "round");
    for (int turn = 0; !json_is_string(field(players, "table", "key")); turn++) {
        assert_in_range(turn, 0, 100);
        take_turn(players, count, &players[turn % count], first_round);
    }
}

void released_play_along(ReleasedClient *player, const char *phase) {
    while (strcmp(json_string_value(field(player, "table", "phase")), phase) != 0)
        read_frame(player);
    if (!number(player, "you", "member"))
        command(player, 1, player, "\"type\":\"join\",\"name\":\"Old phone\"");
    else
        take_turn(player, 1, player, 0);
}

// One thread serves every room, so no input may be dear. The server runs under callgrind, which
// counts its instructions, and is given each shape of input in two sizes.
#include "base/memory.h"
#include "server/wire.h"

#include <stdlib.h>
#include <string.h>

enum {
    LARGER = 10,
    DEARER_MAX = 13,                  // the larger input may cost so many times as much
    INSTRUCTIONS_PER_BYTE_MAX = 3500, // which catches what is linear only thanks to a cap
    DECK_BYTES = 100000,
    LIST_BYTES = 55000, // of 5,000 words
    MESSAGE_BYTES = 16000,
};

// Combining marks that normalisation must swap, and a letter that decomposes into such marks.
#define ABOVE "\u0301"
#define BELOW "\u0316"
#define TIBETAN_II "\u0F73"
#define SOFT_HYPHEN "\u00AD"
#define X4(text) text text text text
#define X116(text) X4(X4(X4(text))) X4(X4(text text text)) X4(text)
#define TERMS "a,b,c,d,e,f,g"
#define HEADER "card,level,1,2,3,4,5,6,7"
#define RENAME "{\"type\":\"rename\",\"n\":1,\"name\":\""
#define PING "{\"type\":\"ping\""

// Every second part is repeated until the size is reached, with a counter in place of any '#'.
typedef struct {
    const char *name;
    void (*send)(const Bytes *input);
    size_t size;
    const char *parts[5];
} Shape;

static TestServer server;
static const char *counts_path;
static Client players[3];
static RoomCode room;

static void post(const char *path, const Bytes *input) {
    static int address;
    char header[64]; // a new address each time, as uploads are rationed
    snprintf(header, sizeof header, "X-Forwarded-For: 192.0.2.%d\r\n", ++address);
    int status = http_request(server.port, "POST", path, header, input->data).status;
    assert_true(status == 200 || status == 400);
}

static void post_deck(const Bytes *input) {
    post("/api/decks", input);
}

static void post_draft(const Bytes *input) {
    post("/api/drafts", input);
}

static void send_before_hello(const Bytes *input) {
    Client client = client_dial(server.port, room.text, "");
    client_send_text(&client, input->data);
    assert_true(client_read(&client));
    client_close(&client);
}

static void send_headers(const Bytes *input) {
    assert_int_equal(http_request(server.port, "GET", "/healthz", input->data, NULL).status, 200);
}

static void send_path(const Bytes *input) {
    assert_int_equal(http_get(server.port, input->data).status, 404);
}

// The input ends in a byte that is no ink, so all of it is read and the sheet stays empty.
static void send_ink(const Bytes *input) {
    Bytes batch = {0};
    uint8_t head[] = {(uint8_t)client_int(players, "table.inkTag"), 0, 0xD8, 0, 0x40, 0x04, 0};
    bytes_add(&batch, head, sizeof head);
    bytes_add(&batch, input->data, input->size);
    json_decref(players->error);
    players->error = NULL;
    client_send(players, FRAME_FINAL | FRAME_BINARY, batch.data, batch.size);
    READ_UNTIL(players, players->error);
    assert_string_equal(json_string_value(json_object_get(players->error, "code")), "bad_ink");
    bytes_free(&batch);
}

static const Shape shapes[] = {
    {"ink", send_ink, MESSAGE_BYTES, {"", "\x81\x01\x01\x81\xFF\xFF", "\xFF"}},
    {"forwarded addresses",
     send_headers,
     MESSAGE_BYTES,
     {"X-Forwarded-For: ", "127.0.0.1,", "\r\n"}},
    {"forwarded commas", send_headers, MESSAGE_BYTES, {"X-Forwarded-For: ", ",", "\r\n"}},
    {"many headers", send_headers, MESSAGE_BYTES / 2, {"", "X-Header-#: x\r\n"}},
    {"a long path", send_path, MESSAGE_BYTES, {"/r/", "x", "/deck"}},
    {"JSON keys", send_before_hello, MESSAGE_BYTES, {PING, ",\"#\":0", "}"}},
    {"JSON nesting", send_before_hello, 4000, {(PING ",\"x\":"), "[", "", "]", "}"}},
    {"JSON digits", send_before_hello, MESSAGE_BYTES, {PING ",\"x\":0.", "#", "}"}},
    {"JSON escapes", send_before_hello, MESSAGE_BYTES, {RENAME, "\\u00e4", "\"}"}},
    {"a name of blanks", send_before_hello, MESSAGE_BYTES, {RENAME, " \u200D", "\"}"}},
    {"a name of marks", send_before_hello, MESSAGE_BYTES, {(RENAME "a"), ABOVE, "", BELOW, "\"}"}},
    {"a name of hidden marks", send_before_hello, MESSAGE_BYTES, {RENAME "a", TIBETAN_II, "\"}"}},
    {"a name of short runs", send_before_hello, MESSAGE_BYTES, {RENAME, "a" ABOVE BELOW, "\"}"}},
    {"named cards", post_deck, DECK_BYTES, {HEADER "\n", "#,," TERMS "\n"}},
    {"wide notes", post_deck, DECK_BYTES, {HEADER, ",n", "\n,," TERMS, ",n"}},
    {"a wide header", post_deck, DECK_BYTES, {HEADER, ",n", "\n", ",," TERMS ",,n\n"}},
    {"a list of words", post_deck, LIST_BYTES, {"", "word #\n"}},
    {"a list in one line", post_deck, LIST_BYTES, {"", "word #,"}},
    {"a numbered list", post_deck, LIST_BYTES, {"", "#. w#\n"}},
    {"a vocabulary", post_deck, DECK_BYTES, {"", "Wort #\tword #\n"}},
    {"a draft of words", post_draft, LIST_BYTES, {"", "word #\n"}},
    {"a draft of repeats", post_draft, LIST_BYTES, {"", "the same\n"}},
    {"a draft of headings", post_draft, LIST_BYTES, {"", "# heading:\n"}},
    {"tiny cells", post_deck, DECK_BYTES, {"", "a,"}},
    {"tiny rows", post_deck, DECK_BYTES, {"", "a\n", TERMS}},
    {"empty rows", post_deck, DECK_BYTES, {"", "\r\n", TERMS}},
    {"quotes", post_deck, DECK_BYTES, {"\"", "\"\" ", "\"," TERMS}},
    {"one long term", post_deck, DECK_BYTES, {"", "a", ",b,c,d,e,f,g"}},
    {"legal terms of marks",
     post_deck,
     DECK_BYTES,
     {"", "a" X116(ABOVE) X116(BELOW) ",b,c,d,e,f,g\n"}},
    {"marks that meet when folded",
     post_deck,
     DECK_BYTES / 5,
     {HEADER "\n,a", ABOVE, SOFT_HYPHEN, BELOW, "," TERMS}},
    {"a term of marks", post_deck, DECK_BYTES / 5, {"a", ABOVE, "", BELOW, ",b,c,d,e,f,g"}},
};

static void add_numbered(Bytes *input, const char *part, int number) {
    for (; *part; part++)
        if (*part == '#')
            bytes_printf(input, "%05d", number);
        else
            bytes_add_byte(input, (uint8_t)*part);
}

static Bytes make_input(const Shape *shape, size_t size) {
    Bytes input = {0};
    size_t share = shape->parts[3] ? size / 2 : size;
    for (int i = 0; i < COUNT_OF(shape->parts) && shape->parts[i]; i++) {
        size_t end = input.size + (i % 2 ? share : 0);
        int number = 0;
        do
            add_numbered(&input, shape->parts[i], number++);
        while (input.size < end);
    }
    return input;
}

// Since the last call. Each request for the metrics makes callgrind write a numbered file.
static int64_t instructions(void) {
    static const char label[] = "\nsummary: ";
    static int dumps;
    assert_int_equal(http_get(server.port, "/metrics").status, 200);
    char path[256];
    snprintf(path, sizeof path, "%s.%d", counts_path, ++dumps);
    const char *line = strstr(file_text(path), label);
    assert_non_null(line);
    return line ? strtoll(line + strlen(label), NULL, 10) : 0;
}

static bool is_cheap(const char *name, const int64_t cost[2], size_t size) {
    double dearer = (double)cost[1] / (double)cost[0];
    int per_byte = (int)(cost[1] / (int64_t)size);
    bool cheap = dearer <= DEARER_MAX && per_byte <= INSTRUCTIONS_PER_BYTE_MAX;
    print_message("%-28s %5.1f times the instructions, %6d a byte%s\n", name, dearer, per_byte,
                  cheap ? "" : ": too dear");
    return cheap;
}

static void test_every_shape_of_input_is_cheap(void **state) {
    (void)state;
    room = room_create(server.port);
    clients_deal(players, COUNT_OF(players), server.port, room.text);
    int dear = 0;
    for (const Shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        int64_t cost[2];
        for (int large = 0; large < 2; large++) {
            Bytes input = make_input(shape, large ? shape->size : shape->size / LARGER);
            instructions();
            shape->send(&input);
            cost[large] = instructions();
            bytes_free(&input);
        }
        dear += !is_cheap(shape->name, cost, shape->size);
    }
    for (int i = 0; i < COUNT_OF(players); i++)
        client_close(&players[i]);
    assert_int_equal(dear, 0);
}

// A room whose journal holds a deck of that size, and a record for every 400 bytes of it.
static RoomCode store_room(int port, size_t size) {
    RoomCode code = room_create(port);
    Client host = client_open(port, code.text, 1);
    assert_string_equal(client_command(&host, "{'type':'join','name':'Mia'}"), "ok");
    for (size_t i = 0; i < size / 400; i++)
        assert_string_equal(client_command(&host, "{'type':'rename','name':'%zu'}", i), "ok");
    Bytes deck = make_input(&(Shape){.parts = {HEADER "\n", "#,," TERMS "\n"}}, size);
    char path[32];
    snprintf(path, sizeof path, "/r/%s/deck", code.text);
    assert_int_equal(http_request(port, "POST", path, bearer(1), deck.data).status, 201);
    bytes_free(&deck);
    client_close(&host);
    return code;
}

static RoomCode stored[2];

static void test_loading_a_room_is_cheap(void **state) {
    (void)state;
    int64_t cost[2];
    for (int large = 0; large < 2; large++) {
        instructions();
        Client host = client_open(server.port, stored[large].text, 1);
        assert_non_null(host.view);
        cost[large] = instructions();
        client_close(&host);
    }
    assert_true(is_cheap("a journal", cost, DECK_BYTES));
}

static int start(void **state) {
    (void)state;
    // Valgrind cannot run the build with sanitizers.
    setenv("KRITZEL_BIN", KRITZEL_SOURCE_DIR "/build/kritzel", false);
    server = server_start(ARGS("--trusted-proxy", "127.0.0.1"));
    stored[0] = store_room(server.port, DECK_BYTES / LARGER);
    stored[1] = store_room(server.port, DECK_BYTES);
    server_stop(&server);

    counts_path = scratch_path("callgrind");
    char out_file[256];
    snprintf(out_file, sizeof out_file, "--callgrind-out-file=%s", counts_path);
    server.runner =
        ARGS("valgrind", "--tool=callgrind", "--dump-before=hub_write_metrics", out_file);
    server_restart(&server);
    server.runner = NULL;
    return 0;
}

static int stop(void **state) {
    (void)state;
    server_kill(&server);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_shape_of_input_is_cheap),
        cmocka_unit_test(test_loading_a_room_is_cheap),
    };
    return cmocka_run_group_tests(tests, start, stop);
}

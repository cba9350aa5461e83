// A node whose PostgreSQL works, but keeps it waiting: for a standby, or for somebody's
// transaction.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/jobs.h"
#include "server/wire.h"

#include <string.h>

#define OK(client, ...) assert_string_equal(client_command(client, __VA_ARGS__), "ok")
#define SESSIONS \
    "FROM pg_stat_activity WHERE application_name = 'kritzel' AND datname = current_database()"
#define WAITING SESSIONS " AND wait_event = 'SyncRep'"

static PGconn *admin;
static TestServer node;

static int start_node(void **state) {
    (void)state;
    const char *database = database_new("");
    admin = database_enter(database);
    node = server_start_on(database, NULL);
    return 0;
}

static int stop_node(void **state) {
    (void)state;
    if (PQtransactionStatus(admin) != PQTRANS_IDLE)
        sql(admin, "ROLLBACK");
    sql(admin, "ALTER SYSTEM RESET synchronous_standby_names");
    sql(admin, "SELECT pg_reload_conf()");
    PQfinish(admin);
    server_stop(&node);
    return 0;
}

static void require_standby(const char *name) {
    sql(admin, "ALTER SYSTEM SET synchronous_standby_names = '%s'", name);
    sql(admin, "SELECT pg_reload_conf()");
}

// The setting takes a moment, so rooms are made until one has to wait. Returns that request.
static int lose_standby(void) {
    require_standby("absent");
    for (;;) {
        long rooms = sql_number(admin, "SELECT count(*) FROM kritzel.rooms");
        int request = http_send(node.port, "POST", "/api/rooms", "", "");
        AWAIT(sql_number(admin, "SELECT count(*) " WAITING) ||
              sql_number(admin, "SELECT count(*) FROM kritzel.rooms") > rooms);
        if (sql_number(admin, "SELECT count(*) " WAITING))
            return request;
        assert_int_equal(http_read(request).status, 201);
    }
}

static bool another_waits_in_place_of(long backend) {
    assert_int_equal(http_get(node.port, "/healthz").status, 503);
    sleep_ms(100);
    return strcmp(sql(admin, "SELECT count(*) = 1 AND min(pid) <> %ld " WAITING, backend), "t") ==
           0;
}

static void test_without_its_standby_a_node_is_unwell_and_keeps_one_session(void **state) {
    (void)state;
    int request = lose_standby();
    long backend = sql_number(admin, "SELECT pid " WAITING);
    assert_int_equal(http_read(request).status, 503);
    AWAIT(another_waits_in_place_of(backend));
    server_stop(&node);
    assert_contains(file_text(node.log), "commits wait for a synchronous standby");
    AWAIT(sql_number(admin, "SELECT count(*) " SESSIONS) == 0);
    server_restart(&node);
}

// PostgreSQL then reports success, with a warning.
static void test_a_commit_whose_wait_for_the_standby_is_cancelled_does_not_count(void **state) {
    (void)state;
    int request = lose_standby();
    sql(admin, "SELECT pg_cancel_backend(pid) " WAITING);
    assert_int_equal(http_read(request).status, 503);
    assert_int_equal(http_get(node.port, "/healthz").status, 503);
    require_standby("");
    AWAIT(http_get(node.port, "/healthz").status == 200);
    room_create(node.port);
}

static bool hears_of_pause(const Client *client) {
    return json_is_true(json_object_get(client->other, "failing"));
}

static Client join(const char *code) {
    Client player = client_open(node.port, code, 1);
    OK(&player, "{'type':'join','name':'Mia'}");
    return player;
}

static void test_a_locked_room_pauses_alone(void **state) {
    (void)state;
    RoomCode locked = room_create(node.port);
    RoomCode unloaded = room_create(node.port);
    Client held = join(locked.text);
    Client free = join(room_create(node.port).text);
    // The room's own row, and then one that its next write would add.
    static const char *const locks[] = {
        "UPDATE kritzel.rooms SET touched = touched WHERE code = '%s'",
        "INSERT INTO kritzel.entries SELECT code, 0, seq + 1, '' FROM kritzel.rooms WHERE code = "
        "'%s'",
    };
    for (int i = 0; i < COUNT_OF(locks); i++) {
        sql(admin, "BEGIN; SELECT 1 FROM kritzel.rooms WHERE code = '%s' FOR UPDATE",
            unloaded.text);
        sql(admin, locks[i], locked.text);
        char move[64];
        snprintf(move, sizeof move, "{\"type\":\"lock\",\"n\":%d,\"on\":%s}", ++held.n,
                 i ? "false" : "true");
        client_send_text(&held, move);
        READ_UNTIL(&held, hears_of_pause(&held));
        for (int round = 0; round < 4; round++) {
            Client outside = client_open(node.port, unloaded.text, 1);
            assert_string_equal(outside.close_reason, "storage_failing");
            client_close(&outside);
            assert_int_equal(http_get(node.port, "/healthz").status, 200);
            OK(&free, "{'type':'lock','on':%s}", round % 2 ? "false" : "true");
            assert_false(hears_of_pause(&free));
            room_create(node.port);
            sleep_ms(200);
        }
        assert_true(client_ping(&held));
        assert_int_equal(client_int(&held, "you.ack"), held.n - 1);
        sql(admin, "ROLLBACK");
        READ_UNTIL(&held, client_int(&held, "you.ack") == held.n && !hears_of_pause(&held));
    }
    client_close(&held);
    client_close(&free);
    assert_contains(file_text(node.log), "is locked by another transaction");
    assert_null(strstr(file_text(node.log), "cannot use PostgreSQL"));
}

static void test_a_locked_table_makes_the_node_unwell(void **state) {
    (void)state;
    RoomCode room = room_create(node.port);
    sql(admin, "BEGIN; LOCK kritzel.entries");
    Client outside = client_open(node.port, room.text, 1);
    client_close(&outside);
    AWAIT(http_get(node.port, "/healthz").status == 503);
    sql(admin, "ROLLBACK");
    AWAIT(http_get(node.port, "/healthz").status == 200);
}

static void test_the_sweep_passes_over_a_locked_game(void **state) {
    (void)state;
    Store *store = must_open(node.data);
    two_games(store, "BBBBBB");
    sql(admin, "BEGIN; SELECT 1 FROM kritzel.entries FOR UPDATE");
    Job *prune = job_new(JOB_PRUNE, "BBBBBB");
    prune->pruning = (Pruning){.game = 1, .if_touched_before_s = INT64_MAX, .entries_max = 10};
    Job *behind = prune->next = job_new(JOB_CREATE, "DDDDDD");
    assert_int_equal(run(store, prune), STORE_FAILED);
    assert_int_equal(behind->status, STORE_OK);
    job_free(behind);
    store->close(store);
}

#define WITH_NODE(test) cmocka_unit_test_setup_teardown(test, start_node, stop_node)

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_NODE(test_a_locked_room_pauses_alone),
        WITH_NODE(test_a_locked_table_makes_the_node_unwell),
        WITH_NODE(test_the_sweep_passes_over_a_locked_game),
        WITH_NODE(test_without_its_standby_a_node_is_unwell_and_keeps_one_session),
        WITH_NODE(test_a_commit_whose_wait_for_the_standby_is_cancelled_does_not_count),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}

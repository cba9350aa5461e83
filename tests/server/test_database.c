// The real program meeting a PostgreSQL database: new, unfit, wrongly named, or out of order.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/wire.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

static Outcome serve_on(const char *data) {
    return run_kritzel(NULL, ARGS("--bind", "127.0.0.1", "--port", "0", "--data", data));
}

static void test_nodes_that_start_at_once_make_one_schema(void **state) {
    (void)state;
    const char *database = database_new("");
    PGconn *admin = database_enter(database);
    // Each node gets as far as it can before any may create the schema.
    sql(admin, "BEGIN; LOCK pg_namespace IN SHARE MODE");
    TestServer nodes[4];
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        nodes[i] =
            (TestServer){.data = database, .out = scratch_path("out"), .log = scratch_path("log")};
        server_launch(&nodes[i]);
    }
    AWAIT(sql_number(admin, "SELECT count(*) FROM pg_locks WHERE NOT granted") == COUNT_OF(nodes));
    sql(admin, "COMMIT");
    for (int i = 0; i < COUNT_OF(nodes); i++) {
        server_await(&nodes[i]);
        room_create(nodes[i].port);
        server_stop(&nodes[i]);
    }
    assert_string_equal(sql(admin, "SELECT array_agg(number) FROM kritzel.format"), "{4}");
    assert_int_equal(sql_number(admin, "SELECT count(*) FROM kritzel.rooms"), COUNT_OF(nodes));

    sql(admin, "UPDATE kritzel.format SET number = 99");
    Outcome older = serve_on(database);
    assert_int_equal(older.status, 1);
    assert_contains(older.err, "a newer Kritzel wrote it (format 99");
    PQfinish(admin);
}

static void test_an_unfit_database_is_refused_by_name_and_left_as_it_was(void **state) {
    (void)state;
    assert_contains(serve_on(database_new("ENCODING 'LATIN1'")).err, "encoding is LATIN1");

    const char *database = database_new("");
    PGconn *admin = database_enter(database);
    sql(admin, "CREATE SCHEMA kritzel AUTHORIZATION kritzel; CREATE TABLE kritzel.games ()");
    assert_contains(serve_on(database).err, "\"games\" already exists");
    assert_string_equal(
        sql(admin, "SELECT array_agg(tablename) FROM pg_tables WHERE schemaname = 'kritzel'"),
        "{games}");
    PQfinish(admin);
}

static void assert_refused_discreetly(Outcome outcome, const char *cause) {
    assert_int_not_equal(outcome.status, 0);
    assert_contains(outcome.err, cause);
    if (strstr(outcome.err, "sesame") || strstr(outcome.out, "sesame"))
        fail_msg("the password is in: %s%s", outcome.out, outcome.err);
}

static void test_no_message_holds_the_password(void **state) {
    (void)state;
    // However an address is misread, it leads to the cluster.
    setenv("PGHOSTADDR", "127.0.0.1", true);
    setenv("PGPORT", cluster_file("postgres.port"), true);
    // Each takes the cluster's port.
    static const char *const cases[][2] = {
        {"postgresql://kritzel:sesame@127.0.0.1:%d/kritzel", "password authentication failed"},
        {"postgres://kritzel@127.0.0.1:%d/kritzel?password=sesame", "authentication failed"},
        {"postgresql://kritzel:sesame%%zz@127.0.0.1:%d/kritzel", "malformed"},
        {"postgresql://kritzel:open@sesame@127.0.0.1:%d/kritzel", "malformed"},
        {"postgresql://kritzel:sesame/sesame@127.0.0.1:%d/kritzel", "malformed"},
        {"postgresql://kritzel:sesame@[::1:%d/kritzel", "malformed"},
        {"postgresql://127.0.0.1:%d?password=open@sesame", "malformed"},
        {"postgresql://127.0.0.1:%d/kritzel?password=open&sesame=1", "malformed"},
        {"postgresql://127.0.0.1:sesame/%d", "malformed"},
        {"kritzel:sesame@127.0.0.1:%d/kritzel", "begins with postgresql://"},
        {"postgress://kritzel:sesame@127.0.0.1:%d/kritzel", "begins with postgresql://"},
        {"host=127.0.0.1 port=%d password=sesame", "begins with postgresql://"},
    };
    char address[128];
    for (int i = COUNT_OF(cases) - 1; i >= 0; i--) {
        snprintf(address, sizeof address, cases[i][0], cluster_port("postgres"));
        assert_refused_discreetly(serve_on(address), cases[i][1]);
        assert_refused_discreetly(run_kritzel(NULL, ARGS("copy", address, scratch_path("to.db"))),
                                  cases[i][1]);
    }
    assert_refused_discreetly(run_kritzel(NULL, ARGS(address)), "unknown command");
    assert_refused_discreetly(run_kritzel(NULL, ARGS("serve", address)), "unknown flag");
    assert_refused_discreetly(
        run_kritzel(NULL, ARGS("backup", scratch_path("to.db"), "--data", address)),
        "kritzel copy");
}

static void test_a_node_expires_old_rooms_slice_by_slice(void **state) {
    (void)state;
    const char *database = database_new("");
    TestServer node = server_start_on(database, NULL);
    RoomCode fresh = room_create(node.port);
    server_stop(&node);
    PGconn *admin = database_enter(database);
    sql(admin, "INSERT INTO kritzel.rooms (code, touched, game)"
               " SELECT 'P' || n, 0, 0 FROM generate_series(10000, 10250) AS n");
    server_restart(&node);
    AWAIT(strcmp(sql(admin, "SELECT string_agg(code, ' ') FROM kritzel.rooms"), fresh.text) == 0);
    server_stop(&node);
    PQfinish(admin);
}

static bool hears_failing(Client *client, bool failing) {
    const json_t *news = json_object_get(client->other, "failing");
    return news && json_is_true(news) == failing;
}

static void test_a_session_that_ends_costs_nothing_and_one_that_freezes_a_pause(void **state) {
    (void)state;
    const char *database = database_new("");
    PGconn *admin = database_enter(database);
    TestServer node = server_start_on(database, NULL);
#define NODES_SESSION \
    "FROM pg_stat_activity WHERE application_name = 'kritzel' AND datname = current_database()"
    assert_string_equal(sql(admin, "SELECT pg_terminate_backend(pid, 30000) " NODES_SESSION), "t");
    RoomCode room = room_create(node.port);
    Client player = client_open(node.port, room.text, 1);

    pid_t backend = (pid_t)sql_number(admin, "SELECT pid " NODES_SESSION);
    assert_true(backend > 0);
    kill(backend, SIGSTOP);
    client_send_text(&player, "{\"type\":\"join\",\"n\":1,\"name\":\"Mia\"}");
    READ_UNTIL(&player, hears_failing(&player, true));
    READ_UNTIL(&player, client_int(&player, "you.ack") == 1);
    kill(backend, SIGCONT);
    client_close(&player);
    server_stop(&node);
    assert_contains(file_text(node.log), "cannot use PostgreSQL: no answer for 5 seconds");
    PQfinish(admin);
}

static void end_sessions(PGconn *admin, const char *database_name) {
    sql(admin, "SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = '%s'",
        database_name);
}

static void test_a_node_that_is_shut_out_says_so_until_it_is_let_in(void **state) {
    (void)state;
    const char *database = database_new("");
    const char *name = strrchr(database, '/') + 1;
    PGconn *admin = database_enter(NULL);
    TestServer node = server_start_on(database, NULL);
    RoomCode room = room_create(node.port);
    sql(admin, "ALTER DATABASE %s ALLOW_CONNECTIONS false", name);
    end_sessions(admin, name);

    Client player = client_open(node.port, room.text, 1);
    assert_string_equal(player.close_reason, "storage_failing");
    client_close(&player);
    assert_int_equal(http_get(node.port, "/healthz").status, 503);
    assert_int_equal(http_get(node.port, "/healthz?patience=600").status, 200);
    AWAIT(http_get(node.port, "/healthz?patience=1").status == 503);
    sql(admin, "ALTER DATABASE %s ALLOW_CONNECTIONS true", name);
    AWAIT(http_get(node.port, "/healthz").status == 200);
    server_stop(&node);
    const char *password = database_password();
    assert_null(strstr(file_text(node.log), password));
    assert_contains(file_text(node.log), "not currently accepting connections");
    PQfinish(admin);
}

static void test_a_node_that_met_a_read_only_server_recovers(void **state) {
    (void)state;
    const char *database = database_new("");
    const char *name = strrchr(database, '/') + 1;
    PGconn *admin = database_enter(NULL);
    TestServer node = server_start_on(database, NULL);
    sql(admin, "ALTER DATABASE %s ALLOW_CONNECTIONS false", name);
    end_sessions(admin, name);
    assert_int_equal(http_request(node.port, "POST", "/api/rooms", "", "").status, 503);
    sql(admin, "ALTER DATABASE %s SET default_transaction_read_only = on", name);
    sql(admin, "ALTER DATABASE %s ALLOW_CONNECTIONS true", name);
    assert_int_equal(http_request(node.port, "POST", "/api/rooms", "", "").status, 503);
    assert_contains(file_text(node.log), "read-only");
    sql(admin, "ALTER DATABASE %s RESET ALL", name);
    AWAIT(http_get(node.port, "/healthz").status == 200);
    server_stop(&node);
    PQfinish(admin);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_nodes_that_start_at_once_make_one_schema),
        cmocka_unit_test(test_an_unfit_database_is_refused_by_name_and_left_as_it_was),
        cmocka_unit_test(test_no_message_holds_the_password),
        cmocka_unit_test(test_a_node_expires_old_rooms_slice_by_slice),
        cmocka_unit_test(test_a_session_that_ends_costs_nothing_and_one_that_freezes_a_pause),
        cmocka_unit_test(test_a_node_that_is_shut_out_says_so_until_it_is_let_in),
        cmocka_unit_test(test_a_node_that_met_a_read_only_server_recovers),
    };
    return cmocka_run_group_tests(tests, cluster_set_up, cluster_tear_down);
}

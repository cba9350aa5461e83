// Out of file descriptors, the server says so, sleeps, lets its tables play, and recovers.
#include "base/memory.h"
#include "server/wire.h"

#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define COMPLAINT "new connections must wait: Too many open files"

// How often the server's main thread has gone to sleep. A loop that spins never does.
static long sleeps(const TestServer *server) {
    static const char label[] = "\nvoluntary_ctxt_switches:";
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/status", server->pid);
    return strtol((char *)must(strstr(file_text(path), label)) + strlen(label), NULL, 10);
}

static void assert_copes(const TestServer *server, Client *player) {
    AWAIT(strstr(file_text(server->log), COMPLAINT));
    long before = sleeps(server);
    AWAIT(sleeps(server) > before + 20);
    assert_string_equal(client_command(player, "{'type':'join','name':'Mia'}"), "ok");
    const char *complaint = strstr(file_text(server->log), COMPLAINT);
    assert_null(strstr(complaint + 1, COMPLAINT));
}

static void assert_recovers(TestServer *server, int waiting) {
    assert_int_equal(http_read(waiting).status, 200);
    assert_int_equal(http_get(server->port, "/healthz").status, 200);
    assert_contains(file_text(server->log), "new connections no longer wait");
    server_stop(server);
}

static void test_more_connections_than_descriptors(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    server_stop(&server);
    server.runner = ARGS("prlimit", "--nofile=64");
    server_restart(&server);
    Client player = client_open(server.port, room_create(server.port).text, 1);
    int held[100];
    for (int i = 0; i < COUNT_OF(held); i++)
        held[i] = wire_dial(server.port);
    int waiting = http_send(server.port, "GET", "/healthz", "", NULL);
    assert_copes(&server, &player);
    for (int i = 0; i < COUNT_OF(held); i++)
        close(held[i]);
    client_close(&player);
    assert_recovers(&server, waiting);
}

// As when the whole machine has run out: no connection's end would help.
static void test_no_descriptor_is_to_be_had(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    Client player = client_open(server.port, room_create(server.port).text, 1);
    struct rlimit usual;
    assert_int_equal(prlimit(server.pid, RLIMIT_NOFILE, NULL, &usual), 0);
    assert_int_equal(prlimit(server.pid, RLIMIT_NOFILE, &(struct rlimit){3, usual.rlim_max}, NULL),
                     0);
    int waiting = http_send(server.port, "GET", "/healthz", "", NULL);
    assert_copes(&server, &player);
    assert_int_equal(prlimit(server.pid, RLIMIT_NOFILE, &usual, NULL), 0);
    client_close(&player);
    assert_recovers(&server, waiting);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_more_connections_than_descriptors),
        cmocka_unit_test(test_no_descriptor_is_to_be_had),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// The SQLite file on a network share and on a full disk. tests/deploy/shares.sh has real shares.
#include "server/jobs.h"
#include "store/sqlite_file.h"

#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool on_share;

// In place of the C library's. On NFS and SMB, it locks all of the file's bytes: see flock(2).
int flock(int descriptor, int operation) {
    if (!on_share)
        return (int)syscall(SYS_flock, descriptor, operation);
    struct flock all = {.l_type = operation & LOCK_UN   ? F_UNLCK
                                  : operation & LOCK_EX ? F_WRLCK
                                                        : F_RDLCK};
    return fcntl(descriptor, F_OFD_SETLK, &all);
}

static void assert_taken(const char *path) {
    Bytes error = {0};
    assert_null(store_open(path, STORE_TO_WRITE, &error));
    assert_contains(error.data, "another server has it open");
    bytes_free(&error);
}

static void test_on_a_share_one_server_writes_while_others_read(void **state) {
    (void)state;
    on_share = true;
    const char *path = scratch_path("shared.db");
    Store *store = must_open(path);
    two_games(store, "BBBBBB");
    assert_taken(path);
    Bytes error = {0};
    assert_true(sqlite_file_backup(path, scratch_path("backup.db"), &error));

    // A reader that outlasts the server is not taken for another.
    Store *reader = store_open(path, STORE_TO_READ, &error);
    assert_int_equal(run(reader, job_new(JOB_FIND, "BBBBBB")), STORE_OK);
    store->close(store);
    store = must_open(path);
    load(store, "BBBBBB", "two\n");
    reader->close(reader);
    store->close(store);
}

// Version 0.1.0 holds an exclusive flock on the file.
static void test_an_older_server_and_this_one_keep_each_other_out(void **state) {
    (void)state;
    on_share = false;
    const char *path = scratch_path("local.db");
    Store *store = must_open(path);
    int older = open(path, O_RDWR);
    assert_int_equal(flock(older, LOCK_EX | LOCK_NB), -1);
    store->close(store);
    assert_int_equal(flock(older, LOCK_EX | LOCK_NB), 0);
    assert_taken(path);
    close(older);
}

// Runs a script on a small disk of its own. `fill` fills that, and "$1" is the program.
static void assert_blames_the_full_disk(const char *script, const char *journal) {
    const char *folder = scratch_path("disk");
    const char *said = scratch_path("said");
    assert_int_equal(mkdir(folder, 0700), 0);
    Bytes all = {0};
    bytes_printf(&all,
                 "fill() { cat /dev/zero >filler 2>/dev/null; true; };"
                 "mount -t tmpfs -o size=1m none \"$0\" && cd \"$0\" && %s",
                 script);
    pid_t pid = spawn(ARGS("unshare", geteuid() ? "-rm" : "-m", "sh", "-c", all.data, folder,
                           kritzel_binary(), journal),
                      NULL, said, said);
    bytes_free(&all);
    assert_int_equal(await_exit(pid), 1);
    assert_contains(file_text(said), "the disk is full. Free some space");
}

static void test_a_full_disk_is_named(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    server_stop(&server);
#define SERVE "timeout 30 \"$1\" serve --bind 127.0.0.1 --port 0 --data journal"
    assert_blames_the_full_disk("cp \"$2\" journal && fill && " SERVE, server.data);
    assert_blames_the_full_disk("fill && " SERVE, server.data);
    assert_blames_the_full_disk("fill && \"$1\" backup copy --data \"$2\"", server.data);
    assert_blames_the_full_disk("cp \"$2\" journal && fill && \"$1\" copy journal \"$2\"",
                                server.data);
}

static void test_so_is_any_other_cause_that_the_system_gives(void **state) {
    (void)state;
    TestServer server = server_start(NULL);
    server_stop(&server);
    server.runner = ARGS("prlimit", "--fsize=1000");
    server_launch(&server);
    assert_int_equal(await_exit(server.pid), 1);
    assert_contains(file_text(server.log), "File too large");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_on_a_share_one_server_writes_while_others_read),
        cmocka_unit_test(test_an_older_server_and_this_one_keep_each_other_out),
        cmocka_unit_test(test_a_full_disk_is_named),
        cmocka_unit_test(test_so_is_any_other_cause_that_the_system_gives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Two stores on one PostgreSQL database, racing for a room. A trigger halts a statement halfway,
// for as long as the test holds a lock, so each race is run in exactly the order that could go
// wrong.
#include "server/cluster.h"
#include "server/jobs.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

static const char *database;
static PGconn *admin;
static Store *old_owner;
static Store *new_owner;

static int set_up(void **state) {
    cluster_set_up(state);
    // The stores must not depend on the server's defaults.
    database = database_new("");
    admin = database_enter(database);
    sql(admin, "ALTER ROLE kritzel SET default_transaction_isolation = 'serializable'");
    old_owner = must_open(database);
    new_owner = must_open(database);
    sql(admin, "CREATE FUNCTION halt() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN"
               " PERFORM pg_advisory_xact_lock_shared(TG_ARGV[0]::int); RETURN NEW; END $$"
               " SET lock_timeout = 0;"
               "CREATE TRIGGER inserting BEFORE INSERT ON kritzel.entries"
               " FOR EACH ROW EXECUTE FUNCTION halt(1);"
               "CREATE TRIGGER taking AFTER UPDATE OF epoch ON kritzel.rooms"
               " FOR EACH ROW EXECUTE FUNCTION halt(2)");
    return 0;
}

static int tear_down(void **state) {
    old_owner->close(old_owner);
    new_owner->close(new_owner);
    PQfinish(admin);
    return cluster_tear_down(state);
}

typedef enum { AT_INSERT = 1, AT_TAKE } Halt;

static void halt(Halt where) {
    sql(admin, "SELECT pg_advisory_lock(%d)", where);
}

static void let_go(void) {
    sql(admin, "SELECT pg_advisory_unlock_all()");
}

static long statements_waiting(void) {
    return sql_number(admin, "SELECT count(*) FROM pg_locks WHERE NOT granted");
}

typedef struct {
    Store *store;
    Job *job;
    pthread_t thread;
    atomic_bool done;
} Runner;

static void *work(void *argument) {
    Runner *runner = argument;
    runner->store->run(runner->store, runner->job);
    runner->done = true;
    return NULL;
}

// Returns once the job is done or stuck.
static void launch(Runner *runner, Store *store, Job *job) {
    long before = statements_waiting();
    *runner = (Runner){store, job, .done = false};
    assert_int_equal(pthread_create(&runner->thread, NULL, work, runner), 0);
    AWAIT(runner->done || statements_waiting() > before);
}

// The job becomes `last`.
static StoreStatus await(Runner *runner) {
    pthread_join(runner->thread, NULL);
    job_free(last);
    last = runner->job;
    return last->status;
}

static Runner writer;
static Runner taker;

static void test_a_write_that_has_checked_the_epoch_is_seen_by_the_new_owner(void **state) {
    (void)state;
    int64_t epoch = two_games(old_owner, "BBBBBB");
    halt(AT_INSERT);
    launch(&writer, old_owner, write_job("BBBBBB", epoch, (Entry){4, .stream = 2}, "late\n"));
    launch(&taker, new_owner, load_job(JOB_LOAD, "BBBBBB"));
    let_go();
    assert_int_equal(await(&writer), STORE_OK);
    assert_int_equal(await(&taker), STORE_OK);
    assert_string_equal(last->load.records.data, "two\nlate\n");
    assert_int_equal(last->load.seq, 4);
}

static void test_a_write_that_began_during_the_takeover_is_refused(void **state) {
    (void)state;
    int64_t epoch = two_games(old_owner, "DDDDDD");
    halt(AT_TAKE);
    launch(&taker, new_owner, load_job(JOB_LOAD, "DDDDDD"));
    launch(&writer, old_owner, write_job("DDDDDD", epoch, (Entry){4, .stream = 2}, "late\n"));
    let_go();
    assert_int_equal(await(&writer), STORE_CONFLICT);
    assert_int_equal(await(&taker), STORE_OK);
    load(new_owner, "DDDDDD", "two\n");
}

static void test_an_owner_that_freezes_in_mid_write_does_not_block_the_takeover(void **state) {
    (void)state;
    int64_t epoch = two_games(old_owner, "FFFFFF");
    halt(AT_INSERT);
    pid_t owner = fork();
    if (!owner) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        Store *store = must_open(database);
        _exit(run(store, write_job("FFFFFF", epoch, (Entry){4, .stream = 2}, "frozen\n")));
    }
    AWAIT(statements_waiting() == 1);
    kill(owner, SIGSTOP);
    assert_int_equal(waitpid(owner, NULL, WUNTRACED), owner);
    let_go();
    load(new_owner, "FFFFFF", "two\nfrozen\n");
    kill(owner, SIGCONT);
    assert_int_equal(await_exit(owner), STORE_OK);
}

static void test_a_repeat_that_overtakes_its_first_try_is_stored_once(void **state) {
    (void)state;
    int64_t epoch = two_games(old_owner, "GGGGGG");
    halt(AT_INSERT);
    launch(&writer, old_owner, write_job("GGGGGG", epoch, (Entry){4, .stream = 2}, "once\n"));
    launch(&taker, new_owner, write_job("GGGGGG", epoch, (Entry){4, .stream = 2}, "once\n"));
    let_go();
    assert_int_equal(await(&writer), STORE_OK);
    assert_int_equal(await(&taker), STORE_OK);
    load(old_owner, "GGGGGG", "two\nonce\n");
}

static StoreStatus claim(Store *store) {
    return run(store, load_job(JOB_LOAD, "HHHHHH"));
}

static void let_time_pass(int seconds) {
    sql(admin,
        "UPDATE kritzel.rooms SET held = held - interval '%d s', claimed = claimed - interval '%d "
        "s'",
        seconds, seconds);
}

static void test_a_contested_room_moves_seldom_and_keeps_nobody_out_for_good(void **state) {
    (void)state;
    int64_t epoch = two_games(old_owner, "HHHHHH");
    for (int own = 0; own < 10; own++)
        assert_int_equal(claim(old_owner), STORE_OK);
    Store *stores[] = {old_owner, new_owner};
    int owner = 0;
    // The first load was the first of the six.
    for (int handover = 2; handover <= 6; handover++) {
        assert_int_equal(claim(stores[owner = !owner]), STORE_OK);
        epoch = last->load.epoch;
    }
    // Browsers come back every few seconds, and the owner keeps checking. Each side gets its turns.
    for (int turn = 0; turn < 20; turn++) {
        for (int claims = 0; claims < 3; claims++) {
            assert_int_equal(claim(stores[!owner]), STORE_CONTESTED);
            let_time_pass(4);
            Job *check = job_new(JOB_CHECK, "HHHHHH");
            check->history.epoch = epoch;
            assert_int_equal(run(stores[owner], check), STORE_OK);
        }
        assert_int_equal(claim(stores[owner = !owner]), STORE_OK);
        epoch = last->load.epoch;
    }

    // An owner without sockets does not check, and has no turn to finish.
    let_time_pass(4);
    assert_int_equal(claim(stores[owner = !owner]), STORE_OK);
    assert_int_equal(claim(stores[!owner]), STORE_CONTESTED);
    let_time_pass(31);
    assert_int_equal(claim(stores[!owner]), STORE_OK);
    assert_int_equal(claim(stores[owner]), STORE_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_write_that_has_checked_the_epoch_is_seen_by_the_new_owner),
        cmocka_unit_test(test_a_write_that_began_during_the_takeover_is_refused),
        cmocka_unit_test(test_an_owner_that_freezes_in_mid_write_does_not_block_the_takeover),
        cmocka_unit_test(test_a_repeat_that_overtakes_its_first_try_is_stored_once),
        cmocka_unit_test(test_a_contested_room_moves_seldom_and_keeps_nobody_out_for_good),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}

// The real program, as a child process.
#pragma once

#include "base/bytes.h"

#include <setjmp.h>
#include <stdarg.h>
#include <sys/types.h>

#include <cmocka.h>

#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

// A path in a folder that is removed when the test program ends. Valid until then.
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *content);

// Starts a program with its output in files. It dies with the test. `argv[0]` is found on PATH.
pid_t spawn(const char *const *argv, const char *in, const char *out, const char *err);

// The exit status, or 128 plus the signal.
int await_exit(pid_t pid);

typedef struct {
    int status;
    const char *out; // valid until the next run
    const char *err;
} Outcome;

// KRITZEL_BIN, or the one built with the tests.
const char *kritzel_binary(void);

// Runs kritzel to its end. `input` may be NULL.
Outcome run_kritzel(const char *input, const char *const *arguments);

typedef struct {
    pid_t pid;
    int port;
    const char *data;
    const char *out;
    const char *log;
    const char *flags[16];
    const char *const *runner; // a command that runs the program, such as prlimit, or NULL
} TestServer;

// On 127.0.0.1, with a port and a journal of its own. `flags` may be NULL.
TestServer server_start(const char *const *flags);

// The same on that journal.
TestServer server_start_on(const char *data, const char *const *flags);

// Starts a stopped server again, on the same port and journal.
void server_restart(TestServer *server);
void server_launch(TestServer *server); // its two halves
void server_await(TestServer *server);

// Fails unless it exits cleanly, which with sanitizers also means without leaks.
void server_stop(TestServer *server);
void server_kill(TestServer *server);

// The file's content, valid until the next call.
const char *file_text(const char *path);

int64_t now_ms(void);
void sleep_ms(int duration_ms);

// Polls until the condition holds; fails after a generous while.
#define AWAIT(condition)                                                   \
    for (int64_t give_up_ms = now_ms() + 40000; !(condition); sleep_ms(5)) \
        if (now_ms() > give_up_ms)                                         \
    fail_msg("gave up waiting for %s", #condition)

#define assert_contains(text, part)                                  \
    do {                                                             \
        const char *whole = (text);                                  \
        if (!strstr(whole, (part)))                                  \
            fail_msg("\"%s\" is not in \"%.2000s\"", (part), whole); \
    } while (0)

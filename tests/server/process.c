#include "server/process.h"

#include "base/memory.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static char scratch_folder[] = "/tmp/kritzel-test-XXXXXX";
static char **scratch_paths;
static int scratch_count;

static int remove_entry(const char *path, const struct stat *info, int kind, struct FTW *walk) {
    (void)info, (void)kind, (void)walk;
    return remove(path);
}

static void remove_scratch(void) {
    nftw(scratch_folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name) {
    if (!scratch_count) {
        assert_non_null(mkdtemp(scratch_folder));
        atexit(remove_scratch);
    }
    Bytes path = {0};
    bytes_printf(&path, "%s/%d-%s", scratch_folder, scratch_count, name);
    scratch_paths = must_grow(scratch_paths, scratch_count, sizeof(char *));
    return scratch_paths[scratch_count++] = path.data;
}

const char *scratch_file(const char *name, const char *content) {
    const char *path = scratch_path(name);
    FILE *file = must(fopen(path, "w"));
    fputs(content, file);
    fclose(file);
    return path;
}

const char *file_text(const char *path) {
    static Bytes text;
    bytes_clear(&text);
    bytes_add_text(&text, "");
    bytes_add_file(&text, path, SIZE_MAX);
    return text.data;
}

int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * INT64_C(1000) + now.tv_nsec / 1000000;
}

void sleep_ms(int duration_ms) {
    usleep((useconds_t)duration_ms * 1000);
}

pid_t spawn(const char *const *argv, const char *in, const char *out, const char *err) {
    pid_t pid = fork();
    assert_true(pid >= 0);
    if (pid)
        return pid;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    dup2(open(in ? in : "/dev/null", O_RDONLY), STDIN_FILENO);
    dup2(open(out, O_WRONLY | O_CREAT | O_APPEND, 0600), STDOUT_FILENO);
    dup2(open(err, O_WRONLY | O_CREAT | O_APPEND, 0600), STDERR_FILENO);
    closefrom(STDERR_FILENO + 1);
    execvp(argv[0], (char *const *)argv);
    _exit(127);
}

int await_exit(pid_t pid) {
    int status = 0;
    AWAIT(waitpid(pid, &status, WNOHANG) == pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

const char *kritzel_binary(void) {
    const char *chosen = getenv("KRITZEL_BIN");
    return chosen ? chosen : KRITZEL_BINARY_DIR "/kritzel";
}

Outcome run_kritzel(const char *input, const char *const *arguments) {
    static Bytes out;
    static Bytes err;
    const char *argv[32] = {kritzel_binary()};
    for (int i = 0; arguments[i]; i++)
        argv[i + 1] = arguments[i];
    const char *out_path = scratch_path("out");
    const char *err_path = scratch_path("err");
    int status =
        await_exit(spawn(argv, input ? scratch_file("in", input) : NULL, out_path, err_path));
    bytes_clear(&out);
    bytes_clear(&err);
    bytes_add_text(&out, file_text(out_path));
    bytes_add_text(&err, file_text(err_path));
    return (Outcome){status, out.data, err.data};
}

void server_launch(TestServer *server) {
    char port[16];
    snprintf(port, sizeof port, "%d", server->port);
    const char *const *parts[] = {server->runner,
                                  ARGS(kritzel_binary(), "serve", "--bind", "127.0.0.1", "--port",
                                       port, "--data", server->data),
                                  server->flags};
    const char *argv[40] = {0};
    int count = 0;
    for (int i = 0; i < COUNT_OF(parts); i++)
        for (const char *const *word = parts[i]; word && *word; word++)
            argv[count++] = *word;
    remove(server->out);
    server->pid = spawn(argv, NULL, server->out, server->log);
}

void server_await(TestServer *server) {
    static const char address[] = "http://127.0.0.1:";
    AWAIT(strstr(file_text(server->out), "Ctrl-C") || waitpid(server->pid, NULL, WNOHANG));
    const char *printed = strstr(file_text(server->out), address);
    if (printed)
        server->port = (int)strtol(printed + strlen(address), NULL, 10);
    else
        fail_msg("the server did not start: %s", file_text(server->log));
}

void server_restart(TestServer *server) {
    server_launch(server);
    server_await(server);
}

TestServer server_start_on(const char *data, const char *const *flags) {
    TestServer server = {.data = data, .out = scratch_path("out"), .log = scratch_path("log")};
    for (int i = 0; flags && flags[i]; i++)
        server.flags[i] = flags[i];
    server_restart(&server);
    return server;
}

TestServer server_start(const char *const *flags) {
    return server_start_on(scratch_path("journal.db"), flags);
}

void server_stop(TestServer *server) {
    kill(server->pid, SIGINT);
    int status = await_exit(server->pid);
    if (status)
        fail_msg("the server ended with %d: %s", status, file_text(server->log));
}

void server_kill(TestServer *server) {
    kill(server->pid, SIGKILL);
    assert_int_equal(await_exit(server->pid), 128 + SIGKILL);
}

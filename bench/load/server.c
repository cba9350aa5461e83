// The server under test: a child process that never outlives this one.
#include "base/memory.h"
#include "load.h"

#include <err.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t child;
// Not /tmp, which may be memory.
static char folder[] = "/var/tmp/kritzel-load-XXXXXX";
static char journal[sizeof folder + 16];

static void remove_journal(void) {
    static const char *const endings[] = {"", "-wal", "-shm", "-lock", ".lock"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        char path[sizeof journal + 8];
        snprintf(path, sizeof path, "%s%s", journal, endings[i]);
        unlink(path);
    }
    rmdir(folder);
}

static void make_journal_folder(void) {
    if (!mkdtemp(folder))
        err(1, "cannot make %s", folder);
    snprintf(journal, sizeof journal, "%s/kritzel.db", folder);
    atexit(remove_journal);
}

static void become_server(char **command) {
    enum { WORDS_MAX = 64 };
    char *serve[] = {command[0],  "serve",           "--bind",
                     "127.0.0.1", "--port",          "0",
                     "--data",    journal,           "--max-connections",
                     "20000",     "--max-new-rooms", "20000"};
    char *words[WORDS_MAX] = {0};
    // A crowd must get by with the default limits.
    int count = COUNT_OF(serve) - (run.crowd ? 4 : 0);
    memcpy(words, serve, count * sizeof *serve);
    for (char **flag = command + 1; *flag && count < WORDS_MAX - 1; flag++)
        words[count++] = *flag;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    execvp(command[0], run.dialect == KRITZEL ? words : command);
    warn("cannot run %s", command[0]);
    _exit(1);
}

// The stream stays open, so that the server can go on printing.
static int read_port(FILE *output) {
    static const char address[] = "http://127.0.0.1:";
    char line[1024];
    while (output && fgets(line, sizeof line, output)) {
        const char *found = strstr(line, address);
        if (found)
            return (int)strtol(found + strlen(address), NULL, 10);
    }
    errx(1, "the server did not print its address");
}

pid_t server_start(char **command) {
    if (run.dialect == KRITZEL)
        make_journal_folder();
    int ends[2];
    if (pipe(ends) || (child = fork()) < 0)
        err(1, "cannot start the server");
    if (!child) {
        dup2(ends[1], STDOUT_FILENO);
        become_server(command);
    }
    close(ends[1]);
    run.port = read_port(fdopen(ends[0], "r"));
    return child;
}

double server_stop(void) {
    kill(child, SIGTERM);
    // Kritzel waits for its clients to answer the close, so hang up on it.
    closefrom(STDERR_FILENO + 1);
    int status = 0;
    waitpid(child, &status, 0);
    if (run.dialect != KRITZEL)
        return 0;
    struct stat file;
    if (status || stat(journal, &file))
        errx(1, "the server did not stop cleanly (status %d)", status);
    return (double)file.st_size;
}

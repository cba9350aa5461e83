#include "server/cluster.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#define SCRIPT KRITZEL_SOURCE_DIR "/scripts/cluster"

static char folder[] = "/tmp/kritzel-cluster-XXXXXX";
static FILE *lifeline;

void cluster_do_while(void (*step)(void), const char *const *arguments) {
    const char *argv[8] = {SCRIPT};
    for (int i = 0; arguments[i]; i++)
        argv[i + 1] = arguments[i];
    const char *log = scratch_path("cluster.log");
    pid_t pid = spawn(argv, NULL, log, log);
    int status = 0;
    while (waitpid(pid, &status, step ? WNOHANG : 0) == 0 && step)
        step();
    if (status)
        fail_msg("scripts/cluster %s: %s", arguments[0], file_text(log));
}

int cluster_set_up(void **state) {
    (void)state;
    // Only the name is wanted: the script makes the folder.
    assert_int_equal(rmdir(must(mkdtemp(folder))), 0);
    setenv("KRITZEL_CLUSTER", folder, true);
    setenv("KRITZEL_BIN", kritzel_binary(), false);
    setenv("KRITZEL_MAX_NEW_ROOMS", "100000", true);
    // The pipe closes even if this program is killed.
    lifeline = must(popen("trap '' HUP INT TERM; cat; '" SCRIPT "' stop", "we"));
    cluster_do("start");
    return 0;
}

int cluster_tear_down(void **state) {
    (void)state;
    return pclose(lifeline);
}

const char *cluster_file(const char *name) {
    char path[128];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return file_text(path);
}

int cluster_port(const char *part) {
    char name[32];
    snprintf(name, sizeof name, "%s.port", part);
    return (int)strtol(cluster_file(name), NULL, 10);
}

const char *database_password(void) {
    static char password[64];
    assert_int_equal(sscanf(cluster_file("password"), "%63s", password), 1);
    return password;
}

PGconn *database_enter(const char *address) {
    char text[256];
    snprintf(text, sizeof text, "postgresql://postgres:%s@127.0.0.1:%d%s", database_password(),
             cluster_port("postgres"), address ? strrchr(address, '/') : "/kritzel");
    PGconn *session = PQconnectdb(text);
    if (PQstatus(session) != CONNECTION_OK)
        fail_msg("%s", PQerrorMessage(session));
    return session;
}

const char *database_new(const char *options) {
    static char addresses[32][128];
    static int count;
    assert_in_range(count, 0, COUNT_OF(addresses) - 1);
    PGconn *session = database_enter(NULL);
    sql(session, "CREATE DATABASE test%d OWNER kritzel TEMPLATE template0 %s", count, options);
    PQfinish(session);
    snprintf(addresses[count], sizeof addresses[count],
             "postgresql://kritzel:%s@127.0.0.1:%d/test%d", database_password(),
             cluster_port("postgres"), count);
    return addresses[count++];
}

const char *sql(PGconn *session, const char *format, ...) {
    static char value[1024];
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    PGresult *result = PQexec(session, text);
    if (PQresultStatus(result) != PGRES_COMMAND_OK && PQresultStatus(result) != PGRES_TUPLES_OK)
        fail_msg("%s: %s", text, PQerrorMessage(session));
    snprintf(value, sizeof value, "%s", PQntuples(result) ? PQgetvalue(result, 0, 0) : "");
    PQclear(result);
    return value;
}

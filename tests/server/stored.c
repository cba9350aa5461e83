#include "server/stored.h"

#include "server/cluster.h"
#include "store/retention.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>

static int take_first(void *value, int count, char **columns, char **names) {
    (void)count, (void)names;
    if (!((Bytes *)value)->size && columns[0])
        bytes_add_text(value, columns[0]);
    return 0;
}

static void ask_file(const char *path, const char *statements, Bytes *value) {
    sqlite3 *db;
    sqlite3_open(path, &db);
    sqlite3_busy_timeout(db, 20000);
    if (sqlite3_exec(db, statements, take_first, value, NULL) != SQLITE_OK)
        fail_msg("%s: %s", statements, sqlite3_errmsg(db));
    sqlite3_close(db);
}

const char *stored(const char *journal, const char *format, ...) {
    static Bytes value;
    char text[1536];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    bytes_clear(&value);
    bytes_add_text(&value, "");
    if (store_is_shared(journal)) {
        PGconn *session = PQconnectdb(journal);
        bytes_add_text(&value, sql(session, "SET search_path = kritzel; %s", text));
        PQfinish(session);
    } else {
        ask_file(journal, text, &value);
    }
    return value.data;
}

void stored_age(const char *journal, int days) {
    stored(journal,
           "UPDATE rooms SET touched = touched - %d; UPDATE games SET finished = finished - %d",
           days * DAY_S, days * DAY_S);
}

const char *stored_fixture(const char *name) {
    char from[512];
    snprintf(from, sizeof from, "%s/tests/fixtures/%s", KRITZEL_SOURCE_DIR, name);
    const char *to = scratch_path(name);
    assert_int_equal(await_exit(spawn(ARGS("cp", from, to), NULL, "/dev/null", "/dev/null")), 0);
    stored(to, "UPDATE rooms SET touched = strftime('%%s')");
    return to;
}

long file_size(const char *path, const char *suffix) {
    char whole[512];
    snprintf(whole, sizeof whole, "%s%s", path, suffix);
    struct stat info;
    return stat(whole, &info) == 0 ? (long)info.st_size : 0;
}

bool file_has_trace(const char *journal, const char *text) {
    char log[512];
    snprintf(log, sizeof log, "%s-wal", journal);
    Bytes content = {0};
    bytes_add_file(&content, journal, SIZE_MAX);
    bytes_add_file(&content, log, SIZE_MAX);
    bool found = memmem(content.data, content.size, text, strlen(text)) != NULL;
    bytes_free(&content);
    return found;
}

#include "store/postgres_link.h"

#include "base/log.h"
#include "base/memory.h"

#include <inttypes.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define LOCK_NOT_AVAILABLE "55P03"

bool link_fail(Link *link, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(link->problem, sizeof link->problem, format, arguments);
    va_end(arguments);
    link->problem[strcspn(link->problem, "\n")] = '\0';
    return false;
}

void link_close(Link *link) {
    PQfinish(link->connection);
    link->connection = NULL;
}

static bool break_off(Link *link) {
    link_fail(link, "%s", PQerrorMessage(link->connection));
    link_close(link);
    return false;
}

// libpq quotes what it cannot parse, and takes part of a password with a bare @ or / for the host
// or the database, which it quotes too. So it gets no such address.
static bool is_well_formed(const char *address) {
    const char *rest = strstr(address, "://") + strlen("://");
    const char *last_at = strrchr(rest, '@');
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    bool good = options && (!last_at || last_at == strpbrk(rest, "@/?"));
    PQconninfoFree(options);
    return good;
}

static void log_notice(void *unused, const PGresult *notice) {
    (void)unused;
    log_debug("PostgreSQL: %s", PQresultErrorField(notice, PG_DIAG_MESSAGE_PRIMARY));
}

bool link_open(Link *link, const char *address) {
    // The address overrides what stands before it, and not what follows.
    const char *const keys[] = {"connect_timeout", "fallback_application_name", "dbname",
                                "client_encoding", NULL};
    const char *const values[] = {"3", "kritzel", address, "UTF8", NULL};
    if (!is_well_formed(address))
        return link_fail(link,
                         "the address is malformed. It has the form "
                         "postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE; within a "
                         "part, write @ / ? & %% as %%40 %%2F %%3F %%26 %%25.");
    link->connection = must(PQconnectdbParams(keys, values, true));
    if (PQstatus(link->connection) != CONNECTION_OK || PQsetnonblocking(link->connection, true))
        return break_off(link);
    PQsetNoticeReceiver(link->connection, log_notice, NULL);
    return true;
}

// libpq's own waiting has no end if the server is frozen or cut off.
static bool await_result(Link *link) {
    for (;;) {
        int unsent = PQflush(link->connection);
        if (!unsent && !PQisBusy(link->connection))
            return true;
        if (unsent < 0)
            return break_off(link);
        struct pollfd line = {PQsocket(link->connection), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        if (poll(&line, 1, LINK_SILENCE_MAX_MS) == 0) {
            link->timed_out = true;
            link_close(link);
            return link_fail(link, "no answer for %d seconds", LINK_SILENCE_MAX_MS / 1000);
        }
        if (!PQconsumeInput(link->connection))
            return break_off(link);
    }
}

// Gives the last result. It counts only once no other follows, since the commit comes after it.
static PGresult *collect(Link *link, bool sent) {
    PGresult *last = NULL;
    for (PGresult *next;
         (sent ? await_result(link) : break_off(link)) && (next = PQgetResult(link->connection));
         last = next)
        PQclear(last);
    if (link->connection && PQstatus(link->connection) != CONNECTION_OK)
        break_off(link);
    ExecStatusType status = PQresultStatus(last);
    if (link->connection && (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK))
        return last;
    const char *state = PQresultErrorField(last, PG_DIAG_SQLSTATE);
    link->timed_out |= state && strcmp(state, LOCK_NOT_AVAILABLE) == 0;
    // Only the primary message: the details may quote a row.
    const char *cause = PQresultErrorField(last, PG_DIAG_MESSAGE_PRIMARY);
    if (cause || link->connection)
        link_fail(link, "%s", cause ? cause : PQerrorMessage(link->connection));
    PQclear(last);
    return NULL;
}

static bool succeeds(PGresult *result) {
    bool good = result != NULL;
    PQclear(result);
    return good;
}

bool link_execute(Link *link, const char *sql) {
    return succeeds(collect(link, PQsendQuery(link->connection, sql)));
}

bool link_read_number(Link *link, const char *sql, int64_t *number) {
    PGresult *result = collect(link, PQsendQuery(link->connection, sql));
    *number = PQntuples(result) ? result_number(result, 0, 0) : 0;
    return succeeds(result);
}

bool link_prepare(Link *link, const char *name, const char *sql) {
    return succeeds(collect(link, PQsendPrepare(link->connection, name, sql, 0, NULL)));
}

PGresult *link_call(Link *link, const char *name, int count, const char *const *values) {
    return collect(link, PQsendQueryPrepared(link->connection, name, count, values, NULL, NULL, 0));
}

static void begin_element(Bytes *array) {
    if (array->size)
        array->data[array->size - 1] = ',';
    else
        bytes_add_byte(array, '{');
}

void array_add_text(Bytes *array, const char *text) {
    begin_element(array);
    bytes_add_byte(array, '"');
    for (size_t plain; text[plain = strcspn(text, "\"\\")]; text += plain + 1) {
        bytes_add(array, text, plain);
        bytes_add(array, (char[]){'\\', text[plain]}, 2);
    }
    bytes_add_text(array, text);
    bytes_add_text(array, "\"}");
}

void array_add_number(Bytes *array, int64_t number) {
    begin_element(array);
    bytes_printf(array, "%" PRId64 "}", number);
}

int64_t result_number(const PGresult *result, int row, int column) {
    return strtoll(PQgetvalue(result, row, column), NULL, 10);
}

bool result_is_true(const PGresult *result, int row, int column) {
    return *PQgetvalue(result, row, column) == 't';
}

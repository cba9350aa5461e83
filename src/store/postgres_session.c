#include "store/postgres_session.h"

#include "base/log.h"
#include "base/memory.h"

#include <inttypes.h>
#include <poll.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#define LOCK_NOT_AVAILABLE "55P03"
#define READ_ONLY_TRANSACTION "25006"

bool session_fail(Session *session, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(session->problem, sizeof session->problem, format, arguments);
    va_end(arguments);
    session->problem[strcspn(session->problem, "\n")] = '\0';
    return false;
}

void session_close(Session *session) {
    PQfinish(session->connection);
    session->connection = NULL;
    session->met_lock = false;
}

static bool break_off(Session *session) {
    session_fail(session, "%s", PQerrorMessage(session->connection));
    session_close(session);
    return false;
}

// libpq quotes what it cannot parse, and takes part of a password with a bare @ or / for the host,
// the port or the database, which it quotes too. So it gets no such address.
static bool is_well_formed(const char *address) {
    const char *rest = strstr(address, "://") + strlen("://");
    const char *last_at = strrchr(rest, '@');
    PQconninfoOption *options = PQconninfoParse(address, NULL);
    bool good = options && (!last_at || last_at == strpbrk(rest, "@/?"));
    for (const PQconninfoOption *option = options; good && option->keyword; option++)
        if (option->val && strcmp(option->keyword, "port") == 0)
            good = !option->val[strspn(option->val, "0123456789,")];
    PQconninfoFree(options);
    return good;
}

static void take_notice(void *context, const PGresult *notice) {
    Session *session = context;
    // If its wait for a standby is cancelled, a commit succeeds, with a warning that has no code.
    const char *source = PQresultErrorField(notice, PG_DIAG_SOURCE_FUNCTION);
    session->unconfirmed |= source && strcmp(source, "SyncRepWaitForLSN") == 0;
    log_debug("PostgreSQL: %s", PQresultErrorField(notice, PG_DIAG_MESSAGE_PRIMARY));
}

static PGresult *collect(Session *session, bool sent);

// A backend that waits for a standby does not notice that its client has gone. It would keep its
// locks and its place among the connections, so each one ends the one before it. Only
// if that still waits: behind a pooler it may have gone on to serve somebody else.
static bool replace_backend(Session *session) {
#define BEGAN_US "(extract(epoch FROM backend_start) * 1e6)::bigint"
    Bytes sql = {0};
    bytes_printf(&sql,
                 "SELECT pid, " BEGAN_US ", (SELECT true FROM pg_stat_activity,"
                 "  LATERAL pg_terminate_backend(CASE WHEN wait_event = 'SyncRep'"
                 "    AND " BEGAN_US " = %" PRId64 " THEN pid END)"
                 "  AS ended WHERE pid = %" PRId64 " AND ended)"
                 " FROM pg_stat_activity WHERE pid = pg_backend_pid()",
                 session->backend_began_us, session->backend_pid);
    PGresult *result = collect(session, PQsendQuery(session->connection, sql.data));
    bytes_free(&sql);
    if (PQntuples(result)) {
        session->backend_pid = result_number(result, 0, 0);
        session->backend_began_us = result_number(result, 0, 1);
        session->standby_is_missed = result_is_true(result, 0, 2);
    }
    PQclear(result);
    // Where a role may not do this, it plays all the same.
    return session->connection != NULL;
}

bool session_open(Session *session, const char *address) {
    // The address overrides what stands before it, and not what follows.
    const char *const keys[] = {"connect_timeout", "fallback_application_name", "dbname",
                                "client_encoding", NULL};
    const char *const values[] = {"3", "kritzel", address, "UTF8", NULL};
    if (!is_well_formed(address))
        return session_fail(session,
                            "the address is malformed. It has the form "
                            "postgresql://USER:PASSWORD@HOST:PORT/DATABASE?OPTION=VALUE; within a "
                            "part, write @ / ? & %% as %%40 %%2F %%3F %%26 %%25.");
    session->connection = must(PQconnectdbParams(keys, values, true));
    if (PQstatus(session->connection) != CONNECTION_OK ||
        PQsetnonblocking(session->connection, true))
        return break_off(session);
    PQsetNoticeReceiver(session->connection, take_notice, session);
    return replace_backend(session);
}

void session_end(Session *session, const char *address) {
    if (!session->connection && session->timed_out)
        session_open(session, address);
    session_close(session);
}

// libpq's own waiting has no end if the server is frozen or cut off.
static bool await_result(Session *session) {
    for (;;) {
        int unsent = PQflush(session->connection);
        if (!unsent && !PQisBusy(session->connection))
            return true;
        if (unsent < 0)
            return break_off(session);
        struct pollfd line = {PQsocket(session->connection), unsent ? POLLIN | POLLOUT : POLLIN, 0};
        if (poll(&line, 1, SESSION_SILENCE_MAX_MS) == 0) {
            session->timed_out = true;
            session_close(session);
            return session_fail(
                session, "no answer for %d seconds%s", SESSION_SILENCE_MAX_MS / 1000,
                session->standby_is_missed ? "; commits wait for a synchronous standby" : "");
        }
        if (!PQconsumeInput(session->connection))
            return break_off(session);
    }
}

// Gives the last result. It counts only once no other follows, since the commit comes after it.
static PGresult *collect(Session *session, bool sent) {
    PGresult *last = NULL;
    session->unconfirmed = false;
    for (PGresult *next; (sent ? await_result(session) : break_off(session)) &&
                         (next = PQgetResult(session->connection));
         last = next)
        PQclear(last);
    if (session->connection && PQstatus(session->connection) != CONNECTION_OK)
        break_off(session);
    ExecStatusType status = PQresultStatus(last);
    const char *state = PQresultErrorField(last, PG_DIAG_SQLSTATE);
    session->met_lock = state && strcmp(state, LOCK_NOT_AVAILABLE) == 0;
    if (session->unconfirmed) {
        session_fail(session, "the synchronous standby did not confirm a commit");
        PQclear(last);
        return NULL;
    }
    if (session->connection && (status == PGRES_COMMAND_OK || status == PGRES_TUPLES_OK))
        return last;
    // It would stay so, while a new one may reach a server that can write.
    if (state && strcmp(state, READ_ONLY_TRANSACTION) == 0)
        session_close(session);
    // Only the primary message: the details may quote a row.
    const char *cause = PQresultErrorField(last, PG_DIAG_MESSAGE_PRIMARY);
    if (cause || session->connection)
        session_fail(session, "%s", cause ? cause : PQerrorMessage(session->connection));
    PQclear(last);
    return NULL;
}

static bool succeeds(PGresult *result) {
    bool good = result != NULL;
    PQclear(result);
    return good;
}

bool session_execute(Session *session, const char *sql) {
    return succeeds(collect(session, PQsendQuery(session->connection, sql)));
}

bool session_read_number(Session *session, const char *sql, int64_t *number) {
    PGresult *result = collect(session, PQsendQuery(session->connection, sql));
    *number = PQntuples(result) ? result_number(result, 0, 0) : 0;
    return succeeds(result);
}

bool session_prepare(Session *session, const char *name, const char *sql) {
    return succeeds(collect(session, PQsendPrepare(session->connection, name, sql, 0, NULL)));
}

PGresult *session_call(Session *session, const char *name, int count, const char *const *values) {
    return collect(session,
                   PQsendQueryPrepared(session->connection, name, count, values, NULL, NULL, 0));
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

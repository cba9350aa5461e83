#include "store/postgres_schema.h"

#include "store/store.h"

#include <string.h>

// What the statements rely on, whatever the server's defaults are. They are planned once, perhaps
// while the tables are still small, and every one of them has an index to use.
static const char settings[] =
    "SET search_path = kritzel;"
    "SET default_transaction_isolation = 'read committed';"
    "SET lock_timeout = '3s';"
    "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET jit = off;"
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'";

// Step i leads from format i to format i + 1. Rooms leave half of each page free, so that the
// update which every write makes touches no index.
static const char *const steps[STORE_FORMAT] = {
    "CREATE TABLE rooms (code text COLLATE \"C\" PRIMARY KEY, epoch bigint NOT NULL DEFAULT 1,"
    "  seq bigint NOT NULL DEFAULT 0, touched bigint NOT NULL, owner bigint NOT NULL DEFAULT 0,"
    "  held timestamptz NOT NULL DEFAULT 'epoch', claims integer NOT NULL DEFAULT 0,"
    "  claimed timestamptz NOT NULL DEFAULT 'epoch') WITH (fillfactor = 50);"
    "CREATE TABLE games (room text COLLATE \"C\", game integer, key text, finished bigint,"
    "  PRIMARY KEY (room, game));"
    "CREATE TABLE entries (room text COLLATE \"C\", game integer, seq bigint,"
    "  records text NOT NULL, PRIMARY KEY (room, game, seq));",

    // The new names also stop a node of format 1 that is still connected: it can neither take a
    // room nor write to one.
    "ALTER TABLE rooms ADD game integer NOT NULL DEFAULT -1;"
    "ALTER TABLE rooms RENAME owner TO node;"
    "ALTER TABLE entries RENAME game TO stream;",

    // As in base/challenge_id.c.
    "ALTER TABLE games ADD challenge text COLLATE \"C\""
    "  GENERATED ALWAYS AS (left(encode(sha256(key::bytea), 'hex'), 24)) STORED;"
    "CREATE INDEX games_by_challenge ON games (challenge) WHERE challenge IS NOT NULL;",

    "CREATE TABLE reports (id text PRIMARY KEY, filed bigint NOT NULL,"
    "  room text COLLATE \"C\" NOT NULL, game integer NOT NULL, details text NOT NULL);"
    "CREATE TABLE kept (keeper text NOT NULL, room text COLLATE \"C\", key text, token_hash text,"
    "  PRIMARY KEY (room, key, token_hash));"
    "CREATE INDEX kept_by_keeper ON kept (keeper);",
};

#define HAS_FORMAT \
    "EXISTS (SELECT FROM pg_tables WHERE (schemaname, tablename) = ('kritzel', 'format'))"

// Takes the format that it starts from, and the step. Nodes take turns by the lock, whose number is
// "Krzl". It is one statement, so a node that freezes cannot keep the lock.
#define MIGRATE_SQL                                                                           \
    "DO $$ BEGIN"                                                                             \
    " PERFORM pg_advisory_xact_lock(1265793644);"                                             \
    " IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'kritzel')"                     \
    "  THEN CREATE SCHEMA kritzel; END IF;"                                                   \
    " IF NOT " HAS_FORMAT "  THEN CREATE TABLE kritzel.format AS SELECT 0 AS number; END IF;" \
    " IF (TABLE kritzel.format) = %d"                                                         \
    "  THEN %s UPDATE kritzel.format SET number = number + 1; END IF;"                        \
    " END $$"

// SQL_ASCII passes bytes through. Any other encoding would refuse somebody's name in mid-game.
static bool check_encoding(Session *session) {
    const char *encoding = PQparameterStatus(session->connection, "server_encoding");
    return !encoding || strcmp(encoding, "UTF8") == 0 || strcmp(encoding, "SQL_ASCII") == 0 ||
           session_fail(session, "the database's encoding is %s. Create it with ENCODING 'UTF8'.",
                        encoding);
}

// 0 if there is no journal.
static bool read_format(Session *session, int64_t *format) {
    return session_read_number(session, "SELECT 1 WHERE " HAS_FORMAT, format) &&
           (!*format || session_read_number(session, "TABLE kritzel.format", format));
}

static bool migrate_from(Session *session, int format) {
    Bytes sql = {0};
    bytes_printf(&sql, MIGRATE_SQL, format, steps[format]);
    bool good = session_execute(session, sql.data);
    bytes_free(&sql);
    return good;
}

int postgres_schema_enter(Session *session, SchemaRights rights) {
    int64_t format;
    if (!check_encoding(session) || !session_execute(session, settings) ||
        !read_format(session, &format))
        return 0;
    if (format < 0 || (format == 0 && rights != SCHEMA_MAY_CREATE))
        return session_fail(session, "the database holds no Kritzel journal");
    while (format < STORE_FORMAT && rights == SCHEMA_MAY_CREATE)
        if (!migrate_from(session, (int)format) || !read_format(session, &format))
            return 0;
    if (format > STORE_FORMAT)
        return session_fail(session, STORE_NEWER_FORMAT, (int)format, STORE_FORMAT);
    if (format < STORE_FORMAT && rights == SCHEMA_AS_BEFORE)
        return session_fail(session, "the journal is back at format %d. Restart this node.",
                            (int)format);
    if (format < STORE_FORMAT && rights == SCHEMA_UP_TO_DATE)
        return session_fail(session, STORE_OLDER_FORMAT, (int)format);
    return (int)format;
}

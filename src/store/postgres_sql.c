// Loads, checks and writes come in batches: each parameter is an array, and a row of the answer
// begins with its job's `place` in them. Rooms are locked in the order of their codes, so that two
// batches cannot deadlock.
#include "store/postgres_sql.h"

// A room's handovers count as one streak until there is a gap.
#define STREAK_GAP "interval '30 s'"
#define CLAIMS_GRANTED "6"
// After those it moves only so often. It must move at all, since one forgotten tab on the wrong
// node would otherwise keep the whole table out.
#define TURN "interval '10 s'"
// An owner with sockets writes or checks several times within this.
#define HOLD "interval '3 s'"

// Takes codes, and this node's number. Gives whether each was granted, and the epoch. It waits for
// the old owner's write if one is under way; the room is read afterwards, to see that write.
static const char take[] =
    "WITH claim AS ("
    "  SELECT place, code, node <> $2 AS is_foreign,"
    "    held < now() - " HOLD " OR claimed < now() - " TURN " AS free,"
    "    CASE WHEN claimed > now() - " STREAK_GAP " THEN claims ELSE 0 END AS streak"
    "  FROM unnest($1::text[]) WITH ORDINALITY AS job (code, place) JOIN rooms USING (code)"
    "  ORDER BY code FOR UPDATE OF rooms),"
    "verdict AS ("
    "  SELECT *, NOT is_foreign OR free OR streak < " CLAIMS_GRANTED " AS granted FROM claim) "
    "UPDATE rooms SET epoch = epoch + granted::int, claims = streak + (granted AND "
    "is_foreign)::int,"
    "  claimed = CASE WHEN granted AND is_foreign THEN now() ELSE claimed END,"
    "  node = CASE WHEN granted THEN $2 ELSE node END,"
    "  held = CASE WHEN granted THEN now() ELSE held END "
    "FROM verdict WHERE rooms.code = verdict.code RETURNING place, granted, epoch";

// Takes codes and epochs, and gives those that still hold. Only a contested room costs a write.
static const char check[] =
    "WITH ours AS ("
    "  SELECT place, code, claims >= " CLAIMS_GRANTED " AND claimed > now() - " STREAK_GAP
    "    AS contested"
    "  FROM unnest($1::text[], $2::bigint[]) WITH ORDINALITY AS job (code, epoch, place)"
    "  JOIN rooms USING (code, epoch)),"
    "renewed AS ("
    "  UPDATE rooms SET held = now() WHERE code IN ("
    "    SELECT code FROM ours JOIN rooms USING (code) WHERE contested"
    "    FOR UPDATE OF rooms SKIP LOCKED)) "
    "SELECT place FROM ours";

// Both a write and an import take six arrays of jobs and nine of their entries.
#define JOBS                                                                                \
    "unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[], $6::int[])" \
    " WITH ORDINALITY AS job (code, epoch, after, last, time, current, place)"
#define ENTRIES                                                                          \
    "unnest($7::text[], $8::int[], $9::bigint[], $10::text[], $11::bool[], $12::bool[]," \
    " $13::text[], $14::bigint[], $15::int[])"                                           \
    " AS entry (room, stream, seq, records, opens, replaces, key, finished, deletes)"
#define OPENED_GAMES(entries)                                                           \
    "SELECT room, stream, nullif(max(key), ''), max(finished) FILTER (WHERE key <> '')" \
    " FROM " entries " GROUP BY room, stream HAVING bool_or(opens)"

// Gives the jobs that are now stored, by this run or an earlier one. Having waited for a row's
// lock, PostgreSQL compares the epoch again. The parts of a statement do not see each other's
// changes, so no two may touch the same row. A heart may arrive for a game that has just been
// deleted.
static const char write[] =
    "WITH locked AS ("
    "  SELECT place, code, last, time, current, seq = after AS follows, seq = last AS repeats"
    "  FROM " JOBS " JOIN rooms USING (code, epoch) ORDER BY code FOR UPDATE OF rooms),"
    "advanced AS ("
    "  UPDATE rooms SET seq = last, touched = time, game = current, held = now()"
    "  FROM locked WHERE follows AND rooms.code = locked.code),"
    "accepted AS ("
    "  SELECT *, max(seq) FILTER (WHERE replaces) OVER its_stream AS first_kept,"
    "    bool_or(opens) OVER its_stream AS is_new"
    "  FROM " ENTRIES " WHERE room = ANY (ARRAY (SELECT code FROM locked WHERE follows))"
    "  WINDOW its_stream AS (PARTITION BY room, stream)),"
    "doomed AS (SELECT room, deletes FROM accepted WHERE deletes > 0),"
    "cleared AS (TABLE doomed UNION SELECT room, stream FROM accepted WHERE replaces),"
    "kept AS ("
    "  SELECT * FROM accepted WHERE (room, stream) NOT IN (TABLE doomed)"
    "    AND seq >= coalesce(first_kept, 0) AND (stream <= 0 OR is_new OR EXISTS ("
    "      SELECT FROM games WHERE (games.room, game) = (accepted.room, stream)))),"
    "added AS (INSERT INTO entries SELECT room, stream, seq, records FROM kept),"
    "opened AS (INSERT INTO games " OPENED_GAMES(
        "kept") "),"
                "ended AS ("
                "  UPDATE games SET key = kept.key, finished = kept.finished FROM kept"
                "  WHERE kept.key <> '' AND (games.room, games.game) = (kept.room, kept.stream)),"
                "deleted AS (DELETE FROM games WHERE (room, game) IN (TABLE doomed)),"
                "emptied AS (DELETE FROM entries WHERE (room, stream) IN (TABLE cleared)) "
                "SELECT place FROM locked WHERE follows OR repeats";

// For one room. Rows that are there already are updated, and the others deleted.
static const char import[] =
    "WITH refilled AS ("
    "  UPDATE rooms SET epoch = rooms.epoch + 1, seq = last, touched = time, game = current"
    "  FROM " JOBS " WHERE rooms.code = job.code AND seq = after RETURNING rooms.code, place),"
    "accepted AS (SELECT * FROM " ENTRIES " WHERE EXISTS (TABLE refilled)),"
    "added AS ("
    "  INSERT INTO entries SELECT room, stream, seq, records FROM accepted"
    "  ON CONFLICT (room, stream, seq) DO UPDATE SET records = excluded.records),"
    "emptied AS ("
    "  DELETE FROM entries WHERE room = (SELECT code FROM refilled)"
    "    AND (stream, seq) NOT IN (SELECT stream, seq FROM accepted)),"
    "opened AS ("
    "  INSERT INTO games " OPENED_GAMES(
        "accepted") "  ON CONFLICT (room, game) DO UPDATE SET key = excluded.key, finished = "
                    "excluded.finished),"
                    "deleted AS ("
                    "  DELETE FROM games WHERE room = (SELECT code FROM refilled)"
                    "    AND game NOT IN (SELECT stream FROM accepted)) "
                    "SELECT place FROM refilled";

// For one room. The entry that is numbered 0 is the new one.
static const char amend[] =
    "WITH amended AS ("
    "  UPDATE rooms SET epoch = rooms.epoch + 1, seq = seq + 1 FROM " JOBS
    "  WHERE rooms.code = job.code AND job.epoch IN (0, rooms.epoch) AND after IN (0, seq)"
    "  RETURNING seq, place),"
    "accepted AS (SELECT * FROM " ENTRIES " WHERE EXISTS (TABLE amended)),"
    "rewritten AS ("
    "  UPDATE entries SET records = accepted.records FROM accepted"
    "  WHERE (entries.room, entries.stream, entries.seq)"
    "    = (accepted.room, accepted.stream, accepted.seq)),"
    "added AS ("
    "  INSERT INTO entries SELECT room, stream, (SELECT seq FROM amended), records FROM accepted"
    "  WHERE seq = 0 AND (stream <= 0 OR EXISTS ("
    "    SELECT FROM games WHERE (games.room, game) = (accepted.room, stream)))) "
    "SELECT place FROM amended";

// Takes the code, the game, the time and the most entries, and gives whether more are left. A room
// that loses its current game gets a new epoch, because a node may still have it loaded.
static const char prune[] =
    "WITH locked AS ("
    "  SELECT code, game FROM rooms WHERE code = $1 AND touched < $3 FOR UPDATE SKIP LOCKED),"
    "released AS ("
    "  UPDATE rooms SET epoch = epoch + 1, game = 0"
    "  WHERE code = (SELECT code FROM locked WHERE game = $2 AND $2 > 0)),"
    "gone AS ("
    "  DELETE FROM rooms WHERE code = (SELECT code FROM locked) AND $2 = 0"
    "    AND NOT EXISTS (SELECT FROM games WHERE room = $1) RETURNING code),"
    "cleared AS (DELETE FROM entries WHERE room = (TABLE gone)),"
    "slice AS ("
    "  SELECT seq FROM entries WHERE room = (SELECT code FROM locked) AND stream = $2 AND $2 > 0"
    "  ORDER BY seq LIMIT $4),"
    "verdict AS (SELECT count(*) = $4 AS has_more FROM slice),"
    "emptied AS ("
    "  DELETE FROM entries WHERE room = $1 AND stream = $2 AND seq = ANY (ARRAY (TABLE slice))),"
    "doomed AS ("
    "  UPDATE games SET key = NULL, finished = NULL"
    "  WHERE room = (SELECT code FROM locked) AND game = $2 AND (TABLE verdict)),"
    "deleted AS ("
    "  DELETE FROM games WHERE room = (SELECT code FROM locked) AND game = $2 AND NOT (TABLE "
    "verdict)) "
    "TABLE verdict";

static const char create[] = "INSERT INTO rooms (code, touched, game) VALUES ($1, $2, 0)"
                             " ON CONFLICT DO NOTHING RETURNING code";

// It needs each table that a move does. And it really writes, since a commit that has changed
// nothing waits for no standby.
static const char probe[] = "DO $$ BEGIN"
                            " UPDATE rooms SET touched = touched WHERE false;"
                            " UPDATE games SET finished = finished WHERE false;"
                            " INSERT INTO entries VALUES ('', 0, pg_backend_pid(), '');"
                            " DELETE FROM entries WHERE room = '';"
                            " END $$";

const char *const postgres_statements[JOB_KIND_COUNT] = {
    [JOB_CREATE] = create, [JOB_LOAD] = take,   [JOB_CHECK] = check,   [JOB_WRITE] = write,
    [JOB_PROBE] = probe,   [JOB_PRUNE] = prune, [JOB_IMPORT] = import, [JOB_AMEND] = amend,
};

// Loads, checks and writes come in batches: each parameter is an array, and a row of the answer
// begins with its job's `place` in them. Rooms are locked in the order of their codes, so that two
// batches cannot deadlock.
#include "store/postgres_sql.h"

// Claims on a room by nodes other than its owner count as one streak until there is a gap.
#define STREAK_GAP "interval '30 s'"
#define CLAIMS_GRANTED "6"
// If a flapping node began the streak, the room may have stopped at the wrong end of it.
#define CLAIM_GRANTED_LATER "20"
// An owner with sockets writes or checks several times within this.
#define HOLD "interval '3 s'"

#define ROOMS_PER_EXPIRY "200"

// Takes codes, and this node's number. Gives whether each was granted, and the epoch. It waits for
// the old owner's write if one is under way; the room is read afterwards, to see that write.
static const char take[] =
    "WITH claim AS ("
    "  SELECT place, code, owner = $2 OR held < now() - " HOLD " AS free,"
    "    CASE WHEN claimed > now() - " STREAK_GAP " THEN claims ELSE 0 END"
    "      + (owner <> $2)::int AS streak"
    "  FROM unnest($1::text[]) WITH ORDINALITY AS job (code, place) JOIN rooms USING (code)"
    "  ORDER BY code FOR UPDATE OF rooms),"
    "verdict AS ("
    "  SELECT *, free OR streak <= " CLAIMS_GRANTED " OR streak = " CLAIM_GRANTED_LATER
    "    AS granted FROM claim) "
    "UPDATE rooms SET claims = streak, claimed = now(), epoch = epoch + granted::int,"
    "  owner = CASE WHEN granted THEN $2 ELSE owner END,"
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

// Takes five arrays of jobs and eight of their entries, and gives the jobs that are now stored, by
// this run or an earlier one. Having waited for a row's lock, PostgreSQL compares the epoch again.
// The parts of a statement do not see each other's changes, so no two may touch the same row.
static const char write[] =
    "WITH locked AS ("
    "  SELECT place, code, last, time, seq = after AS follows, seq = last AS repeats"
    "  FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::bigint[], $5::bigint[])"
    "    WITH ORDINALITY AS job (code, epoch, after, last, time, place)"
    "  JOIN rooms USING (code, epoch) ORDER BY code FOR UPDATE OF rooms),"
    "advanced AS ("
    "  UPDATE rooms SET seq = last, touched = time, held = now()"
    "  FROM locked WHERE follows AND rooms.code = locked.code),"
    "accepted AS ("
    "  SELECT * FROM unnest($6::text[], $7::int[], $8::bigint[], $9::text[], $10::bool[],"
    "    $11::text[], $12::bigint[], $13::int[])"
    "    AS entry (room, game, seq, records, opens, key, finished, deletes)"
    "  WHERE room = ANY (ARRAY (SELECT code FROM locked WHERE follows))),"
    "doomed AS (SELECT room, deletes FROM accepted WHERE deletes > 0),"
    "kept AS (SELECT * FROM accepted WHERE (room, game) NOT IN (TABLE doomed)),"
    "added AS (INSERT INTO entries SELECT room, game, seq, records FROM kept),"
    "opened AS ("
    "  INSERT INTO games"
    "  SELECT room, game, nullif(max(key), ''), max(finished) FILTER (WHERE key <> '')"
    "  FROM kept GROUP BY room, game HAVING bool_or(opens)),"
    "ended AS ("
    "  UPDATE games SET key = kept.key, finished = kept.finished FROM kept"
    "  WHERE kept.key <> '' AND (games.room, games.game) = (kept.room, kept.game)),"
    "deleted AS (DELETE FROM games WHERE (room, game) IN (TABLE doomed)),"
    "emptied AS (DELETE FROM entries WHERE (room, game) IN (TABLE doomed)) "
    "SELECT place FROM locked WHERE follows OR repeats";

// Takes a code, the idle time and the finished time. Tables wait while it runs, so it looks at only
// a slice of the rooms, and gives its last code if more may follow. A room that loses its latest
// game gets a new epoch, because a node may still have it loaded.
static const char expire[] =
    "WITH slice AS (SELECT code FROM rooms WHERE code > $1 ORDER BY code LIMIT " ROOMS_PER_EXPIRY
    "),"
    "locked AS ("
    "  SELECT code, touched < $2 AS idle FROM rooms WHERE code = ANY (ARRAY (TABLE slice)) AND ("
    "    SELECT min(finished) < $3 OR touched < $2 AND (count(*) = 0 OR count(*) > count(finished))"
    "    FROM games WHERE room = code)"
    "  FOR UPDATE SKIP LOCKED),"
    "judged AS ("
    "  SELECT code, idle, game, game = max(game) OVER (PARTITION BY code) AS latest,"
    "    coalesce(finished < $3, idle) AS expires"
    "  FROM locked LEFT JOIN games ON room = code),"
    "fate AS ("
    "  SELECT code, bool_and(idle AND expires) AS goes, bool_or(latest AND expires) AS changes"
    "  FROM judged GROUP BY code),"
    "doomed AS (SELECT code, game FROM judged WHERE expires),"
    "deleted AS (DELETE FROM games WHERE (room, game) IN (TABLE doomed)),"
    "emptied AS (DELETE FROM entries WHERE (room, game) IN (TABLE doomed)),"
    "gone AS (DELETE FROM rooms WHERE code IN (SELECT code FROM fate WHERE goes)),"
    "changed AS ("
    "  UPDATE rooms SET epoch = epoch + 1"
    "  WHERE code IN (SELECT code FROM fate WHERE changes AND NOT goes)) "
    "SELECT max(code) FROM slice HAVING count(*) = " ROOMS_PER_EXPIRY;

const Statement postgres_statements[JOB_KIND_COUNT] = {
    [JOB_CREATE] = {"create", "INSERT INTO rooms (code, touched) VALUES ($1, $2)"
                              " ON CONFLICT DO NOTHING RETURNING code"},
    [JOB_FIND] = {"find", "SELECT FROM rooms WHERE code = $1"},
    [JOB_PEEK] = {"peek",
                  "SELECT records, rooms.seq FROM rooms LEFT JOIN entries"
                  "  ON room = code AND game = (SELECT max(game) FROM games WHERE room = $1)"
                  " WHERE code = $1 ORDER BY entries.seq"},
    [JOB_LOAD] = {"take", take},
    [JOB_CHECK] = {"check", check},
    [JOB_WRITE] = {"write", write},
    [JOB_READ_GAME] = {"read_game",
                       "SELECT records, game, finished FROM games JOIN entries USING (room, game)"
                       " WHERE room = $1 AND key = $2 ORDER BY seq"},
    [JOB_EXPIRE] = {"expire", expire},
    [JOB_LIST] = {"list", "SELECT code FROM rooms"},
    [JOB_EXPORT] =
        {"export", "SELECT rooms.seq, touched, entries.seq, game, records,"
                   "  entries.seq = min(entries.seq) OVER its_game,"
                   "  CASE WHEN entries.seq = max(entries.seq) OVER its_game THEN key END, finished"
                   " FROM rooms LEFT JOIN games ON room = code LEFT JOIN entries USING (room, game)"
                   " WHERE code = $1 WINDOW its_game AS (PARTITION BY game) ORDER BY entries.seq"},
};

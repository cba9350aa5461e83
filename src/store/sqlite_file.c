#include "store/sqlite_file.h"

#include "base/challenge_id.h"
#include "base/log.h"
#include "store/store.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/vfs.h>
#include <unistd.h>

enum { HEADER_BYTES = 100, APPLICATION_ID_AT = 68, BUSY_WAIT_MS = 2000, OWNER_ONLY = 0600 };

// Step i leads from format i to format i + 1, in one transaction. The application id is "Krzl".
static const char *const steps[STORE_FORMAT] = {
    "PRAGMA application_id = 0x4B727A6C;"
    "CREATE TABLE rooms (code TEXT PRIMARY KEY, epoch INTEGER NOT NULL, seq INTEGER NOT NULL,"
    "  touched INTEGER NOT NULL) WITHOUT ROWID;"
    "CREATE TABLE games (room TEXT NOT NULL, game INTEGER NOT NULL, key TEXT, finished INTEGER,"
    "  PRIMARY KEY (room, game)) WITHOUT ROWID;"
    "CREATE TABLE entries (room TEXT NOT NULL, game INTEGER NOT NULL, seq INTEGER NOT NULL,"
    "  records TEXT NOT NULL, UNIQUE (room, game, seq));"
    "CREATE TABLE housekeeping (expired INTEGER NOT NULL, runs INTEGER NOT NULL);"
    "INSERT INTO housekeeping VALUES (0, 0);",

    "ALTER TABLE rooms ADD game INTEGER NOT NULL DEFAULT -1;"
    "ALTER TABLE entries RENAME game TO stream;",

    "ALTER TABLE games ADD challenge TEXT;"
    "UPDATE games SET challenge = challenge_id(key) WHERE key IS NOT NULL;"
    "CREATE INDEX games_by_challenge ON games (challenge) WHERE challenge IS NOT NULL;",

    "CREATE TABLE reports (id TEXT PRIMARY KEY, filed INTEGER NOT NULL, room TEXT NOT NULL,"
    "  game INTEGER NOT NULL, details TEXT NOT NULL);"
    "CREATE TABLE kept (keeper TEXT NOT NULL, room TEXT NOT NULL, key TEXT NOT NULL,"
    "  token_hash TEXT NOT NULL, PRIMARY KEY (room, key, token_hash)) WITHOUT ROWID;"
    "CREATE INDEX kept_by_keeper ON kept (keeper);",
};

static bool fail(Bytes *error, const char *path, const char *cause) {
    bytes_printf(error, "cannot use %s: %s", path, cause);
    return false;
}

static bool is_on_smb(sqlite3 *db) {
    const uint32_t smb_1 = 0xFF534D42, smb_2 = 0xFE534D42; // see statfs(2)
    const char *path = sqlite3_db_filename(db, "main");
    struct statfs disk;
    return path && statfs(path, &disk) == 0 &&
           ((uint32_t)disk.f_type == smb_1 || (uint32_t)disk.f_type == smb_2);
}

// SQLite calls most of what the system refuses a "disk I/O error".
SqliteCause sqlite_cause(sqlite3 *db) {
    SqliteCause cause;
    int code = sqlite3_errcode(db);
    int number = code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? sqlite3_system_errno(db) : 0;
    if (code == SQLITE_FULL || number == ENOSPC)
        snprintf(cause.text, sizeof cause.text, "the disk is full. Free some space.");
    else if (code == SQLITE_BUSY && is_on_smb(db))
        snprintf(cause.text, sizeof cause.text,
                 "%s. On an SMB share, SQLite needs the mount option nobrl.", sqlite3_errmsg(db));
    else
        snprintf(cause.text, sizeof cause.text, "%s%s%s", sqlite3_errmsg(db), number ? ": " : "",
                 number ? strerror(number) : "");
    return cause;
}

// Read without SQLite, which would recover or checkpoint somebody else's database.
static bool is_ours_or_empty(int descriptor) {
    char header[HEADER_BYTES];
    ssize_t size = pread(descriptor, header, sizeof header, 0);
    return size == 0 || (size == HEADER_BYTES && memcmp(header, "SQLite format 3", 16) == 0 &&
                         memcmp(header + APPLICATION_ID_AT, "Krzl", 4) == 0);
}

static bool claim(SqliteFile *file, const char *path, Bytes *error) {
    file->lock.descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, OWNER_ONLY);
    struct stat info;
    if (file->lock.descriptor < 0 || fstat(file->lock.descriptor, &info) != 0)
        return fail(error, path, strerror(errno));
    if (!S_ISREG(info.st_mode) || !is_ours_or_empty(file->lock.descriptor))
        return fail(error, path, "it is not a Kritzel journal. Choose another.");
    if (!sqlite_lock_take(&file->lock, path))
        return fail(error, path,
                    errno == EWOULDBLOCK
                        ? "another server has it open. Stop that one, or choose another journal."
                        : strerror(errno));
    return true;
}

// -1 if it cannot be read.
static int read_number(sqlite3 *db, const char *sql) {
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    int number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    return number;
}

static bool run(sqlite3 *db, const char *sql) {
    return sqlite3_exec(db, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static bool has_log(const char *path) {
    Bytes log = {0};
    bytes_printf(&log, "%s-wal", path);
    bool found = access(log.data, F_OK) == 0;
    bytes_free(&log);
    return found;
}

static bool refuse_newer(Bytes *error, const char *path, int format) {
    bytes_printf(error, "cannot use %s: " STORE_NEWER_FORMAT, path, format, STORE_FORMAT);
    return false;
}

static void give_challenge_id(sqlite3_context *call, int count, sqlite3_value **key) {
    (void)count;
    sqlite3_result_text(call, challenge_id((const char *)sqlite3_value_text(*key)).text, -1,
                        SQLITE_TRANSIENT);
}

static bool migrate(SqliteFile *file) {
    bool good = true;
    while (file->format < STORE_FORMAT && good) {
        Bytes sql = {0};
        bytes_printf(&sql, "BEGIN IMMEDIATE; %s PRAGMA user_version = %d; COMMIT",
                     steps[file->format], file->format + 1);
        good = run(file->db, sql.data);
        file->format += good;
        bytes_free(&sql);
    }
    return good;
}

// A file that was made without auto_vacuum gets it by being rewritten, which needs space. Without
// that space all else still works, and the next start tries again.
static void make_shrinkable(const SqliteFile *file, const char *path) {
    if (read_number(file->db, "PRAGMA auto_vacuum") == 0 && !run(file->db, "VACUUM"))
        log_warn("%s cannot shrink until it has been rewritten: %s", path,
                 sqlite_cause(file->db).text);
}

bool sqlite_file_scrub(SqliteFile *file) {
    sqlite3_busy_timeout(file->db, 0);
    // Moving pages needs room in the log, so that is emptied before as well as after.
    bool wiped = read_number(file->db, "PRAGMA wal_checkpoint(TRUNCATE)") == 0;
    bool shrunk = wiped && run(file->db, "PRAGMA incremental_vacuum(1024)") &&
                  read_number(file->db, "PRAGMA wal_checkpoint(TRUNCATE)") == 0;
    sqlite3_busy_timeout(file->db, BUSY_WAIT_MS);
    bool has_free_pages = read_number(file->db, "PRAGMA auto_vacuum") > 0 &&
                          read_number(file->db, "PRAGMA freelist_count") > 0;
    return wiped && !(shrunk && has_free_pages);
}

bool sqlite_file_open(SqliteFile *file, const char *path, Bytes *error) {
    *file = (SqliteFile){.lock = SQLITE_LOCK_NOT_TAKEN};
    if (strcmp(path, ":memory:") != 0 && !claim(file, path, error))
        return false;
    bool had_log = has_log(path);
    if (sqlite3_open_v2(path, &file->db, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) !=
        SQLITE_OK)
        return fail(error, path, sqlite_cause(file->db).text);
    sqlite3_busy_timeout(file->db, BUSY_WAIT_MS);
    sqlite3_create_function(file->db, "challenge_id", 1, SQLITE_UTF8, NULL, give_challenge_id, NULL,
                            NULL);
    int format = file->format = read_number(file->db, "PRAGMA user_version");
    if (format > STORE_FORMAT) {
        sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, had_log, NULL);
        return refuse_newer(error, path, format);
    }
    // Before there is a log, which takes on the file's mode.
    if (file->lock.descriptor >= 0)
        fchmod(file->lock.descriptor, OWNER_ONLY);
    // The tables go in before WAL is switched on, so that the header says whose file it is.
    if (format < 0 ||
        !run(file->db, "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA synchronous = FULL") ||
        !migrate(file) ||
        !run(file->db, "PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON;"
                       "PRAGMA journal_size_limit = 16777216"))
        return fail(error, path, sqlite_cause(file->db).text);
    make_shrinkable(file, path);
    return run(file->db, "PRAGMA temp_store = MEMORY") ||
           fail(error, path, sqlite_cause(file->db).text);
}

void sqlite_file_close(SqliteFile *file) {
    // In this order: closing any descriptor of a file drops the process's locks on it.
    sqlite3_close(file->db);
    sqlite_lock_release(&file->lock);
}

static bool check_source(const char *path, Bytes *error) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return fail(error, path, strerror(errno));
    bool ours = lseek(file, 0, SEEK_END) > 0 && is_ours_or_empty(file);
    close(file);
    return ours || fail(error, path, "it is not a Kritzel journal");
}

static bool open_beside_server(SqliteFile *file, const char *path, int mode, Bytes *error) {
    *file = (SqliteFile){.lock = SQLITE_LOCK_NOT_TAKEN};
    if (!check_source(path, error))
        return false;
    sqlite3_open_v2(path, &file->db, mode | SQLITE_OPEN_NOMUTEX, NULL);
    sqlite3_busy_timeout(file->db, BUSY_WAIT_MS);
    int format = file->format = read_number(file->db, "PRAGMA user_version");
    if (format < 0)
        return fail(error, path, sqlite_cause(file->db).text);
    return format <= STORE_FORMAT || refuse_newer(error, path, format);
}

bool sqlite_file_open_to_read(SqliteFile *file, const char *path, Bytes *error) {
    return open_beside_server(file, path, SQLITE_OPEN_READONLY, error);
}

bool sqlite_file_open_to_amend(SqliteFile *file, const char *path, Bytes *error) {
    if (!open_beside_server(file, path, SQLITE_OPEN_READWRITE, error))
        return false;
    if (file->format < STORE_FORMAT) {
        bytes_printf(error, "cannot use %s: " STORE_OLDER_FORMAT, path, file->format);
        return false;
    }
    sqlite3_create_function(file->db, "challenge_id", 1, SQLITE_UTF8, NULL, give_challenge_id, NULL,
                            NULL);
    return run(file->db, "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON") ||
           fail(error, path, sqlite_cause(file->db).text);
}

static bool copy_into(const char *from, const char *to, Bytes *error) {
    sqlite3 *db = NULL;
    sqlite3_stmt *copy = NULL;
    bool good = sqlite3_open_v2(from, &db, SQLITE_OPEN_READONLY, NULL) == SQLITE_OK &&
                sqlite3_busy_timeout(db, BUSY_WAIT_MS) == SQLITE_OK &&
                sqlite3_prepare_v2(db, "VACUUM INTO ?1", -1, &copy, NULL) == SQLITE_OK &&
                sqlite3_bind_text(copy, 1, to, -1, SQLITE_STATIC) == SQLITE_OK &&
                sqlite3_step(copy) == SQLITE_DONE;
    if (!good)
        bytes_printf(error, "cannot copy %s to %s: %s", from, to, sqlite_cause(db).text);
    sqlite3_finalize(copy);
    sqlite3_close(db);
    return good;
}

bool sqlite_file_backup(const char *from, const char *to, Bytes *error) {
    if (!check_source(from, error))
        return false;
    int target = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, OWNER_ONLY);
    if (target < 0)
        return fail(error, to, strerror(errno));
    bool good =
        copy_into(from, to, error) && (fsync(target) == 0 || fail(error, to, strerror(errno)));
    close(target);
    if (!good)
        unlink(to);
    return good;
}

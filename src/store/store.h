// The journal: one plain, blocking interface over a database (docs/journal.md). A room's history is
// a numbered series of entries. Each belongs to a stream: the room's own, its deck's, or one of its
// games'. The store does not read what they hold.
#pragma once

#include "base/bytes.h"
#include "store/queries.h"

enum {
    STORE_FORMAT = 4,
    STORE_CODE_BYTES = 6,
    STORE_KEY_BYTES = 32,
    SURVEY_ROOMS_MAX = 100,
};

// A game's stream has the game's number, from 1.
enum { STREAM_DECK = -1, STREAM_ROOM = 0 };

#define STORE_NEWER_FORMAT \
    "a newer Kritzel wrote it (format %d; this one reads %d). Upgrade Kritzel."

#define STORE_OLDER_FORMAT \
    "it is in format %d. Start this version's server on it once, to upgrade it."

typedef struct {
    int64_t seq; // rises from 1
    int stream;
    Bytes records;
    bool opens;                    // it is a game's first
    bool replaces;                 // all earlier entries of its stream
    char key[STORE_KEY_BYTES + 1]; // if it finishes its game
    int64_t finished_s;            // and when
    int deletes;                   // an earlier game, or 0
} Entry;

// The room's current game, for a room whose entries are still those of format 1.
enum { GAME_NOT_UPGRADED = -1 };

// A room's entries, or some of them.
typedef struct {
    int64_t epoch; // rises whenever a copy in memory must no longer be written
    int64_t seq;   // of the last entry that the room had before these
    int64_t last_seq;
    int game; // the current one, whose entries are loaded with the room; or 0
    int entry_count;
    Entry *entries;
} History;

typedef struct {
    bool wants_game;
    bool wants_deck;
    int64_t epoch;
    int64_t seq;
    Bytes records; // of the room and its current game, in order
    Bytes deck;
} Loading;

typedef struct {
    char key[STORE_KEY_BYTES + 1];
    int64_t seq; // of the last entry that the asker has; and then, of the last that there is
    char room[STORE_CODE_BYTES + 1];
    int game;
    int64_t finished_s;
    Bytes records;
} GameReading;

typedef struct {
    char code[STORE_CODE_BYTES + 1];
    int64_t touched_s; // the room's last write
    int current_game;
    int game; // 0 in the one row of a room without games
    bool finished;
    int64_t finished_s;
} SurveyRow;

typedef struct {
    bool one_room; // instead of SURVEY_ROOMS_MAX
    int count;
    SurveyRow *rows;
} Survey;

typedef struct {
    int game; // 0 for the room itself, which goes only if it has no game
    int64_t if_touched_before_s;
    int entries_max;
    bool has_more;
} Pruning;

typedef struct {
    bool only_not_upgraded;
    Bytes codes; // back to back
} Listing;

typedef enum {
    JOB_CREATE,    // adds the room; STORE_CONFLICT if the code is in use
    JOB_FIND,      // STORE_OK if the room exists
    JOB_PEEK,      // load: reads the room
    JOB_LOAD,      // load: the same, having taken the room from any other node
    JOB_CHECK,     // history: STORE_CONFLICT unless the room is still at `epoch`
    JOB_WRITE,     // history: appends after `seq`, once however often it is run; STORE_CONFLICT if
                   // the room has changed since it was loaded at `epoch`
    JOB_READ_GAME, // reading: what is new in the finished game with that key
    JOB_READ_CHALLENGE, // reading: the same, by the id of its challenge in place of code and key
    JOB_PROBE,          // changes nothing that matters, and fails whenever writes do
    JOB_SURVEY,         // survey: the games of the next few rooms after `code`
    JOB_PRUNE,          // pruning: makes a game unreachable, and deletes some of its entries
    JOB_LIST,           // listing
    JOB_EXPORT,         // history: the whole room, and in `time_s` its last write
    JOB_IMPORT, // history: puts it in place of all that the room holds, if that is still at `seq`
    JOB_AMEND,  // history: rewrites these entries and appends the one numbered 0. It adds one to
                // epoch and seq, which must be as given, unless given as 0
    JOB_QUERY,  // query
    JOB_KIND_COUNT,
} JobKind;

typedef enum {
    STORE_OK,
    STORE_MISSING,
    STORE_CONFLICT,
    STORE_CONTESTED, // not loaded: nodes keep taking the room from each other, so it stays put
    STORE_FAILED,    // it may or may not have happened; try again
} StoreStatus;

typedef struct Job Job;
struct Job {
    JobKind kind;
    char code[STORE_CODE_BYTES + 1];
    int64_t time_s; // since 1970
    StoreStatus status;
    bool is_locked_out; // it failed only because somebody's open transaction holds what it needs
    union {
        History history;
        Loading load;
        GameReading reading;
        Survey survey;
        Pruning pruning;
        Listing listing;
        Query query;
    };
    void *owner; // these two are the sender's own
    void (*done)(void);
    Job *next;
};

typedef struct Store Store;
struct Store {
    // Does the list of jobs and sets each one's status. STORE_OK means: on disk. Of a room's loads,
    // checks and writes, the list holds at most one.
    void (*run)(Store *store, Job *jobs);
    void (*close)(Store *store);
    bool is_remote; // so a read that fails may well succeed later
};

typedef enum {
    STORE_TO_WRITE, // creates the journal if there is none, and brings its tables up to date
    STORE_TO_READ,  // changes nothing, and a server may be using it; only to list and export
    STORE_TO_AMEND, // beside a server, or without one. The journal must be in this format
} StoreOpening;

// `where` is an SQLite file or a postgresql:// address. Returns NULL, and says why in `error`, if
// it cannot be used.
Store *store_open(const char *where, StoreOpening opening, Bytes *error);

// Whether several nodes can have that journal open.
bool store_is_shared(const char *where);

// False, with the cause in `error`, for what is neither a file's name nor such an address.
bool store_check_place(const char *where, Bytes *error);

Job *job_new(JobKind kind, const char *code);
Job *job_new_query(QueryKind kind,
                   const char *const *values); // which end with NULL, and are copied
#define QUERY(kind, ...) job_new_query(kind, (const char *const[]){__VA_ARGS__, NULL})
const char *query_digits(char text[24], int64_t number);
#define DIGITS(number) query_digits((char[24]){0}, number) // valid until the end of the block
bool job_writes(const Job *job);
bool job_proves_writing(const Job *job);  // it is done, and cannot have been without a commit
bool job_needs_ownership(const Job *job); // a load, a check or a write
void job_free(Job *job);

// The entry is valid until the next is added.
Entry *history_add(History *history, int64_t seq, int stream);
void history_free(History *history);

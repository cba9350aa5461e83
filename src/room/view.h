// The one door out: what a viewer is told (docs/protocol.md). These structs are all that the
// encoder gets of a room. They are built up from sights, so a new secret is hidden unless somebody
// adds it here. Strings are borrowed from the room, until it next changes.
#pragma once

#include "room/holder.h"
#include "room/room.h"

typedef struct {
    bool exists;
    int member;        // NO_MEMBER once they have left
    int former_member; // and only then
    bool host;
    bool present;
    bool hidden;
    bool blanked;
    bool approved;
    int hearts; // on this round's drawing
    int wins;   // in this room
    bool avatar_hidden;
    int drawer; // of a second sheet, and otherwise NO_SEAT
    PlaceSight place;
    PlayerSight player;
} SeatView;
SCHEMA(seat_view_schema, "Seat", FIELD(SeatView, member, "member", A_MEMBER, .nullable = true),
       FIELD(SeatView, former_member, "formerMember", A_MEMBER, .nullable = true, .sparse = true),
       FIELD(SeatView, host, "host"), FIELD(SeatView, present, "present"),
       FIELD(SeatView, hidden, "hidden"), FIELD(SeatView, blanked, "blanked", .sparse = true),
       FIELD(SeatView, approved, "approved", .sparse = true),
       FIELD(SeatView, hearts, "hearts", .sparse = true),
       FIELD(SeatView, wins, "wins", .sparse = true),
       FIELD(SeatView, avatar_hidden, "avatarHidden", .sparse = true),
       FIELD(SeatView, drawer, "drawer", .nullable = true, .sparse = true),
       FIELD(SeatView, place, "", .schema = &place_sight_schema, .inlined = true),
       FIELD(SeatView, player, "", .schema = &player_sight_schema, .inlined = true));

typedef struct {
    const char *id;
    const char *name;
    int face_count;
    int card_count;
    int entry_count; // these three are for a list
    int heading_count;
    const char *const *headings;
} DeckSummary;
SCHEMA(deck_summary_schema, "DeckSummary", FIELD(DeckSummary, id, "id"),
       FIELD(DeckSummary, name, "name"), FIELD(DeckSummary, face_count, "faceCount"),
       FIELD(DeckSummary, card_count, "cardCount"),
       FIELD(DeckSummary, entry_count, "termCount", .sparse = true),
       SLICE(DeckSummary, headings, heading_count, "columns", .sparse = true));

DeckSummary deck_summary(const char *id, const Deck *deck);

typedef struct {
    int member;
    const char *name;
    int seat; // that they ask for
    bool avatar_hidden;
} GuestView;
SCHEMA(guest_view_schema, "Guest", FIELD(GuestView, member, "member"),
       FIELD(GuestView, name, "name"),
       FIELD(GuestView, avatar_hidden, "avatarHidden", .sparse = true));
SCHEMA(seat_request_schema, "SeatRequest", FIELD(GuestView, member, "member"),
       FIELD(GuestView, name, "name"), FIELD(GuestView, seat, "seat"));

typedef enum {
    NOTICE_LEFT,
    NOTICE_REMOVED,
    NOTICE_SEATED,
    NOTICE_RETURNED,
    NOTICE_HOST
} NoticeKind;

typedef struct {
    bool exists;
    int id;
    NoticeKind kind;
    int seat;
    char name[NAME_BYTES_MAX + 1];
} Notice;
SCHEMA(notice_schema, "Notice", FIELD(Notice, id, "id"),
       CHOICE(Notice, kind, "kind", "left", "removed", "seated", "returned", "host"),
       FIELD(Notice, seat, "seat", .nullable = true), FIELD(Notice, name, "name"));

// The host, for those who do not find them in a seat of their table.
typedef struct {
    bool exists;
    int member;
    const char *name;
    bool present;
} HostView;
SCHEMA(host_view_schema, NULL, FIELD(HostView, member, "member"), FIELD(HostView, name, "name"),
       FIELD(HostView, present, "present"));

// An award among all tables.
typedef struct {
    Award award;
    int member;
    const char *name;
} Honour;
SCHEMA(honour_schema, "Honour", CHOICE(Honour, award.kind, "kind", AWARD_NAMES),
       FIELD(Honour, member, "member"), FIELD(Honour, name, "name"),
       FIELD(Honour, award.count, "count"),
       FIELD(Honour, award.round, "round", .least = 1, .nullable = true));

// What a table is told of the others (R22).
typedef struct {
    bool exists;
    int standing_count;
    Ranked *standings;
    int ranked_count;
    bool others_playing;
    int honour_count;
    Honour honours[AWARD_COUNT];
} CrowdView;
SCHEMA(crowd_view_schema, NULL,
       SLICE(CrowdView, standings, standing_count, "standings", .schema = &ranked_schema),
       FIELD(CrowdView, ranked_count, "rankedCount"),
       FIELD(CrowdView, others_playing, "othersPlaying", .sparse = true),
       LIST(CrowdView, honours, honour_count, "honours", .schema = &honour_schema, .sparse = true));

// The same for everyone at one table, apart from the holder's language.
typedef struct {
    const char *code;
    int game;
    int64_t version; // these two are for the hub to fill in
    double clock_rate;
    Settings settings;
    int deck_count;
    DeckSummary *decks;
    int cards_missing;
    SeatView seats[SEAT_COUNT];
    int guest_count;
    Standings audience;
    bool locked;
    bool code_hidden;
    Safety safety;
    HostView host;
    CrowdView crowd;
    int reclaim_count;
    GuestView reclaims[SEAT_COUNT];
    Notice notice;
    Phase phase;
    int round;
    int step;
    int ink_tag;
    HolderView holder;
    int heading_count;
    const char *headings[2];
    bool learning;
    TableSight sight;
    const char *key;
    SeatSet winners;
    int hidden_count; // of its drawings, once the game is over
    Awards awards;
    DuetSight duet;
    ChallengeSight challenge;
    int duet_best;
    bool paused;
} TableView;
SCHEMA(table_view_schema, "Table", FIELD(TableView, code, "code"), FIELD(TableView, game, "game"),
       FIELD(TableView, version, "version"),
       FIELD(TableView, settings, "settings", .schema = &settings_schema),
       SLICE(TableView, decks, deck_count, "decks", .schema = &deck_summary_schema),
       FIELD(TableView, cards_missing, "cardsMissing"),
       ARRAY(TableView, seats, "seats", .schema = &seat_view_schema, .nullable = true),
       FIELD(TableView, guest_count, "guestCount"),
       LIST(TableView, audience.best, audience.count, "audience", .schema = &guest_standing_schema),
       FIELD(TableView, locked, "locked"), FIELD(TableView, code_hidden, "codeHidden"),
       FIELD(TableView, safety, "", .schema = &safety_schema, .inlined = true),
       FIELD(TableView, host, "host", .schema = &host_view_schema, .sparse = true),
       FIELD(TableView, crowd, "", .schema = &crowd_view_schema, .inlined = true, .sparse = true),
       LIST(TableView, reclaims, reclaim_count, "reclaims", .schema = &seat_request_schema),
       FIELD(TableView, notice, "notice", .schema = &notice_schema, .nullable = true),
       CHOICE(TableView, phase, "phase", PHASE_NAMES), FIELD(TableView, round, "round"),
       FIELD(TableView, step, "step"), FIELD(TableView, ink_tag, "inkTag"),
       FIELD(TableView, learning, "learning"),
       FIELD(TableView, sight.tokens, "tokens", .schema = &tokens_sight_schema, .nullable = true),
       FIELD(TableView, sight.result, "result", .schema = &result_sight_schema, .nullable = true),
       FIELD(TableView, key, "key", .nullable = true), FIELD(TableView, winners, "winners"),
       FIELD(TableView, hidden_count, "hiddenCount", .sparse = true),
       LIST(TableView, awards.list, awards.count, "awards", .schema = &award_schema),
       FIELD(TableView, challenge, "challenge", .schema = &challenge_sight_schema, .sparse = true),
       FIELD(TableView, duet, "duet", .schema = &duet_sight_schema, .sparse = true),
       FIELD(TableView, duet_best, "duetBest", .sparse = true), FIELD(TableView, paused, "paused"),
       FIELD(TableView, clock_rate, "clockRate"),
       FIELD(TableView, sight.time_left_ms, "timeLeftMs", .nullable = true),
       FIELD(TableView, sight.countdown, "countdown", .schema = &countdown_sight_schema,
             .nullable = true),
       LIST(TableView, headings, heading_count, "headings", .sparse = true),
       LIST(TableView, holder.faces, holder.count, "holder", .schema = &face_view_schema,
            .null_if_empty = true));

typedef struct {
    bool exists;
    Secret secret;
} SecretView;
SCHEMA(secret_view_schema, "Secret", FIELD(SecretView, secret.letter, "letter"),
       FIELD(SecretView, secret.number, "number"));

SCHEMA(laid_guess_schema, "Guess", FIELD(Guess, seat, "seat"), FIELD(Guess, number, "number"),
       FIELD(Guess, letter, "letter", .nullable = true, .sparse = true));

typedef struct {
    const char *command;
    SeatSet seats;
} Targets;
SCHEMA(targets_schema, NULL, FIELD(Targets, command, "command"), FIELD(Targets, seats, "seats"));

typedef struct {
    bool exists;
    int seat;
    bool admitted;
    bool applicant;
} ReclaimView;
SCHEMA(reclaim_view_schema, NULL, FIELD(ReclaimView, seat, "seat"),
       FIELD(ReclaimView, admitted, "admitted"), FIELD(ReclaimView, applicant, "applicant"));

typedef struct {
    int count;
    GuestView *list;
} GuestList;

typedef struct {
    int member;
    const char *name;
    bool returning; // asks for the place of the person of that name
    bool present;
} Arrival;
SCHEMA(arrival_schema, "Arrival", FIELD(Arrival, member, "member"), FIELD(Arrival, name, "name"),
       FIELD(Arrival, returning, "returning"), FIELD(Arrival, present, "present"));

// Where one viewer is among several tables.
typedef struct {
    bool exists;
    int table;
    bool has_place;
    int total;
    int rank;
} PositionView;
SCHEMA(position_view_schema, NULL, FIELD(PositionView, table, "table"),
       FIELD(PositionView, has_place, "plays"), FIELD(PositionView, total, "total"),
       FIELD(PositionView, rank, "rank", .least = 1, .nullable = true));

// One viewer's own.
typedef struct {
    int member;
    const char *name;
    int seat;
    int ack;
    int points;
    GuestList guests;
    GuestList away_guests;
    bool is_host;
    const char *host_key;
    int arrival_count;
    Arrival *arrivals;
    bool waiting;
    PositionView position;
    int unknown_count;
    Secret unknown[LETTER_COUNT * NUMBER_COUNT];
    ReclaimView reclaim;
    const char *last_key;
    SecretView secret;
    SecretView second_secret;
    int guess_count;
    Guess guesses[SEAT_COUNT]; // by the seat that each lies on
    SeatSet hearted;
    bool avatar_hidden;
    int may_count;
    const char *may[SOCKET_COMMAND_COUNT + 2];
    int target_count;
    Targets targets[SOCKET_COMMAND_COUNT];
    const char *cannot_start;
} YouView;
SCHEMA(
    you_view_schema, "You", FIELD(YouView, member, "member", A_MEMBER, .nullable = true),
    FIELD(YouView, name, "name", .nullable = true), FIELD(YouView, seat, "seat", .nullable = true),
    FIELD(YouView, ack, "ack"), FIELD(YouView, points, "points"),
    SLICE(YouView, guests.list, guests.count, "guests", .schema = &guest_view_schema),
    SLICE(YouView, away_guests.list, away_guests.count, "awayGuests", .schema = &guest_view_schema),
    FIELD(YouView, is_host, "host", .sparse = true),
    FIELD(YouView, host_key, "hostKey", .sparse = true),
    SLICE(YouView, arrivals, arrival_count, "arrivals", .schema = &arrival_schema, .sparse = true),
    FIELD(YouView, waiting, "waiting", .sparse = true),
    FIELD(YouView, position, "", .schema = &position_view_schema, .inlined = true, .sparse = true),
    LIST(YouView, unknown, unknown_count, "unknown", .schema = &secret_schema, .sparse = true),
    FIELD(YouView, reclaim, "reclaim", .schema = &reclaim_view_schema, .nullable = true),
    FIELD(YouView, last_key, "lastKey", .nullable = true),
    FIELD(YouView, secret, "secret", .schema = &secret_view_schema, .nullable = true),
    FIELD(YouView, second_secret, "secondSecret", .schema = &secret_view_schema, .sparse = true),
    LIST(YouView, guesses, guess_count, "guesses", .schema = &laid_guess_schema),
    FIELD(YouView, hearted, "hearted"), FIELD(YouView, avatar_hidden, "avatarHidden"),
    LIST(YouView, may, may_count, "may", .typescript = "Permission[]"),
    LIST(YouView, targets, target_count, "targets", .schema = &targets_schema, .keyed = true,
         .typescript = "Record<Targeted, number[]>"),
    FIELD(YouView, cannot_start, "cannotStart", .nullable = true));

void view_of_table(const Room *room, int table, Reader reader, TableView *view);
void table_view_free(TableView *view);

void view_of_you(const Room *room, const Viewer *viewer, YouView *you);
void you_view_free(YouView *you);

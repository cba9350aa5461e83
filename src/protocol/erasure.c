#include "protocol/erasure.h"

#include "game/game.h"
#include "protocol/journal.h"

#include <string.h>

typedef struct {
    const char *token_hash;
    Game *whole;
    Game *so_far; // of what has been rewritten. It knows who draws where, even in a round cut short
    Bytes *out;
    bool is_changed;
    Bytes *note;
} Erasure;

static bool is_theirs(const Erasure *erasure, int member) {
    return game_person_used(erasure->whole, member, erasure->token_hash);
}

static void unname(char name[NAME_BYTES_MAX + 1], int member) {
    snprintf(name, NAME_BYTES_MAX + 1, "[%d]", member);
}

static bool is_their_ink(const Erasure *erasure, const GameRecord *record) {
    if (record->type != GAME_AT_TABLE || record->table.record->type != TABLE_INK)
        return false;
    DrawingId id = {game_round(erasure->so_far), record->table.number,
                    record->table.record->ink.seat};
    return is_theirs(erasure, game_drawing(erasure->so_far, id, NO_MEMBER).drawer);
}

static void note_person(const Erasure *erasure, int member) {
    GameRecord erase = {GAME_ERASE, .erase = {member}};
    if (!game_person(erasure->so_far, member))
        journal_write(&(Record){RECORD_IN_GAME, .game.record = &erase}, erasure->note);
}

static bool rewrite_in_game(Erasure *erasure, Record record) {
    GameRecord in_game = *record.game.record;
    record.game.record = &in_game;
    if (is_their_ink(erasure, &in_game)) {
        erasure->is_changed = true;
        return true;
    }
    bool names = in_game.type == GAME_PERSON || in_game.type == GAME_RENAME;
    if (names && is_theirs(erasure, in_game.person.member)) {
        note_person(erasure, in_game.person.member);
        unname(in_game.person.name, in_game.person.member);
        erasure->is_changed = true;
    } else if (in_game.type == GAME_PORTRAIT && is_theirs(erasure, in_game.portrait.member)) {
        in_game.portrait.ink.size = 0;
        erasure->is_changed = true;
    }
    journal_write(&record, erasure->out);
    return game_apply(erasure->so_far, &in_game);
}

static bool rewrite_record(void *context, const Record *original) {
    Erasure *erasure = context;
    Record record = *original;
    if (record.type == RECORD_IN_GAME)
        return rewrite_in_game(erasure, record);
    if (record.type == RECORD_MEMBER && is_theirs(erasure, record.member.id)) {
        unname(record.member.name, record.member.id);
        erasure->is_changed = true;
    } else if (record.type == RECORD_AVATAR && is_theirs(erasure, record.avatar.member)) {
        record.avatar.ink.size = 0;
        erasure->is_changed = true;
    }
    journal_write(&record, erasure->out);
    return true;
}

static bool read_game(const ErasedEntry *entries, int count, Game *game) {
    for (const ErasedEntry *entry = entries; entry < entries + count; entry++)
        if (!entry->is_rooms &&
            journal_read(entry->records, strlen(entry->records), journal_apply_to_game, game))
            return false;
    return game_key(game) != NULL;
}

static Refusal rewrite_entries(Erasure *erasure, ErasedEntry *entries, int count) {
    if (!read_game(entries, count, erasure->whole))
        return REFUSE_NO_SUCH_GAME;
    Participation part = game_participation(erasure->whole, erasure->token_hash);
    if (part.member == NO_MEMBER)
        return REFUSE_NOT_JOINED;
    for (ErasedEntry *entry = entries; entry < entries + count && !part.erased; entry++) {
        erasure->out = &entry->rewritten;
        erasure->is_changed = false;
        bytes_add_text(erasure->out, "");
        if (journal_read(entry->records, strlen(entry->records), rewrite_record, erasure))
            return REFUSE_ROOM_DAMAGED;
        entry->is_changed = erasure->is_changed;
    }
    return ACCEPTED;
}

Refusal erasure_rewrite(ErasedEntry *entries, int count, const char *token_hash, Bytes *note) {
    Erasure erasure = {token_hash, game_new((GamePorts){.keeps_ink = false}),
                       game_new((GamePorts){.keeps_ink = false}), .note = note};
    Refusal refusal = rewrite_entries(&erasure, entries, count);
    game_free(erasure.whole);
    game_free(erasure.so_far);
    return refusal;
}

// No name or term can look like this, since a quote within a string is escaped.
bool erasure_is_noted(const char *records) {
    return records && strstr(records, "{\"type\":\"erase\"");
}

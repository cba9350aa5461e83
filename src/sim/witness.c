// What the journal says: followed write by write, and loaded afresh for comparison.
#include "protocol/journal.h"
#include "sim/sim.h"

#include <string.h>

static bool follow(void *room, const Record *record) {
    const Game *game = &((Room *)room)->game;
    Phase before = game->phase;
    if (!room_apply(room, record))
        return false;
    if (record->type == RECORD_DEAL)
        world.black_dealt = game->black;
    world.games_over += before != PHASE_OVER && game->phase == PHASE_OVER;
    world.tally->rounds += before == PHASE_PLAY && game->phase == PHASE_RESULT;
    check_tokens(game);
    return true;
}

void witness_write(const Job *job) {
    require(job->status == STORE_OK, "the journal differs from the live room", "a write conflicts");
    for (const Entry *entry = job->entries; entry < job->entries + job->entry_count; entry++) {
        if (entry->seq <= world.witness_seq)
            continue;
        world.witness_seq = entry->seq;
        require(!journal_read(entry->records.data, entry->records.size, follow, world.witness),
                "the journal cannot be read", entry->records.data);
    }
}

#define SAME(field) require(a->field == b->field, invariant, #field)
#define SAME_BYTES(field) \
    require(memcmp(&a->field, &b->field, sizeof a->field) == 0, invariant, #field)
#define SAME_TEXT(field) require(same_text(a->field, b->field), invariant, #field)

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void compare_games(const Game *a, const Game *b, const char *invariant) {
    SAME(phase), SAME(round), SAME(learning), SAME(time_pressure);
    SAME_BYTES(own), SAME_BYTES(black), SAME_BYTES(sheet);
    for (int i = 0; i < SEAT_COUNT; i++) {
        SAME(players[i].ready), SAME(players[i].dealt), SAME(players[i].pencil_down);
        SAME(players[i].frozen), SAME(players[i].finished), SAME(players[i].wrong_term);
        SAME(players[i].black), SAME(players[i].pile_size);
        SAME_BYTES(players[i].secret), SAME_BYTES(players[i].pile);
    }
}

static void compare_people(const Room *a, const Room *b, const char *invariant) {
    SAME(host), SAME(last_member_id), SAME(member_count);
    for (int i = 0; i < a->member_count; i++) {
        SAME(members[i]->id), SAME(members[i]->seat), SAME(members[i]->reclaims);
        SAME(members[i]->ack), SAME_TEXT(members[i]->name), SAME_TEXT(members[i]->language);
        SAME_TEXT(members[i]->token_hash), SAME(members[i]->banked_points);
        SAME_BYTES(members[i]->guesses), SAME_BYTES(members[i]->drew_at);
        SAME(members[i]->admitted), SAME(members[i]->applicant);
    }
    for (int i = 0; i < SEAT_COUNT; i++) {
        SAME(seats[i].claim), SAME(seats[i].foul), SAME_TEXT(seats[i].last_name);
        SAME_TEXT(seats[i].last_token_hash), SAME(seats[i].hidden);
        require(same_bytes(&a->seats[i].sheet.log, &b->seats[i].sheet.log), invariant, "ink");
    }
}

static void compare_rooms(const Room *a, const Room *b, const char *invariant) {
    SAME(game_number), SAME(step), SAME(phase_began_ms), SAME(show_skipped), SAME(paused);
    SAME(countdown.running), SAME(countdown.by), SAME(countdown.ends_ms), SAME(countdown.extended);
    SAME_BYTES(settings.levels), SAME(settings.time_pressure), SAME(settings.learning);
    SAME(settings.countdowns), SAME(settings.time_limit_s), SAME(settings.paper);
    SAME_TEXT(last_key), SAME(door.locked), SAME(ban_count), SAME(seen.count);
    for (int i = 0; i < a->seen.count; i++)
        SAME_BYTES(seen.cards[i]);
    for (int i = 0; i < LETTER_COUNT; i++)
        require(a->holder[i] && b->holder[i] ? a->holder[i]->key == b->holder[i]->key
                                             : a->holder[i] == b->holder[i],
                invariant, "holder");
    compare_games(&a->game, &b->game, invariant);
    compare_people(a, b, invariant);
}

static bool load_record(void *room, const Record *record) {
    return room_apply(room, record);
}

void witness_require_stored(const Room *room, const char *invariant) {
    if (!*world.code)
        return;
    Job *job = job_new(JOB_PEEK, world.code);
    world.store->run(world.store, job);
    require(job->status == STORE_OK && job->seq == world.witness_seq, invariant, "entries");
    Room *loaded = room_new(world.code, (RoomPorts){.library = world.library});
    require(!journal_read(job->records.data, job->records.size, load_record, loaded), invariant,
            "a record is refused");
    compare_rooms(room, loaded, invariant);
    room_free(loaded);
    job_free(job);
}

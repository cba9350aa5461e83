// What the journal says: followed write by write, and loaded afresh for comparison.
#include "base/memory.h"
#include "protocol/journal.h"
#include "sim/sim.h"

#include <string.h>

static const char UNREADABLE[] = "the journal cannot be read";

typedef struct {
    Group *group;
    const Entry *entry;
} Source;

Table *current_table(const Room *room, int table) {
    return course_is_in_round(room) && table < game_table_count(room->game, game_round(room->game))
               ? game_current_table(room->game, table)
               : NULL;
}

static void note_person(KnownGame *game, const PersonRecord *person) {
    for (int i = 0; i < game->person_count; i++)
        if (game->people[i].member == person->member &&
            strcmp(game->people[i].token_hash, person->token_hash) == 0)
            return;
    game->people = must_grow(game->people, game->person_count, sizeof(PersonRecord));
    game->people[game->person_count++] = *person;
}

static void note_game_record(Group *group, const Entry *entry, const GameRecord *record) {
    if (record->type == GAME_BEGIN) {
        require(!group->game_count ||
                    record->begin.number > group->games[group->game_count - 1].number,
                "an earlier game comes back", "its number is used again");
        group->games = must_grow(group->games, group->game_count, sizeof(KnownGame));
        group->games[group->game_count++] = (KnownGame){
            record->begin.number, record->begin.shape.rounds, .first_host = record->begin.host};
    }
    KnownGame *game = &group->games[group->game_count - 1];
    if (record->type == GAME_PERSON)
        note_person(game, &record->person);
    if (record->type == GAME_END) {
        memcpy(game->key, record->end.key, sizeof game->key);
        game->last_host = record->end.host;
        game->finished_s = entry->finished_s;
        group->games_over++;
    }
}

static bool follow(void *context, const Record *record) {
    const Source *source = context;
    Group *group = source->group;
    Room *room = group->witness;
    const GameRecord *in_game = record->type == RECORD_IN_GAME ? record->game.record : NULL;
    if (in_game && source->entry->stream != room_current_game(room))
        return in_game->type == GAME_HEART || in_game->type == GAME_HIDE ||
               in_game->type == GAME_WITHDRAW;
    int at = in_game && in_game->type == GAME_AT_TABLE ? in_game->table.number : 0;
    bool was_in_play = current_table(room, at) && room_phase(room, at) == PHASE_PLAY;
    if (!room_apply(room, record))
        return false;
    requests_note_host(group);
    if (in_game)
        note_game_record(group, source->entry, in_game);
    for (int i = 0; i < group->game_count && record->type == RECORD_DELETE; i++)
        group->games[i].gone |= group->games[i].number == record->deletion.game;
    const Table *table = current_table(room, at);
    if (!table || !in_game)
        return true;
    if (in_game->type == GAME_AT_TABLE && in_game->table.record->type == TABLE_DEAL)
        group->black_dealt[at] = table->state.round.black;
    if (was_in_play && table_phase(table) == PHASE_RESULT) {
        world.tally->rounds++;
        world.tally->bot_rounds += members_count_bots(room) > 0;
        world.tally->duet_rounds += room->settings.duet;
        world.tally->crowd_rounds += room_table_count(room) > 1;
    }
    check_tokens(&group->black_dealt[at], table);
    return true;
}

static void set_deck(Room *room, const Bytes *csv) {
    DeckError error;
    Deck *deck = deck_reread(csv->data, csv->size, &error);
    require(deck, UNREADABLE, "a deck");
    room_set_deck(room, stock_of_deck(OWN_DECK, deck));
}

void witness_write(const Job *job) {
    require(job->status == STORE_OK, "the journal differs from the live room", "a write conflicts");
    Group *group = world.groups;
    while (strcmp(group->code, job->code) != 0)
        require(++group < world.groups + world.group_count, UNREADABLE, "a write to no room");
    for (int i = 0; i < job->history.entry_count; i++) {
        const Entry *entry = &job->history.entries[i];
        if (entry->seq <= group->witness_seq)
            continue;
        group->witness_seq = entry->seq;
        if (entry->stream == STREAM_DECK)
            set_deck(group->witness, &entry->records);
        else
            require(!journal_read(entry->records.data, entry->records.size, follow,
                                  &(Source){group, entry}),
                    UNREADABLE, entry->records.data);
    }
}

static bool load_record(void *room, const Record *record) {
    return room_apply(room, record);
}

Room *witness_load(const Group *group) {
    Job *job = job_new(JOB_PEEK, group->code);
    Loading *load = &job->load;
    load->wants_game = load->wants_deck = true;
    world.store->run(world.store, job);
    Room *room = NULL;
    if (job->status != STORE_MISSING) {
        require(job->status == STORE_OK && load->seq == group->witness_seq, UNREADABLE, "entries");
        room = room_new(group->code, (RoomPorts){.library = world.library});
        require(!journal_read(load->records.data, load->records.size, load_record, room),
                UNREADABLE, "a record is refused");
        require(room_is_sound(room), UNREADABLE, "its records do not fit together");
        if (load->deck.size)
            set_deck(room, &load->deck);
    }
    job_free(job);
    return room;
}

void witness_require_stored(const Group *group, const Room *room, const char *invariant) {
    if (!*group->code)
        return;
    Room *loaded = witness_load(group);
    require(loaded, invariant, "the room is gone");
    compare_rooms(room, loaded, invariant);
    compare_games(room->game, loaded->game, invariant);
    room_free(loaded);
}

// Who took part in a game, and in which place.
#include "base/memory.h"
#include "game/internal.h"

#include <stdlib.h>
#include <string.h>

Person *people_find(const Game *game, int member) {
    for (int i = 0; i < game->person_count; i++)
        if (game->people[i].record.member == member)
            return &game->people[i];
    return NULL;
}

const PersonRecord *game_person(const Game *game, int member) {
    const Person *person = people_find(game, member);
    return person ? &person->record : NULL;
}

bool game_has_space_for(const Game *game, int member) {
    return game->person_count < GAME_PEOPLE_MAX || people_find(game, member);
}

int game_member_using(const Game *game, const char *token_hash) {
    for (int i = 0; i < game->person_count && *token_hash; i++)
        if (strcmp(game->people[i].record.token_hash, token_hash) == 0)
            return game->people[i].record.member;
    return NO_MEMBER;
}

bool people_apply(Game *game, const PersonRecord *record) {
    Person *person = people_find(game, record->member);
    if (!person) {
        int earlier = game_member_using(game, record->token_hash);
        game->people = must_grow(game->people, game->person_count, sizeof(Person));
        person = &game->people[game->person_count++];
        *person = (Person){.place = NO_PLACE, .first_member = earlier ? earlier : record->member};
        memcpy(person->first_token_hash, record->token_hash, sizeof person->first_token_hash);
    }
    person->record = *record;
    return true;
}

static void rename_drawings(Game *game, const PersonRecord *record) {
    for (const GameRound *round = game->rounds; round < game->rounds + game->state.round; round++) {
        for (int i = 0; i < round->table_count * SEAT_COUNT; i++) {
            Drawing *drawing = &round->tables[i / SEAT_COUNT].drawings[i % SEAT_COUNT];
            if (drawing->member != record->member)
                continue;
            free(drawing->name);
            drawing->name = must_copy(record->name);
        }
    }
}

// It is for all that they have been, if they have left and joined again.
bool people_apply_rename(Game *game, const PersonRecord *record) {
    const Person *renamed = people_find(game, record->member);
    for (Person *person = game->people; renamed && person < game->people + game->person_count;
         person++) {
        if (person->first_member != renamed->first_member)
            continue;
        memcpy(person->record.name, record->name, sizeof person->record.name);
        rename_drawings(game, &person->record);
    }
    game->state.changes++;
    return renamed != NULL;
}

void people_add_places(Game *game, int count) {
    for (; game->place_count < count; game->place_count++) {
        game->places = must_grow(game->places, game->place_count, sizeof(Place));
        Place *place = &game->places[game->place_count];
        *place = (Place){.state.seating.seat = NO_SEAT};
        for (int round = 0; round < ROUNDS_MAX; round++)
            place->state.scores[round] = NO_SCORE;
    }
}

bool people_apply_place(Game *game, PlaceRecord record) {
    Person *newcomer = people_find(game, record.member);
    if (game_key(game) || (record.member != NO_MEMBER && !newcomer) ||
        (record.place >= SEAT_COUNT && !game->state.begin.shape.tables))
        return false;
    people_add_places(game, record.place + 1);
    PlaceState *place = &game->places[record.place].state;
    Person *leaver = place->taken ? &game->people[place->person] : NULL;
    if (leaver && !leaver->record.gone && leaver->place == record.place)
        leaver->place = NO_PLACE;
    place->taken = newcomer != NULL;
    // With several tables, only the host's own changes count towards their limit. Each return of a
    // leaver is a new person, and those have a limit of their own.
    bool is_by_host = newcomer && place->member == record.member;
    game->state.changes +=
        game->state.begin.shape.tables ? is_by_host : place->seating.seat != NO_SEAT;
    if (newcomer && game->state.begin.shape.tables && place->member &&
        game->people[place->person].first_member != newcomer->first_member)
        game->people[place->person].place = NO_PLACE;
    if (newcomer) {
        place->member = record.member;
        place->person = (int)(newcomer - game->people);
        newcomer->place = record.place;
    }
    if (place->seating.seat != NO_SEAT)
        table_note_seat_change(game_current_table(game, place->seating.table), place->seating.seat);
    return true;
}

int game_place_count(const Game *game) {
    return game->place_count;
}

int game_member_in(const Game *game, int place) {
    bool is_taken = place < game->place_count && game->places[place].state.taken;
    return is_taken ? game->places[place].state.member : NO_MEMBER;
}

static bool has_history(const PlaceState *place) {
    for (int round = 0; round < ROUNDS_MAX; round++)
        if (place->scores[round] != NO_SCORE)
            return true;
    return place->seating.seat != NO_SEAT || place->unknown || place->unknown_taken_back;
}

static int count_stays(const Game *game, const char *token_hash) {
    int stays = 0;
    for (int i = 0; i < game->person_count; i++)
        stays += game->people[i].record.gone &&
                 strcmp(game->people[i].record.token_hash, token_hash) == 0;
    return stays;
}

int game_place_for(const Game *game, const char *token_hash) {
    if (count_stays(game, token_hash) > RETURNS_MAX)
        return NO_PLACE;
    int fresh = game->place_count < PLACES_MAX ? game->place_count : NO_PLACE;
    for (int number = game->place_count - 1; number >= 0; number--) {
        const PlaceState *place = &game->places[number].state;
        if (place->taken)
            continue;
        if (!has_history(place))
            fresh = number;
        else if (place->member != NO_MEMBER &&
                 strcmp(game->people[place->person].record.token_hash, token_hash) == 0)
            return number;
    }
    return fresh;
}

bool people_apply_portrait(Game *game, const Avatar *portrait) {
    const Person *person = people_find(game, portrait->member);
    if (!person || person->place == NO_PLACE)
        return false;
    game->state.changes += game_key(game) != NULL;
    bytes_clear(&game->places[person->place].portrait);
    bytes_add(&game->places[person->place].portrait, portrait->ink.data, portrait->ink.size);
    return true;
}

// Whoever drew something that had to be hidden may have drawn it as their avatar too.
Blob game_portrait(const Game *game, int place) {
    const Bytes *ink = &game->places[place].portrait;
    bool is_shown = ink->size && !game_place(game, place).banned &&
                    !game_hidden_count(game, game->places[place].state.member);
    return (Blob){(const uint8_t *)ink->data, is_shown ? ink->size : 0};
}

static bool has_token(const Person *person, const char *token_hash) {
    return *token_hash && (strcmp(person->record.token_hash, token_hash) == 0 ||
                           strcmp(person->first_token_hash, token_hash) == 0);
}

bool people_exclude(Game *game, int member) {
    const Person *banned = people_find(game, member);
    for (Person *person = game->people; banned && person < game->people + game->person_count;
         person++) {
        if (strcmp(person->record.token_hash, banned->record.token_hash) != 0)
            continue;
        person->banned = true;
        marks_hide_drawings_of(game, person->record.member);
    }
    return banned != NULL;
}

bool people_apply_erase(Game *game, int member) {
    Person *person = people_find(game, member);
    if (person)
        person->erased = true;
    return person && game_key(game);
}

bool game_has_erased(const Game *game, int member) {
    const Person *person = people_find(game, member);
    return person && person->erased;
}

bool game_person_used(const Game *game, int member, const char *token_hash) {
    const Person *person = people_find(game, member);
    const Person *first = person ? people_find(game, person->first_member) : NULL;
    return person && (has_token(person, token_hash) || (first && has_token(first, token_hash)));
}

Participation game_participation(const Game *game, const char *token_hash) {
    Participation part = {game->state.begin.number, .place = NO_PLACE};
    for (const Person *person = game->people; person < game->people + game->person_count;
         person++) {
        if (!has_token(person, token_hash))
            continue;
        part.member = person->record.member;
        part.place = person->place;
        memcpy(part.last_token_hash, person->record.token_hash, sizeof part.last_token_hash);
        part.led |= part.member == game->state.begin.host || part.member == game->state.end.host;
        part.banned |= person->banned;
        part.erased = person->erased;
    }
    return part;
}

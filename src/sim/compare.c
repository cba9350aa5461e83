// Whether two copies of a room are the same. Structs without pointers are compared whole, so a new
// field is covered unasked. A new pointer needs a line here.
#include "sim/sim.h"

#include <string.h>

#define SAME(field) require(a->field == b->field, invariant, #field)
#define SAME_TEXT(field) require(same_text(a->field, b->field), invariant, #field)

// `tidy` zeroes what means nothing, such as the bytes after a string's end. Padding holds anything,
// so a compiler that cannot clear it leaves these comparisons out.
// NOLINTBEGIN(bugprone-macro-parentheses)
#if __has_builtin(__builtin_clear_padding)
#define SAME_STRUCT(Type, field, tidy)                                                \
    do {                                                                              \
        Type copies[] = {a->field, b->field};                                         \
        tidy(&copies[0]);                                                             \
        tidy(&copies[1]);                                                             \
        __builtin_clear_padding(&copies);                                             \
        require(memcmp(&copies[0], &copies[1], sizeof(Type)) == 0, invariant, #Type); \
    } while (0)
#else
#define SAME_STRUCT(Type, field, tidy) \
    (tidy(&(Type[]){a->field}[0]), (void)b->field, (void)invariant)
#endif
// NOLINTEND(bugprone-macro-parentheses)

#define TIDY_TEXT(text) memset((text) + strlen(text), 0, sizeof(text) - strlen(text))

static bool same_text(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

static void tidy_nothing(void *value) {
    (void)value;
}

static void tidy_room(RoomState *state) {
    TIDY_TEXT(state->last_key), TIDY_TEXT(state->host_key);
}

static void tidy_settings(Settings *settings) {
    TIDY_TEXT(settings->deck);
    for (int round = settings->rounds; round < ROUNDS_MAX; round++)
        settings->levels[round] = 0;
}

static void tidy_member(MemberState *member) {
    TIDY_TEXT(member->token_hash), TIDY_TEXT(member->name), TIDY_TEXT(member->language);
}

static void tidy_person(Person *person) {
    TIDY_TEXT(person->record.token_hash), TIDY_TEXT(person->record.name);
    TIDY_TEXT(person->first_token_hash);
}

static void tidy_game(GameState *state) {
    tidy_settings(&state->begin.shape);
}

static void compare_decks(const Stock *a, const Stock *b, const char *invariant) {
    require(!a == !b, invariant, "own deck");
    if (!a)
        return;
    Bytes files[2] = {0};
    deck_write(a->editions[0].deck, &files[0]);
    deck_write(b->editions[0].deck, &files[1]);
    require(same_bytes(&files[0], &files[1]), invariant, "own deck");
    bytes_free(&files[0]);
    bytes_free(&files[1]);
    SAME(card_count);
    for (int i = 0; i < a->card_count; i++)
        SAME_STRUCT(StockCard, cards[i], tidy_nothing);
}

void compare_rooms(const Room *a, const Room *b, const char *invariant) {
    SAME_STRUCT(RoomState, state, tidy_room);
    SAME_STRUCT(Settings, settings, tidy_settings);
    SAME(member_count), SAME(ban_count), SAME(seen.count);
    for (int i = 0; i < a->member_count; i++) {
        SAME_STRUCT(MemberState, members[i]->state, tidy_member);
        SAME_TEXT(members[i]->look);
        require(same_bytes(&a->members[i]->avatar, &b->members[i]->avatar), invariant, "avatar");
    }
    for (int i = 0; i < PLACES_MAX; i++) {
        require(!a->places[i] == !b->places[i], invariant, "places");
        if (a->places[i])
            SAME(places[i]->state.id);
    }
    for (int i = 0; i < a->ban_count; i++)
        SAME_TEXT(bans[i].token_hash);
    for (int i = 0; i < a->seen.count; i++)
        SAME_STRUCT(SeenCard, seen.cards[i], tidy_nothing);
    SAME(used.list_key), SAME(used.since_game), SAME(used.bits.size);
    for (size_t i = 0; i < a->used.bits.size; i++)
        SAME(used.bits.data[i]);
    compare_decks(a->own_deck, b->own_deck, invariant);
}

static void compare_faces(const Face *a, const Face *b, const char *invariant) {
    require(!a == !b, invariant, "holder");
    if (!a)
        return;
    SAME(key), SAME_TEXT(card), SAME(side), SAME(level), SAME(text_count);
    for (int i = 0; i < a->text_count; i++) {
        SAME_TEXT(texts[i].language);
        for (int term = 0; term < TERMS_PER_FACE; term++)
            SAME_TEXT(texts[i].terms[term]);
    }
}

static void compare_drawings(const Drawing *a, const Drawing *b, const char *invariant) {
    SAME(member), SAME_TEXT(name), SAME(heart_count);
    for (int i = 0; i < a->heart_count; i++)
        SAME(hearts[i]);
}

static void compare_tables(const Table *a, const Table *b, const char *invariant) {
    SAME_STRUCT(TableState, state, tidy_nothing);
    SAME(guest_count);
    for (int i = 0; i < a->guest_count; i++)
        SAME_STRUCT(GuestHand, guests[i], tidy_nothing);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        require(same_bytes(&a->sheets[seat].log, &b->sheets[seat].log), invariant, "ink");
        SAME_STRUCT(SheetEnd, sheets[seat].end, tidy_nothing);
    }
}

static void compare_rounds(const GameRound *a, const GameRound *b, const char *invariant) {
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        compare_faces(a->holder[letter], b->holder[letter], invariant);
    SAME_STRUCT(UnknownCounts, unknown, tidy_nothing);
    SAME(table_count);
    for (int i = 0; i < a->table_count; i++) {
        compare_tables(a->tables[i].table, b->tables[i].table, invariant);
        SAME_STRUCT(TablePlan, tables[i].plan, tidy_nothing);
        SAME_STRUCT(DrawingMarks, tables[i].marks, tidy_nothing);
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            compare_drawings(&a->tables[i].drawings[seat], &b->tables[i].drawings[seat], invariant);
    }
}

void compare_games(const Game *a, const Game *b, const char *invariant) {
    require(!a == !b, invariant, "game");
    if (!a)
        return;
    SAME_STRUCT(GameState, state, tidy_game);
    SAME(person_count), SAME(place_count);
    for (int i = 0; i < a->place_count; i++) {
        SAME_STRUCT(PlaceState, places[i].state, tidy_nothing);
        require(same_bytes(&a->places[i].portrait, &b->places[i].portrait), invariant, "portrait");
    }
    for (int i = 0; i < a->person_count; i++)
        SAME_STRUCT(Person, people[i], tidy_person);
    for (int round = 0; round < ROUNDS_MAX; round++)
        compare_rounds(&a->rounds[round], &b->rounds[round], invariant);
}

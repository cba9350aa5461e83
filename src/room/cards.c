// The dice: which cards go into the holder (R2, R4), and who gets which secret (R5).
#include "room/internal.h"

#include <string.h>

static void add_stock(const Room *room, Pool *pool, const Stock *stock, bool by_language) {
    unsigned languages = 0;
    for (int seat = 0; by_language && seat < SEAT_COUNT; seat++)
        if (seats_of_people(room) & SEAT_BIT(seat))
            languages |= stock_language_bit(stock, room->seats[seat].member->language);
    pool->languages[pool->stock_count] = languages;
    pool->stocks[pool->stock_count++] = stock;
}

// NULL for the built-in cards, and for a deck that is not there.
static const Stock *find_stock(const Room *room, const char *id) {
    return strcmp(id, OWN_DECK) == 0 ? room->own_deck : library_installed(room->ports.library, id);
}

static Pool pool_with(const Room *room, const Stock *stock, bool mixed, bool by_language) {
    Pool pool = {.seen = &room->seen, .game = room->game_number};
    if (stock)
        add_stock(room, &pool, stock, by_language);
    if (mixed)
        add_stock(room, &pool, room->ports.library->built_in, by_language);
    return pool;
}

// With `by_language`, only the cards that everyone at the table can read in their own.
static Pool table_pool(const Room *room, bool by_language) {
    const Settings *settings = &room->settings;
    if (seats_of_bots(room))
        return pool_with(room, room->ports.library->for_bots, false, by_language);
    return pool_with(room, find_stock(room, settings->deck), settings->mixed || !*settings->deck,
                     by_language);
}

static bool can_supply(const Pool *pool, const CardCount *needs) {
    CardCount have = pool_count(pool);
    return pool_shortfall(&have, needs) == 0;
}

// The cards for the rounds that have not been opened.
static CardCount needs_of_later_rounds(const Room *room) {
    CardCount needs = {0};
    for (int round = room->game.round; round < ROUND_COUNT; round++)
        needs.cards[room->settings.levels[round]] += LETTER_COUNT;
    return needs;
}

static int cards_missing(const Room *room, Pool pool) {
    CardCount have = pool_count(&pool);
    CardCount needs = needs_of_later_rounds(room);
    return pool_shortfall(&have, &needs);
}

int room_cards_missing(const Room *room) {
    return cards_missing(room, table_pool(room, true));
}

int room_cards_missing_with(const Room *room, const Stock *own, bool mixed) {
    return cards_missing(room, pool_with(room, own, mixed, true));
}

Refusal cards_check_configure(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    if (seats_of_bots(room) && !bots_can_play(&command->settings))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    // The deck in use may have been uninstalled, which must not block other changes.
    const char *id = command->settings.deck;
    return !*id || strcmp(id, room->settings.deck) == 0 || find_stock(room, id)
               ? ACCEPTED
               : REFUSE_NO_SUCH_DECK;
}

Refusal cards_check_deck(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    if (seats_of_bots(room))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    return room_cards_missing_with(room, command->stock, command->on) ? REFUSE_DECK_TOO_SMALL
                                                                      : ACCEPTED;
}

void cards_record_deck(Room *room, const Stock *stock) {
    Bytes csv = {0};
    deck_write(stock->decks[0], &csv);
    room_emit(room, (Record){.type = RECORD_DECK, .csv = csv.data});
    bytes_free(&csv);
}

void cards_take_deck(Room *room, Member *sender, const Command *command) {
    (void)sender;
    cards_record_deck(room, command->stock);
    Settings settings = room->settings;
    snprintf(settings.deck, sizeof settings.deck, OWN_DECK);
    settings.mixed = command->on;
    room_emit(room, (Record){.type = RECORD_SETTINGS, .settings = settings});
}

Refusal cards_check_start(const Room *room, const Member *sender, const Command *command) {
    (void)sender, (void)command;
    if (room_cards_missing(room))
        return REFUSE_DECK_TOO_SMALL;
    return seats_count(seats_taken(room)) < PLAYERS_MIN ? REFUSE_TOO_FEW_PLAYERS : ACCEPTED;
}

// Ends the game instead if its cards have gone, as they can when a server's decks change.
void cards_open_round(Room *room) {
    CardCount needs = needs_of_later_rounds(room);
    Pool pool = table_pool(room, true);
    // Someone may have changed language since the start.
    if (!can_supply(&pool, &needs))
        pool = table_pool(room, false);
    if (!can_supply(&pool, &needs)) {
        play_stop(room);
        return;
    }

    int level = room->settings.levels[room->game.round];
    Face faces[LETTER_COUNT];
    const Face *drawn[LETTER_COUNT];
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        needs.cards[level]--;
        faces[letter] = pool_draw(&pool, level, &needs, drawn, letter, room->ports.random);
        drawn[letter] = &faces[letter];
        pool.in_hand[letter] = faces[letter].key;
    }
    room_emit(room, (Record){.type = RECORD_PREVIEW, .faces = faces});
}

static int current_level(const Room *room) {
    return room->settings.levels[room->game.round - 1];
}

Refusal cards_check_replace(const Room *room, const Member *sender, const Command *command) {
    (void)sender, (void)command;
    Refusal refusal = game_check(&room->game, &(Move){.kind = MOVE_REPLACE});
    if (refusal)
        return refusal;
    Pool pool = table_pool(room, true);
    CardCount needs = needs_of_later_rounds(room);
    needs.cards[current_level(room)]++;
    return can_supply(&pool, &needs) ? ACCEPTED : REFUSE_NO_SPARE_CARD;
}

void cards_replace(Room *room, Member *sender, const Command *command) {
    (void)sender;
    Pool pool = table_pool(room, true);
    CardCount later = needs_of_later_rounds(room);
    Face face = pool_draw(&pool, current_level(room), &later, (const Face *const *)room->holder,
                          LETTER_COUNT, room->ports.random);
    room_emit(room, (Record){.type = RECORD_REPLACE, .letter = command->letter, .faces = &face});
}

bool room_is_learning(const Room *room) {
    return room->settings.learning && room->game.round <= 1;
}

void cards_deal(Room *room) {
    int letters[SEAT_COUNT] = {0, 0, 1, 1, 2, 2};
    int numbers[NUMBER_COUNT] = {1, 2, 3, 4, 5, 6, 7};
    random_shuffle(room->ports.random, letters, SEAT_COUNT);
    random_shuffle(room->ports.random, numbers, NUMBER_COUNT);

    Deal deal = {.learning = room_is_learning(room), .time_pressure = room->settings.time_pressure};
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->seats[seat].member)
            deal.secrets[seat] = (Secret){letters[seat], numbers[seat]};
    deal_set_out_tokens(&deal);
    room_emit_move(room, RECORD_DEAL, (Move){.kind = MOVE_DEAL, .deal = deal});
}

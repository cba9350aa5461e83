// Which cards a room plays with, and drawing them for the holder (R2, R4).
#include "room/internal.h"

#include <string.h>

// NULL for the built-in cards, and for a deck that is not there.
static const Stock *find_stock(const Room *room, const char *id) {
    if (strcmp(id, PICTURE_DECK) == 0)
        return room->ports.library->pictures;
    return strcmp(id, OWN_DECK) == 0 ? room->own_deck : library_installed(room->ports.library, id);
}

const Stock *cards_chosen_list(const Room *room) {
    const Stock *stock = find_stock(room, room->settings.deck);
    return stock && stock->list && !members_count_bots(room) ? stock : NULL;
}

Pool cards_pool(const Room *room, const Stock *stock, bool mixed) {
    Pool pool = {.seen = &room->seen, .game = room->state.game, .needs_every_language = true};
    if (stock)
        pool_add_stock(&pool, stock);
    if (mixed)
        pool_add_stock(&pool, room->ports.library->built_in);
    for (int place = 0; place < room->place_count; place++)
        if (room->places[place] && !room->places[place]->state.bot)
            pool_add_reader(&pool, room->places[place]->state.language);
    return pool;
}

static Pool chosen_pool(const Room *room) {
    const Settings *settings = &room->settings;
    if (members_count_bots(room)) {
        Pool pool = cards_pool(room, room->ports.library->for_bots, false);
        pool.borrows_levels = true;
        return pool;
    }
    // A child who cannot read could do nothing with the other cards.
    bool is_mixed = settings->mixed && strcmp(settings->deck, PICTURE_DECK) != 0;
    return cards_pool(room, find_stock(room, settings->deck), is_mixed || !*settings->deck);
}

static int rounds_opened(const Room *room) {
    return room->game ? game_round(room->game) : 0;
}

static CardCount needs_of_later_rounds(const Room *room) {
    CardCount needs = {0};
    for (int round = rounds_opened(room); round < room->settings.rounds; round++)
        needs.cards[room->settings.levels[round]] += LETTER_COUNT;
    return needs;
}

static int shortfall(const Pool *pool, CardCount needs) {
    CardCount have = pool_count(pool);
    for (int level = 1; level <= LEVEL_COUNT && pool->borrows_levels; level++) {
        have.cards[LEVEL_ANY] += have.cards[level];
        have.cards[level] = 0;
    }
    return pool_shortfall(&have, &needs);
}

// Frees the pool.
static int count_missing(Pool pool, CardCount needs) {
    int missing = shortfall(&pool, needs);
    pool_free(&pool);
    return missing;
}

int cards_missing(const Room *room) {
    return cards_chosen_list(room) ? 0
                                   : count_missing(chosen_pool(room), needs_of_later_rounds(room));
}

int room_cards_missing_with(const Room *room, const Stock *own, bool mixed) {
    return own->list ? 0 : count_missing(cards_pool(room, own, mixed), needs_of_later_rounds(room));
}

bool cards_suit_bots(const Settings *settings) {
    return !settings->paper && !*settings->deck;
}

Refusal cards_check_settings(const Room *room, const Command *command) {
    if (members_count_bots(room) && !cards_suit_bots(&command->settings))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    // The deck in use may have been uninstalled, which must not block other changes.
    const char *id = command->settings.deck;
    return !*id || strcmp(id, room->settings.deck) == 0 || find_stock(room, id)
               ? ACCEPTED
               : REFUSE_NO_SUCH_DECK;
}

Refusal cards_check_deck(const Room *room, const Command *command) {
    if (members_count_bots(room))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    return room_cards_missing_with(room, command->deck.stock, command->deck.mixed)
               ? REFUSE_DECK_TOO_SMALL
               : ACCEPTED;
}

void cards_take_deck(Room *room, const Command *command) {
    room->ports.deck(room->ports.context, command->deck.csv);
    room_set_deck(room, stock_hold(command->deck.stock));
    Settings settings = room->settings;
    snprintf(settings.deck, sizeof settings.deck, OWN_DECK);
    settings.mixed = command->deck.mixed;
    settings.column_count = 0;
    memset(settings.columns, 0, sizeof settings.columns);
    settings.column_choice = settings.guess_in_other = false;
    room_emit(room, (Record){RECORD_SETTINGS, .settings = settings});
}

Refusal room_show_deck(const Room *room, const Viewer *viewer, Stock **stock) {
    if (!member_is_host(room, members_find_token(room, viewer)))
        return REFUSE_NOT_HOST;
    *stock = room->own_deck;
    return *stock ? ACCEPTED : REFUSE_NO_SUCH_DECK;
}

void cards_note_seen(Room *room, const Face *face) {
    SeenCard card = seen_find(&room->seen, face->key);
    room_emit(room, (Record){RECORD_SEEN, .seen = {card.key, card.times + 1, room->state.game}});
}

// `needs` includes these. False if too few are left.
static bool draw_cards(Room *room, int level, CardCount needs, TermSet *holder, int count,
                       Face **faces) {
    Pool pool = chosen_pool(room);
    // Someone may have changed language since the start.
    pool.needs_every_language = shortfall(&pool, needs) == 0;
    bool suffice = pool.needs_every_language || shortfall(&pool, needs) == 0;
    for (int i = 0; suffice && i < count; i++) {
        needs.cards[level]--;
        faces[i] = pool_draw(&pool, level, &needs, holder, room->ports.random);
        terms_add_face(holder, faces[i]);
        cards_note_seen(room, faces[i]);
    }
    pool_free(&pool);
    return suffice;
}

bool cards_open_round(Room *room) {
    int level = room->settings.levels[rounds_opened(room)];
    TermSet holder = {0};
    Face *faces[LETTER_COUNT];
    if (cards_chosen_list(room))
        lists_make_faces(room, level, &holder, LETTER_COUNT, faces);
    else if (!draw_cards(room, level, needs_of_later_rounds(room), &holder, LETTER_COUNT, faces))
        return false;
    GameRecord record = {.type = GAME_PREVIEW};
    places_plan_round(room, &record.preview.plan);
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        record.preview.faces[letter] = *faces[letter];
    game_emit(room->game, record);
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        face_free(faces[letter]);
    return true;
}

static int current_level(const Room *room) {
    return room->settings.levels[rounds_opened(room) - 1];
}

static CardCount needs_with_a_spare(const Room *room) {
    CardCount needs = needs_of_later_rounds(room);
    needs.cards[current_level(room)]++;
    return needs;
}

Refusal cards_check_replace(const Room *room, const Command *command) {
    (void)command;
    bool has_spare = cards_chosen_list(room)
                         ? lists_can_replace(room)
                         : !count_missing(chosen_pool(room), needs_with_a_spare(room));
    return has_spare ? game_check_change(room->game) : REFUSE_NO_SPARE_CARD;
}

void cards_replace(Room *room, const Command *command) {
    const Stock *list = cards_chosen_list(room);
    // A short list has to reuse some of the old face's terms, or they would give way to built-in
    // ones.
    bool reuses = list && !room->settings.mixed && list->list->entry_count > HOLDER_TERMS &&
                  list->list->entry_count < HOLDER_TERMS + TERMS_PER_FACE;
    TermSet holder = {0};
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        if (letter != command->number.value || !reuses)
            terms_add_face(&holder, game_holder(room->game, rounds_opened(room))[letter]);
    Face *face = NULL;
    if (list)
        lists_make_faces(room, current_level(room), &holder, 1, &face);
    else if (!draw_cards(room, current_level(room), needs_with_a_spare(room), &holder, 1, &face))
        return;
    game_emit(room->game, (GameRecord){GAME_REPLACE, .replace = {command->number.value, *face}});
    face_free(face);
}

static UnknownRecord unknown_mark_of(const Command *command) {
    UnknownRecord mark = command->unknown;
    mark.place = command->sender->state.place;
    mark.on |= command->is_probe;
    return mark;
}

// It is for a host who runs the game from a desk. At an ordinary table, anyone replaces the card.
Refusal cards_check_unknown(const Room *room, const Command *command) {
    if (!room->settings.tables && !host_without_seat(room))
        return REFUSE_SELF_PACED;
    return game_check_unknown(room->game, unknown_mark_of(command));
}

void cards_mark_unknown(Room *room, const Command *command) {
    UnknownRecord mark = unknown_mark_of(command);
    bool is_marked = game_unknown_to(room->game, mark.place) & TERM_BIT(mark.letter, mark.number);
    if (mark.on != is_marked)
        game_emit(room->game, (GameRecord){GAME_UNKNOWN, .unknown = mark});
}

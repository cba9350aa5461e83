#include "base/memory.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

DeckSummary deck_summary(const char *id, const Deck *deck) {
    bool installed = strncmp(id, INSTALLED_PREFIX, strlen(INSTALLED_PREFIX)) == 0;
    const List *list = &deck->list;
    int made = (list->entry_count + TERMS_PER_FACE - 1) / TERMS_PER_FACE;
    return (DeckSummary){id,
                         id + (installed ? strlen(INSTALLED_PREFIX) : 0),
                         deck->face_count + made,
                         deck->card_count + made,
                         list->entry_count,
                         list->column_count,
                         (const char *const *)list->headings};
}

static void see_decks(const Room *room, TableView *view) {
    const Library *library = room->ports.library;
    view->decks = must_alloc((library->installed_count + 1) * sizeof(DeckSummary));
    for (int i = 0; i <= library->installed_count; i++) {
        const Stock *stock = i < library->installed_count ? library->installed[i] : room->own_deck;
        if (stock)
            view->decks[view->deck_count++] = deck_summary(stock->name, stock->editions[0].deck);
    }
    view->cards_missing = cards_missing(room);
}

static PlaceSight place_in_lobby(const Room *room, const Member *member) {
    PlaceSight place = {.exists = member != NULL, .rounds = room->settings.rounds};
    for (int round = 0; round < place.rounds; round++)
        place.scores[round] = NO_SCORE;
    place.bot = member ? member->state.bot : 0;
    return place;
}

static void see_seat(const Room *room, DrawingId id, int place, TableView *view) {
    const Member *member = room->places[place];
    SeatView *shown = &view->seats[id.seat];
    shown->place = room->game ? game_place(room->game, place) : place_in_lobby(room, member);
    shown->exists = shown->place.exists;
    shown->player = view->sight.players[id.seat];
    shown->drawer = shown->player.is_second_sheet ? shown->player.drawer : NO_SEAT;
    bool has_won = room->game && game_is_winner(room->game, place);
    view->winners |= has_won ? SEAT_BIT(id.seat) : 0;
    if (course_is_in_round(room)) {
        DrawingSight drawing = game_drawing(room->game, id, NO_MEMBER);
        shown->hidden = drawing.hidden;
        shown->blanked = drawing.blanked;
        shown->approved = drawing.approved;
        shown->hearts = drawing.hearts;
    }
    if (!member) {
        shown->former_member = shown->place.bot ? NO_MEMBER : shown->place.member;
        shown->place.bot = 0;
        return;
    }
    shown->member = member->state.id;
    shown->place.name = member->state.name;
    shown->host = member_is_host(room, member) && shown->drawer == NO_SEAT;
    shown->wins = member->state.wins + (has_won && !room->settings.duet);
    shown->avatar_hidden = member->state.avatar_hidden;
    shown->present = member->viewer || member->state.bot;
}

static void see_host(const Room *room, int table, TableView *view) {
    const Member *host = members_find(room, room->state.host);
    Seating seating = member_seating(room, host);
    if (host && (seating.seat == NO_SEAT || seating.table != table))
        view->host = (HostView){true, host->state.id, host->state.name, host->viewer != NULL};
}

// Whether the request is for the host to answer, and so is not put to the table.
static bool asks_host(const Room *room, const Member *member) {
    int place = member->state.reclaims;
    if (place == NO_PLACE)
        return member_is_waiting(member);
    return !member->state.admitted && door_host_answers(room, place);
}

static int points_of(const Room *room, const Member *member) {
    return room->game ? game_guest_points(room->game, member->state.id) : 0;
}

static void see_guests(const Room *room, TableView *view) {
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        const MemberState *state = &member->state;
        if (state->reclaims != NO_PLACE && !state->admitted && member->viewer &&
            !asks_host(room, member) && view->reclaim_count < SEAT_COUNT)
            view->reclaims[view->reclaim_count++] =
                (GuestView){state->id, state->name, .seat = state->reclaims};
        if (!member_is_guest(room, member))
            continue;
        view->guest_count += member->viewer != NULL;
        int points = points_of(room, member);
        if (points || member->viewer)
            standings_add(&view->audience, (Standing){state->id, state->name, points});
    }
}

static void see_game(const Room *room, int table, Reader reader, TableView *view) {
    const Game *game = room->game;
    view->settings = game_beginning(game)->shape;
    view->round = game_round(game);
    view->key = game_key(game);
    view->duet = game_duet(game);
    if (view->key) {
        view->hidden_count = game_hidden_count(game, NO_MEMBER);
        view->awards = game_awards(game);
        view->challenge = game_challenge(game);
        return;
    }
    view->paused = !game_clock_runs(game);
    table_sight(game_table(game, view->round, table), &view->sight);
    holder_view(room->ports.library, game_holder(game, view->round), reader, &view->holder);
}

static void see_headings(const Room *room, TableView *view) {
    Picker picker =
        cards_chosen_list(room) ? lists_picker(room) : (Picker){.other_column = NO_OTHER_COLUMN};
    if (picker.other_column == NO_OTHER_COLUMN)
        return;
    view->headings[view->heading_count++] = picker.stock->list->headings[picker.column];
    view->headings[view->heading_count++] = picker.stock->list->headings[picker.other_column];
}

void view_of_table(const Room *room, int table, Reader reader, TableView *view) {
    *view = (TableView){
        .code = room->code,
        .game = room->state.game,
        .settings = room->settings,
        .locked = door_is_locked(room),
        .code_hidden = room->state.code_hidden,
        .safety = room->state.safety,
        .notice = room->notice,
        .phase = room_phase(room, table),
        .step = room_step(room, table),
        .ink_tag = room_ink_tag(room),
        .sight.time_left_ms = NO_TIME_LIMIT,
    };
    if (room->game)
        see_game(room, table, reader, view);
    else
        see_decks(room, view);
    view->learning = view->settings.learning && view->round <= 1;
    TablePlan plan = places_at_table(room, table);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (plan.places[seat] != NO_PLACE)
            see_seat(room, (DrawingId){view->round, table, seat}, plan.places[seat], view);
    view->duet_best = room->state.duet_best[duet_kind(&view->settings)];
    see_host(room, table, view);
    see_headings(room, view);
    if (room->settings.tables)
        crowd_see(room, reader, view, &plan);
    see_guests(room, view);
}

void table_view_free(TableView *view) {
    free(view->decks);
    free(view->crowd.standings);
}

static void see_hand(const Room *room, const Member *member, YouView *you) {
    const Table *table = play_table_of(room, member);
    HandSight hand = you->seat == NO_SEAT ? table_guest_hand(table, member->state.id)
                                          : table_hand(table, you->seat);
    you->secret = (SecretView){hand.secret.number != 0, hand.secret};
    you->second_secret = (SecretView){hand.second_secret.number != 0, hand.second_secret};
    DrawingId id = {game_round(room->game), member_seating(room, member).table, 0};
    for (; id.seat < SEAT_COUNT; id.seat++) {
        if (hand.guesses[id.seat])
            you->guesses[you->guess_count++] =
                (Guess){id.seat, hand.guesses[id.seat], hand.letters[id.seat]};
        you->hearted |=
            game_drawing(room->game, id, member->state.id).hearted ? SEAT_BIT(id.seat) : 0;
    }
}

static void list_guests(const Room *room, YouView *you) {
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (!member_is_guest(room, member))
            continue;
        GuestList *guests = member->viewer ? &you->guests : &you->away_guests;
        guests->list = must_grow(guests->list, guests->count, sizeof(GuestView));
        guests->list[guests->count++] = (GuestView){member->state.id, member->state.name,
                                                    .avatar_hidden = member->state.avatar_hidden};
    }
}

static void see_as_host(const Room *room, YouView *you) {
    you->is_host = true;
    you->host_key = room->state.host_key;
    list_guests(room, you);
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (!asks_host(room, member))
            continue;
        you->arrivals = must_grow(you->arrivals, you->arrival_count, sizeof(Arrival));
        you->arrivals[you->arrival_count++] =
            (Arrival){member->state.id, member->state.name, !member_is_waiting(member),
                      member->viewer != NULL};
    }
}

static void see_unknown(const Room *room, int place, YouView *you) {
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        for (int number = 1; number <= NUMBER_COUNT; number++)
            if (game_unknown_to(room->game, place) & TERM_BIT(letter, number))
                you->unknown[you->unknown_count++] = (Secret){letter, number};
}

static void see_member(const Room *room, const Member *member, YouView *you) {
    const MemberState *state = &member->state;
    you->member = state->id;
    you->name = state->name;
    you->avatar_hidden = state->avatar_hidden;
    you->points = points_of(room, member);
    if (state->reclaims != NO_PLACE)
        you->reclaim = (ReclaimView){true, state->reclaims, reclaim_is_granted(room, member),
                                     state->applicant};
    // The gallery is its own people's to share, so those who came later are not given its key.
    if (!room->game && state->id <= room->state.last_key_member_id)
        you->last_key = room->state.last_key;
    you->waiting = member_is_waiting(member);
    if (member_is_host(room, member))
        see_as_host(room, you);
    if (you->seat != NO_SEAT && course_phase(room) == PHASE_PREVIEW)
        see_unknown(room, state->place, you);
    if (course_is_in_round(room))
        see_hand(room, member, you);
}

void view_of_you(const Room *room, const Viewer *viewer, YouView *you) {
    *you = (YouView){.seat = room_seating(room, viewer).seat, .ack = viewer_ack(viewer)};
    if (viewer->member)
        see_member(room, viewer->member, you);
    if (room->settings.tables)
        crowd_see_own(room, viewer, you);
    options_find(room, viewer, you);
}

void you_view_free(YouView *you) {
    free(you->arrivals);
    free(you->guests.list);
    free(you->away_guests.list);
}

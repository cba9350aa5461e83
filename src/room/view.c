#include "base/memory.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

DeckSummary deck_summary(const char *id, const Deck *deck) {
    bool installed = strncmp(id, INSTALLED_PREFIX, strlen(INSTALLED_PREFIX)) == 0;
    return (DeckSummary){id, id + (installed ? strlen(INSTALLED_PREFIX) : 0), deck->face_count,
                         deck->card_count};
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

static void see_seat(const Room *room, int table, int seat, TableView *view) {
    const Member *member = room->places[seat];
    SeatView *shown = &view->seats[seat];
    shown->place = room->game ? game_place(room->game, seat) : place_in_lobby(room, member);
    shown->exists = shown->place.exists;
    shown->player = view->sight.players[seat];
    if (course_is_in_round(room)) {
        DrawingSight drawing =
            game_drawing(room->game, (DrawingId){view->round, table, seat}, NO_MEMBER);
        shown->hidden = drawing.hidden;
        shown->hearts = drawing.hearts;
    }
    if (!member) {
        shown->former_member = shown->place.bot ? NO_MEMBER : shown->place.member;
        shown->place.bot = 0;
        return;
    }
    shown->member = member->state.id;
    shown->place.name = member->state.name;
    shown->host = member_is_host(room, member);
    shown->wins = member->state.wins + (view->winners & SEAT_BIT(seat) ? 1 : 0);
    shown->avatar_hidden = member->state.avatar_hidden;
    shown->present = member->viewer || member->state.bot;
}

static int points_of(const Room *room, const Member *member) {
    return room->game ? game_guest_points(room->game, member->state.id) : 0;
}

static void see_guests(const Room *room, TableView *view) {
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        const MemberState *state = &member->state;
        if (state->reclaims != NO_PLACE && !state->admitted && member->viewer &&
            view->reclaim_count < SEAT_COUNT)
            view->reclaims[view->reclaim_count++] =
                (GuestView){state->id, state->name, .seat = state->reclaims};
        if (!member_is_guest(member))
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
    if (view->key) {
        view->winners = game_winners(game);
        view->hidden_count = game_hidden_count(game, NO_MEMBER);
        view->awards = game_awards(game);
        return;
    }
    view->paused = !game_clock_runs(game);
    table_sight(game_table(game, view->round, table), &view->sight);
    holder_view(room->ports.library, game_holder(game, view->round), reader, &view->holder);
}

void view_of_table(const Room *room, int table, Reader reader, TableView *view) {
    *view = (TableView){
        .code = room->code,
        .game = room->state.game,
        .settings = room->settings,
        .locked = door_is_locked(room),
        .code_hidden = room->state.code_hidden,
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
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        see_seat(room, table, seat, view);
    see_guests(room, view);
}

void table_view_free(TableView *view) {
    free(view->decks);
}

static void see_hand(const Room *room, const Member *member, YouView *you) {
    const Table *table = play_table_of(room, member);
    HandSight hand = you->seat == NO_SEAT ? table_guest_hand(table, member->state.id)
                                          : table_hand(table, you->seat);
    you->secret = (SecretView){hand.secret.number != 0, hand.secret};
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
        if (!member_is_guest(member))
            continue;
        GuestList *guests = member->viewer ? &you->guests : &you->away_guests;
        guests->list = must_grow(guests->list, guests->count, sizeof(GuestView));
        guests->list[guests->count++] = (GuestView){member->state.id, member->state.name,
                                                    .avatar_hidden = member->state.avatar_hidden};
    }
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
    if (member_is_host(room, member))
        list_guests(room, you);
    if (course_is_in_round(room))
        see_hand(room, member, you);
}

void view_of_you(const Room *room, const Viewer *viewer, YouView *you) {
    *you = (YouView){.seat = room_seating(room, viewer).seat, .ack = viewer_ack(viewer)};
    if (viewer->member)
        see_member(room, viewer->member, you);
    options_find(room, viewer, you);
}

void you_view_free(YouView *you) {
    free(you->guests.list);
    free(you->away_guests.list);
}

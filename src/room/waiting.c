// Whom the table is waiting for, and when it stops: absence (R17) and stragglers (R18).
#include "room/internal.h"

static bool is_in_round(const Room *room) {
    return room->game.phase != PHASE_LOBBY && room->game.phase != PHASE_OVER;
}

static SeatSet awaited_seats(const Room *room) {
    SeatSet awaited = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Player *player = &room->game.players[seat];
        bool done = room->game.phase == PHASE_PLAY ? player->finished || !player->dealt
                                                   : player->ready || !room->seats[seat].member;
        if (!done)
            awaited |= SEAT_BIT(seat);
    }
    return awaited;
}

static bool lacks_players(const Room *room) {
    return room->game.phase == PHASE_PREVIEW && seats_count(seats_taken(room)) < PLAYERS_MIN;
}

static int64_t until_countdowns_ms(const Room *room) {
    if (room->game.phase != PHASE_PLAY)
        return 0;
    return room->phase_began_ms + COUNTDOWN_EARLIEST_MS - room->clock_ms;
}

int64_t room_time_left_ms(const Room *room) {
    if (room->game.phase != PHASE_PLAY || !room->settings.time_limit_s)
        return NEVER;
    return room->phase_began_ms + room->settings.time_limit_s * INT64_C(1000) - room->clock_ms;
}

static int64_t countdown_left_ms(const Room *room) {
    return room->countdown.running ? room->countdown.ends_ms - room->clock_ms : NEVER;
}

Refusal waiting_check_countdown(const Room *room, const Member *sender, const Command *command) {
    (void)command;
    if (!room->settings.countdowns)
        return REFUSE_COUNTDOWNS_OFF;
    if (room->countdown.running)
        return REFUSE_COUNTDOWN_RUNNING;
    if (lacks_players(room))
        return REFUSE_TOO_FEW_PLAYERS;
    SeatSet people = seats_of_people(room);
    SeatSet done = people & ~awaited_seats(room);
    if (!(done & SEAT_BIT(sender->seat)))
        return REFUSE_NOT_WAITING;
    if (done == people)
        return REFUSE_NOT_WAITING;
    SeatSet present = seats_present(room);
    if (2 * seats_count(done & present) < seats_count(present) || until_countdowns_ms(room) > 0)
        return REFUSE_COUNTDOWN_TOO_EARLY;
    return ACCEPTED;
}

void waiting_countdown(Room *room, Member *sender, const Command *command) {
    (void)command;
    room_emit(room, (Record){.type = RECORD_COUNTDOWN, .seat = sender->seat});
}

Refusal waiting_check_extend(const Room *room, const Member *sender, const Command *command) {
    (void)command;
    if (!room->countdown.running)
        return REFUSE_NO_COUNTDOWN;
    if (!(awaited_seats(room) & SEAT_BIT(sender->seat)))
        return REFUSE_NOT_STRAGGLING;
    if (room->countdown.extended & SEAT_BIT(sender->seat))
        return REFUSE_ALREADY_EXTENDED;
    return room_time_left_ms(room) <= countdown_left_ms(room) ? REFUSE_TIME_LIMIT_FIRST : ACCEPTED;
}

void waiting_extend(Room *room, Member *sender, const Command *command) {
    (void)command;
    room_emit(room, (Record){.type = RECORD_EXTEND, .seat = sender->seat});
}

// On paper, phones go dark while their owners draw, so absence says nothing.
SeatSet seats_long_away(const Room *room) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT && !room->settings.paper; seat++)
        if (room->seats[seat].member && member_is_long_away(room, room->seats[seat].member))
            seats |= SEAT_BIT(seat);
    return seats;
}

bool waiting_phones_may_be_dark(const Room *room) {
    return room->settings.paper && room->game.phase == PHASE_PLAY;
}

static bool wait_is_over(const Room *room) {
    if (!is_in_round(room) || !room_clock_runs(room) || lacks_players(room))
        return false;
    return !(awaited_seats(room) & ~seats_long_away(room)) || countdown_left_ms(room) <= 0 ||
           room_time_left_ms(room) <= 0;
}

static void finish_without_token(Room *room, SeatSet seats) {
    for (int seat = 0; seat < SEAT_COUNT && room->game.phase == PHASE_PLAY; seat++)
        if (seats & awaited_seats(room) & SEAT_BIT(seat))
            room_emit_move(room, RECORD_FINISH, (Move){.kind = MOVE_FINISH, .seat = seat});
}

static void move_on(Room *room) {
    if (room->game.phase == PHASE_PREVIEW)
        cards_deal(room);
    else if (room->game.phase == PHASE_PLAY)
        finish_without_token(room, awaited_seats(room));
    else if (room->game.round < ROUND_COUNT)
        cards_open_round(room);
    else
        play_stop(room);
}

void waiting_settle(Room *room) {
    finish_without_token(room, ~seats_taken(room));
    // With everyone gone nobody could end the game, and the guests would wait for ever.
    if (!seats_of_people(room) && is_in_round(room))
        play_stop(room);
    if (!seats_of_people(room) && room->game.phase == PHASE_OVER)
        play_open_game(room);
    // Once is enough: whoever is present is awaited in the next phase.
    if (wait_is_over(room))
        move_on(room);
}

int64_t waiting_sooner(int64_t wait_ms, int64_t other_ms) {
    return other_ms > 0 && other_ms < wait_ms ? other_ms : wait_ms;
}

int64_t waiting_next_deadline_ms(const Room *room) {
    int64_t wait_ms = reclaim_wait_ms(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *member = room->seats[seat].member;
        if (member && !member->viewer && !member->bot)
            wait_ms = waiting_sooner(wait_ms, member->away_since_ms + AWAY_GRACE_MS - room->now_ms);
    }
    if (room_clock_runs(room)) {
        wait_ms = waiting_sooner(wait_ms, until_countdowns_ms(room));
        wait_ms = waiting_sooner(wait_ms, countdown_left_ms(room));
        wait_ms = waiting_sooner(wait_ms, room_time_left_ms(room));
    }
    return wait_ms == NEVER ? NEVER : room->now_ms + wait_ms;
}

// Guests who guess along. They keep to a player's limits, but touch no pile and no token.
#include "room/internal.h"

#include <string.h>

Refusal audience_check_guess(const Room *room, const Member *guest, int pile, int number) {
    const Player *drawer = &room->game.players[pile];
    if (room->game.phase != PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    if (!drawer->dealt)
        return REFUSE_NO_SUCH_PILE;
    if (drawer->wrong_term)
        return REFUSE_PILE_CLOSED;
    if (guest->guesses[pile])
        return REFUSE_ALREADY_GUESSED;
    for (int other = 0; other < SEAT_COUNT; other++)
        if (guest->guesses[other] == number)
            return REFUSE_NUMBER_SPENT;
    return ACCEPTED;
}

bool audience_apply_guess(Room *room, const Record *record) {
    Member *guest = members_find(room, record->member);
    if (!guest || audience_check_guess(room, guest, record->move.pile, record->move.number))
        return false;
    guest->guesses[record->move.pile] = record->move.number;
    return true;
}

void audience_return_cards(Room *room, int pile) {
    for (int i = 0; i < room->member_count; i++)
        room->members[i]->guesses[pile] = 0;
}

// Before the result this must not depend on a secret (R19).
int room_points_of(const Room *room, const Member *guest) {
    int points = guest->banked_points;
    for (int pile = 0; pile < SEAT_COUNT && room->game.phase == PHASE_RESULT; pile++) {
        const Player *drawer = &room->game.players[pile];
        points +=
            drawer->dealt && !drawer->wrong_term && guest->guesses[pile] == drawer->secret.number;
    }
    return points;
}

void audience_close_round(Room *room, bool keeps_points) {
    for (int i = 0; i < room->member_count; i++) {
        Member *guest = room->members[i];
        guest->banked_points = keeps_points ? room_points_of(room, guest) : 0;
        memset(guest->guesses, 0, sizeof guest->guesses);
    }
}

int room_leaderboard(const Room *room, const Member *best[LEADERBOARD_PLACES]) {
    int count = 0;
    for (int i = 0; i < room->member_count; i++) {
        const Member *guest = room->members[i];
        int points = room_points_of(room, guest);
        if (!member_is_guest(guest) || (!points && !guest->viewer))
            continue;
        int place = count;
        count += count < LEADERBOARD_PLACES;
        for (; place > 0 && room_points_of(room, best[place - 1]) < points; place--)
            if (place < LEADERBOARD_PLACES)
                best[place] = best[place - 1];
        if (place < LEADERBOARD_PLACES)
            best[place] = guest;
    }
    return count;
}

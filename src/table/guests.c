// Guests who guess along, for one point per right guess.
#include "base/memory.h"
#include "table/internal.h"

#include <string.h>

static GuestHand *find_guest(const Table *table, int member) {
    for (int i = 0; i < table->guest_count; i++)
        if (table->guests[i].member == member)
            return &table->guests[i];
    return NULL;
}

HandSight table_guest_hand(const Table *table, int member) {
    HandSight hand = {0};
    const GuestHand *guest = find_guest(table, member);
    if (guest) {
        memcpy(hand.guesses, guest->guesses, sizeof hand.guesses);
        memcpy(hand.letters, guest->letters, sizeof hand.letters);
    }
    return hand;
}

Refusal table_check_guest_guess(const Table *table, GuestGuess guess) {
    const Player *drawer = &table->state.round.players[guess.pile];
    if (table_phase(table) != PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    if (!drawer->dealt)
        return REFUSE_NO_SUCH_PILE;
    if (drawer->wrong_term)
        return REFUSE_PILE_CLOSED;
    HandSight hand = table_guest_hand(table, guess.member);
    if (hand.guesses[guess.pile])
        return REFUSE_ALREADY_GUESSED;
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (hand.guesses[pile] == guess.number)
            return REFUSE_NUMBER_SPENT;
    return ACCEPTED;
}

void table_guest_guess(Table *table, GuestGuess guess) {
    table_emit(table, (TableRecord){TABLE_GUEST_GUESS, .guest_guess = guess});
}

bool guests_apply_guess(Table *table, GuestGuess guess) {
    if (table_check_guest_guess(table, guess))
        return false;
    GuestHand *guest = find_guest(table, guess.member);
    if (!guest) {
        table->guests = must_grow(table->guests, table->guest_count, sizeof(GuestHand));
        guest = &table->guests[table->guest_count++];
        *guest = (GuestHand){.member = guess.member};
    }
    guest->guesses[guess.pile] = guess.number;
    guest->letters[guess.pile] = guess.letter;
    return true;
}

void guests_take_back_cards(Table *table, int pile) {
    for (int i = 0; i < table->guest_count; i++)
        table->guests[i].guesses[pile] = 0;
}

// Before the result, points would give secrets away (R19).
int table_guest_points(const Table *table, int member) {
    if (!table->guest_count || table_phase(table) != PHASE_RESULT)
        return 0;
    HandSight hand = table_guest_hand(table, member);
    int points = 0;
    for (int pile = 0; pile < SEAT_COUNT; pile++) {
        const Player *drawer = &table->state.round.players[pile];
        points +=
            drawer->dealt && !drawer->wrong_term && hand.guesses[pile] == drawer->secret.number;
    }
    return points;
}

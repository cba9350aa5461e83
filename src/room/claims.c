// The wrong term (R14) and fouls (R16): the two ways in which a drawing stops counting.
#include "room/internal.h"

static Move wrong_term_move(int seat) {
    return (Move){.kind = MOVE_WRONG_TERM, .seat = seat};
}

static void vote(Room *room, RecordType type, int seat, const Member *voter) {
    room_emit(room, (Record){.type = type, .seat = seat, .voter = voter->seat});
}

static Refusal check_still_counts(const Room *room, int seat) {
    Move move = wrong_term_move(seat);
    Refusal refusal = game_check(&room->game, &move);
    return refusal == REFUSE_ALREADY_DECLARED ? REFUSE_PILE_CLOSED : refusal;
}

static Refusal check_support(const Room *room, const Member *sender, int seat, SeatSet votes) {
    Refusal refusal = check_still_counts(room, seat);
    if (refusal)
        return refusal;
    if (!votes)
        return REFUSE_NO_CLAIM;
    return votes & SEAT_BIT(sender->seat) ? REFUSE_ALREADY_AGREED : ACCEPTED;
}

Refusal claims_check_wrong_term(const Room *room, const Member *sender, const Command *command) {
    (void)command;
    if (room->seats[sender->seat].claim)
        return REFUSE_ALREADY_DECLARED;
    Move move = wrong_term_move(sender->seat);
    return game_check(&room->game, &move);
}

void claims_wrong_term(Room *room, Member *sender, const Command *command) {
    (void)command;
    if (room->game.phase == PHASE_PLAY) {
        room_emit_move(room, RECORD_WRONG_TERM, wrong_term_move(sender->seat));
        return;
    }
    vote(room, RECORD_CLAIM, sender->seat, sender);
    // Those who were ready had not been asked, and would carry the table past the vote.
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->game.players[seat].ready && (seats_of_people(room) & SEAT_BIT(seat)))
            room_emit_move(room, RECORD_READY, (Move){MOVE_READY, seat, .on = false});
}

Refusal claims_check_agree_wrong_term(const Room *room, const Member *sender,
                                      const Command *command) {
    return check_support(room, sender, command->seat, room->seats[command->seat].claim);
}

void claims_agree_wrong_term(Room *room, Member *sender, const Command *command) {
    vote(room, RECORD_CLAIM, command->seat, sender);
}

Refusal claims_check_foul(const Room *room, const Member *sender, const Command *command) {
    if (command->seat == sender->seat)
        return REFUSE_OWN_PILE;
    if (room->seats[command->seat].foul)
        return REFUSE_FOUL_ALREADY_CALLED;
    return check_still_counts(room, command->seat);
}

Refusal claims_check_agree_foul(const Room *room, const Member *sender, const Command *command) {
    return check_support(room, sender, command->seat, room->seats[command->seat].foul);
}

void claims_foul(Room *room, Member *sender, const Command *command) {
    vote(room, RECORD_FOUL, command->seat, sender);
}

bool room_foul_stands(const Room *room, int seat) {
    SeatSet votes = room->seats[seat].foul;
    return (votes & SEAT_BIT(seat)) || seats_count(votes) >= FOUL_VOTES;
}

// After a restart people come back one by one, and the first must not decide alone.
static SeatSet voters(const Room *room) {
    SeatSet seats = seats_present(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *member = room->seats[seat].member;
        if (member && member->expected && !member_is_long_away(room, member))
            seats |= SEAT_BIT(seat);
    }
    return seats;
}

int room_claim_votes_needed(const Room *room, int seat) {
    int others = seats_count(voters(room) & ~SEAT_BIT(seat));
    return others ? others / 2 + 1 : 0;
}

SeatSet room_claim_votes(const Room *room, int seat) {
    return room->seats[seat].claim & voters(room) & ~SEAT_BIT(seat);
}

static bool claim_stands(const Room *room, int seat) {
    return room->seats[seat].claim &&
           seats_count(room_claim_votes(room, seat)) >= room_claim_votes_needed(room, seat);
}

void claims_settle(Room *room) {
    if (room->game.phase != PHASE_RESULT || !room_clock_runs(room))
        return;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!check_still_counts(room, seat) &&
            (claim_stands(room, seat) || room_foul_stands(room, seat)))
            room_emit_move(room, RECORD_WRONG_TERM, wrong_term_move(seat));
}

// The wrong term (R14) and fouls (R16): the two ways in which a drawing stops counting. A wrong
// term that is declared at the result is a "claim" until the others have agreed.
#include "table/internal.h"

static Refusal check_declaring(const Table *table, int seat) {
    return round_check(&table->state.round, &(Move){MOVE_WRONG_TERM, .seat = seat});
}

static void strike_drawing(Table *table, int seat) {
    table_emit(table, (TableRecord){TABLE_WRONG_TERM, .mover = {seat}});
}

static Refusal check_still_counts(const Table *table, int seat) {
    Refusal refusal = check_declaring(table, seat);
    return refusal == REFUSE_ALREADY_DECLARED ? REFUSE_PILE_CLOSED : refusal;
}

static Refusal check_backing(const Table *table, VoteRecord vote, SeatSet votes) {
    Refusal refusal = check_still_counts(table, vote.seat);
    if (refusal)
        return refusal;
    if (!votes)
        return REFUSE_NO_CLAIM;
    return votes & SEAT_BIT(vote.voter) ? REFUSE_ALREADY_AGREED : ACCEPTED;
}

Refusal table_check_wrong_term(const Table *table, int seat) {
    return table->state.seats[seat].claim ? REFUSE_ALREADY_DECLARED : check_declaring(table, seat);
}

void table_declare_wrong_term(Table *table, int seat) {
    if (table_phase(table) == PHASE_PLAY) {
        strike_drawing(table, seat);
        return;
    }
    table_back_claim(table, (VoteRecord){seat, seat});
    // Those who were ready had not been asked, and would carry the table past the vote.
    for (int other = 0; other < SEAT_COUNT; other++)
        if (table->company.people & SEAT_BIT(other))
            table_move(table, &(Move){MOVE_READY, other, .on = false});
}

Refusal table_check_backing_claim(const Table *table, VoteRecord vote) {
    return check_backing(table, vote, table->state.seats[vote.seat].claim);
}

void table_back_claim(Table *table, VoteRecord vote) {
    table_emit(table, (TableRecord){TABLE_CLAIM, .vote = vote});
}

Refusal table_check_calling_foul(const Table *table, VoteRecord vote) {
    if (vote.seat == vote.voter)
        return REFUSE_OWN_PILE;
    if (table->state.seats[vote.seat].foul)
        return REFUSE_FOUL_ALREADY_CALLED;
    return check_still_counts(table, vote.seat);
}

Refusal table_check_backing_foul(const Table *table, VoteRecord vote) {
    return check_backing(table, vote, table->state.seats[vote.seat].foul);
}

void table_back_foul(Table *table, VoteRecord vote) {
    table_emit(table, (TableRecord){TABLE_FOUL, .vote = vote});
}

bool votes_apply(Table *table, const TableRecord *record) {
    if (table_phase(table) != PHASE_RESULT || !table_is_dealt(table, record->vote.seat))
        return false;
    SeatState *seat = &table->state.seats[record->vote.seat];
    *(record->type == TABLE_CLAIM ? &seat->claim : &seat->foul) |= SEAT_BIT(record->vote.voter);
    return true;
}

VoteSight votes_on_foul(const Table *table, int seat) {
    SeatSet votes = table->state.seats[seat].foul;
    bool stands = (votes & SEAT_BIT(seat)) || seats_count(votes) >= FOUL_VOTES;
    return (VoteSight){votes != 0, votes, FOUL_VOTES, stands};
}

// Only people can back a foul (R16), but one that stands is not undone.
void votes_withdraw(Table *table, int voter) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!votes_on_foul(table, seat).stands)
            table->state.seats[seat].foul &= ~SEAT_BIT(voter);
}

VoteSight votes_on_claim(const Table *table, int seat) {
    // After a restart people come back one by one, and the first must not decide alone.
    SeatSet others = (table->company.present | table->company.expected) & ~SEAT_BIT(seat);
    SeatSet votes = table->state.seats[seat].claim;
    return (VoteSight){
        .exists = votes != 0,
        .agreed = votes & others,
        .needed = others ? seats_count(others) / 2 + 1 : 0,
        .stands = table->state.round.players[seat].wrong_term && !votes_on_foul(table, seat).stands,
    };
}

void votes_settle(Table *table) {
    if (table_phase(table) != PHASE_RESULT || !table->ports->clock_runs)
        return;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        VoteSight claim = votes_on_claim(table, seat);
        bool carried = claim.exists && seats_count(claim.agreed) >= claim.needed;
        if ((carried || votes_on_foul(table, seat).stands) && !check_still_counts(table, seat))
            strike_drawing(table, seat);
    }
}

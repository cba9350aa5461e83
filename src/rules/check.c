// Which moves are legal. Nothing here changes a round.
#include "rules/round.h"

enum { PLAYERS_PER_LETTER_MAX = 2 };

static bool is_seat(int seat) {
    return seat >= 0 && seat < SEAT_COUNT;
}

static bool is_number(int number) {
    return number >= 1 && number <= NUMBER_COUNT;
}

static bool is_dealt(const Round *round, int seat) {
    return is_seat(seat) && round->players[seat].dealt;
}

bool round_has_player(const Round *round, int seat) {
    return is_dealt(round, seat) && !round->players[seat].is_second_sheet;
}

const Player *round_drawer_of(const Round *round, int seat) {
    const Player *player = &round->players[seat];
    return player->is_second_sheet ? &round->players[player->drawer] : player;
}

static bool tokens_are(const Tokens *tokens, int count) {
    if (tokens->count != count)
        return false;
    for (int i = 0; i < count; i++)
        if (tokens->stars[i] < 1 || tokens->stars[i] > (i ? tokens->stars[i - 1] : STARS_MAX))
            return false;
    return true;
}

static bool second_sheets_fit(const Deal *deal) {
    const int *seats = deal->second_sheets;
    return deal->second_count == DUET_PLAYERS && is_seat(seats[0]) && is_seat(seats[1]) &&
           seats[0] != seats[1] && deal->secrets[seats[0]].number && deal->secrets[seats[1]].number;
}

static Refusal check_deal(const Deal *deal) {
    int players = deal_player_count(deal);
    bool duet = deal->second_count != 0;
    if (duet && !second_sheets_fit(deal))
        return REFUSE_BAD_DEAL;
    if (!players_fit(players, duet))
        return REFUSE_TOO_FEW_PLAYERS;
    int letters[LETTER_COUNT] = {0};
    int numbers[NUMBER_COUNT + 1] = {0};
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        Secret secret = deal->secrets[seat];
        if (secret.number == 0)
            continue;
        if (!is_number(secret.number) || secret.letter < 0 || secret.letter >= LETTER_COUNT)
            return REFUSE_BAD_DEAL;
        if (++numbers[secret.number] > 1 || ++letters[secret.letter] > PLAYERS_PER_LETTER_MAX)
            return REFUSE_BAD_DEAL;
    }
    // Only the counts are fixed, so that a stored round keeps the values that it was played with.
    bool counts_fit = deal->gentle || duet
                          ? !deal->own.count && !deal->black.count && !deal->time_pressure
                          : tokens_are(&deal->own, players - 1) &&
                                tokens_are(&deal->black, players - deal->time_pressure);
    return counts_fit ? ACCEPTED : REFUSE_BAD_DEAL;
}

static Refusal check_playing(const Round *round, int seat) {
    if (round->phase != PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    if (!round_has_player(round, seat))
        return REFUSE_NOT_DEALT;
    return round->players[seat].finished ? REFUSE_FINISHED : ACCEPTED;
}

static Refusal check_pencil(const Round *round, int seat) {
    Refusal refusal = check_playing(round, seat);
    if (refusal)
        return refusal;
    return round->players[seat].frozen ? REFUSE_FROZEN : ACCEPTED;
}

Refusal round_check_drawing(const Round *round, int sheet) {
    int seat = is_dealt(round, sheet) ? round->players[sheet].drawer : sheet;
    Refusal refusal = check_pencil(round, seat);
    if (refusal)
        return refusal;
    return round->players[seat].pencil_down ? REFUSE_PENCIL_DOWN : ACCEPTED;
}

int round_guess_on(const Round *round, int seat, int pile) {
    const Player *drawer = &round->players[pile];
    for (int i = 0; i < drawer->pile_size; i++)
        if (drawer->pile[i].seat == seat)
            return drawer->pile[i].number;
    return 0;
}

static Refusal check_guess(const Round *round, const Move *move) {
    Refusal refusal = check_playing(round, move->seat);
    if (refusal)
        return refusal;
    if (!is_dealt(round, move->pile))
        return REFUSE_NO_SUCH_PILE;
    if (round->players[move->pile].drawer == move->seat)
        return REFUSE_OWN_PILE;
    if (round->players[move->pile].wrong_term)
        return REFUSE_PILE_CLOSED;
    if (round_guess_on(round, move->seat, move->pile))
        return REFUSE_ALREADY_GUESSED;
    if (!is_number(move->number))
        return REFUSE_NO_SUCH_NUMBER;
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (round_guess_on(round, move->seat, pile) == move->number)
            return REFUSE_NUMBER_SPENT;
    return ACCEPTED;
}

static Refusal check_finish(const Round *round, const Move *move) {
    Refusal refusal = check_playing(round, move->seat);
    if (refusal || move->stars == 0)
        return refusal;
    if (round->players[move->seat].wrong_term)
        return REFUSE_NO_TOKEN_FOR_WRONG_TERM;
    for (int i = 0; i < round->black.count; i++)
        if (round->black.stars[i] == move->stars)
            return ACCEPTED;
    return REFUSE_TOKEN_GONE;
}

static Refusal check_wrong_term(const Round *round, int seat) {
    if (round->phase != PHASE_PLAY && round->phase != PHASE_RESULT)
        return REFUSE_WRONG_PHASE;
    if (!is_dealt(round, seat))
        return REFUSE_NOT_DEALT;
    // Two who play together can cheat nobody.
    if (round->duet)
        return REFUSE_NOT_IN_DUET;
    return round->players[seat].wrong_term ? REFUSE_ALREADY_DECLARED : ACCEPTED;
}

static Refusal only_when(bool in_phase) {
    return in_phase ? ACCEPTED : REFUSE_WRONG_PHASE;
}

Refusal round_check(const Round *round, const Move *move) {
    Phase phase = round->phase;
    switch (move->kind) {
    case MOVE_REPLACE:
        return only_when(phase == PHASE_PREVIEW);
    case MOVE_READY:
        if (!is_seat(move->seat))
            return REFUSE_NOT_SEATED;
        return only_when(phase == PHASE_PREVIEW || phase == PHASE_RESULT);
    case MOVE_DEAL:
        return phase == PHASE_PREVIEW ? check_deal(&move->deal) : REFUSE_WRONG_PHASE;
    case MOVE_PENCIL:
        return check_pencil(round, move->seat);
    case MOVE_GUESS:
        return check_guess(round, move);
    case MOVE_FINISH:
        return check_finish(round, move);
    case MOVE_WRONG_TERM:
        return check_wrong_term(round, move->seat);
    }
    return REFUSE_BAD_MESSAGE;
}

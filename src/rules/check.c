// Which moves are legal. Nothing here changes a game.
#include "rules/game.h"

enum { PLAYERS_PER_LETTER_MAX = 2 };

static bool is_seat(int seat) {
    return seat >= 0 && seat < SEAT_COUNT;
}

static bool is_number(int number) {
    return number >= 1 && number <= NUMBER_COUNT;
}

static bool is_dealt(const Game *game, int seat) {
    return is_seat(seat) && game->players[seat].dealt;
}

static bool tokens_are(const Tokens *tokens, int count) {
    if (tokens->count != count)
        return false;
    for (int i = 0; i < count; i++)
        if (tokens->stars[i] < 1 || tokens->stars[i] > (i ? tokens->stars[i - 1] : STARS_MAX))
            return false;
    return true;
}

static Refusal check_deal(const Deal *deal) {
    int players = deal_player_count(deal);
    if (players < PLAYERS_MIN)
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
    bool counts_fit = tokens_are(&deal->own, players - 1) &&
                      tokens_are(&deal->black, players - deal->time_pressure);
    return counts_fit ? ACCEPTED : REFUSE_BAD_DEAL;
}

static Refusal check_playing(const Game *game, int seat) {
    if (game->phase != PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    if (!is_dealt(game, seat))
        return REFUSE_NOT_DEALT;
    return game->players[seat].finished ? REFUSE_FINISHED : ACCEPTED;
}

static Refusal check_pencil(const Game *game, int seat) {
    Refusal refusal = check_playing(game, seat);
    if (refusal)
        return refusal;
    return game->players[seat].frozen ? REFUSE_FROZEN : ACCEPTED;
}

Refusal game_check_drawing(const Game *game, int seat) {
    Refusal refusal = check_pencil(game, seat);
    if (refusal)
        return refusal;
    return game->players[seat].pencil_down ? REFUSE_PENCIL_DOWN : ACCEPTED;
}

int game_guess_on(const Game *game, int seat, int pile) {
    const Player *drawer = &game->players[pile];
    for (int i = 0; i < drawer->pile_size; i++)
        if (drawer->pile[i].seat == seat)
            return drawer->pile[i].number;
    return 0;
}

static Refusal check_guess(const Game *game, const Move *move) {
    Refusal refusal = check_playing(game, move->seat);
    if (refusal)
        return refusal;
    if (!is_dealt(game, move->pile))
        return REFUSE_NO_SUCH_PILE;
    if (move->pile == move->seat)
        return REFUSE_OWN_PILE;
    if (game->players[move->pile].wrong_term)
        return REFUSE_PILE_CLOSED;
    if (game_guess_on(game, move->seat, move->pile))
        return REFUSE_ALREADY_GUESSED;
    if (!is_number(move->number))
        return REFUSE_NO_SUCH_NUMBER;
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (game_guess_on(game, move->seat, pile) == move->number)
            return REFUSE_NUMBER_SPENT;
    return ACCEPTED;
}

static Refusal check_finish(const Game *game, const Move *move) {
    Refusal refusal = check_playing(game, move->seat);
    if (refusal || move->stars == 0)
        return refusal;
    if (game->players[move->seat].wrong_term)
        return REFUSE_NO_TOKEN_FOR_WRONG_TERM;
    for (int i = 0; i < game->black.count; i++)
        if (game->black.stars[i] == move->stars)
            return ACCEPTED;
    return REFUSE_TOKEN_GONE;
}

static Refusal check_wrong_term(const Game *game, int seat) {
    if (game->phase != PHASE_PLAY && game->phase != PHASE_RESULT)
        return REFUSE_WRONG_PHASE;
    if (!is_dealt(game, seat))
        return REFUSE_NOT_DEALT;
    return game->players[seat].wrong_term ? REFUSE_ALREADY_DECLARED : ACCEPTED;
}

static Refusal only_when(bool in_phase) {
    return in_phase ? ACCEPTED : REFUSE_WRONG_PHASE;
}

Refusal game_check(const Game *game, const Move *move) {
    Phase phase = game->phase;
    switch (move->kind) {
    case MOVE_PREVIEW:
        return only_when(phase == PHASE_LOBBY ||
                         (phase == PHASE_RESULT && game->round < ROUND_COUNT));
    case MOVE_REPLACE:
        return only_when(phase == PHASE_PREVIEW);
    case MOVE_READY:
        if (!is_seat(move->seat))
            return REFUSE_NOT_SEATED;
        return only_when(phase == PHASE_PREVIEW || phase == PHASE_RESULT);
    case MOVE_DEAL:
        return phase == PHASE_PREVIEW ? check_deal(&move->deal) : REFUSE_WRONG_PHASE;
    case MOVE_PENCIL:
        return check_pencil(game, move->seat);
    case MOVE_GUESS:
        return check_guess(game, move);
    case MOVE_FINISH:
        return check_finish(game, move);
    case MOVE_WRONG_TERM:
        return check_wrong_term(game, move->seat);
    case MOVE_END:
        return only_when(phase != PHASE_LOBBY && phase != PHASE_OVER);
    }
    return REFUSE_BAD_MESSAGE;
}

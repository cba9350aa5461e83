// What a legal move does to a game.
#include "rules/game.h"

#include "rules/score.h"

#include <string.h>

static void clear_readiness(Game *game) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        game->players[seat].ready = false;
}

static void clear_table(Game *game, Phase phase) {
    game->phase = phase;
    game->own = game->black = (Tokens){0};
    memset(game->players, 0, sizeof game->players);
}

static void deal(Game *game, const Deal *deal) {
    clear_table(game, PHASE_PLAY);
    game->learning = deal->learning;
    game->time_pressure = deal->time_pressure;
    game->own = deal->own;
    game->black = deal->black;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (deal->secrets[seat].number)
            game->players[seat] = (Player){.dealt = true, .secret = deal->secrets[seat]};
}

static void freeze(Player *player) {
    player->frozen = true;
    player->pencil_down = true;
}

static void guess(Game *game, const Move *move) {
    Player *drawer = &game->players[move->pile];
    drawer->pile[drawer->pile_size++] = (Guess){move->seat, move->number};
    freeze(&game->players[move->seat]);
}

// Enters the round on the score sheet, or corrects it there.
static void show_result(Game *game) {
    game->phase = PHASE_RESULT;
    clear_readiness(game);
    Reveal reveal = score_round(game);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        game->sheet[seat].scored[game->round - 1] = game->players[seat].dealt;
        game->sheet[seat].scores[game->round - 1] = reveal.seats[seat].score;
    }
}

static void take_token(Tokens *tokens, int stars) {
    int kept = 0;
    while (tokens->stars[kept] != stars)
        kept++;
    tokens->count--;
    for (; kept < tokens->count; kept++)
        tokens->stars[kept] = tokens->stars[kept + 1];
    tokens->stars[tokens->count] = 0;
}

static bool round_is_over(const Game *game) {
    if (game->time_pressure && game->black.count == 0)
        return true;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (game->players[seat].dealt && !game->players[seat].finished)
            return false;
    return true;
}

static void finish(Game *game, const Move *move) {
    Player *player = &game->players[move->seat];
    freeze(player);
    player->finished = true;
    player->black = move->stars;
    if (move->stars)
        take_token(&game->black, move->stars);
    if (round_is_over(game))
        show_result(game);
}

static void declare_wrong_term(Game *game, Player *player) {
    player->wrong_term = true;
    freeze(player);
    if (game->phase == PHASE_RESULT) {
        show_result(game);
        return;
    }
    // In play the cards go back to their owners, who may lay them again.
    player->pile_size = 0;
    memset(player->pile, 0, sizeof player->pile);
}

Refusal game_apply(Game *game, const Move *move) {
    Refusal refusal = game_check(game, move);
    if (refusal)
        return refusal;
    switch (move->kind) {
    case MOVE_PREVIEW:
        clear_table(game, PHASE_PREVIEW);
        game->round++;
        break;
    case MOVE_REPLACE:
        clear_readiness(game);
        break;
    case MOVE_READY:
        game->players[move->seat].ready = move->on;
        break;
    case MOVE_DEAL:
        deal(game, &move->deal);
        break;
    case MOVE_PENCIL:
        game->players[move->seat].pencil_down = move->on;
        break;
    case MOVE_GUESS:
        guess(game, move);
        break;
    case MOVE_FINISH:
        finish(game, move);
        break;
    case MOVE_WRONG_TERM:
        declare_wrong_term(game, &game->players[move->seat]);
        break;
    case MOVE_END:
        clear_table(game, PHASE_OVER);
        break;
    }
    return ACCEPTED;
}

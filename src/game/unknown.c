// Terms that players have marked as unknown, so that the host can explain or replace them (R22).
#include "game/internal.h"

#include <string.h>

unsigned game_unknown_to(const Game *game, int place) {
    return game->places[place].state.unknown;
}

const UnknownCounts *game_unknown_counts(const Game *game, int round) {
    return &game->rounds[round - 1].unknown;
}

Refusal game_check_unknown(const Game *game, UnknownRecord mark) {
    return !mark.on && game->places[mark.place].state.unknown_taken_back >= UNKNOWN_TAKEN_BACK_MAX
               ? REFUSE_TOO_MANY_CHANGES
               : ACCEPTED;
}

bool unknown_apply(Game *game, UnknownRecord mark) {
    if (game_phase(game) != PHASE_PREVIEW || game_member_in(game, mark.place) == NO_MEMBER)
        return false;
    PlaceState *place = &game->places[mark.place].state;
    unsigned term = TERM_BIT(mark.letter, mark.number);
    if (mark.on == ((place->unknown & term) != 0))
        return false;
    place->unknown ^= term;
    place->unknown_taken_back += !mark.on;
    game->rounds[game->state.round - 1].unknown.counts[mark.letter][mark.number - 1] +=
        mark.on ? 1 : -1;
    return true;
}

// The holder has a new card in that place.
void unknown_forget(Game *game, int letter) {
    UnknownCounts *unknown = &game->rounds[game->state.round - 1].unknown;
    memset(unknown->counts[letter], 0, sizeof unknown->counts[letter]);
    for (int place = 0; place < game->place_count; place++)
        for (int number = 1; number <= NUMBER_COUNT; number++)
            game->places[place].state.unknown &= ~TERM_BIT(letter, number);
}

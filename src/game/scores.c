// The score table, the winners (R15) and the guests' points.
#include "game/internal.h"

#include <limits.h>

static int score_in(const Game *game, const Place *place, int round) {
    const GameRound *current = rounds_current(game);
    if (round != game->state.round || !current->table_count || place->seating.seat == NO_SEAT)
        return place->scores[round - 1];
    return table_score(current->tables[place->seating.table].table, place->seating.seat);
}

PlaceSight game_place(const Game *game, int number) {
    const Place *place = &game->state.places[number];
    const Person *person = people_find(game, place->member);
    if (!person)
        return (PlaceSight){0};
    PlaceSight sight = {
        .exists = true,
        .member = place->member,
        .name = person->record.name,
        .bot = person->record.bot,
        .banned = person->banned,
        .rounds = game->state.begin.shape.rounds,
    };
    for (int round = 0; round < sight.rounds; round++) {
        sight.scores[round] = score_in(game, place, round + 1);
        sight.total += sight.scores[round] == NO_SCORE ? 0 : sight.scores[round];
    }
    return sight;
}

static bool has_played(const PlaceSight *place) {
    for (int round = 0; round < place->rounds; round++)
        if (place->scores[round] != NO_SCORE)
            return true;
    return false;
}

bool game_has_scores(const Game *game) {
    for (int number = 0; number < PLACES_MAX; number++) {
        PlaceSight place = game_place(game, number);
        if (has_played(&place))
            return true;
    }
    return false;
}

SeatSet game_winners(const Game *game) {
    SeatSet winners = 0;
    int best = INT_MIN;
    for (int number = 0; number < PLACES_MAX; number++) {
        PlaceSight place = game_place(game, number);
        if (!has_played(&place) || place.banned || place.total < best)
            continue;
        winners = (place.total == best ? winners : 0) | SEAT_BIT(number);
        best = place.total;
    }
    return winners;
}

int game_guest_points(const Game *game, int member) {
    const Person *person = people_find(game, member);
    const GameRound *current = rounds_current(game);
    int points = person ? person->guest_points : 0;
    for (int i = 0; person && i < current->table_count; i++)
        points += table_guest_points(current->tables[i].table, member);
    return points;
}

void standings_add(Standings *standings, Standing standing) {
    int rank = standings->count;
    standings->count += standings->count < STANDINGS_MAX;
    for (; rank > 0 && standings->best[rank - 1].points < standing.points; rank--)
        if (rank < STANDINGS_MAX)
            standings->best[rank] = standings->best[rank - 1];
    if (rank < STANDINGS_MAX)
        standings->best[rank] = standing;
}

void game_guest_standings(const Game *game, Standings *standings) {
    for (const Person *person = game->people; person < game->people + game->person_count; person++)
        if (person->guest_points && person->place == NO_PLACE && !person->record.gone &&
            !person->banned)
            standings_add(standings, (Standing){person->record.member, person->record.name,
                                                person->guest_points});
}

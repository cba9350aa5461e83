// The score table, the ranking (R15) and the guests' points.
#include "game/internal.h"

#include <stdlib.h>

static int score_in(const Game *game, const PlaceState *place, int round) {
    const GameRound *current = rounds_current(game);
    if (round != game->state.round || !current->table_count || place->seating.seat == NO_SEAT)
        return place->scores[round - 1];
    return table_score(current->tables[place->seating.table].table, place->seating.seat);
}

PlaceSight game_place(const Game *game, int number) {
    const PlaceState *place = &game->places[number].state;
    if (place->member == NO_MEMBER)
        return (PlaceSight){0};
    const Person *person = &game->people[place->person];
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

// The current round counts once every table has finished it, so that nobody leads by being quick.
static int rounds_settled(const Game *game) {
    return game->state.round - (game_phase(game) < PHASE_RESULT);
}

// NO_SCORE if they have played in none of those rounds.
static int total_after(const Game *game, const PlaceState *place, int rounds) {
    int total = NO_SCORE;
    for (int round = 1; round <= rounds; round++) {
        int score = score_in(game, place, round);
        if (score != NO_SCORE)
            total = score + (total == NO_SCORE ? 0 : total);
    }
    return total;
}

int game_settled_total(const Game *game, int place) {
    int total = total_after(game, &game->places[place].state, rounds_settled(game));
    return total == NO_SCORE ? 0 : total;
}

bool game_has_scores(const Game *game) {
    int rounds = rounds_settled(game);
    for (int place = 0; place < game->place_count; place++)
        if (total_after(game, &game->places[place].state, rounds) != NO_SCORE)
            return true;
    return false;
}

// NO_SCORE for a place that is not ranked. Whoever is at their first round is, from zero.
static int ranked_total(const Game *game, const PlaceState *place, int rounds) {
    if (place->member == NO_MEMBER || game->people[place->person].banned)
        return NO_SCORE;
    int total = total_after(game, place, rounds);
    return total == NO_SCORE && place->seating.seat != NO_SEAT && !game_key(game) ? 0 : total;
}

static int compare_ranked(const void *first, const void *second) {
    const Ranked *a = first;
    const Ranked *b = second;
    return a->total != b->total ? b->total - a->total : a->place - b->place;
}

void game_ranking(const Game *game, Ranking *ranking) {
    int rounds = rounds_settled(game);
    ranking->count = 0;
    for (int number = 0; number < game->place_count; number++) {
        const PlaceState *place = &game->places[number].state;
        int total = ranked_total(game, place, rounds);
        if (total != NO_SCORE)
            ranking->lines[ranking->count++] = (Ranked){
                number, place->member, game->people[place->person].record.name, .total = total};
    }
    Ranked *lines = ranking->lines;
    qsort(lines, ranking->count, sizeof(Ranked), compare_ranked);
    for (int i = 0; i < ranking->count; i++)
        lines[i].rank = i && lines[i].total == lines[i - 1].total ? lines[i - 1].rank : i + 1;
}

int game_rank(const Game *game, int place) {
    int rounds = rounds_settled(game);
    int total = ranked_total(game, &game->places[place].state, rounds);
    int rank = total != NO_SCORE;
    for (int other = 0; rank && other < game->place_count; other++)
        rank += ranked_total(game, &game->places[other].state, rounds) > total;
    return rank;
}

bool game_is_winner(const Game *game, int place) {
    return game_key(game) && game_rank(game, place) == 1;
}

// The rank is for all the rounds that were planned, so ending early does not raise it.
DuetSight game_duet(const Game *game) {
    const Settings *shape = &game->state.begin.shape;
    DuetSight duet = {.exists = shape->duet};
    for (int place = 0; duet.exists && place < game->place_count; place++) {
        int total = game_settled_total(game, place);
        duet.total = total > duet.total ? total : duet.total;
    }
    duet.rank = duet_rank(duet.total, shape->rounds, shape->gentle);
    duet.time_limit_s = duet.exists && !game_key(game) ? rounds_time_limit_s(game) : 0;
    return duet;
}

int game_guest_points(const Game *game, int member) {
    const Person *person = people_find(game, member);
    const GameRound *current = rounds_current(game);
    int points = person ? person->guest_points : 0;
    bool counts = person && game_phase(game) == PHASE_RESULT;
    for (int i = 0; counts && i < current->table_count; i++)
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

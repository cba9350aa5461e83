#include "protocol/result.h"

json_t *seats_json(SeatSet seats) {
    json_t *array = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (seats & SEAT_BIT(seat))
            json_array_append_new(array, json_integer(seat));
    return array;
}

json_t *seat_json(int seat) {
    return seat == NO_SEAT ? json_null() : json_integer(seat);
}

static json_t *guesses_json(const RevealedSeat *revealed) {
    static const char *const verdicts[] = {"right", "wrong", "returned"};
    json_t *guesses = json_array();
    for (int i = 0; i < revealed->pile_size; i++) {
        const RevealedGuess *card = &revealed->pile[i];
        json_array_append_new(guesses, json_pack("{si si ss si}", "seat", card->guess.seat,
                                                 "number", card->guess.number, "verdict",
                                                 verdicts[card->verdict], "stars", card->stars));
    }
    return guesses;
}

static json_t *vote_json(SeatSet agreed, int needed, bool stands) {
    return json_pack("{so si sb}", "agreed", seats_json(agreed), "needed", needed, "stands",
                     stands);
}

static json_t *pile_json(const Room *room, int seat, const RevealedSeat *revealed) {
    static const char *const black_rules[] = {"none", "wrong_term", "black_sheep", "unguessed",
                                              "counts"};
    json_t *pile = json_object();
    json_put(pile, "seat", json_integer(seat));
    json_put(pile, "letter", json_integer(revealed->secret.letter));
    json_put(pile, "number", json_integer(revealed->secret.number));
    json_put(pile, "guesses", guesses_json(revealed));
    json_put(pile, "won", json_integer(revealed->won));
    json_put(pile, "kept", ints_json(revealed->kept.stars, revealed->kept.count));
    json_put(pile, "wrongGuesses", json_integer(revealed->wrong_guesses));
    json_put(pile, "blackRule", json_string(black_rules[revealed->black_rule]));
    json_put(pile, "blackValue", json_integer(revealed->black_value));
    json_put(pile, "score", json_integer(revealed->score));

    const Seat *votes = &room->seats[seat];
    bool foul_stands = room_foul_stands(room, seat);
    json_put(pile, "claim",
             votes->claim
                 ? vote_json(room_claim_votes(room, seat), room_claim_votes_needed(room, seat),
                             revealed->wrong_term && !foul_stands)
                 : json_null());
    json_put(pile, "foul",
             votes->foul ? vote_json(votes->foul, FOUL_VOTES, foul_stands) : json_null());
    return pile;
}

json_t *result_json(const Room *room, const Reveal *reveal) {
    json_t *piles = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (reveal->seats[seat].secret.number)
            json_array_append_new(piles, pile_json(room, seat, &reveal->seats[seat]));
    return json_pack(
        "{sI sb so so}", "sinceMs", (json_int_t)(room->clock_ms - room->phase_began_ms), "skipped",
        room->show_skipped, "blackSheep", seat_json(reveal->black_sheep), "piles", piles);
}

json_t *scores_json(const ScoreLine *line) {
    json_t *scores = json_array();
    for (int round = 0; round < ROUND_COUNT; round++)
        json_array_append_new(scores, line->scored[round] ? json_integer(line->scores[round])
                                                          : json_null());
    return scores;
}

json_t *holder_json(const Room *room) {
    if (!room->holder[0])
        return json_null();
    json_t *holder = json_array();
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const Face *face = room->holder[letter];
        json_array_append_new(
            holder, json_pack("{si so}", "level", face->level, "terms", terms_json(face)));
    }
    return holder;
}

json_t *tokens_json(const TableSight *sight) {
    if (!sight->own.count)
        return json_null();
    return json_pack("{so so}", "own", ints_json(sight->own.stars, sight->own.count), "black",
                     ints_json(sight->black.stars, sight->black.count));
}

json_t *audience_json(const Room *room) {
    const Member *best[LEADERBOARD_PLACES];
    json_t *places = json_array();
    for (int i = 0, count = room_leaderboard(room, best); i < count; i++)
        json_array_append_new(places,
                              json_pack("{si ss si}", "member", best[i]->id, "name", best[i]->name,
                                        "points", room_points_of(room, best[i])));
    return places;
}

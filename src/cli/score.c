// kritzel score: referees recorded rounds by playing them through the rules (docs/commands.md).
#include "rules/score.h"
#include "cli/cli.h"
#include "protocol/codec.h"

#include <limits.h>

SCHEMA(variants_schema, NULL, FIELD(Deal, learning, "learning", .optional = true),
       FIELD(Deal, time_pressure, "time_pressure", .optional = true),
       FIELD(Deal, gentle, "gentle", .optional = true));

static bool ints_read(const json_t *array, int *values, int count, int least, int most) {
    for (int i = 0; i < count; i++) {
        json_int_t value = json_integer_value(json_array_get(array, i));
        if (!json_is_integer(json_array_get(array, i)) || value < least || value > most)
            return false;
        values[i] = (int)value;
    }
    return json_array_size(array) == (size_t)count;
}

// Each step returns an error, or NULL.

static json_t *play(Round *round, Move move, const char *what, size_t index) {
    Refusal refusal = round_apply(round, &move);
    return refusal ? cli_error_json("%s[%zu]: %s", what, index, refusal_message(refusal)) : NULL;
}

static json_t *deal_round(Round *round, const json_t *line) {
    Move move = {.kind = MOVE_DEAL};
    const char *wrong = codec_read(line, &variants_schema, &move.deal, NULL);
    if (wrong)
        return cli_error_json("%s: expected true or false", wrong);
    const json_t *list = json_object_get(line, "numbers");
    size_t players = json_array_size(list);
    if (players < PLAYERS_MIN || players > SEAT_COUNT)
        return cli_error_json(
            "numbers: expected a list with the secret numbers of three to six players");
    int numbers[SEAT_COUNT];
    bool in_range = ints_read(list, numbers, (int)players, 1, NUMBER_COUNT);
    for (size_t seat = 0; seat < players && in_range; seat++)
        move.deal.secrets[seat] = (Secret){(int)seat % LETTER_COUNT, numbers[seat]};
    move.deal.time_pressure &= !move.deal.gentle;
    deal_set_out_tokens(&move.deal);
    return round_apply(round, &move)
               ? cli_error_json("numbers: %s", refusal_message(REFUSE_BAD_DEAL))
               : NULL;
}

static json_t *lay_guesses(Round *round, const json_t *guesses) {
    if (!json_is_array(guesses))
        return cli_error_json("guesses: expected a list");
    json_t *error = NULL;
    for (size_t i = 0; i < json_array_size(guesses) && !error; i++) {
        int guess[3];
        if (!ints_read(json_array_get(guesses, i), guess, 3, INT_MIN, INT_MAX))
            return cli_error_json("guesses[%zu]: expected [guesser, drawer, number]", i);
        error =
            play(round, (Move){MOVE_GUESS, guess[0], guess[1], .number = guess[2]}, "guesses", i);
    }
    return error;
}

static json_t *finish_all(Round *round, const json_t *list, int players) {
    int black[SEAT_COUNT];
    if (!ints_read(list, black, players, INT_MIN, INT_MAX))
        return cli_error_json("black: expected a list with the stars of each of the %d seats",
                              players);
    // Those without a token go first, since under time pressure the last token ends the round.
    for (int with_token = 0; with_token <= 1; with_token++) {
        for (int seat = 0; seat < players; seat++) {
            if ((black[seat] != 0) != with_token)
                continue;
            if (round_apply(round, &(Move){MOVE_FINISH, seat, .stars = black[seat]}))
                return cli_error_json("black[%d]: %s", seat, refusal_message(REFUSE_TOKEN_GONE));
        }
    }
    return NULL;
}

static json_t *declare_wrong_terms(Round *round, const json_t *seats) {
    if (seats && !json_is_null(seats) && !json_is_array(seats))
        return cli_error_json("wrong_term: expected a list of seats");
    json_t *error = NULL;
    for (size_t i = 0; i < json_array_size(seats) && !error; i++) {
        const json_t *seat = json_array_get(seats, i);
        json_int_t value = json_is_integer(seat) ? json_integer_value(seat) : NO_SEAT;
        error = play(round,
                     (Move){MOVE_WRONG_TERM,
                            .seat = value >= 0 && value < SEAT_COUNT ? (int)value : NO_SEAT},
                     "wrong_term", i);
    }
    return error;
}

static json_t *referee(const json_t *line, void *unused) {
    (void)unused;
    Round round = NEW_ROUND;
    json_t *error = deal_round(&round, line);
    int players = (int)json_array_size(json_object_get(line, "numbers"));
    if (!error)
        error = lay_guesses(&round, json_object_get(line, "guesses"));
    if (!error)
        error = finish_all(&round, json_object_get(line, "black"), players);
    if (!error)
        error = declare_wrong_terms(&round, json_object_get(line, "wrong_term"));
    if (error)
        return error;

    Reveal reveal = score_round(&round);
    json_t *scores = json_array();
    for (int seat = 0; seat < players; seat++)
        json_array_append_new(scores, json_integer(reveal.seats[seat].score));
    return json_pack("{so so}", "scores", scores, "black_sheep",
                     reveal.black_sheep == NO_SEAT ? json_null()
                                                   : json_integer(reveal.black_sheep));
}

int cli_score(int argc, char **argv) {
    if (argc > 2)
        return cli_fail(EXIT_USAGE, "usage: kritzel score [FILE]");
    return cli_answer_lines(argv[1], referee, NULL);
}

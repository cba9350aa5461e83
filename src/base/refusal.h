// Every reason for which Kritzel says no. The codes are part of the protocol and never change.
#pragma once

// clang-format off
#define REFUSALS(X) \
    X(BAD_MESSAGE, "bad_message", "The message is malformed.") \
    X(UNKNOWN_COMMAND, "unknown_command", "There is no command of that type.") \
    X(TOO_LARGE, "too_large", "A message may have at most 16 KiB.") \
    X(TOO_FAST, "too_fast", "A connection may send 100 messages a second, in bursts of 300.") \
    X(TOO_SLOW, "too_slow", "More than 2 MiB were waiting to be read.") \
    X(HELLO_FIRST, "hello_first", "A connection begins with one hello.") \
    X(STALE, "stale", "The table has moved on.") \
    X(NO_ROOM, "no_room", "There is no room with that code.") \
    X(ROOM_FULL, "room_full", "A room holds an audience of at most 200.") \
    X(ROOM_DAMAGED, "room_damaged", "This room's journal is damaged.") \
    X(ROOM_CLOSED, "room_closed", "Whoever runs this server has closed the room.") \
    X(REPLACED, "replaced", "A newer connection has taken over.") \
    X(NAME_EMPTY, "name_empty", "A name needs a visible character.") \
    X(NAME_TOO_LONG, "name_too_long", "A name may have at most 24 characters.") \
    X(NAME_TAKEN, "name_taken", "Someone in this room has that name.") \
    X(SEAT_TAKEN, "seat_taken", "That seat is taken.") \
    X(ALREADY_JOINED, "already_joined", "You have already joined.") \
    X(ROOM_LOCKED, "room_locked", "The host has locked the room.") \
    X(BANNED, "banned", "The host has banned you from this room.") \
    X(NAME_FIXED, "name_fixed", "The host has chosen that name.") \
    X(SWITCHED_OFF, "switched_off", "The host has switched that off.") \
    X(WRONG_HOST_KEY, "wrong_host_key", "That is not the host's link, or it is not any more.") \
    X(CHAT_CLOSED, "chat_closed", "There is no talk during play.") \
    X(CHAT_EMPTY, "chat_empty", "A chat line needs a visible character.") \
    X(CHAT_TOO_LONG, "chat_too_long", "A chat line may have at most 280 characters.") \
    X(CHAT_TOO_FAST, "chat_too_fast", "A person may say five things at once, then one a second.") \
    X(AVATAR_TOO_LARGE, "avatar_too_large", "An avatar may have at most 4,096 bytes of ink, and all in a room 384 KiB.") \
    X(NOT_JOINED, "not_joined", "Join the room first.") \
    X(NOT_SEATED, "not_seated", "Only a seated player can do that.") \
    X(NOT_HOST, "not_host", "Only the host can do that.") \
    X(NOT_DEALT, "not_dealt", "That seat is not in this round.") \
    X(WRONG_PHASE, "wrong_phase", "That cannot be done at this point of the game.") \
    X(PAUSED, "paused", "The game is paused.") \
    X(SELF_PACED, "self_paced", "This table moves on when its players are ready.") \
    X(NO_SUCH_MEMBER, "no_such_member", "There is nobody here to whom that applies.") \
    X(SEAT_NOT_AWAY, "seat_not_away", "Only the seat of someone who is away can be reclaimed.") \
    X(NO_REQUEST, "no_request", "That guest is not asking for a seat.") \
    X(ASKED_TOO_SOON, "asked_too_soon", "Whoever was turned down can ask for a seat again after two minutes.") \
    X(DUET_NEEDS_TWO, "duet_needs_two", "A game for two needs two people at one table, one of them the host.") \
    X(NOT_IN_DUET, "not_in_duet", "A game for two has no wrong terms, no fouls and no extra time.") \
    X(TOO_FEW_PLAYERS, "too_few_players", "A round needs at least three players.") \
    X(DECK_TOO_SMALL, "deck_too_small", "The deck has too few cards for the chosen levels.") \
    X(NO_SUCH_DECK, "no_such_deck", "There is no such deck.") \
    X(DECK_TOO_LARGE, "deck_too_large", "A deck may have at most 1 MiB.") \
    X(TOO_MANY_UPLOADS, "too_many_uploads", "An address may send 30 decks and 90 drafts a minute.") \
    X(BOTS_NEED_THEIR_CARDS, "bots_need_their_cards", "Computer players know only their own cards, and cannot see paper.") \
    X(NO_SPARE_CARD, "no_spare_card", "The remaining rounds need all the cards that are left.") \
    X(BAD_DEAL, "bad_deal", "Secret numbers are 1 to 7, and no two players share one.") \
    X(FINISHED, "finished", "A player who has finished neither draws nor guesses.") \
    X(FROZEN, "frozen", "The drawing is frozen.") \
    X(PENCIL_DOWN, "pencil_down", "The pencil is down.") \
    X(OWN_PILE, "own_pile", "Nobody guesses their own drawing.") \
    X(NO_SUCH_PILE, "no_such_pile", "Nobody is drawing in that seat.") \
    X(NO_SUCH_NUMBER, "no_such_number", "Guess cards are numbered 1 to 7.") \
    X(PILE_CLOSED, "pile_closed", "That drawing is scored as a wrong term.") \
    X(ALREADY_GUESSED, "already_guessed", "A player lays at most one card on a drawing.") \
    X(NUMBER_SPENT, "number_spent", "That number is already on another pile.") \
    X(TOKEN_GONE, "token_gone", "No black token of that value is in the middle.") \
    X(NO_TOKEN_FOR_WRONG_TERM, "no_token_for_wrong_term", "A wrong term takes no black token.") \
    X(ALREADY_DECLARED, "already_declared", "The wrong term is already declared.") \
    X(FOUL_ALREADY_CALLED, "foul_already_called", "A foul is called once per drawing.") \
    X(NO_CLAIM, "no_claim", "There is nothing to agree to on that drawing.") \
    X(ALREADY_AGREED, "already_agreed", "You have already agreed.") \
    X(COUNTDOWNS_OFF, "countdowns_off", "This table plays without countdowns.") \
    X(COUNTDOWN_RUNNING, "countdown_running", "A countdown is already running.") \
    X(COUNTDOWN_TOO_EARLY, "countdown_too_early", "A countdown needs half of the people waiting, and 90 seconds of play.") \
    X(NO_TIME_LIMIT, "no_time_limit", "There is no time limit to extend, or it is at 30 minutes.") \
    X(NO_COUNTDOWN, "no_countdown", "No countdown is running.") \
    X(ALREADY_EXTENDED, "already_extended", "A person extends a countdown once.") \
    X(TIME_LIMIT_FIRST, "time_limit_first", "The time limit runs out before the countdown does.") \
    X(NOT_WAITING, "not_waiting", "Only someone who is waiting for others starts a countdown.") \
    X(NOT_STRAGGLING, "not_straggling", "Only someone whom it would cut off extends a countdown.") \
    X(TOO_MANY_CHANGES, "too_many_changes", "That has been changed back and forth too often.") \
    X(BAD_INK, "bad_ink", "The ink is malformed.") \
    X(INK_GAP, "ink_gap", "The ink does not continue the server's log.") \
    X(TOO_MANY_POINTS, "too_many_points", "A drawing may have at most 20,000 points.") \
    X(TOO_MANY_STROKES, "too_many_strokes", "A drawing may have at most 2,000 strokes.") \
    X(TOO_MANY_EDITS, "too_many_edits", "A drawing may have at most 4,000 edits.") \
    X(PAPER_MODE, "paper_mode", "This table draws on paper.") \
    X(NO_SUCH_GAME, "no_such_game", "There is no such game; it may have been deleted.") \
    X(SEVERAL_PEOPLE, "several_people", "This link stands for several people in that game.") \
    X(NOT_FOUND, "not_found", "There is nothing at this address.") \
    X(BAD_REQUEST, "bad_request", "This address does not take such a request.") \
    X(LENGTH_REQUIRED, "length_required", "A body needs a Content-Length.") \
    X(FOREIGN_ORIGIN, "foreign_origin", "The request comes from another site's page.") \
    X(SERVER_FULL, "server_full", "The server has no capacity for another room.") \
    X(STORAGE_FAILING, "storage_failing", "The server cannot use its journal right now.") \
    X(WRONG_NODE, "wrong_node", "Another node has this room; the proxy must route by the code.") \
    X(TOO_MANY_ROOMS, "too_many_rooms", "This address has reached its limit of new rooms an hour.") \
    X(TOO_MANY_REQUESTS, "too_many_requests", "An address may ask about finished games 3,000 times a minute.") \
    X(BAD_REPORT, "bad_report", "A report is about a drawing, a name or a game, and the first two name somebody.") \
    X(REPORT_TOO_LONG, "report_too_long", "A report's note may have at most 500 characters.") \
    X(TOO_MANY_REPORTS, "too_many_reports", "An address may send 20 reports an hour.") \
    X(REPORTS_FULL, "reports_full", "The server holds as many open reports as it can take.") \
    X(BODY_TOO_LARGE, "body_too_large", "The body of this request may have at most 8 KiB.") \
    X(HOST_PASSWORD_NEEDED, "host_password_needed", "On this server, making a room needs the host password.") \
    X(WRONG_HOST_PASSWORD, "wrong_host_password", "That is not the host password.") \
    X(TOO_MANY_WRONG_PASSWORDS, "too_many_wrong_passwords", "An address may try ten wrong passwords, and then one a minute.") \
    X(TOO_MANY_CONNECTIONS, "too_many_connections", "This address has reached its limit of connections.") \
    X(TOO_MANY_WRONG_CODES, "too_many_wrong_codes", "This address has reached its limit of wrong codes.")
// clang-format on

#define REFUSAL_ENUMERATOR(name, code, message) REFUSE_##name,
typedef enum { ACCEPTED, REFUSALS(REFUSAL_ENUMERATOR) REFUSAL_COUNT } Refusal;

const char *refusal_code(Refusal refusal);
const char *refusal_message(Refusal refusal);

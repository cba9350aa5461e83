// The course of a room's games: lobby, start, the next round, pause, end, rematch and deletion.
#include "room/internal.h"
#include "room/rights.h"

#include <string.h>

int room_current_game(const Room *room) {
    return room->state.playing ? room->state.game : 0;
}

const Settings *room_settings(const Room *room) {
    return &room->settings;
}

bool course_is_in_round(const Room *room) {
    return room->game && !game_key(room->game);
}

Phase course_phase(const Room *room) {
    return room->game ? game_phase(room->game) : PHASE_LOBBY;
}

Refusal course_check_settings(const Room *room, const Command *command) {
    if (command->settings.duet && !places_suit_duet(room))
        return REFUSE_DUET_NEEDS_TWO;
    return cards_check_settings(room, command);
}

void course_configure(Room *room, const Command *command) {
    room_emit(room, (Record){RECORD_SETTINGS, .settings = command->settings});
}

void course_roll_key(Room *room, char *key, int digits) {
    for (int i = 0; i < digits; i++)
        key[i] = "0123456789abcdef"[random_below(room->ports.random, 16)];
}

static int64_t new_room_id(Random random) {
    enum { HALF = 1 << 26 };
    return (int64_t)random_below(random, HALF) * HALF + random_below(random, HALF);
}

// Only now, because a ban at the end can still change who has won.
static void count_wins(Room *room) {
    for (int place = 0; place < game_place_count(room->game); place++) {
        if (!room->places[place] || !game_is_winner(room->game, place))
            continue;
        MemberState winner = room->places[place]->state;
        winner.wins++;
        room_emit_member(room, winner);
    }
}

static void note_duet(const Game *game, RoomState *state) {
    int total = game_duet(game).total;
    int kind = duet_kind(&game_beginning(game)->shape);
    if (total <= state->duet_best[kind])
        return;
    state->duet_best[kind] = total;
    state->duet_best_count = kind < state->duet_best_count ? state->duet_best_count : kind + 1;
}

void course_open_lobby(Room *room) {
    if (room->game && game_key(room->game) && !room->settings.duet)
        count_wins(room);
    const char *key = room->game ? game_key(room->game) : NULL;
    // An expired game has left no word of how far it got.
    int steps_taken = room->game            ? game_step(room->game) - room->state.step
                      : room->state.playing ? 2 * GAME_CHANGES_MAX
                                            : 0;
    RoomState next = room->state;
    if (key)
        note_duet(room->game, &next);
    next.id = next.game ? next.id : new_room_id(room->ports.random);
    next.game++;
    next.playing = false;
    next.step += steps_taken + 1;
    next.ink_tag = (next.ink_tag + ROUNDS_MAX + 1) % INK_TAG_COUNT;
    next.last_key_member_id = next.last_member_id;
    snprintf(next.last_key, sizeof next.last_key, "%s", key ? key : "");
    room_emit_state(room, next);
    if (room->settings.tables)
        avatars_send_again(room);
}

Refusal course_check_start(const Room *room, const Command *command) {
    (void)command;
    if (cards_missing(room))
        return REFUSE_DECK_TOO_SMALL;
    return !players_fit(places_count_ready_to_play(room), room->settings.duet) ||
                   !members_count_people(room)
               ? REFUSE_TOO_FEW_PLAYERS
               : ACCEPTED;
}

static void delete_game(Room *room, int number) {
    room_emit(room, (Record){RECORD_DELETE, .deletion = {number}});
}

// A game without a scored round has no winner and no gallery, so nothing of it is kept.
static void end_game(Room *room) {
    // Tables that have seen their stars keep them.
    game_complete_round(room->game);
    if (!game_has_scores(room->game)) {
        course_open_lobby(room);
        delete_game(room, room->state.game - 1);
        return;
    }
    roster_note_all(room);
    avatars_keep_for_gallery(room);
    GameRecord record = {GAME_END, .end.host = room->state.host};
    course_roll_key(room, record.end.key, GAME_KEY_DIGITS);
    game_emit(room->game, record);
    // The learning round is the group's very first (R13). The game's shape keeps what it was.
    if (room->settings.learning && !room->settings.duet) {
        Settings settings = room->settings;
        settings.learning = false;
        room_emit(room, (Record){RECORD_SETTINGS, .settings = settings});
    }
}

static void next_round(Room *room) {
    roster_note_all(room);
    // Cards can go missing in mid-game, when a server's decks change.
    if (game_round(room->game) == room->settings.rounds || !cards_open_round(room))
        end_game(room);
    else if (room->settings.tables)
        avatars_send_again(room);
}

void course_start(Room *room, const Command *command) {
    (void)command;
    RoomState state = room->state;
    state.playing = true;
    room_emit_state(room, state);
    room->game = room_new_game(room);
    game_emit(room->game, (GameRecord){GAME_BEGIN, .begin = {state.game, state.step, state.ink_tag,
                                                             state.host, room->settings}});
    next_round(room);
}

// A small child may wander off with their phone, and a gentle game has no race to be fair about.
static bool may_set_pace(const Room *room, const Member *host) {
    return room->settings.tables || room->settings.gentle || host->state.place == NO_PLACE;
}

Refusal course_check_advance(const Room *room, const Command *command) {
    if (!may_set_pace(room, command->sender))
        return REFUSE_SELF_PACED;
    if (course_phase(room) == PHASE_PREVIEW)
        return game_can_deal(room->game) ? ACCEPTED : REFUSE_TOO_FEW_PLAYERS;
    return course_phase(room) == PHASE_RESULT ? ACCEPTED : REFUSE_WRONG_PHASE;
}

void course_advance(Room *room, const Command *command) {
    (void)command;
    if (course_phase(room) == PHASE_PREVIEW)
        game_deal(room->game);
    else
        next_round(room);
}

Refusal course_check_time(const Room *room, const Command *command) {
    // A duet's seconds are stars.
    if (room->settings.duet && !room->settings.gentle)
        return REFUSE_NOT_IN_DUET;
    if (!may_set_pace(room, command->sender))
        return REFUSE_SELF_PACED;
    if (course_phase(room) != PHASE_PLAY)
        return REFUSE_WRONG_PHASE;
    int64_t left_ms = game_time_left_ms(room->game);
    bool is_long = left_ms == NEVER ||
                   (!command->is_probe && left_ms > TIME_LIMIT_MAX_S * 1000 - MORE_TIME_MS);
    return command->type == COMMAND_MORE_TIME && is_long ? REFUSE_NO_TIME_LIMIT
                                                         : game_check_change(room->game);
}

void course_change_time(Room *room, const Command *command) {
    int64_t left_ms = game_time_left_ms(room->game);
    if (command->type == COMMAND_MORE_TIME)
        game_emit(room->game, (GameRecord){GAME_TIME, .time = {(int)(left_ms > 0 ? left_ms : 0) +
                                                               MORE_TIME_MS}});
    else if (left_ms > LAST_CALL_MS)
        game_emit(room->game, (GameRecord){GAME_TIME, .time = {LAST_CALL_MS}});
}

Refusal course_check_pause(const Room *room, const Command *command) {
    return command->on && !game_is_paused(room->game) ? game_check_change(room->game) : ACCEPTED;
}

void course_pause(Room *room, const Command *command) {
    if (command->on != game_is_paused(room->game))
        game_emit(room->game, (GameRecord){GAME_PAUSE, .pause = {command->on}});
}

void course_end(Room *room, const Command *command) {
    (void)command;
    end_game(room);
}

void course_rematch(Room *room, const Command *command) {
    (void)command;
    course_open_lobby(room);
}

Refusal course_check_delete(const Room *room, const Command *command) {
    const GameChange *change = &command->change;
    if (change->game > room->state.game || (change->game == room->state.game && !room->game))
        return REFUSE_NO_SUCH_GAME;
    return rights_over_game(room, command->viewer, change->part).may_manage ? ACCEPTED
                                                                            : REFUSE_NOT_HOST;
}

void course_delete(Room *room, const Command *command) {
    int number = command->change.game;
    if (number == room->state.game)
        course_open_lobby(room);
    if (number == room->state.game - 1) {
        RoomState state = room->state;
        memset(state.last_key, 0, sizeof state.last_key);
        room_emit_state(room, state);
    }
    delete_game(room, number);
}

// When a third person sits down, it is an ordinary game again.
static void settle_lobby(Room *room) {
    Settings settings = room->settings;
    settings.duet = false;
    if (room->settings.duet && !places_suit_duet(room))
        room_emit(room, (Record){RECORD_SETTINGS, .settings = settings});
}

void course_settle(Room *room) {
    if (course_is_in_round(room))
        game_settle(room->game);
    // While a host without a seat is away, the result waits for them (R21).
    const Member *host = host_without_seat(room);
    if (course_is_in_round(room) && game_round_is_done(room->game) && (!host || host->viewer)) {
        next_round(room);
        // Bots are ready at once.
        if (course_is_in_round(room))
            game_settle(room->game);
    }
    // With everyone gone nobody could end the game, and the guests would wait for ever.
    if (course_is_in_round(room) && !members_count_people(room))
        end_game(room);
    if (room->game && !members_count_people(room) && !host)
        course_open_lobby(room);
    if (!room->game)
        settle_lobby(room);
}

Phase room_phase(const Room *room, int table) {
    if (!course_is_in_round(room))
        return room->game ? PHASE_OVER : PHASE_LOBBY;
    return table_phase(game_table(room->game, game_round(room->game), table));
}

int room_step(const Room *room, int table) {
    if (!course_is_in_round(room))
        return room->game ? game_step(room->game) : room->state.step;
    return table_step(game_table(room->game, game_round(room->game), table));
}

int room_table_count(const Room *room) {
    int count = course_is_in_round(room) ? game_table_count(room->game, game_round(room->game)) : 0;
    return count ? count : 1;
}

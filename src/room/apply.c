// What each record does to a room, live or loaded. Nothing here decides or rolls dice. The reader
// has checked each field's range; whether the record fits the room is checked here.
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

static void wipe_round(Room *room) {
    for (int i = 0; i < SEAT_COUNT; i++) {
        Seat *seat = &room->seats[i];
        sheet_wipe(&seat->sheet);
        bot_reset(&seat->bot);
        seat->ink_recorded = 0;
        seat->claim = seat->foul = 0;
        seat->hidden = false;
    }
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        face_free(room->holder[letter]);
        room->holder[letter] = NULL;
    }
    room->bot_eyes = (BotEyes){0};
    room->show_skipped = false;
}

static void next_step(Room *room) {
    room->step++;
    room->countdown = (Countdown){0};
}

static void note_drawers(Room *room) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->seats[seat].member)
            room->seats[seat].member->drew_at[room->game.round - 1] = SEAT_BIT(seat);
}

// A phone that lay dark during play on paper gets the usual time to wake.
static void restart_absences(Room *room) {
    for (int i = 0; i < room->member_count; i++)
        room->members[i]->away_since_ms = room->now_ms;
}

static bool apply_move(Room *room, const Move *move) {
    Phase before = room->game.phase;
    if (game_check(&room->game, move))
        return false;
    // While the secrets are still on the table.
    if (move->kind == MOVE_PREVIEW || move->kind == MOVE_END)
        audience_close_round(room, true);
    if (move->kind == MOVE_WRONG_TERM && before == PHASE_PLAY)
        audience_return_cards(room, move->seat);
    game_apply(&room->game, move);
    if (move->kind == MOVE_DEAL)
        note_drawers(room);
    if (room->game.phase != before) {
        if (before == PHASE_PLAY && room->settings.paper)
            restart_absences(room);
        room->phase_began_ms = room->clock_ms;
        next_step(room);
    } else if (move->kind == MOVE_REPLACE ||
               (move->kind == MOVE_WRONG_TERM && before == PHASE_RESULT)) {
        next_step(room);
    }
    return true;
}

static bool open_game(Room *room, const Record *record) {
    if (record->game <= room->game_number || record->member < room->last_member_id)
        return false;
    wipe_round(room);
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        free(room->seats[seat].last_name);
        room->seats[seat].last_name = NULL;
        room->seats[seat].last_token_hash[0] = '\0';
    }
    for (int i = 0; i < room->member_count; i++)
        memset(room->members[i]->drew_at, 0, sizeof room->members[i]->drew_at);
    snprintf(room->last_key, sizeof room->last_key, "%s", record->key ? record->key : "");
    room->last_key_member_id = record->member;
    audience_close_round(room, false);
    room->game = (Game){0};
    room->game_number = record->game;
    room->step = record->step;
    room->last_member_id = record->member;
    room->phase_began_ms = room->clock_ms;
    room->countdown = (Countdown){0};
    room->paused = false;
    return true;
}

static bool is_own_deck(const Room *room, const char *csv) {
    Bytes own = {0};
    if (room->own_deck)
        deck_write(room->own_deck->decks[0], &own);
    bool same = own.data && strcmp(own.data, csv) == 0;
    bytes_free(&own);
    return same;
}

static bool set_own_deck(Room *room, const char *csv) {
    if (is_own_deck(room, csv))
        return true;
    DeckError error;
    Deck *deck = deck_reread(csv, strlen(csv), &error);
    if (!deck)
        return false;
    if (room->own_deck)
        seen_forget(&room->seen, room->own_deck);
    stock_free(room->own_deck);
    room->own_deck = stock_of_deck(OWN_DECK, deck);
    return true;
}

static void restate_seen(Room *room, const Seen *seen) {
    for (int i = 0; i < seen->count; i++)
        *seen_entry(&room->seen, seen->cards[i].key) = seen->cards[i];
}

static void show_face(Room *room, int letter, const Face *face) {
    face_free(room->holder[letter]);
    room->holder[letter] = face_copy(face);
    SeenCard *seen = seen_entry(&room->seen, face->key);
    seen->times++;
    seen->game = room->game_number;
}

static bool preview(Room *room, const Face *faces) {
    if (!apply_move(room, &(Move){.kind = MOVE_PREVIEW}))
        return false;
    wipe_round(room);
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        show_face(room, letter, &faces[letter]);
    return true;
}

static bool replace(Room *room, const Record *record) {
    if (!apply_move(room, &(Move){.kind = MOVE_REPLACE}))
        return false;
    show_face(room, record->letter, record->faces);
    return true;
}

static bool end_game(Room *room, const char *key) {
    if (!apply_move(room, &(Move){.kind = MOVE_END}))
        return false;
    snprintf(room->game_key, sizeof room->game_key, "%s", key);
    wipe_round(room);
    room->paused = false;
    return true;
}

static bool vote(Room *room, const Record *record) {
    if (room->game.phase != PHASE_RESULT || !room->game.players[record->seat].dealt)
        return false;
    Seat *seat = &room->seats[record->seat];
    *(record->type == RECORD_CLAIM ? &seat->claim : &seat->foul) |= SEAT_BIT(record->voter);
    return true;
}

static bool add_ink(Room *room, const Record *record) {
    Seat *seat = &room->seats[record->seat];
    if (game_check_drawing(&room->game, record->seat) ||
        sheet_write(&seat->sheet, (size_t)record->offset, record->ink, record->ink_size))
        return false;
    seat->ink_recorded = seat->sheet.log.size;
    return true;
}

static bool set_host(Room *room, int id) {
    const Member *member = members_find(room, id);
    if (id != NO_MEMBER && (!member || member->seat == NO_SEAT || member->bot))
        return false;
    room->host = id;
    return true;
}

static bool apply_by_type(Room *room, const Record *record) {
    switch (record->type) {
    case RECORD_OPEN:
        return open_game(room, record);
    case RECORD_DECK:
        return set_own_deck(room, record->csv);
    case RECORD_SETTINGS:
        room->settings = record->settings;
        return true;
    case RECORD_SEEN:
        restate_seen(room, &record->seen);
        return true;
    case RECORD_MEMBER:
        return members_apply(room, record);
    case RECORD_HOST:
        return set_host(room, record->member);
    case RECORD_DEPART:
        return members_apply_depart(room, record->member);
    case RECORD_PREVIEW:
        return preview(room, record->faces);
    case RECORD_REPLACE:
        return replace(room, record);
    case RECORD_READY:
    case RECORD_DEAL:
    case RECORD_PENCIL:
    case RECORD_GUESS:
    case RECORD_FINISH:
    case RECORD_WRONG_TERM:
        return apply_move(room, &record->move);
    case RECORD_END:
        return end_game(room, record->key);
    case RECORD_DELETE:
        if (record->game == room->game_number - 1)
            room->last_key[0] = '\0';
        return record->game < room->game_number;
    case RECORD_CLAIM:
    case RECORD_FOUL:
        return vote(room, record);
    case RECORD_COUNTDOWN:
        room->countdown = (Countdown){true, record->seat, room->clock_ms + COUNTDOWN_MS, 0};
        return true;
    case RECORD_EXTEND:
        room->countdown.ends_ms += COUNTDOWN_EXTENSION_MS;
        room->countdown.extended |= SEAT_BIT(record->seat);
        return room->countdown.running;
    case RECORD_SKIP:
        room->show_skipped = true;
        return true;
    case RECORD_PAUSE:
        room->paused = record->on;
        return true;
    case RECORD_INK:
        return add_ink(room, record);
    case RECORD_DOOR:
        room->door = record->door;
        return true;
    case RECORD_BAN:
        hosting_apply_ban(room, record->token_hash);
        return true;
    case RECORD_HIDE:
        room->seats[record->seat].hidden = record->on;
        return true;
    case RECORD_GUEST_GUESS:
        return audience_apply_guess(room, record);
    case RECORD_HEART:
    case RECORD_COVER:
    case RECORD_TYPE_COUNT:
        break;
    }
    return false;
}

bool room_apply(Room *room, const Record *record) {
    if (record_is_mark(record))
        return true;
    if (record->at_ms < room->clock_ms || (room->game_number == 0 && record->type != RECORD_OPEN))
        return false;
    room->clock_ms = record->at_ms;
    if (!apply_by_type(room, record))
        return false;
    Member *sender = members_find(room, record->by);
    if (sender)
        sender->ack = record->n;
    return true;
}

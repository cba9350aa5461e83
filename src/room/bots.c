// Computer players at the table: seating them, showing them what they may see, and making their
// moves through the same rules as anyone's.
#include "room/internal.h"

#include <string.h>

enum { LAST_MOMENTS_MS = 12000 };

SeatSet seats_of_bots(const Room *room) {
    SeatSet seats = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (room->seats[seat].member && room->seats[seat].member->bot)
            seats |= SEAT_BIT(seat);
    return seats;
}

SeatSet seats_of_people(const Room *room) {
    return seats_taken(room) & ~seats_of_bots(room);
}

bool bots_can_play(const Settings *settings) {
    return !settings->paper && !*settings->deck;
}

static int seat_for_bot(const Room *room, int wish) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!room->seats[seat].member && (wish == NO_SEAT || wish == seat))
            return seat;
    return NO_SEAT;
}

Refusal bots_check_add(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    if (!bots_can_play(&room->settings))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    return seat_for_bot(room, command->seat) == NO_SEAT ? REFUSE_SEAT_TAKEN : ACCEPTED;
}

void bots_add(Room *room, Member *sender, const Command *command) {
    (void)sender;
    static const char *const names[SEAT_COUNT] = {"Rubi",  "Blubb", "Kiwi",
                                                  "Mango", "Plum",  "Pixel"};
    int seat = seat_for_bot(room, command->seat);
    char name[NAME_BYTES_MAX + 1];
    snprintf(name, sizeof name, "%s", names[seat]);
    for (int number = 2; members_find_name(room, name); number++)
        snprintf(name, sizeof name, "%s %d", names[seat], number);
    room_emit(room, (Record){
                        .type = RECORD_MEMBER,
                        .member = room->last_member_id + 1,
                        .token_hash = "",
                        .name = name,
                        .language = "en",
                        .seat = seat,
                        .reclaims = NO_SEAT,
                        .bot = command->strength,
                    });
}

void bots_settle(Room *room) {
    for (int seat = 0; seat < SEAT_COUNT && room_clock_runs(room); seat++) {
        Move ready = {MOVE_READY, seat, .on = true};
        if ((seats_of_bots(room) & SEAT_BIT(seat)) && !room->game.players[seat].ready &&
            !game_check(&room->game, &ready))
            room_emit_move(room, RECORD_READY, ready);
    }
}

static SeatSet unfinished(const Room *room, SeatSet seats) {
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!room->game.players[seat].dealt || room->game.players[seat].finished)
            seats &= ~SEAT_BIT(seat);
    return seats;
}

bool bots_are_playing(const Room *room) {
    return room->game.phase == PHASE_PLAY && room_clock_runs(room) &&
           unfinished(room, seats_of_bots(room));
}

static HolderTerms english_terms(const Room *room) {
    HolderTerms holder;
    for (int letter = 0; letter < LETTER_COUNT; letter++) {
        const Face *face = room->holder[letter];
        int text = face->text_count - 1;
        while (text > 0 && strcmp(face->texts[text].language, "en") != 0)
            text--;
        memcpy(holder.terms[letter], face->texts[text].terms, sizeof holder.terms[letter]);
    }
    return holder;
}

// From nothing secret, and the same after a restart.
static uint64_t round_seed(const Room *room, int seat) {
    uint64_t seed = (uint64_t)room->step * SEAT_COUNT + (uint64_t)seat;
    for (const char *letter = room->code; *letter; letter++)
        seed = (seed + (uint8_t)*letter) * 0x9E3779B97F4A7C15U;
    return seed;
}

static void take_turn(Room *room, int seat) {
    static const RecordType records[] = {
        [MOVE_PENCIL] = RECORD_PENCIL, [MOVE_GUESS] = RECORD_GUESS, [MOVE_FINISH] = RECORD_FINISH};
    TableSight table = sight_of_table(&room->game);
    HolderTerms holder = english_terms(room);
    BotSight sight = {
        .seat = seat,
        .strength = room->seats[seat].member->bot,
        .seed = round_seed(room, seat),
        .play_ms = room->clock_ms - room->phase_began_ms,
        .table = &table,
        .hand = sight_of_hand(&room->game, seat),
        .holder = &holder,
        .person_unfinished = unfinished(room, seats_of_people(room)),
        .awaited = !unfinished(room, seats_of_people(room) & ~seats_long_away(room)) ||
                   room->countdown.running || room_time_left_ms(room) < LAST_MOMENTS_MS,
    };
    for (int i = 0; i < SEAT_COUNT; i++)
        sight.sheets[i] = &room->seats[i].sheet;

    BotTurn turn = bot_take_turn(&room->seats[seat].bot, &room->bot_eyes, &sight);
    if (turn.ink.size && !game_check_drawing(&room->game, seat))
        sheet_write(&room->seats[seat].sheet, turn.ink.offset, turn.ink.data, turn.ink.size);
    if (turn.moves && !game_check(&room->game, &turn.move))
        room_emit_move(room, records[turn.move.kind], turn.move);
}

void bots_take_turns(Room *room, bool may_judge) {
    room->bot_eyes.may_judge = may_judge;
    if (!bots_are_playing(room))
        return;
    for (int seat = 0; seat < SEAT_COUNT && room->game.phase == PHASE_PLAY; seat++)
        if (unfinished(room, seats_of_bots(room)) & SEAT_BIT(seat))
            take_turn(room, seat);
}

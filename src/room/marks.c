// Hiding, blanking and approving drawings and giving hearts, at the table and in the gallery.
#include "room/internal.h"
#include "room/rights.h"

#include <string.h>

static Mark heart_of(const Room *room, const Command *command) {
    int table = member_seating(room, command->sender).table;
    return (Mark){{game_round(room->game), table, command->heart.seat},
                  command->sender->state.id,
                  command->heart.on || command->is_probe};
}

static Mark hiding_of(const Room *room, const Command *command) {
    const DrawingSwitch *hide = &command->hide;
    int table = hide->table == NO_TABLE ? member_seating(room, command->sender).table : hide->table;
    return (Mark){{game_round(room->game), table, hide->seat}, NO_MEMBER, hide->on};
}

static void mark_current_game(Room *room, GameRecordType type, Mark mark) {
    if (!game_has_mark(room->game, type, &mark))
        game_emit(room->game, (GameRecord){type, .mark = mark});
}

Refusal marks_check_hide(const Room *room, const Command *command) {
    Mark mark = hiding_of(room, command);
    return command->is_probe ? ACCEPTED : game_check_mark(room->game, GAME_HIDE, &mark);
}

void marks_hide(Room *room, const Command *command) {
    mark_current_game(room, command->type == COMMAND_BLANK ? GAME_BLANK : GAME_HIDE,
                      hiding_of(room, command));
}

Refusal marks_check_approve(const Room *room, const Command *command) {
    if (!room->state.safety.approve_drawings)
        return REFUSE_SWITCHED_OFF;
    return command->is_probe || command->approval.round == game_round(room->game) ? ACCEPTED
                                                                                  : REFUSE_STALE;
}

// Only drawings that cannot change any more, since the host has not seen what may be added.
void marks_approve(Room *room, const Command *command) {
    const Approval *which = &command->approval;
    for (int table = 0; table < room_table_count(room); table++) {
        const Table *at = game_table(room->game, which->round, table);
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            if ((which->table == NO_TABLE || which->table == table) &&
                (which->seat == NO_SEAT || which->seat == seat) && table_is_final(at, seat))
                mark_current_game(room, GAME_APPROVE,
                                  (Mark){{which->round, table, seat}, NO_MEMBER, true});
    }
}

Refusal marks_check_heart(const Room *room, const Command *command) {
    Mark mark = heart_of(room, command);
    // Whoever has left and joined again is checked as the person that they were.
    int earlier = game_member_using(room->game, command->sender->state.token_hash);
    if (earlier != NO_MEMBER && !game_person(room->game, mark.member) &&
        game_has_space_for(room->game, mark.member))
        mark.member = earlier;
    Refusal refusal = game_check_mark(room->game, GAME_HEART, &mark);
    // A guest who has only just come is not one of the game's people yet.
    if (refusal == REFUSE_NOT_JOINED)
        return game_has_space_for(room->game, mark.member) ? ACCEPTED : REFUSE_ROOM_FULL;
    return refusal;
}

void marks_heart(Room *room, const Command *command) {
    if (!game_person(room->game, command->sender->state.id))
        roster_note(room, command->sender);
    mark_current_game(room, GAME_HEART, heart_of(room, command));
}

Refusal marks_check_finished(const Room *room, const Command *command) {
    const GameChange *change = &command->change;
    Rights rights = rights_over_game(room, command->viewer, change->part);
    if (change->type == GAME_HEART ? !rights.may_heart : !rights.may_manage)
        return change->type == GAME_HEART ? REFUSE_NOT_JOINED : REFUSE_NOT_HOST;
    if (change->game == room_current_game(room))
        return game_check_mark(room->game, change->type, &change->mark);
    return change->game < room->state.game ? ACCEPTED : REFUSE_NO_SUCH_GAME;
}

// The request was checked against the game as it was stored. What the room has done since is newer.
static bool is_marked(const Room *room, const GameChange *change) {
    const Mark *mark = &change->mark;
    for (int age = 1; age <= RECENT_MARKS_KEPT && age <= room->recent_mark_count; age++) {
        const RecentMark *recent =
            &room->recent_marks[(room->recent_mark_count - age) % RECENT_MARKS_KEPT];
        if (recent->game == change->game && recent->type == change->type &&
            recent->mark.member == mark->member &&
            memcmp(&recent->mark.drawing, &mark->drawing, sizeof(DrawingId)) == 0)
            return recent->mark.on == mark->on;
    }
    return change->is_marked;
}

void marks_mark_finished(Room *room, const Command *command) {
    const GameChange *change = &command->change;
    if (change->game == room_current_game(room)) {
        mark_current_game(room, change->type, change->mark);
    } else if (!is_marked(room, change)) {
        GameRecord record = {change->type, .mark = change->mark};
        room_emit(room, (Record){RECORD_IN_GAME, .game = {change->game, &record}});
        room->recent_marks[room->recent_mark_count++ % RECENT_MARKS_KEPT] =
            (RecentMark){change->game, change->type, change->mark};
    }
}

// Hiding drawings and giving hearts, at the table and in the gallery.
#include "room/internal.h"
#include "room/rights.h"

#include <string.h>

static Mark mark_of(const Room *room, const Command *command) {
    int table = member_seating(room, command->sender).table;
    int giver = command->type == COMMAND_HEART ? command->sender->state.id : NO_MEMBER;
    return (Mark){{game_round(room->game), table, command->mark.seat},
                  giver,
                  command->mark.on || command->is_probe};
}

static void mark_current_game(Room *room, GameRecordType type, Mark mark) {
    if (!game_has_mark(room->game, type, &mark))
        game_emit(room->game, (GameRecord){type, .mark = mark});
}

Refusal marks_check_hide(const Room *room, const Command *command) {
    Mark mark = mark_of(room, command);
    return command->is_probe ? ACCEPTED : game_check_mark(room->game, GAME_HIDE, &mark);
}

void marks_hide(Room *room, const Command *command) {
    mark_current_game(room, GAME_HIDE, mark_of(room, command));
}

Refusal marks_check_heart(const Room *room, const Command *command) {
    Mark mark = mark_of(room, command);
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
    mark_current_game(room, GAME_HEART, mark_of(room, command));
}

Refusal marks_check_finished(const Room *room, const Command *command) {
    const GameChange *change = &command->change;
    Rights rights = rights_over_game(room, command->viewer, change->part);
    if (change->type == GAME_HIDE ? !rights.may_manage : !rights.may_heart)
        return change->type == GAME_HIDE ? REFUSE_NOT_HOST : REFUSE_NOT_JOINED;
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

// Hiding drawings and giving hearts, at the table and in the gallery.
#include "room/internal.h"
#include "room/rights.h"

static Mark hiding(const Room *room, const Command *command) {
    int table = member_seating(room, command->sender).table;
    return (Mark){{game_round(room->game), table, command->hide.seat}, .on = command->hide.on};
}

static void mark_current_game(Room *room, GameRecordType type, Mark mark) {
    if (!game_has_mark(room->game, type, &mark))
        game_emit(room->game, (GameRecord){type, .mark = mark});
}

Refusal marks_check_hide(const Room *room, const Command *command) {
    Mark mark = hiding(room, command);
    return command->is_probe ? ACCEPTED : game_check_mark(room->game, GAME_HIDE, &mark);
}

void marks_hide(Room *room, const Command *command) {
    mark_current_game(room, GAME_HIDE, hiding(room, command));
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

void marks_mark_finished(Room *room, const Command *command) {
    const GameChange *change = &command->change;
    if (change->game == room_current_game(room))
        mark_current_game(room, change->type, change->mark);
    else if (!change->is_marked)
        room_emit(room, (Record){RECORD_IN_GAME,
                                 .game = {change->game,
                                          &(GameRecord){change->type, .mark = change->mark}}});
}

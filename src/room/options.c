#include "room/options.h"

bool command_has_targets(CommandType type) {
    return type == COMMAND_SIT || type == COMMAND_GUESS || type == COMMAND_FOUL ||
           type == COMMAND_AGREE_FOUL || type == COMMAND_AGREE_WRONG_TERM ||
           type == COMMAND_RECLAIM;
}

static bool accepts(const Room *room, const Viewer *viewer, Command command) {
    return room_check(room, viewer, &command) == ACCEPTED;
}

static SeatSet find_targets(const Room *room, const Viewer *viewer, CommandType type) {
    SeatSet targets = 0;
    int numbers = type == COMMAND_GUESS ? NUMBER_COUNT : 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        for (int number = 1; number <= numbers && !(targets & SEAT_BIT(seat)); number++)
            if (accepts(room, viewer, (Command){.type = type, .seat = seat, .number = number}))
                targets |= SEAT_BIT(seat);
    return targets;
}

static bool accepts_some_member(const Room *room, const Viewer *viewer, CommandType type) {
    for (int i = 0; i < room->member_count; i++)
        if (accepts(room, viewer, (Command){.type = type, .member = room->members[i]->id}))
            return true;
    return false;
}

static bool accepts_some(const Room *room, const Viewer *viewer, CommandType type) {
    switch (type) {
    case COMMAND_JOIN:
        return !viewer->member && !room_is_locked(room);
    case COMMAND_RENAME:
    case COMMAND_HIDE:
        return true;
    case COMMAND_CHAT:
    case COMMAND_REACT: {
        // A moment's wait for breath is not worth a view.
        Refusal refusal = room_check(room, viewer, &(Command){.type = COMMAND_REACT});
        return !refusal || refusal == REFUSE_CHAT_TOO_FAST;
    }
    case COMMAND_BAN:
    case COMMAND_PROMOTE:
    case COMMAND_ASSIGN:
    case COMMAND_REMOVE:
    case COMMAND_ADMIT:
        return accepts_some_member(room, viewer, type);
    default:
        return accepts(room, viewer, (Command){.type = type, .seat = NO_SEAT});
    }
}

Options options_of(const Room *room, const Viewer *viewer) {
    Options options = {.may_draw = !room_check_ink(room, viewer)};
    for (CommandType type = 0; type < COMMAND_SOCKET_COUNT; type++) {
        if (room_may(room, viewer, type))
            continue;
        if (command_has_targets(type))
            options.targets[type] = find_targets(room, viewer, type);
        options.may[type] =
            command_has_targets(type) ? options.targets[type] : accepts_some(room, viewer, type);
    }
    for (int stars = 1; stars <= STARS_MAX; stars++)
        options.may_take_token |=
            accepts(room, viewer, (Command){.type = COMMAND_FINISH, .stars = stars});
    if (!room_may(room, viewer, COMMAND_START))
        options.cannot_start = room_check(room, viewer, &(Command){.type = COMMAND_START});
    return options;
}

// What a viewer may do now, found by trying. The checks that would refuse a command also decide
// what the view offers, so the two cannot disagree.
#include "room/internal.h"

static bool accepts(const Room *room, const Command *probe) {
    return commands_check(room, probe) == ACCEPTED;
}

static SeatSet find_targets(const Room *room, Command *probe) {
    SeatSet targets = 0;
    for (probe->seat = 0; probe->seat < SEAT_COUNT; probe->seat++)
        targets |= accepts(room, probe) ? SEAT_BIT(probe->seat) : 0;
    return targets;
}

static bool accepts_some_member(const Room *room, Command *probe) {
    for (int i = 0; i < room->member_count; i++) {
        probe->member = room->members[i]->state.id;
        if (accepts(room, probe))
            return true;
    }
    // Someone who has left their place can still be banned.
    for (int place = 0; room->game && place < game_place_count(room->game); place++) {
        probe->member = game_place(room->game, place).member;
        if (probe->member && accepts(room, probe))
            return true;
    }
    return false;
}

static Command probe_for(const Viewer *viewer, CommandType type) {
    return (Command){type, .viewer = (Viewer *)viewer, .sender = viewer->member, .is_probe = true};
}

static bool may_take_token(const Room *room, const Viewer *viewer) {
    Command probe = probe_for(viewer, COMMAND_FINISH);
    for (probe.number.value = 1; probe.number.value <= STARS_MAX; probe.number.value++)
        if (accepts(room, &probe))
            return true;
    return false;
}

void options_find(const Room *room, const Viewer *viewer, YouView *you) {
    for (CommandType type = 0; type < (CommandType)SOCKET_COMMAND_COUNT; type++) {
        bool may = !commands_may(room, viewer, type);
        Command probe = probe_for(viewer, type);
        if (command_has_targets(type)) {
            SeatSet seats = may ? find_targets(room, &probe) : 0;
            you->targets[you->target_count++] = (Targets){command_case(type).name, seats};
            may = seats != 0;
        } else if (may) {
            may = commands_flags(type) & FOR_MEMBERS ? accepts_some_member(room, &probe)
                                                     : accepts(room, &probe);
        }
        if (may)
            you->may[you->may_count++] = command_case(type).name;
    }
    if (!play_check_ink(room, viewer))
        you->may[you->may_count++] = "ink";
    if (!commands_may(room, viewer, COMMAND_FINISH) && may_take_token(room, viewer))
        you->may[you->may_count++] = "takeToken";
    Command start = probe_for(viewer, COMMAND_START);
    Refusal refusal =
        commands_may(room, viewer, COMMAND_START) ? ACCEPTED : commands_check(room, &start);
    you->cannot_start = refusal ? refusal_code(refusal) : NULL;
}

// Carrying out a command by its row of the table in command.h.
#include "room/internal.h"

#include <assert.h>

#define COMMAND_ROW(type, name, schema, who, when, check, action) \
    {{name, &(schema)}, who, when, check, action},
static const struct {
    SchemaCase form;
    Authority authority;
    int flags;
    Check *check;
    Action *action;
} rows[] = {SOCKET_COMMANDS(COMMAND_ROW) HTTP_COMMANDS(COMMAND_ROW)};

SchemaCase command_case(CommandType type) {
    return rows[type].form;
}

bool command_has_targets(CommandType type) {
    return rows[type].flags & FOR_SEATS;
}

int commands_flags(CommandType type) {
    return rows[type].flags;
}

Refusal always_accept(const Room *room, const Command *command) {
    (void)room, (void)command;
    return ACCEPTED;
}

static Refusal check_authority(const Room *room, const Member *sender, Authority authority) {
    if (authority == BY_ANYONE)
        return ACCEPTED;
    if (!sender || (sender->state.applicant && authority != BY_APPLICANT))
        return REFUSE_NOT_JOINED;
    if (authority == BY_TABLE)
        authority = room->settings.tables || member_is_host(room, sender) ? BY_HOST : BY_PLAYER;
    if (authority == BY_PLAYER && member_seating(room, sender).seat == NO_SEAT)
        return REFUSE_NOT_SEATED;
    return authority == BY_HOST && !member_is_host(room, sender) ? REFUSE_NOT_HOST : ACCEPTED;
}

Refusal commands_may(const Room *room, const Viewer *viewer, CommandType type) {
    Refusal refusal = check_authority(room, viewer->member, rows[type].authority);
    if (refusal)
        return refusal;
    bool paused = room->game && game_is_paused(room->game) && (rows[type].flags & MOVE);
    if (!(rows[type].flags & 1 << room_phase(room, room_seating(room, viewer).table)))
        return REFUSE_WRONG_PHASE;
    return room->stalled || paused ? REFUSE_PAUSED : ACCEPTED;
}

Refusal commands_check(const Room *room, const Command *command) {
    return rows[command->type].check(room, command);
}

int viewer_ack(const Viewer *viewer) {
    return viewer->member ? viewer->member->state.ack : viewer->ack;
}

static Refusal carry_out(Room *room, Viewer *viewer, Command command) {
    command.viewer = viewer;
    command.sender = viewer->member;
    Refusal refusal = commands_may(room, viewer, command.type);
    if (!refusal)
        refusal = commands_check(room, &command);
    if (refusal)
        return refusal;
    room->command = &command;
    room->command_recorded = false;
    rows[command.type].action(room, &command);
    // A command that found nothing to change must still be known as done after a restart.
    if (!room->command_recorded && command.n && viewer->member &&
        !(rows[command.type].flags & UNSTORED)) {
        Changes changes = room->changes;
        room_emit_member(room, viewer->member->state);
        room->changes = changes;
    }
    room->command = NULL;
    return ACCEPTED;
}

Refusal commands_handle(Room *room, Viewer *viewer, const Command *command) {
    if (command->n <= viewer_ack(viewer))
        return ACCEPTED;
    if ((rows[command->type].flags & MOVE) &&
        command->step != room_step(room, room_seating(room, viewer).table))
        return REFUSE_STALE;
    Refusal refusal = carry_out(room, viewer, *command);
    if (refusal)
        return refusal;
    viewer->ack = command->n;
    if (viewer->member && (rows[command->type].flags & UNSTORED))
        viewer->member->state.ack = command->n;
    assert(viewer_ack(viewer) == command->n);
    return ACCEPTED;
}

// The viewer as it would be if it were connected.
static Viewer stand_in(const Room *room, const Viewer *viewer) {
    Viewer connected = *viewer;
    connected.member = members_find_token(room, viewer);
    return connected;
}

Refusal room_may_request(const Room *room, const Viewer *viewer, CommandType type) {
    Viewer sender = stand_in(room, viewer);
    return commands_may(room, &sender, type);
}

Refusal commands_handle_request(Room *room, Viewer *viewer, const Command *command) {
    assert(!command->n);
    Viewer sender = stand_in(room, viewer);
    return carry_out(room, &sender, *command);
}

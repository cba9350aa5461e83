// Who is host, and who follows them (R17).
#include "room/internal.h"

static void set_host(Room *room, int member) {
    RoomState state = room->state;
    state.host = member;
    room_emit_state(room, state);
}

// To the next person present in seat order, if there is one.
static void pass_on_role(Room *room, const Member *host) {
    int first = host ? host->state.place + 1 : 0;
    for (int i = 0; i < PLACES_MAX; i++) {
        const Member *next = room->places[(first + i) % PLACES_MAX];
        if (!next || next == host || !next->viewer)
            continue;
        if (host)
            people_announce(room, NOTICE_HOST, next);
        set_host(room, next->state.id);
        return;
    }
}

// Call it while they still have their place, which says who is next.
void host_give_up_role(Room *room, const Member *member) {
    if (member_is_host(room, member))
        pass_on_role(room, member);
    if (member_is_host(room, member))
        set_host(room, NO_MEMBER);
}

Refusal host_check_promote(const Room *room, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member != command->sender && member->state.place != NO_PLACE && member->viewer
               ? ACCEPTED
               : REFUSE_NO_SUCH_MEMBER;
}

void host_promote(Room *room, const Command *command) {
    people_announce(room, NOTICE_HOST, members_find(room, command->member));
    set_host(room, command->member);
}

void host_settle(Room *room) {
    bool dark = room->game && game_phones_may_be_dark(room->game);
    // A phone that lay dark during play on paper gets the usual time to wake.
    if (room->phones_were_dark && !dark) {
        for (int i = 0; i < room->member_count; i++)
            room->members[i]->away_since_ms = room->now_ms;
        roster_tell_presence(room);
    }
    room->phones_were_dark = dark;

    // Only the host can end a pause, so then the role passes on even from a dark phone.
    bool excused = dark && !game_is_paused(room->game);
    const Member *host = members_find(room, room->state.host);
    if (!host || (member_is_long_away(room, host) && !excused))
        pass_on_role(room, host);
}

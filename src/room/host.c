// Who is host, who follows them (R17), and a host without a seat (R21).
#include "room/internal.h"

#include <sodium.h>
#include <string.h>

static void set_host(Room *room, int member) {
    RoomState state = room->state;
    state.host = member;
    memset(state.host_key, 0, sizeof state.host_key);
    room_emit_state(room, state);
}

// To the next person present in seat order, if there is one.
static void pass_on_role(Room *room, const Member *host) {
    int first = host ? host->state.place + 1 : 0;
    for (int i = 0; i < room->place_count; i++) {
        const Member *next = room->places[(first + i) % room->place_count];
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

const Member *host_without_seat(const Room *room) {
    const Member *host = members_find(room, room->state.host);
    return host && host->state.place == NO_PLACE ? host : NULL;
}

Refusal host_check_key(const Room *room, const Command *command) {
    const char *key = room->state.host_key;
    // Nobody is offered it: whoever has the link needs no offer.
    return !command->is_probe && *key && host_without_seat(room) &&
                   strlen(command->words.text) == HOST_KEY_DIGITS &&
                   sodium_memcmp(command->words.text, key, HOST_KEY_DIGITS) == 0
               ? ACCEPTED
               : REFUSE_WRONG_HOST_KEY;
}

// The host stays the same member, on the sender's device. The old one becomes a visitor.
void host_move_here(Room *room, const Command *command) {
    const Member *host = host_without_seat(room);
    if (command->sender == host)
        return;
    if (command->sender)
        people_see_out(room, command->sender, NOTICE_LEFT);
    MemberState state = host->state;
    memcpy(state.token_hash, command->viewer->token_hash, sizeof state.token_hash);
    memcpy(state.language, command->viewer->language, sizeof state.language);
    state.ack = command->n;
    roster_move(room, state);
    roster_note_device(room, host);
}

static void settle_key(Room *room) {
    bool needs_key = host_without_seat(room) != NULL;
    if (needs_key == (*room->state.host_key != '\0'))
        return;
    RoomState state = room->state;
    memset(state.host_key, 0, sizeof state.host_key);
    if (needs_key)
        course_roll_key(room, state.host_key, HOST_KEY_DIGITS);
    room_emit_state(room, state);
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
    if (!host || (member_is_long_away(room, host) && !excused && host->state.place != NO_PLACE))
        pass_on_role(room, host);
    settle_key(room);
}

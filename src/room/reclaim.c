// Getting one's seat back on another device (R17). The new device asks as a guest, another person
// lets it in, and the seat moves once the old device has been gone for a while. That wait is what
// keeps a player with a second tab from taking over someone who is only reloading.
//
// Whoever joins under the name of a person who is away is an applicant: a member who can only wait
// for that seat, and is gone again if it does not come. So no name is used twice, and a locked room
// can let them ask.
#include "room/internal.h"

static bool is_away(const Room *room, int seat) {
    return seats_of_people(room) & ~seats_present(room) & SEAT_BIT(seat);
}

static void set_request(Room *room, const Member *guest, int seat, bool admitted) {
    Record record = member_record(guest);
    record.reclaims = seat;
    record.admitted = admitted;
    room_emit(room, record);
}

static void drop_request(Room *room, const Member *guest) {
    if (guest->applicant)
        people_depart(room, guest);
    else
        set_request(room, guest, NO_SEAT, false);
}

int reclaim_seat_named(const Room *room, const char *name) {
    const Member *namesake = members_find_name(room, name);
    bool found = namesake && namesake->seat != NO_SEAT && is_away(room, namesake->seat);
    return found ? namesake->seat : NO_SEAT;
}

Refusal reclaim_check_ask(const Room *room, const Member *sender, const Command *command) {
    if (sender->seat != NO_SEAT)
        return REFUSE_ALREADY_JOINED;
    return is_away(room, command->seat) ? ACCEPTED : REFUSE_SEAT_NOT_AWAY;
}

void reclaim_ask(Room *room, Member *sender, const Command *command) {
    set_request(room, sender, command->seat, sender->admitted && sender->reclaims == command->seat);
}

Refusal reclaim_check_answer(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    const Member *guest = members_find(room, command->member);
    return guest && guest->reclaims != NO_SEAT ? ACCEPTED : REFUSE_NO_REQUEST;
}

void reclaim_answer(Room *room, Member *sender, const Command *command) {
    (void)sender;
    const Member *guest = members_find(room, command->member);
    if (command->on)
        set_request(room, guest, guest->reclaims, true);
    else
        drop_request(room, guest);
}

// Someone who plays alone with bots has nobody to let them in. They can lock the room instead.
bool room_admits(const Room *room, const Member *guest) {
    bool alone_with_bots = seats_of_bots(room) && seats_count(seats_of_people(room)) == 1;
    return guest->admitted || (alone_with_bots && !room_is_locked(room));
}

// The seat's person keeps who they are, and takes on the new device's token.
static void move_seat(Room *room, const Member *guest) {
    const Member *person = room->seats[guest->reclaims].member;
    Member device = *guest;
    Record record = member_record(person);
    record.token_hash = device.token_hash;
    record.language = device.language;
    record.ack = device.ack;
    people_depart(room, guest);
    room_emit(room, record);
    people_announce(room, NOTICE_RETURNED, person, person->seat);
}

static int64_t until_move_ms(const Room *room, const Member *guest) {
    return room->seats[guest->reclaims].member->away_since_ms + RECLAIM_AWAY_MS - room->now_ms;
}

// Returns whether it changed anything.
static bool settle_request(Room *room, const Member *guest) {
    if (!is_away(room, guest->reclaims) || (guest->applicant && member_is_long_away(room, guest)))
        drop_request(room, guest);
    else if (guest->viewer && room_admits(room, guest) && until_move_ms(room, guest) <= 0)
        move_seat(room, guest);
    else
        return false;
    return true;
}

void reclaim_settle(Room *room) {
    // Each change may remove a member, or end the others' requests for that seat.
    for (int i = 0; i < room->member_count; i++)
        if (room->members[i]->reclaims != NO_SEAT && settle_request(room, room->members[i]))
            i = -1;
}

int64_t reclaim_wait_ms(const Room *room) {
    int64_t wait_ms = NEVER;
    for (int i = 0; i < room->member_count; i++) {
        const Member *guest = room->members[i];
        if (guest->reclaims != NO_SEAT && is_away(room, guest->reclaims))
            wait_ms = waiting_sooner(wait_ms, until_move_ms(room, guest));
    }
    return wait_ms;
}

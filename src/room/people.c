// Joining, leaving, changing seats and the host's succession (R17).
#include "base/name.h"
#include "base/text.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

void people_announce(Room *room, NoticeKind kind, const Member *member, int seat) {
    room->notice = (Notice){.id = room->notice.id + 1, .kind = kind, .seat = seat};
    snprintf(room->notice.name, sizeof room->notice.name, "%s", member->name);
}

static Refusal check_spelling(const char *name) {
    if (strlen(name) > NAME_BYTES_MAX || text_length(name) > NAME_CHARACTERS_MAX)
        return REFUSE_NAME_TOO_LONG;
    char *look = name_look(name);
    bool shows = *look;
    free(look);
    return shows ? ACCEPTED : REFUSE_NAME_EMPTY;
}

// The seat that a newcomer gets: the one wished for, the first free one, or none.
static int seat_for_newcomer(const Room *room, const Command *join) {
    int wish = join->seat;
    if (room->game.phase != PHASE_LOBBY || join->on)
        return NO_SEAT;
    if (wish != NO_SEAT && !room->seats[wish].member)
        return wish;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        if (!room->seats[seat].member)
            return seat;
    return NO_SEAT;
}

static bool audience_is_full(const Room *room) {
    return room->member_count - seats_count(seats_taken(room)) >= AUDIENCE_MAX;
}

static const Member *longest_away_guest(const Room *room) {
    const Member *longest = NULL;
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member->seat == NO_SEAT && !member->viewer &&
            (!longest || member->away_since_ms < longest->away_since_ms))
            longest = member;
    }
    return longest;
}

void people_depart(Room *room, const Member *member) {
    room_emit(room, (Record){.type = RECORD_DEPART, .member = member->id});
}

// The seat that a newcomer without one asks for by using its person's name, or NO_SEAT.
static int seat_applied_for(const Room *room, const Command *join) {
    bool may_apply = room_is_locked(room) || seat_for_newcomer(room, join) == NO_SEAT;
    return may_apply ? reclaim_seat_named(room, join->text) : NO_SEAT;
}

Refusal people_check_join(const Room *room, const Member *sender, const Command *command) {
    if (sender)
        return REFUSE_ALREADY_JOINED;
    Refusal misspelt = check_spelling(command->text);
    bool applies = !misspelt && seat_applied_for(room, command) != NO_SEAT;
    if (room_is_locked(room) && !applies)
        return REFUSE_ROOM_LOCKED;
    if ((applies || seat_for_newcomer(room, command) == NO_SEAT) && audience_is_full(room) &&
        !longest_away_guest(room))
        return REFUSE_ROOM_FULL;
    if (misspelt)
        return misspelt;
    return !applies && members_find_name(room, command->text) ? REFUSE_NAME_TAKEN : ACCEPTED;
}

void people_join(Room *room, Member *sender, const Command *command) {
    (void)sender;
    int applied_for = seat_applied_for(room, command);
    int seat = applied_for == NO_SEAT ? seat_for_newcomer(room, command) : NO_SEAT;
    if (seat == NO_SEAT && audience_is_full(room))
        people_depart(room, longest_away_guest(room));
    room_emit(room, (Record){
                        .type = RECORD_MEMBER,
                        .member = room->last_member_id + 1,
                        .token_hash = room->sender->token_hash,
                        .name = command->text,
                        .language = room->sender->language,
                        .seat = seat,
                        .reclaims = applied_for,
                        .applicant = applied_for != NO_SEAT,
                        .ack = command->n,
                    });
}

Refusal people_check_rename(const Room *room, const Member *sender, const Command *command) {
    Refusal misspelt = check_spelling(command->text);
    if (misspelt)
        return misspelt;
    const Member *namesake = members_find_name(room, command->text);
    return namesake && namesake != sender ? REFUSE_NAME_TAKEN : ACCEPTED;
}

void people_rename(Room *room, Member *sender, const Command *command) {
    Record record = member_record(sender);
    record.name = command->text;
    room_emit(room, record);
}

void people_set_language(Room *room, Member *sender, const Command *command) {
    Record record = member_record(sender);
    record.language = command->language;
    room_emit(room, record);
}

static void move_to(Room *room, const Member *member, int seat) {
    Record record = member_record(member);
    record.seat = seat;
    record.reclaims = NO_SEAT;
    record.admitted = false;
    room_emit(room, record);
}

Refusal people_check_sit(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    return room->seats[command->seat].member ? REFUSE_SEAT_TAKEN : ACCEPTED;
}

void people_sit(Room *room, Member *sender, const Command *command) {
    move_to(room, sender, command->seat);
}

// The role passes on while the seat still says who is next in order.
static void pass_on_host(Room *room, const Member *host) {
    int first = host ? host->seat + 1 : 0;
    for (int i = 0; i < SEAT_COUNT; i++) {
        const Member *next = room->seats[(first + i) % SEAT_COUNT].member;
        if (!next || next == host || !next->viewer)
            continue;
        if (host)
            people_announce(room, NOTICE_HOST, next, next->seat);
        room_emit(room, (Record){.type = RECORD_HOST, .member = next->id});
        return;
    }
}

static void give_up_role(Room *room, const Member *member) {
    if (room->host == member->id)
        pass_on_host(room, member);
    if (room->host == member->id)
        room_emit(room, (Record){.type = RECORD_HOST, .member = NO_MEMBER});
}

static void see_out(Room *room, const Member *member, NoticeKind kind) {
    give_up_role(room, member);
    if (member->seat != NO_SEAT)
        people_announce(room, kind, member, member->seat);
    people_depart(room, member);
}

void people_leave(Room *room, Member *sender, const Command *command) {
    (void)command;
    see_out(room, sender, NOTICE_LEFT);
}

Refusal people_check_watch(const Room *room, const Member *sender, const Command *command) {
    (void)sender, (void)command;
    return audience_is_full(room) ? REFUSE_ROOM_FULL : ACCEPTED;
}

void people_watch(Room *room, Member *sender, const Command *command) {
    (void)command;
    give_up_role(room, sender);
    people_announce(room, NOTICE_LEFT, sender, sender->seat);
    move_to(room, sender, NO_SEAT);
}

Refusal people_check_promote(const Room *room, const Member *sender, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member != sender && member->seat != NO_SEAT && member->viewer
               ? ACCEPTED
               : REFUSE_NO_SUCH_MEMBER;
}

void people_promote(Room *room, Member *sender, const Command *command) {
    (void)sender;
    const Member *member = members_find(room, command->member);
    people_announce(room, NOTICE_HOST, member, member->seat);
    room_emit(room, (Record){.type = RECORD_HOST, .member = member->id});
}

Refusal people_check_remove(const Room *room, const Member *sender, const Command *command) {
    const Member *member = members_find(room, command->member);
    return member && member != sender ? ACCEPTED : REFUSE_NO_SUCH_MEMBER;
}

void people_remove(Room *room, Member *sender, const Command *command) {
    (void)sender;
    see_out(room, members_find(room, command->member), NOTICE_REMOVED);
}

Refusal people_check_assign(const Room *room, const Member *sender, const Command *command) {
    (void)sender;
    const Member *guest = members_find(room, command->member);
    return guest && member_is_guest(guest) ? ACCEPTED : REFUSE_NO_SUCH_MEMBER;
}

void people_assign(Room *room, Member *sender, const Command *command) {
    (void)sender;
    const Member *guest = members_find(room, command->member);
    const Member *sitting = room->seats[command->seat].member;
    if (sitting && sitting->bot) {
        people_depart(room, sitting);
    } else if (sitting) {
        give_up_role(room, sitting);
        move_to(room, sitting, NO_SEAT);
    }
    move_to(room, guest, command->seat);
    people_announce(room, NOTICE_SEATED, guest, command->seat);
}

void people_settle(Room *room) {
    const Member *host = members_find(room, room->host);
    // Only the host can end a pause, so then the role passes on even from a dark phone.
    bool excused = waiting_phones_may_be_dark(room) && !room->paused;
    if (!host || (member_is_long_away(room, host) && !excused))
        pass_on_host(room, host);
}

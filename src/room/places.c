// Who plays: taking, giving up and changing places, and with several tables, who sits where (R22).
#include "room/internal.h"

static int count_taken(const Room *room) {
    return members_count_people(room) + members_count_bots(room);
}

static int first_free(const Room *room, int count) {
    for (int place = 0; place < count; place++)
        if (!room->places[place])
            return place;
    return NO_PLACE;
}

int places_find_for(const Room *room, const char *token_hash, int seat) {
    if (!room->settings.tables) {
        if (room->game)
            return NO_PLACE;
        return seat != NO_SEAT && !room->places[seat] ? seat : first_free(room, SEAT_COUNT);
    }
    if (count_taken(room) >= CROWD_MAX)
        return NO_PLACE;
    if (!room->game)
        return first_free(room, PLACES_MAX);
    return course_is_in_round(room) && game_has_space_for(room->game, NO_MEMBER)
               ? game_place_for(room->game, token_hash)
               : NO_PLACE;
}

// A desk shows one sheet for each person, and a bot can draw only one.
bool places_suit_duet(const Room *room) {
    return count_taken(room) <= DUET_PLAYERS && !members_count_bots(room) &&
           !host_without_seat(room);
}

bool places_audience_is_full(const Room *room) {
    return room->member_count - count_taken(room) >= AUDIENCE_MAX;
}

static void move_to(Room *room, const Member *member, int place, bool watches) {
    MemberState moved = member->state;
    moved.place = place;
    moved.watches = watches;
    moved.reclaims = NO_PLACE;
    moved.admitted = false;
    roster_move(room, moved);
}

Refusal places_check_sit(const Room *room, const Command *command) {
    if (!room->settings.tables)
        return room->places[command->seat] ? REFUSE_SEAT_TAKEN : ACCEPTED;
    bool has_space = command->is_probe || count_taken(room) < CROWD_MAX;
    return command->sender->state.place == NO_PLACE && has_space ? ACCEPTED : REFUSE_SEAT_TAKEN;
}

void places_sit(Room *room, const Command *command) {
    const Member *sender = command->sender;
    move_to(room, sender, places_find_for(room, sender->state.token_hash, command->seat), false);
}

Refusal places_check_watch(const Room *room, const Command *command) {
    bool keeps_role = command->on && member_is_host(room, command->sender);
    if (keeps_role && room->game && room->settings.duet)
        return REFUSE_DUET_NEEDS_TWO;
    return places_audience_is_full(room) && !keeps_role ? REFUSE_ROOM_FULL : ACCEPTED;
}

void places_watch(Room *room, const Command *command) {
    if (!command->on)
        host_give_up_role(room, command->sender);
    if (!member_is_host(room, command->sender))
        people_announce(room, NOTICE_LEFT, command->sender);
    move_to(room, command->sender, NO_PLACE, true);
}

Refusal places_check_assign(const Room *room, const Command *command) {
    const Member *guest = members_find(room, command->assignment.member);
    if (!guest || !member_is_guest(room, guest))
        return REFUSE_NO_SUCH_MEMBER;
    if (room->settings.tables &&
        places_find_for(room, guest->state.token_hash, NO_SEAT) == NO_PLACE)
        return REFUSE_SEAT_TAKEN;
    // A duet's other seats are for its second sheets.
    if (room->game && room->settings.duet && !command->is_probe &&
        !game_place(room->game, command->assignment.seat).exists)
        return REFUSE_DUET_NEEDS_TWO;
    return room->game ? game_check_change(room->game) : ACCEPTED;
}

void places_assign(Room *room, const Command *command) {
    const Member *guest = members_find(room, command->assignment.member);
    int place = room->settings.tables ? places_find_for(room, guest->state.token_hash, NO_SEAT)
                                      : command->assignment.seat;
    const Member *sitting = room->places[place];
    if (sitting && sitting->state.bot) {
        roster_remove(room, sitting);
    } else if (sitting) {
        host_give_up_role(room, sitting);
        move_to(room, sitting, NO_PLACE, false);
    }
    move_to(room, guest, place, false);
    people_announce(room, NOTICE_SEATED, guest);
}

TablePlan places_at_table(const Room *room, int table) {
    if (course_is_in_round(room))
        return game_drawers(room->game, game_round(room->game), table);
    if (room->game)
        return game_neighbours(room->game, table);
    TablePlan plan;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        plan.places[seat] = table * SEAT_COUNT + seat;
    return plan;
}

// Whoever is away sits a round out. A seat that somebody has already is safe from a short absence.
static bool is_ready_to_play(const Room *room, const Member *member) {
    if (!member || member->viewer || member->state.bot)
        return member != NULL;
    return course_phase(room) == PHASE_PREVIEW && member_seating(room, member).seat != NO_SEAT &&
           !member_is_long_away(room, member);
}

static int list_ready_to_play(const Room *room, int places[CROWD_MAX]) {
    int count = 0;
    for (int place = 0; place < room->place_count && count < CROWD_MAX; place++)
        if (is_ready_to_play(room, room->places[place]))
            places[count++] = place;
    return count;
}

int places_count_ready_to_play(const Room *room) {
    int places[CROWD_MAX];
    return room->settings.tables ? list_ready_to_play(room, places) : count_taken(room);
}

void places_plan_round(const Room *room, SeatingPlan *plan) {
    int places[CROWD_MAX];
    if (room->settings.tables)
        game_plan_seating(room->game, places, list_ready_to_play(room, places), plan);
}

Refusal places_check_reseat(const Room *room, const Command *command) {
    (void)command;
    if (!room->settings.tables)
        return REFUSE_SELF_PACED;
    return places_count_ready_to_play(room) < PLAYERS_MIN ? REFUSE_TOO_FEW_PLAYERS
                                                          : game_check_change(room->game);
}

void places_reseat(Room *room, const Command *command) {
    (void)command;
    GameRecord record = {.type = GAME_RESEAT};
    places_plan_round(room, &record.reseat);
    game_emit(room->game, record);
    avatars_send_again(room);
}

// Back at a single table, the first to have come keep playing. A host who finds no seat stays host.
static void gather_at_one_table(Room *room) {
    for (int place = SEAT_COUNT; place < room->place_count; place++)
        if (room->places[place] && room->places[place]->state.bot &&
            first_free(room, SEAT_COUNT) == NO_PLACE)
            roster_remove(room, room->places[place]);
        else if (room->places[place])
            move_to(room, room->places[place], first_free(room, SEAT_COUNT), false);
}

static void place_everyone(Room *room) {
    int free_count = CROWD_MAX - count_taken(room);
    for (int i = 0; i < room->member_count && free_count > 0 && course_phase(room) != PHASE_OVER;
         i++) {
        const Member *member = room->members[i];
        if (!member_is_guest(room, member) || !member->viewer || member->state.watches ||
            member->state.reclaims != NO_PLACE)
            continue;
        int place = places_find_for(room, member->state.token_hash, NO_SEAT);
        if (place == NO_PLACE)
            continue;
        move_to(room, member, place, false);
        free_count--;
    }
}

static bool leaves_somebody_out(const Room *room) {
    for (int place = 0; place < room->place_count; place++)
        if (is_ready_to_play(room, room->places[place]) &&
            game_seating(room->game, place).seat == NO_SEAT)
            return true;
    return false;
}

// If a preview has had too few to play, the network was probably down. All who come back then get a
// seat, and not only the first three.
static void mend_seating(Room *room) {
    if (places_count_ready_to_play(room) < PLAYERS_MIN && !game_seating_holds(room->game))
        room->is_seating_makeshift = true;
    if ((!game_seating_holds(room->game) ||
         (room->is_seating_makeshift && leaves_somebody_out(room))) &&
        !places_check_reseat(room, NULL))
        places_reseat(room, NULL);
}

void places_settle(Room *room) {
    if (!room->settings.tables) {
        gather_at_one_table(room);
        return;
    }
    place_everyone(room);
    if (course_phase(room) == PHASE_PREVIEW)
        mend_seating(room);
    else
        room->is_seating_makeshift = false;
}

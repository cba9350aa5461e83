// Whose views a change puts out of date. At a single table it is everybody's. With several, a phone
// must not be sent a view for each thing that happens at the others.
#include "room/internal.h"

void changes_note_member(Room *room, const Member *member) {
    if (!room->settings.tables || member_is_host(room, member) || member_is_guest(room, member))
        room->changes = ALL_CHANGED;
    else
        room->changes |=
            TABLE_CHANGED(member_seating(room, member).table) | HOST_CHANGED | OVERVIEW_CHANGED;
}

static Changes changed_at_table(const Room *room, int table, TableRecordType type) {
    // Ink has its own way to viewers, and a guest's guess is shown to its sender alone.
    if (type == TABLE_INK || type == TABLE_GUEST_GUESS)
        return 0;
    // A result that is scored again changes the ranking.
    if (type == TABLE_WRONG_TERM && course_phase(room) == PHASE_RESULT)
        return ALL_CHANGED;
    return TABLE_CHANGED(table) | OVERVIEW_CHANGED;
}

static Changes changed_by(const Room *room, const GameRecord *record) {
    switch (record->type) {
    case GAME_AT_TABLE:
        return changed_at_table(room, record->table.number, record->table.record->type);
    case GAME_PERSON:
        return 0;
    case GAME_UNKNOWN:
        return OVERVIEW_CHANGED;
    case GAME_PLACE:
        // The member's own record says whom it concerns, unless they come back into the ranking.
        return room->settings.tables && (record->place.member == NO_MEMBER ||
                                         record->place.place >= game_place_count(room->game))
                   ? 0
                   : ALL_CHANGED;
    case GAME_HEART:
    case GAME_HIDE:
    case GAME_BLANK:
    case GAME_APPROVE:
        return course_is_in_round(room)
                   ? TABLE_CHANGED(record->mark.drawing.table) | OVERVIEW_CHANGED
                   : ALL_CHANGED;
    default:
        return ALL_CHANGED;
    }
}

void changes_note_game_record(Room *room, const GameRecord *record) {
    room->changes |= changed_by(room, record);
}

// What follows from time, or from all tables together.
void changes_settle(Room *room) {
    for (int i = 0; i < room->member_count; i++) {
        Member *member = room->members[i];
        bool is_long_away = member->state.place != NO_PLACE && member_is_long_away(room, member);
        if (is_long_away && !member->was_long_away)
            changes_note_member(room, member);
        member->was_long_away = is_long_away;
    }
    bool clock_runs = room->game && game_clock_runs(room->game);
    bool round_is_over = course_phase(room) == PHASE_RESULT;
    if (clock_runs != room->clock_ran || round_is_over != room->round_was_over)
        room->changes = ALL_CHANGED;
    room->clock_ran = clock_runs;
    room->round_was_over = round_is_over;
}

Changes room_changes(const Room *room) {
    return room->changes;
}

Changes room_take_changes(Room *room) {
    Changes changes = room->changes;
    room->changes = 0;
    return changes;
}

bool room_view_is_among(const Room *room, const Viewer *viewer, Changes changes) {
    return changes & (TABLE_CHANGED(room_seating(room, viewer).table) |
                      (member_is_host(room, viewer->member) ? HOST_CHANGED : 0));
}

// A game's drawings: who made them, their hearts, and what the host has done with them.
#include "base/memory.h"
#include "game/internal.h"

// NULL if the game has no such table.
static GameTable *table_of(const Game *game, DrawingId id) {
    bool exists = id.table >= 0 && id.table < game_table_count(game, id.round) && id.seat >= 0 &&
                  id.seat < SEAT_COUNT;
    return exists ? &game->rounds[id.round - 1].tables[id.table] : NULL;
}

// After the deal a place goes to nobody new, so whoever had it last is the one who drew.
static int sitter_of(const Game *game, const GameTable *at, DrawingId id) {
    bool is_open = id.round == game->state.round && !game_key(game);
    int place = rounds_drawers_place(at, id.seat);
    return is_open && place != NO_PLACE ? game->places[place].state.member
                                        : at->drawings[id.seat].member;
}

// Leaving and joining again must not bring fresh hearts.
static int owner_of(const Game *game, int member) {
    const Person *person = member == NO_MEMBER ? NULL : people_find(game, member);
    return person ? person->first_member : member;
}

static int find_heart(const Drawing *drawing, int member) {
    int at = 0;
    while (at < drawing->heart_count && drawing->hearts[at] != member)
        at++;
    return at;
}

DrawingSight game_drawing(const Game *game, DrawingId id, int asker) {
    const GameTable *at = table_of(game, id);
    if (!at)
        return (DrawingSight){0};
    const Drawing *drawing = &at->drawings[id.seat];
    int drawer = table_is_dealt(at->table, id.seat) ? sitter_of(game, at, id) : NO_MEMBER;
    // In play only the marks are asked for, and for every view.
    const Person *person = game_key(game) && drawer != NO_MEMBER ? people_find(game, drawer) : NULL;
    return (DrawingSight){
        .drawer = drawer,
        .by_bot = person && person->record.bot,
        .by_banned = person && person->banned,
        .erased = person && person->erased,
        .name = drawing->name,
        .hidden = at->marks.hidden & SEAT_BIT(id.seat),
        .blanked = at->marks.blanked & SEAT_BIT(id.seat),
        .approved = at->marks.approved & SEAT_BIT(id.seat),
        .hearts = drawing->heart_count,
        .hearted = find_heart(drawing, owner_of(game, asker)) < drawing->heart_count,
    };
}

DrawingMarks game_drawing_marks(const Game *game, int table) {
    const GameRound *round = rounds_current(game);
    return table < round->table_count ? round->tables[table].marks : (DrawingMarks){0};
}

bool game_has_mark(const Game *game, GameRecordType type, const Mark *mark) {
    if (type == GAME_WITHDRAW)
        return mark->on == game->state.challenge_withdrawn;
    DrawingSight drawing = game_drawing(game, mark->drawing, mark->member);
    return mark->on == (type == GAME_HIDE      ? drawing.hidden
                        : type == GAME_BLANK   ? drawing.blanked
                        : type == GAME_APPROVE ? drawing.approved
                                               : drawing.hearted);
}

Refusal game_check_mark(const Game *game, GameRecordType type, const Mark *mark) {
    int drawer = game_drawing(game, mark->drawing, NO_MEMBER).drawer;
    if (drawer == NO_MEMBER && type != GAME_WITHDRAW)
        return REFUSE_NO_SUCH_PILE;
    bool takes_back = !mark->on && !game_has_mark(game, type, mark);
    if (type != GAME_HEART)
        return takes_back ? game_check_change(game) : ACCEPTED;
    const Person *giver = people_find(game, mark->member);
    if (!giver)
        return REFUSE_NOT_JOINED;
    if (owner_of(game, drawer) == giver->first_member)
        return REFUSE_OWN_PILE;
    return takes_back && giver->hearts_taken_back >= HEARTS_TAKEN_BACK_MAX ? REFUSE_TOO_MANY_CHANGES
                                                                           : ACCEPTED;
}

static void apply_heart(Drawing *drawing, Person *giver, bool on) {
    int at = find_heart(drawing, giver->first_member);
    if (on && at == drawing->heart_count) {
        drawing->hearts = must_grow(drawing->hearts, drawing->heart_count, sizeof(int));
        drawing->hearts[drawing->heart_count++] = giver->first_member;
    } else if (!on && at < drawing->heart_count) {
        drawing->hearts[at] = drawing->hearts[--drawing->heart_count];
        giver->hearts_taken_back++;
    }
}

// A blanked drawing is hidden too, and taking back either shows it everywhere again.
static void apply_hiding(DrawingMarks *marks, GameRecordType type, SeatSet seat, bool on) {
    if (on) {
        marks->hidden |= seat;
        marks->blanked |= type == GAME_BLANK ? seat : 0;
    } else {
        marks->hidden &= ~seat;
        marks->blanked &= ~seat;
    }
}

bool marks_apply(Game *game, GameRecordType type, const Mark *mark) {
    if (type == GAME_WITHDRAW) {
        game->state.challenge_withdrawn = mark->on;
        game->state.changes++;
        return game_key(game) != NULL;
    }
    GameTable *at = table_of(game, mark->drawing);
    Person *giver = people_find(game, mark->member);
    if (!at || (type == GAME_HEART && !giver))
        return false;
    if (type == GAME_HEART) {
        apply_heart(&at->drawings[mark->drawing.seat], giver, mark->on);
    } else if (type == GAME_APPROVE) {
        at->marks.approved |= SEAT_BIT(mark->drawing.seat);
    } else {
        apply_hiding(&at->marks, type, SEAT_BIT(mark->drawing.seat), mark->on);
        game->state.changes++;
    }
    return true;
}

ChallengeSight game_challenge(const Game *game) {
    if (!game_key(game) || game->state.begin.shape.paper)
        return (ChallengeSight){0};
    return (ChallengeSight){true, challenge_id(game_key(game)), game->state.challenge_withdrawn};
}

// The seats at that table whose drawings are that member's, or all for NO_MEMBER.
static SeatSet drawings_by(const Game *game, DrawingId id, int member) {
    SeatSet seats = 0;
    for (id.seat = 0; id.seat < SEAT_COUNT; id.seat++)
        if (member == NO_MEMBER || game_drawing(game, id, NO_MEMBER).drawer == member)
            seats |= SEAT_BIT(id.seat);
    return seats;
}

int game_hidden_count(const Game *game, int drawer) {
    int count = 0;
    for (DrawingId id = {.round = 1}; id.round <= game->state.round; id.round++) {
        for (id.table = 0; id.table < game_table_count(game, id.round); id.table++) {
            SeatSet hidden = table_of(game, id)->marks.hidden;
            count += hidden ? __builtin_popcount(hidden & drawings_by(game, id, drawer)) : 0;
        }
    }
    return count;
}

void marks_hide_drawings_of(Game *game, int member) {
    for (DrawingId id = {.round = 1}; id.round <= game->state.round; id.round++)
        for (id.table = 0; id.table < game_table_count(game, id.round); id.table++)
            table_of(game, id)->marks.hidden |= drawings_by(game, id, member);
}

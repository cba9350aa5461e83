// A game's drawings: who made them, their hearts, and whether the host has hidden them.
#include "base/memory.h"
#include "game/internal.h"

// NULL if the game has no such table.
static GameTable *table_of(const Game *game, DrawingId id) {
    bool exists = id.table >= 0 && id.table < game_table_count(game, id.round) && id.seat >= 0 &&
                  id.seat < SEAT_COUNT;
    return exists ? &game->rounds[id.round - 1].tables[id.table] : NULL;
}

// After the deal a seat can only be left, so whoever had its place last is the one who drew.
static int sitter_of(const Game *game, const GameTable *at, DrawingId id) {
    bool is_open = id.round == game->state.round && !game_key(game);
    int place = at->places[id.seat];
    return is_open && place != NO_PLACE ? game->state.places[place].member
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
    return (DrawingSight){
        .drawer = table_is_dealt(at->table, id.seat) ? sitter_of(game, at, id) : NO_MEMBER,
        .name = drawing->name,
        .hidden = drawing->hidden,
        .hearts = drawing->heart_count,
        .hearted = find_heart(drawing, owner_of(game, asker)) < drawing->heart_count,
    };
}

bool game_has_mark(const Game *game, GameRecordType type, const Mark *mark) {
    DrawingSight drawing = game_drawing(game, mark->drawing, mark->member);
    return mark->on == (type == GAME_HIDE ? drawing.hidden : drawing.hearted);
}

Refusal game_check_mark(const Game *game, GameRecordType type, const Mark *mark) {
    int drawer = game_drawing(game, mark->drawing, NO_MEMBER).drawer;
    if (drawer == NO_MEMBER)
        return REFUSE_NO_SUCH_PILE;
    bool takes_back = !mark->on && !game_has_mark(game, type, mark);
    if (type == GAME_HIDE)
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

bool marks_apply(Game *game, GameRecordType type, const Mark *mark) {
    GameTable *at = table_of(game, mark->drawing);
    Person *giver = people_find(game, mark->member);
    if (!at || (type == GAME_HEART && !giver))
        return false;
    Drawing *drawing = &at->drawings[mark->drawing.seat];
    if (type == GAME_HEART) {
        apply_heart(drawing, giver, mark->on);
    } else {
        drawing->hidden = mark->on;
        game->state.changes++;
    }
    return true;
}

int game_hidden_count(const Game *game, int drawer) {
    int count = 0;
    for (DrawingId id = {.round = 1}; id.round <= game->state.round; id.round++)
        for (id.table = 0; id.table < game_table_count(game, id.round); id.table++)
            for (id.seat = 0; id.seat < SEAT_COUNT; id.seat++) {
                DrawingSight drawing = game_drawing(game, id, NO_MEMBER);
                count += drawing.hidden && (drawer == NO_MEMBER || drawing.drawer == drawer);
            }
    return count;
}

void marks_hide_drawings_of(Game *game, int member) {
    for (DrawingId id = {.round = 1}; id.round <= game->state.round; id.round++)
        for (id.table = 0; id.table < game_table_count(game, id.round); id.table++)
            for (id.seat = 0; id.seat < SEAT_COUNT; id.seat++)
                if (game_drawing(game, id, NO_MEMBER).drawer == member)
                    table_of(game, id)->drawings[id.seat].hidden = true;
}

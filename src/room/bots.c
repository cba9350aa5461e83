// Computer players as company: their names, their faces and their reactions. table/bots.c has them
// play.
#include "base/memory.h"
#include "bot/hand.h"
#include "room/internal.h"

#include <assert.h>

// By their numbers in the protocol.
enum { LAUGH = 0, APPLAUSE = 1, PONDER = 3, HIDE_EYES = 5, PARTY = 6 };

enum { REACT_FROM_MS = 5000, REACT_WITHIN_MS = 12000, REACT_LATE_MS = 2000, REACT_ONE_IN = 2 };

static void draw_avatar(Room *room, const MemberState *bot) {
    static const char *const animals[SEAT_COUNT] = {"cat", "octopus", "frog",
                                                    "bee", "owl",     "snail"};
    enum { SPEED = 800 };
    Bytes ink = {0};
    uint64_t seed;
    hand_draw(animals[bot->place % SEAT_COUNT], SPEED, random_cheap(room->ports.random, &seed),
              &ink);
    if (ink.size <= AVATAR_BYTES_MAX)
        room_emit(room, (Record){RECORD_AVATAR,
                                 .avatar = {bot->id, {(const uint8_t *)ink.data, ink.size}}});
    bytes_free(&ink);
}

static int place_for_bot(const Room *room, const Command *command) {
    int wish = command->is_probe ? NO_SEAT : command->bot.seat;
    bool is_taken = wish != NO_SEAT && !room->settings.tables && room->places[wish];
    return is_taken || members_count_bots(room) >= SEAT_COUNT ? NO_PLACE
                                                              : places_find_for(room, "", wish);
}

Refusal bots_check_add(const Room *room, const Command *command) {
    if (!cards_suit_bots(&room->settings))
        return REFUSE_BOTS_NEED_THEIR_CARDS;
    return place_for_bot(room, command) == NO_PLACE ? REFUSE_SEAT_TAKEN : ACCEPTED;
}

void bots_add(Room *room, const Command *command) {
    static const char *const names[SEAT_COUNT] = {"Rubi",  "Blubb", "Kiwi",
                                                  "Mango", "Plum",  "Pixel"};
    int place = place_for_bot(room, command);
    assert(place >= 0);
    const char *name = names[place % SEAT_COUNT];
    MemberState bot = people_new_member(room, REFERENCE_LANGUAGE, place);
    snprintf(bot.name, sizeof bot.name, "%s", name);
    bot.bot = command->bot.strength;
    for (int number = 2; members_find_name(room, bot.name); number++)
        snprintf(bot.name, sizeof bot.name, "%s %d", name, number);
    room_emit_member(room, bot);
    draw_avatar(room, &bot);
}

static int reaction_to(const RevealedSeat *own, bool is_cheerful) {
    int right = 0;
    for (int i = 0; i < own->pile_size; i++)
        right += own->pile[i].verdict == VERDICT_RIGHT;
    if (right && right == own->pile_size)
        return is_cheerful ? PARTY : APPLAUSE;
    if (!right)
        return is_cheerful ? HIDE_EYES : PONDER;
    return is_cheerful ? LAUGH : APPLAUSE;
}

// How long until the bot reacts to this result, or NEVER. It follows from the step, so a restart
// brings no second one.
static int64_t plan_reaction(const Room *room, const Member *bot, int *reaction) {
    Seating at = member_seating(room, bot);
    if (!bot->state.bot || at.seat == NO_SEAT || room_phase(room, at.table) != PHASE_RESULT ||
        bot->reacted_step == room_step(room, at.table) || !game_clock_runs(room->game) ||
        room->state.safety.no_chat)
        return NEVER;
    uint64_t seed = (uint64_t)room->state.id + (uint64_t)room_step(room, at.table) * MEMBERS_MAX +
                    (uint64_t)bot->state.id;
    Random dice = random_seeded(&seed);
    TableSight sight;
    table_sight(play_table_of(room, bot), &sight);
    int64_t wait_ms = REACT_FROM_MS + random_below(dice, REACT_WITHIN_MS) - sight.result.since_ms;
    if (random_below(dice, REACT_ONE_IN) || wait_ms < -REACT_LATE_MS)
        return NEVER;
    for (int i = 0; i < sight.result.pile_count; i++)
        if (sight.result.piles[i].seat == at.seat)
            *reaction = reaction_to(&sight.result.piles[i].revealed, random_below(dice, 2));
    return wait_ms;
}

int64_t bots_wait_ms(const Room *room, const Member *member) {
    return member->state.bot ? plan_reaction(room, member, &(int){0}) : NEVER;
}

void bots_react(Room *room) {
    for (int i = 0; i < room->member_count; i++) {
        Member *bot = room->members[i];
        int reaction = APPLAUSE;
        if (!bot->state.bot || plan_reaction(room, bot, &reaction) > 0)
            continue;
        bot->reacted_step = room_step(room, member_seating(room, bot).table);
        talk_add(room, bot, NULL, reaction);
        changes_note_member(room, bot);
    }
}

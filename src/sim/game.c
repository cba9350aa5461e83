// One seed's course: a storm of faults with a few lulls for audits, then calm until the winner.
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>

enum { STORM_STEPS_MAX = 200, CALM_STEPS_MAX = 3000, LULL_STEPS_MAX = 200, STEP_MS = 50 };

World world;

int roll(int bound) {
    return random_below(random_seeded(&world.dice), bound);
}

bool chance(int percent) {
    return roll(100) < percent;
}

bool strikes(Fault fault, int per_mille) {
    bool struck = world.stormy && roll(1000) < per_mille * world.fault_weights[fault];
    world.tally->faults[fault] += struck;
    return struck;
}

void require(bool holds, const char *invariant, const char *detail) {
    if (holds)
        return;
    fprintf(stderr, "seed %" PRIu64 ", step %d: %s (%s)\n", world.seed, world.step, invariant,
            detail);
    _Exit(1);
}

static void seat_crowd(void) {
    static const int table_sizes[] = {3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6};
    world.player_count = table_sizes[roll(sizeof table_sizes / sizeof *table_sizes)];
    world.client_count = world.player_count + (chance(30) ? 1 + chance(20) : 0);
    world.guess_percent = chance(25) ? 90 : 45;
    world.last_round = chance(60) ? ROUND_COUNT : 1 + roll(2);
    world.games_wanted = 1 + chance(8);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        world.fault_weights[fault] = roll(4);
    for (int i = 0; i < world.client_count; i++) {
        world.clients[i] = (Client){.index = i};
        client_new_token(&world.clients[i]);
    }
}

static void advance(int64_t ms) {
    world.step++;
    world.now_ms += ms;
    network_step();
    server_step();
}

static bool is_quiet(void) {
    const Room *room = hub_peek(world.hub, world.code);
    return !world.jobs && !(room && room->stalled) && network_is_quiet();
}

// Nobody acts until everything has arrived. Then all copies of the room must be the same.
static void audit(void) {
    bool was_stormy = world.stormy;
    world.stormy = false;
    for (int quiet = 0, end = world.step + LULL_STEPS_MAX; quiet < 2;) {
        require(world.step < end, "the game does not finish", "messages never cease");
        advance(STEP_MS);
        hub_flush(world.hub);
        quiet = is_quiet() ? quiet + 1 : 0;
    }
    world.stormy = was_stormy;
    const Room *room = hub_peek(world.hub, world.code);
    if (!room)
        return;
    check_viewers_agree(room);
    if (world.games_over >= world.games_wanted || chance(25))
        witness_require_stored(room, "the journal differs from the live room");
    world.tally->audits++;
}

static void play_step(void) {
    // Now and then enough time passes for absences, countdowns and time limits to run out.
    advance(chance(2) ? roll(60000) : 10 + roll(4 * STEP_MS));
    for (int i = 0; *world.code && i < world.client_count; i++)
        player_act(&world.clients[i]);
    if (strikes(FAULT_CRASH, 4)) {
        server_crash();
        witness_require_stored(world.witness, "an acknowledged move is lost");
        server_start();
    }
    if (chance(6))
        check_views_hide_secrets();
    bool has_ink = world.witness->game.phase == PHASE_RESULT;
    if (chance(has_ink ? 8 : 1))
        audit();
}

static void clear_away(void) {
    server_crash();
    for (int i = 0; i < world.client_count; i++)
        client_free(&world.clients[i]);
    room_free(world.witness);
    world.store->close(world.store);
}

void game_play(uint64_t seed, const Library *library, Tally *tally) {
    world = (World){.seed = seed, .dice = seed, .server_dice = ~seed, .now_ms = 1000000};
    world.library = library;
    world.tally = tally;
    Bytes error = {0};
    world.store = store_open(":memory:", STORE_TO_WRITE, &error);
    require(world.store, "the store does not open", error.data);
    world.witness = room_new("", (RoomPorts){.library = library});
    seat_crowd();
    server_start();

    int storm_end = 20 + roll(STORM_STEPS_MAX);
    while (world.games_over < world.games_wanted) {
        require(world.step < storm_end + CALM_STEPS_MAX, "the game does not finish",
                "long after the last fault");
        world.stormy = world.step < storm_end;
        play_step();
    }
    audit();
    clear_away();
}

// One seed's course: play under faults, with pauses for audits, and then without until the winner.
#include "base/memory.h"
#include "sim/sim.h"

#include <inttypes.h>
#include <stdlib.h>

enum { FAULTY_STEPS_MAX = 200, CALM_STEPS_MAX = 6000, AUDIT_STEPS_MAX = 200, STEP_MS = 50 };

World world;

int roll(int bound) {
    return random_below(random_seeded(&world.dice), bound);
}

bool chance(int percent) {
    return roll(100) < percent;
}

bool fault_strikes(Fault fault, int per_mille) {
    bool struck = world.faults_on && roll(1000) < per_mille * world.fault_weights[fault];
    world.tally->faults[fault] += struck;
    return struck;
}

void fail_run(const char *invariant, const char *detail) {
    fprintf(stderr, "seed %" PRIu64 ", step %d: %s (%s)\n", world.seed, world.step, invariant,
            detail);
    _Exit(1);
}

static void gather(Group *group) {
    static const int table_sizes[] = {3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6};
    group->player_count = table_sizes[roll(COUNT_OF(table_sizes))];
    group->rounds = chance(75)   ? 1 + chance(40)
                    : chance(50) ? ROUNDS_DEFAULT
                                 : 1 + roll(ROUNDS_MAX);
    // Bots cost as much as dozens of games without them.
    if (chance(2)) {
        group->bot_count = 1 + chance(30);
        group->player_count = PLAYERS_MIN - group->bot_count;
        group->rounds = 1 + chance(20);
    }
    group->has_tables = chance(group->bot_count ? 20 : 5);
    if (group->has_tables && !group->bot_count) {
        group->player_count = PLAYERS_MIN + roll(CLIENTS_MAX - PLAYERS_MIN - 3);
        group->rounds = 1 + roll(3);
    }
    group->has_desk = chance(group->has_tables ? 60 : 3);
    group->is_pair = !group->has_tables && !group->has_desk && !group->bot_count && chance(10);
    group->player_count = group->is_pair ? DUET_PLAYERS : group->player_count;
    bool has_wall = group->has_tables && chance(70);
    group->client_count =
        group->player_count + group->has_desk + has_wall + (chance(30) ? 1 + chance(20) : 0);
    group->guess_percent = chance(25) ? 90 : 45;
    group->ends_early = chance(20);
    group->games_wanted = 1 + chance(12);
    group->witness = room_new("", (RoomPorts){.library = world.library});
    for (EACH_CLIENT(client, group)) {
        *client = (Client){.group = group, .index = (int)(client - group->clients)};
        client_new_token(client);
    }
    if (has_wall) {
        group->clients[group->client_count - 1].identity.is_wall = true;
        group->clients[group->client_count - 1].identity.protocol = 2;
    }
    world.tally->rooms++;
}

void advance(int64_t ms) {
    world.step++;
    world.now_ms += ms;
    network_step();
    server_step();
}

static bool is_done(const Group *group) {
    return group->expired || group->games_over >= group->games_wanted;
}

static bool all_are_done(void) {
    for (EACH_GROUP(group))
        if (!is_done(group))
            return false;
    return true;
}

static bool is_quiet(void) {
    for (EACH_GROUP(group)) {
        const Room *room = hub_peek(world.hub, group->code);
        if ((room && room_is_stalled(room)) || !LIST_EMPTY(&group->calls))
            return false;
    }
    return !world.jobs && !world.tasks && network_is_quiet();
}

bool bots_are_playing(void) {
    for (EACH_GROUP(group)) {
        const Room *room = hub_peek(world.hub, group->code);
        if (room && room_bots_are_playing(room))
            return true;
    }
    return false;
}

// An overview waits for its turn, and only then does the network hear of it.
static int quiet_steps_needed(void) {
    for (EACH_GROUP(group))
        if (!bots_are_playing() &&
            (group->witness->settings.tables || host_without_seat(group->witness)))
            return 3 + OVERVIEW_PERIOD_MS / STEP_MS;
    return 2;
}

void audit(void) {
    bool had_faults = world.faults_on;
    world.faults_on = false;
    for (int quiet = 0, end = world.step + AUDIT_STEPS_MAX; quiet < quiet_steps_needed();) {
        require(world.step < end, "the game does not finish", "messages never cease");
        // Bots would never let it get quiet, so the time almost stands still for them.
        advance(bots_are_playing() && world.step % 8 ? 0 : STEP_MS);
        hub_flush(world.hub);
        quiet = is_quiet() ? quiet + 1 : 0;
    }
    world.faults_on = had_faults;
    for (EACH_GROUP(group)) {
        const Room *room = hub_peek(world.hub, group->code);
        if (!room)
            continue;
        check_viewers_agree(group, room);
        if (is_done(group) || chance(25))
            witness_require_stored(group, room, "the journal differs from the live room");
        world.tally->audits++;
    }
}

// Returns whether it is at a result, where there is ink to compare.
static bool let_group_act(Group *group, int request_percent) {
    if (!*group->code)
        return false;
    for (EACH_CLIENT(client, group))
        if (!is_done(group) || chance(10))
            player_act(client);
    if (world.faults_on && chance(request_percent))
        requests_send_any(group);
    if (chance(6))
        check_views_hide_secrets(group);
    return room_phase(group->witness, 0) == PHASE_RESULT;
}

static void play_step(int request_percent) {
    // Now and then enough time passes for absences, countdowns and time limits to run out.
    advance(chance(2) ? roll(60000) : 10 + roll(4 * STEP_MS));
    bool has_ink = false;
    for (EACH_GROUP(group))
        has_ink |= let_group_act(group, request_percent);
    if (fault_strikes(FAULT_CRASH, 4)) {
        server_crash();
        for (EACH_GROUP(group))
            witness_require_stored(group, group->witness, "an acknowledged move is lost");
        server_start();
    }
    if (chance(has_ink ? 8 : 1))
        audit();
}

static void play_to_the_end(int faulty_steps) {
    int faults_end = world.step + faulty_steps;
    while (!all_are_done()) {
        require(world.step < faults_end + CALM_STEPS_MAX, "the game does not finish",
                "long after the last fault");
        world.faults_on = world.step < faults_end;
        play_step(4);
    }
}

static void play_for(int steps, int request_percent) {
    world.faults_on = true;
    while (steps--)
        play_step(request_percent);
}

static void clear_away(void) {
    server_crash();
    for (EACH_GROUP(group)) {
        for (EACH_CLIENT(client, group))
            client_free(client);
        for (int i = 0; i < group->game_count; i++)
            free(group->games[i].people);
        free(group->games);
        room_free(group->witness);
    }
    world.store->close(world.store);
}

void run_seed(uint64_t seed, const Library *library, Tally *tally) {
    world = (World){.seed = seed, .dice = seed, .server_dice = ~seed, .now_ms = 1000000};
    world.library = library;
    world.tally = tally;
    Bytes error = {0};
    world.store = store_open(":memory:", STORE_TO_WRITE, &error);
    require(world.store, "the store does not open", error.data);
    world.keep_days = (const int[]){0, 0, 5, 30}[roll(4)];
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        world.fault_weights[fault] = roll(4);
    world.group_count = chance(5) ? 2 + roll(GROUPS_MAX - 1) : 1;
    world.link_count = LINKS_MAX / GROUPS_MAX * world.group_count;
    for (EACH_GROUP(group))
        gather(group);
    server_start();

    play_to_the_end(20 + roll(FAULTY_STEPS_MAX));
    if (chance(20))
        play_for(20, 80);
    if (chance(10)) {
        // The group leaves at the game's end, in the next lobby, or in the middle of a rematch.
        for (EACH_GROUP(group))
            group->games_wanted = group->games_over + 1;
        play_for(roll(3) * roll(8), 4);
        expiry_let_days_pass();
        play_to_the_end(roll(FAULTY_STEPS_MAX));
    }
    audit();
    clear_away();
}

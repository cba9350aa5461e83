// Everyone leaves for days, and the sweep runs. What may expire must be gone, and all else must be
// as it was: above all the lock and the bans.
#include "sim/sim.h"
#include "store/retention.h"

enum { QUARTER_HOUR_MS = 15 * 60 * 1000, STEPS_MAX = 200 };

static const char EXPIRY[] = "the wrong things expire";

static void ban_and_lock(Client *client) {
    const Room *room = client->group->witness;
    if (!client->link || !client->entered || client->pending_count ||
        !view_allows(client, "lock") || !room->member_count)
        return;
    if (chance(70))
        client_command(client, "ban", ",\"member\":%d",
                       room->members[roll(room->member_count)]->state.id);
    if (chance(70))
        client_command(client, "lock", ",\"on\":true");
}

static void wait_until_idle(int64_t step_ms) {
    int end = world.step + STEPS_MAX;
    do {
        require(world.step < end, EXPIRY, "the hub stays busy");
        advance(step_ms);
    } while (hub_is_busy(world.hub) || world.jobs || world.tasks);
}

// Returns whether any game is left.
static bool expire_known_games(Group *group, int days) {
    bool keeps_any = false;
    for (KnownGame *game = group->games; game && game < group->games + group->game_count; game++) {
        int keep_days = *game->key ? world.keep_days : IDLE_KEEP_DAYS;
        bool expires = !game->gone && keep_days && days > keep_days;
        world.tally->games_expired += expires;
        game->gone |= expires;
        keeps_any |= !game->gone;
    }
    return keeps_any;
}

// The numbers of the commands given in a game go with it.
static void forget_acks(Group *group, const Room *loaded) {
    for (int i = 0; i < group->witness->member_count && i < loaded->member_count; i++)
        group->witness->members[i]->state.ack = loaded->members[i]->state.ack;
    for (EACH_CLIENT(client, group))
        client->ack = 0;
}

static void check_what_is_left(Group *group, int days) {
    bool stays = expire_known_games(group, days) || days < IDLE_KEEP_DAYS;
    Room *loaded = witness_load(group);
    require(!loaded == !stays, EXPIRY, "a room");
    if (!loaded) {
        world.tally->rooms_expired++;
        group->expired = true;
        *group->code = '\0';
        return;
    }
    bool loses_game = group->witness->game && group->games[group->game_count - 1].gone;
    if (loses_game)
        forget_acks(group, loaded);
    compare_rooms(group->witness, loaded, EXPIRY);
    compare_games(loses_game ? NULL : group->witness->game, loaded->game, EXPIRY);
    room_free(group->witness);
    group->witness = loaded;
    for (int game = 0; game < group->game_count; game++)
        if (*group->games[game].key)
            requests_read_gallery(group, game);
}

void expiry_let_days_pass(void) {
    world.faults_on = false;
    audit();
    for (EACH_GROUP(group))
        for (EACH_CLIENT(client, group))
            ban_and_lock(client);
    audit();
    network_cut();
    wait_until_idle(QUARTER_HOUR_MS);
    int days = (const int[]){3, 6, 8, 8, 40}[roll(5)];
    world.now_ms += (int64_t)days * DAY_S * 1000;
    wait_until_idle(HUB_TICK_MS);
    for (EACH_GROUP(group))
        check_what_is_left(group, days);
}

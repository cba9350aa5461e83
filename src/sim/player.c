// What people do. They go by their latest view, which may be out of date.
#include "protocol/message.h"
#include "sim/sim.h"

#include <string.h>

static const char *coin(int percent) {
    return chance(percent) ? "true" : "false";
}

// Sends the command if the view allows it. Fields that it does not need are ignored.
static bool attempt(Client *client, const char *type) {
    return glance_may(client, type) && client_command(client, type, ",\"on\":true");
}

// One of the seats that the view offers for this command, or NO_SEAT.
static int pick_target(const Client *client, const char *type) {
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", type);
    int seats[SEAT_COUNT];
    int count = glance_list(glance_at(client->you, "\"targets\":"), key, seats);
    return count ? seats[roll(count)] : NO_SEAT;
}

static bool attempt_on_seat(Client *client, const char *type) {
    int seat = pick_target(client, type);
    return seat != NO_SEAT && client_command(client, type, ",\"seat\":%d", seat);
}

// Any command with any values, whatever the view says.
static void flail(Client *client) {
    CommandType type = (CommandType)roll(COMMAND_SOCKET_COUNT);
    int values[] = {roll(SEAT_COUNT + 1), roll(NUMBER_COUNT + 2), roll(4), roll(4), roll(9)};
    client_command(client, command_name(type),
                   ",\"seat\":%d,\"number\":%d,\"letter\":%d,\"stars\":%d,\"member\":%d,\"on\":%s,"
                   "\"name\":\"Other %d\",\"language\":\"en\"",
                   values[0], values[1], values[2], values[3], values[4], coin(50), client->index);
}

static void configure(Client *client) {
    int level = 1 + roll(4);
    int limit_s = chance(30) ? TIME_LIMIT_MIN_S + roll(90) : 0;
    const char *coins[] = {coin(40), coin(50), coin(80), coin(10)};
    client_command(client, "configure",
                   ",\"levels\":[%d,2,3,4],\"timeLimitS\":%d,\"timePressure\":%s,\"learning\":%s,"
                   "\"countdowns\":%s,\"paper\":%s",
                   level, limit_s, coins[0], coins[1], coins[2], coins[3]);
}

static int seated_count(void) {
    int count = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        count += world.witness->seats[seat].member != NULL;
    return count;
}

static void act_in_lobby(Client *client) {
    if (glance_may(client, "configure") && chance(40))
        configure(client);
    else if (seated_count() >= world.player_count)
        attempt(client, "start");
    else if (client->seat == NO_SEAT)
        attempt_on_seat(client, "sit");
}

static bool is_ready(const Client *client) {
    const char *at = client->view->data;
    char key[32];
    snprintf(key, sizeof key, "{\"member\":%d,", client->member);
    return *glance_at(glance_at(glance_at(at, "\"seats\":"), key), "\"ready\":") == 't';
}

static void get_ready(Client *client) {
    if (client->seat == NO_SEAT)
        return;
    if (!is_ready(client))
        attempt(client, "ready");
    else if (chance(10))
        attempt(client, "countdown");
}

static void act_in_preview(Client *client) {
    const char *guests = glance_at(client->you, "\"guests\":[");
    if (*guests == '{' && seated_count() < world.player_count && glance_may(client, "assign")) {
        int member = glance_int(guests, "\"member\":");
        client_command(client, "assign", ",\"member\":%d,\"seat\":%d", member, roll(SEAT_COUNT));
    } else if (chance(2) && glance_may(client, "replace")) {
        client_command(client, "replace", ",\"letter\":%d", roll(LETTER_COUNT));
    } else {
        get_ready(client);
    }
}

static void draw(Client *client) {
    uint8_t stroke[] = {0xD8, 1, 0x40, 0x04, (uint8_t)roll(256), 0x00, (uint8_t)roll(64), 0xF0};
    bytes_add(&client->sheets[client->seat], stroke, sizeof stroke - chance(90));
    client_send_ink(client, SIZE_MAX);
}

// Half of the drawings are good enough to be recognised.
static bool guess(Client *client) {
    int pile = pick_target(client, "guess");
    if (pile == NO_SEAT)
        return false;
    int number = world.witness->game.players[pile].secret.number;
    if (!number || chance(50))
        number = 1 + roll(NUMBER_COUNT);
    Pending *pending = client_command(client, "guess", ",\"seat\":%d,\"number\":%d", pile, number);
    // A guest who is let into a seat meanwhile sees that seat's guesses instead.
    pending->pile = client->seat == NO_SEAT ? NO_SEAT : pile;
    pending->number = number;
    return true;
}

static void finish(Client *client) {
    int stars[SEAT_COUNT];
    int count = glance_list(glance_at(client->view->data, "\"tokens\":"), "\"black\":", stars);
    bool takes = count && glance_may(client, "takeToken") && chance(85);
    client_command(client, "finish", ",\"stars\":%d", takes ? stars[roll(count)] : 0);
}

static void act_in_play(Client *client) {
    if (client->seat == NO_SEAT)
        (void)(chance(30) && guess(client));
    else if (!glance_may(client, "finish"))
        (void)(chance(20) && attempt(client, "countdown"));
    else if (glance_may(client, "ink") && chance(60))
        draw(client);
    else if (chance(4))
        attempt(client, (const char *[]){"wrongTerm", "pencil", "extend"}[roll(3)]);
    else if (!chance(world.guess_percent) || !guess(client))
        finish(client);
}

static void act_at_result(Client *client) {
    int round = world.witness->game.round;
    if (round >= world.last_round && round < ROUND_COUNT && attempt(client, "end"))
        return;
    if (chance(60) &&
        (attempt_on_seat(client, "agreeFoul") || attempt_on_seat(client, "agreeWrongTerm")))
        return;
    if (chance(2))
        attempt_on_seat(client, "foul");
    else if (chance(3))
        attempt(client, chance(50) ? "wrongTerm" : "skip");
    else
        get_ready(client);
}

// A guest may claim an empty chair, and the players answer.
static bool mind_reclaims(Client *client) {
    if (client->seat == NO_SEAT)
        return world.stormy && chance(20) && attempt_on_seat(client, "reclaim");
    const char *request = glance_at(client->view->data, "\"reclaims\":[");
    return *request == '{' && client_command(client, "admit", ",\"member\":%d,\"on\":%s",
                                             glance_int(request, "\"member\":"), coin(70));
}

static void act(Client *client) {
    if (client->member < 0)
        client_command(client, "join", ",\"name\":\"Player %d.%d\"", client->index, client->last_n);
    else if (world.witness->paused && glance_may(client, "pause"))
        client_command(client, "pause", ",\"on\":false");
    else if (room_is_locked(world.witness) && glance_may(client, "lock"))
        client_command(client, "lock", ",\"on\":false");
    else if (mind_reclaims(client))
        return;
    else if (client->phase == PHASE_LOBBY)
        act_in_lobby(client);
    else if (client->phase == PHASE_PREVIEW)
        act_in_preview(client);
    else if (client->phase == PHASE_PLAY)
        act_in_play(client);
    else if (client->phase == PHASE_RESULT)
        act_at_result(client);
    else
        attempt(client, "rematch");
}

void player_act(Client *client) {
    bool is_late_guest = client->index >= world.player_count && !world.witness->game.round &&
                         !client->view && world.player_count < SEAT_COUNT;
    if (is_late_guest || (!client->link && world.stormy && world.step < client->offline_until))
        return;
    if (!client->link || strikes(FAULT_SECOND_TAB, 2))
        client_connect(client);
    if (!client->entered || client->pending_count == PENDING_MAX)
        return;
    if (strikes(FAULT_ILLEGAL, 10))
        flail(client);
    else if (client->member >= 0 && strikes(FAULT_DEPARTURE, 1))
        client_command(client, "leave", "%s", "");
    else if (chance(client->pending_count ? 5 : 92))
        act(client);
}

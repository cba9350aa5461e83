// What people do. They go by their latest view, which may be out of date.
#include "protocol/message.h"
#include "sim/sim.h"

#include <string.h>

const char *random_flag(int percent) {
    return chance(percent) ? "true" : "false";
}

// Fields that the command does not need are ignored.
bool attempt(Client *client, const char *type) {
    return view_allows(client, type) && client_command(client, type, ",\"on\":true");
}

// One of the seats that the view offers for this command, or NO_SEAT.
static int pick_target(const Client *client, const char *type) {
    char key[32];
    snprintf(key, sizeof key, "\"%s\":", type);
    int seats[SEAT_COUNT];
    int count = scan_list(scan_after(client->you, "\"targets\":"), key, seats);
    return count ? seats[roll(count)] : NO_SEAT;
}

static bool attempt_on_seat(Client *client, const char *type) {
    int seat = pick_target(client, type);
    return seat != NO_SEAT && client_command(client, type, ",\"seat\":%d", seat);
}

// Any command with any values, whatever the view says.
static void send_any_command(Client *client) {
    CommandType type = (CommandType)roll(SOCKET_COMMAND_COUNT);
    int values[] = {roll(SEAT_COUNT + 1), roll(NUMBER_COUNT + 2), roll(4), roll(4), roll(9)};
    client_command(client, command_case(type).name,
                   ",\"seat\":%d,\"number\":%d,\"letter\":%d,\"stars\":%d,\"member\":%d,\"on\":%s,"
                   "\"name\":\"Other %d\",\"language\":\"en\",\"round\":1,\"keepHost\":%s",
                   values[0], values[1], values[2], values[3], values[4], random_flag(50),
                   client->index, client->last_n % 2 ? "true" : "false");
}

static bool wants_duet(const Group *group) {
    return group->is_pair && places_suit_duet(group->witness);
}

static void configure(Client *client) {
    const Group *group = client->group;
    char rounds[48];
    if (client->identity.protocol == 1 && group->rounds == ROUNDS_DEFAULT)
        snprintf(rounds, sizeof rounds, "\"levels\":[%d,2,3,4]",
                 group->bot_count ? 1 : 1 + roll(4));
    else
        snprintf(rounds, sizeof rounds, "\"rounds\":%d", group->rounds);
    int limit_s = chance(30) ? TIME_LIMIT_MIN_S + roll(90) : 0;
    const char *flags[] = {random_flag(40), random_flag(50),
                           random_flag(80), random_flag(group->bot_count ? 0 : 10),
                           random_flag(40), random_flag(20)};
    const char *deck = !group->bot_count && chance(15) ? ",\"deck\":\"pictures\"" : "";
    client_command(client, "configure",
                   ",%s,\"timeLimitS\":%d,\"timePressure\":%s,\"learning\":%s,"
                   "\"countdowns\":%s,\"paper\":%s,\"smallTables\":%s,\"gentle\":%s%s,\"tables\":%"
                   "s,\"duet\":%s",
                   rounds, limit_s, flags[0], flags[1], flags[2], flags[3], flags[4], flags[5],
                   deck, random_flag(group->has_tables ? 90 : 0),
                   wants_duet(group) ? "true" : "false");
}

static bool lacks_people(const Group *group) {
    return members_count_people(group->witness) < group->player_count;
}

static void act_in_lobby(Client *client) {
    const Group *group = client->group;
    if (view_allows(client, "configure") &&
        (group->witness->settings.rounds != group->rounds ||
         group->witness->settings.tables != group->has_tables ||
         group->witness->settings.duet != wants_duet(group) || chance(15)))
        configure(client);
    else if (!lacks_people(group) && members_count_bots(group->witness) < group->bot_count &&
             view_allows(client, "addBot"))
        client_command(client, "addBot", ",\"strength\":%d", 1 + roll(BOT_STRENGTH_MAX));
    else if (!lacks_people(group))
        attempt(client, "start");
    else if (client->seat == NO_SEAT && !(group->has_desk && view_allows(client, "configure")))
        attempt_on_seat(client, "sit");
}

static bool is_ready(const Client *client) {
    const char *at = client->view->data;
    char key[32];
    snprintf(key, sizeof key, "{\"member\":%d,", client->member);
    return *scan_after(scan_after(scan_after(at, "\"seats\":"), key), "\"ready\":") == 't';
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
    const char *guests = scan_after(client->you, "\"guests\":[");
    const Group *group = client->group;
    // A bot that was removed can only come back in the lobby.
    int people = group->is_pair ? members_count_people(group->witness) : group->player_count;
    if (people + members_count_bots(group->witness) < PLAYERS_MIN &&
        !group->witness->settings.duet && attempt(client, "end"))
        return;
    if (*guests == '{' && lacks_people(group) && view_allows(client, "assign")) {
        int member = scan_int(guests, "\"member\":");
        client_command(client, "assign", ",\"member\":%d,\"seat\":%d", member, roll(SEAT_COUNT));
    } else if (chance(2) && view_allows(client, "replace")) {
        client_command(client, "replace", ",\"letter\":%d", roll(LETTER_COUNT));
    } else if (chance(10) && view_allows(client, "unknown")) {
        int letter = roll(LETTER_COUNT);
        client_command(client, "unknown", ",\"letter\":%d,\"number\":1,\"on\":%s", letter,
                       random_flag(70));
    } else {
        get_ready(client);
    }
}

static void draw(Client *client) {
    uint8_t stroke[] = {0xD8, 1, 0x40, 0x04, (uint8_t)roll(256), 0x00, (uint8_t)roll(64), 0xF0};
    const Table *table = current_table(client->group->witness, client->table);
    int second = table ? table_second_sheet(table, client->seat) : NO_SEAT;
    if (second != NO_SEAT && chance(50)) {
        client_send_second_ink(client, table_sheet(table, second)->log.size, stroke,
                               sizeof stroke - 1);
        return;
    }
    bytes_add(&client->sheets[client->seat], stroke, sizeof stroke - chance(90));
    client_send_ink(client, SIZE_MAX);
}

// Half of the drawings are good enough to be recognised.
static bool guess(Client *client) {
    int pile = pick_target(client, "guess");
    if (pile == NO_SEAT)
        return false;
    const Table *table = current_table(client->group->witness, client->table);
    int number = table ? table->state.round.players[pile].secret.number : 0;
    if (!number || chance(50))
        number = 1 + roll(NUMBER_COUNT);
    Pending *pending =
        client_command(client, "guess", ",\"seat\":%d,\"number\":%d,\"letter\":%s", pile, number,
                       (const char *[]){"0", "1", "2", "null"}[roll(4)]);
    // A guest who is let into a seat meanwhile sees that seat's guesses instead.
    pending->pile = client->seat == NO_SEAT ? NO_SEAT : pile;
    pending->number = number;
    return true;
}

static void finish(Client *client) {
    int stars[SEAT_COUNT];
    int count = scan_list(scan_after(client->view->data, "\"tokens\":"), "\"black\":", stars);
    bool takes = count && view_allows(client, "takeToken") && chance(85);
    client_command(client, "finish", ",\"stars\":%d", takes ? stars[roll(count)] : 0);
}

static void act_in_play(Client *client) {
    if (client->seat == NO_SEAT)
        (void)(chance(30) && guess(client));
    else if (!view_allows(client, "finish"))
        (void)(chance(20) && attempt(client, "countdown"));
    else if (view_allows(client, "ink") && chance(60))
        draw(client);
    else if (chance(4))
        attempt(client, (const char *[]){"wrongTerm", "pencil", "extend"}[roll(3)]);
    else if (!chance(client->group->guess_percent) || !guess(client))
        finish(client);
}

static void act_at_result(Client *client) {
    if (client->group->ends_early && attempt(client, "end"))
        return;
    if (chance(60) &&
        (attempt_on_seat(client, "agreeFoul") || attempt_on_seat(client, "agreeWrongTerm")))
        return;
    int liked = chance(5) ? pick_target(client, "heart") : NO_SEAT;
    if (liked != NO_SEAT)
        client_command(client, "heart", ",\"seat\":%d,\"on\":true", liked);
    else if (chance(2) && view_allows(client, "avatar"))
        client_command(client, "avatar", ",\"ink\":\"%s\"", chance(80) ? "2AFABAA=" : "");
    else if (chance(2))
        attempt_on_seat(client, "foul");
    else if (chance(3))
        attempt(client, chance(50) ? "wrongTerm" : "skip");
    else
        get_ready(client);
}

// A guest may claim an empty chair, and the players answer.
static bool mind_reclaims(Client *client) {
    if (client->seat == NO_SEAT)
        return world.faults_on && chance(20) && attempt_on_seat(client, "reclaim");
    const char *request = scan_after(client->view->data, "\"reclaims\":[");
    return *request == '{' && client_command(client, "admit", ",\"member\":%d,\"on\":%s",
                                             scan_int(request, "\"member\":"), random_flag(70));
}

static void act(Client *client) {
    const Room *stored = client->group->witness;
    if (hosting_take_role_back(client))
        return;
    if (client->member < 0)
        client_command(client, "join", ",\"name\":\"Player %d.%d\"", client->index, client->last_n);
    else if (stored->game && game_is_paused(stored->game) && view_allows(client, "pause"))
        client_command(client, "pause", ",\"on\":false");
    else if (door_is_locked(stored) && view_allows(client, "lock"))
        client_command(client, "lock", ",\"on\":false");
    else if (hosting_act(client) || mind_reclaims(client))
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
    const Group *group = client->group;
    bool is_late_guest = client->index >= group->player_count + group->has_desk &&
                         !group->witness->game && !client->view &&
                         group->player_count != SEAT_COUNT && !client->identity.is_wall;
    if (is_late_guest || (!client->link && world.faults_on && world.step < client->offline_until))
        return;
    if (!client->link || fault_strikes(FAULT_SECOND_TAB, 2))
        client_connect(client);
    if (!client->entered || client->pending_count == PENDING_MAX || client->identity.is_wall)
        return;
    if (fault_strikes(FAULT_ILLEGAL, 10))
        send_any_command(client);
    else if (client->member >= 0 && fault_strikes(FAULT_DEPARTURE, 1))
        client_command(client, "leave", "%s", "");
    else if (chance(client->pending_count ? 5 : 92))
        act(client);
}

// What a host does with a desk, with several tables, or with a class to keep in order.
#include "sim/sim.h"

#include <string.h>

static bool set_safeguards(Client *client) {
    const char *flags[] = {random_flag(30), random_flag(20), random_flag(20), random_flag(20),
                           random_flag(50)};
    return client_command(client, "safety",
                          ",\"approveArrivals\":%s,\"madeUpNames\":%s,\"noChat\":%s,\"noAvatars\":%"
                          "s,\"approveDrawings\":%s",
                          flags[0], flags[1], flags[2], flags[3], flags[4]);
}

static bool answer_arrival(Client *client) {
    const char *arrivals = strstr(client->you, "\"arrivals\":");
    return arrivals && client_command(client, "admit", ",\"member\":%d,\"on\":%s",
                                      scan_int(arrivals, "\"member\":"), random_flag(85));
}

static bool judge_drawing(Client *client) {
    const Room *stored = client->group->witness;
    const char *type = (const char *[]){"blank", "hide", "approve", "approve"}[roll(4)];
    if (!view_allows(client, type))
        return false;
    int table = roll(room_table_count(stored));
    int seat = roll(PLAYERS_MIN + 1);
    return client_command(client, type, ",\"round\":%d,\"table\":%d,\"seat\":%d,\"on\":%s",
                          scan_int(client->view->data, "\"round\":"), table, seat, random_flag(70));
}

// As if the laptop had died, and the link were opened on a phone.
static bool change_device(Client *client) {
    const char *key = strstr(client->you, "\"hostKey\":\"");
    if (!key || client->pending_count)
        return false;
    memcpy(client->host_key, scan_after(key, ":\""), HOST_KEY_DIGITS);
    client_new_token(client);
    client_connect(client);
    return true;
}

bool hosting_take_role_back(Client *client) {
    if (!*client->host_key)
        return false;
    if (strcmp(client->host_key, client->group->witness->state.host_key) != 0 ||
        client->member == client->group->witness->state.host) {
        *client->host_key = '\0';
        return false;
    }
    return client_command(client, "takeHost", ",\"key\":\"%s\"", client->host_key);
}

static bool meddle(Client *client) {
    switch (roll(16)) {
    case 0:
        return set_safeguards(client);
    case 1:
        return client_command(client, "renameMember", ",\"member\":%d,\"name\":\"\"",
                              1 + roll(CLIENTS_MAX));
    case 2:
        return chance(30) && change_device(client);
    case 3:
        return attempt(client, "reseat") || attempt(client, chance(70) ? "moreTime" : "lastCall");
    default:
        return chance(30) && judge_drawing(client);
    }
}

bool hosting_act(Client *client) {
    const Group *group = client->group;
    if (!strstr(client->you, "\"host\":true"))
        return false;
    if (answer_arrival(client))
        return true;
    if (group->has_desk && client->phase == PHASE_LOBBY && view_allows(client, "watch"))
        return client_command(client, "watch", ",\"keepHost\":true");
    if (world.faults_on && (group->has_tables || group->has_desk) && meddle(client))
        return true;
    // Too few may be left for a round, and a host cannot take a seat in mid-game.
    if (client->phase == PHASE_PREVIEW && client->seat == NO_SEAT &&
        !view_allows(client, "advance") && chance(5))
        return attempt(client, "end");
    return chance(15) && !(group->ends_early && client->phase == PHASE_RESULT) &&
           attempt(client, "advance");
}

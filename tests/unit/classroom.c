// A room with several tables, for tests.
#include "stage.h"

#include <string.h>

void stage_class(int players, const char *settings) {
    stage_lobby(0);
    stage.clients[0].hello = ",\"protocol\":2";
    join(0);
    DO(0, "configure tables=true %s", settings);
    DO(0, "watch keepHost=true");
    for (int who = 1; who <= players; who++)
        join(who);
    pass(OVERVIEW_PERIOD_MS);
}

void open_wall(int who) {
    stage.clients[who].hello = ",\"protocol\":2,\"wall\":true";
    arrive(who);
}

static bool sits(int who) {
    return stage.clients[who].peer && strcmp(seen(who, "you.seat"), "null") != 0;
}

static int find_other(int who, bool at_same_table) {
    int table = seen_int(who, "you.table");
    for (int other = 1; other < CLIENTS_MAX; other++)
        if (other != who && sits(other) && (seen_int(other, "you.table") == table) == at_same_table)
            return other;
    fail_msg("there is no such player");
    return 0;
}

int neighbour_of(int who) {
    return find_other(who, true);
}

int stranger_to(int who) {
    return find_other(who, false);
}

void finish_table(int table) {
    for (int who = 1; who < CLIENTS_MAX; who++)
        if (stage.clients[who].peer && may(who, "finish") && seen_int(who, "you.table") == table)
            DO(who, "finish stars=0");
}

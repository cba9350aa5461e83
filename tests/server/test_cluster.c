// Games through HAProxy while nodes and PostgreSQL come and go. The party checks every view and
// score; afterwards the journal must hold exactly the moves that were acknowledged, each once,
// which it could not if two nodes had both acknowledged moves for one room. KRITZEL_REPEATS sets
// how often each mishap occurs, KRITZEL_TABLES how many tables play, and KRITZEL_SEED their games.
#include "base/memory.h"
#include "server/cluster.h"
#include "server/crowd.h"
#include "server/party.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static Party *party;
static int proxy;
static int node_count = 2;
static int repeats;

static int set_up(void **state) {
    cluster_set_up(state);
    proxy = cluster_port("haproxy");
    repeats = count_from_environment("KRITZEL_REPEATS", 1);
    return 0;
}

static void step(void) {
    party_step(party);
}

#define MEANWHILE(...) cluster_do_while(step, ARGS(__VA_ARGS__))
#define PLAY_UNTIL(condition)                                                            \
    for (int64_t give_up_ms = now_ms() + 40000; !(condition); party_play_for(party, 20)) \
        if (now_ms() > give_up_ms)                                                       \
    fail_msg("gave up playing until %s", #condition)

static const char *node_name(int index) {
    static const char *const names[] = {"node1", "node2", "node3"};
    return names[index % node_count];
}

static int metric(const char *node, const char *name) {
    char start[64];
    snprintf(start, sizeof start, "\nkritzel_%s ", name);
    const char *line = strstr(http_get(cluster_port(node), "/metrics").body, start);
    // A refusal is listed only once it has happened.
    assert_true(line || strchr(name, '{'));
    return line ? (int)strtol(line + strlen(start), NULL, 10) : 0;
}

static int times_in(const char *file, const char *text) {
    int count = 0;
    for (const char *at = cluster_file(file); (at = strstr(at, text)); at++)
        count++;
    return count;
}

// Until every table has had moves acknowledged since now.
static void play_on(void) {
    int64_t since_ms = now_ms();
    PLAY_UNTIL(party_tally(party).all_moved_since_ms > since_ms + 100);
}

// One player at each table reconnects. Where the proxy now prefers another node, that takes the
// room from one that is still playing it. Returns how many others had to follow.
static int regroup(void) {
    play_on();
    party_drop_one_per_table(party);
    int before = party_tally(party).players_cut_off;
    play_on();
    return party_tally(party).players_cut_off - before;
}

static void start_node(const char *node) {
    int before = times_in("haproxy.log", " is UP");
    MEANWHILE("start", node);
    PLAY_UNTIL(times_in("haproxy.log", " is UP") > before);
}

static void begin_party(void) {
    static uint64_t parties;
    PGconn *admin = database_enter(NULL);
    sql(admin, "DELETE FROM kritzel.entries; DELETE FROM kritzel.games; DELETE FROM kritzel.rooms");
    PQfinish(admin);
    party = party_new((PartyOptions){proxy, count_from_environment("KRITZEL_SEED", 1) + parties++,
                                     count_from_environment("KRITZEL_TABLES", 6), .players_max = 6,
                                     .games_per_room = 1, .think_ms = 60});
}

static void end_party(const char *mishap) {
    party_finish(party, 0);
    PartyTally tally = party_tally(party);
    party_free(party);
    print_message("%s: %d games, %d moves, %d reconnects, longest gap %d ms\n", mishap, tally.games,
                  tally.moves, tally.reconnects, (int)tally.longest_gap_ms);
    assert_int_equal(tally.games, tally.rooms);

    char expected[32];
    snprintf(expected, sizeof expected, "%d moves, 0 repeats", tally.moves);
    PGconn *admin = database_enter(NULL);
    // A join is a `member` record; every other command makes different records that bear its `n`.
    assert_string_equal(
        sql(admin, "SELECT count(DISTINCT (room, coalesce(r->>'by', r->>'member'), r->>'n'))"
                   " || ' moves, ' || count(*) - count(DISTINCT (room, r - 'at')) || ' repeats'"
                   " FROM kritzel.entries, string_to_table(rtrim(records, E'\\n'), E'\\n') AS line,"
                   " CAST(line AS jsonb) AS r WHERE r ? 'n' OR r->>'type' = 'member'"),
        expected);
    PQfinish(admin);
    const char *password = database_password();
    for (int i = 0; i < node_count; i++) {
        char log[16];
        snprintf(log, sizeof log, "%s.log", node_name(i));
        const char *text = cluster_file(log);
        if (strstr(text, password) || strstr(text, "Sanitizer") || strstr(text, "runtime error") ||
            strstr(text, "wrongly configured") || strstr(text, "damaged"))
            fail_msg("%s: %s", log, text);
    }
}

static void test_the_proxy_keeps_a_room_on_one_node_however_its_code_is_written(void **state) {
    (void)state;
    for (int i = 0; i < 24; i++) {
        RoomCode room = room_create(proxy);
        char spellings[3][16];
        snprintf(spellings[0], sizeof spellings[0], "%s", room.text);
        snprintf(spellings[1], sizeof spellings[1], "%c%s", tolower(*room.text), room.text + 1);
        snprintf(spellings[2], sizeof spellings[2], "%%%02X%s", *room.text, room.text + 1);
        for (int way = 0; way < COUNT_OF(spellings); way++) {
            Client client = client_open(proxy, spellings[way], 1);
            assert_non_null(client.view);
            client_close(&client);
        }
    }
    assert_in_range(metric("node1", "rooms"), 1, 23);
    assert_int_equal(metric("node1", "rooms") + metric("node2", "rooms"), 24);

    static const char *const denied[] = {"/metrics", "/%6detrics", "//metrics", "/r/../metrics",
                                         "/r/BBBBBB/%2e%2e/DDDDDD/ws"};
    for (int i = 0; i < COUNT_OF(denied); i++)
        assert_int_equal(http_get(proxy, denied[i]).status, 403);
    // Were the proxy to repeat these, each would count as several wrong codes.
    for (int i = 0; i < 25; i++) {
        assert_int_equal(http_get(proxy, "/api/rooms/AAAAAA").status, 404);
        assert_int_equal(http_request(proxy, "GET", "/r/AAAAAA/deck", bearer(1), NULL).status, 404);
    }
    static const char wrong_codes[] = "refusals_total{code=\"no_room\"}";
    assert_int_equal(metric("node1", wrong_codes) + metric("node2", wrong_codes), 50);
    assert_int_equal(http_get(proxy, "/assets/none.js").status, 404);
    assert_int_equal(http_get(proxy, "/").status, 200);
}

static void test_a_killed_nodes_tables_play_on(void **state) {
    (void)state;
    begin_party();
    for (int i = 0; i < repeats; i++) {
        play_on();
        PLAY_UNTIL(metric(node_name(i), "players") >= 3);
        int downs = times_in("haproxy.log", " is DOWN");
        MEANWHILE("signal", "KILL", node_name(i));
        play_on();
        PLAY_UNTIL(times_in("haproxy.log", " is DOWN") > downs);
        start_node(node_name(i));
    }
    assert_true(party_tally(party).players_cut_off >= 3);
    end_party("kill -9");
}

static void test_a_frozen_node_wakes_after_its_rooms_have_moved(void **state) {
    (void)state;
    begin_party();
    for (int i = 0; i < repeats; i++) {
        play_on();
        PLAY_UNTIL(metric(node_name(i), "players") >= 3);
        int ups = times_in("haproxy.log", " is UP");
        MEANWHILE("signal", "STOP", node_name(i));
        play_on();
        MEANWHILE("signal", "CONT", node_name(i));
        PLAY_UNTIL(times_in("haproxy.log", " is UP") > ups);
        regroup();
    }
    assert_true(party_tally(party).players_cut_off >= 3);
    end_party("SIGSTOP");
}

static void test_a_node_is_added_and_all_are_restarted_in_turn(void **state) {
    (void)state;
    begin_party();
    play_on();
    MEANWHILE("add");
    node_count++;
    int moved = regroup();
    // Which rooms belong where is chance, so it goes on until a table has had to move.
    for (int i = 0; i < repeats * node_count || (!moved && i < 12); i++) {
        int downs = times_in("haproxy.log", " is DOWN");
        MEANWHILE("stop", node_name(i));
        PLAY_UNTIL(times_in("haproxy.log", " is DOWN") > downs);
        start_node(node_name(i));
        moved += regroup();
    }
    assert_true(moved > 0);
    end_party("rolling restart");
}

// What must outlast a node: where they sit, their secret, their guesses and their table's ink.
static void add_hands(const Crowd *crowd, json_t *hands) {
    static const char *const parts[] = {"you.table", "you.seat", "you.secret", "you.guesses",
                                        "you.total"};
    for (const Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        for (int i = 0; i < COUNT_OF(parts); i++)
            json_array_append(hands, client_get(player, parts[i]));
}

static void move_crowd_to_another_node(Crowd *crowd) {
    json_t *before = json_array();
    json_t *after = json_array();
    add_hands(crowd, before);
    int node = 0;
    while (metric(node_name(node), "players") < crowd->count)
        assert_true(++node < node_count);
    int downs = times_in("haproxy.log", " is DOWN");
    int ups = times_in("haproxy.log", " is UP");
    cluster_do("signal", "KILL", node_name(node));
    AWAIT(times_in("haproxy.log", " is DOWN") > downs);
    crowd_reconnect(crowd);
    cluster_do("start", node_name(node));
    AWAIT(times_in("haproxy.log", " is UP") > ups);
    add_hands(crowd, after);
    assert_true(json_equal(before, after));
    for (const Client *player = crowd->players; player < crowd->players + crowd->count; player++)
        for (int seat = 0; seat < 6; seat++)
            assert_memory_equal(player->sheets[seat].data, ((uint8_t[]){0xD8, 0, 0x40, 0x04, seat}),
                                5);
    json_decref(before);
    json_decref(after);
}

static void test_a_killed_nodes_crowd_plays_on_at_its_tables(void **state) {
    (void)state;
    Crowd crowd = crowd_gather(proxy, 30);
    for (int round = 1; round <= 2; round++) {
        crowd_move_on(&crowd, round == 1 ? "start" : "advance", "preview");
        crowd_move_on(&crowd, "advance", "play");
        crowd_draw_and_guess(&crowd);
        move_crowd_to_another_node(&crowd);
        crowd_finish(&crowd);
    }
    crowd_move_on(&crowd, "advance", "over");
    for (const Client *player = crowd.players; player < crowd.players + crowd.count; player++)
        assert_int_equal(client_int(player, "you.total"), -4);
    crowd_free(&crowd);
}

// A commit that waits for a standby is on disk and not yet answered, and there is no standby.
static void stop_postgres_before_a_reply(const char *signal) {
    PGconn *admin = database_enter(NULL);
    party_hold_new_rooms(party, true);
    sql(admin, "ALTER SYSTEM SET synchronous_standby_names = 'nobody'");
    sql(admin, "SELECT pg_reload_conf()");
    PLAY_UNTIL(sql_number(admin,
                          "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
                          " AND query LIKE '%%AS follows%%'"));
    sql(admin, "ALTER SYSTEM RESET synchronous_standby_names");
    PQfinish(admin);
    cluster_do("signal", signal, "postgres");
    cluster_do("stop", "postgres");
    party_hold_new_rooms(party, false);
}

static void test_tables_pause_while_postgresql_restarts(void **state) {
    (void)state;
    begin_party();
    for (int i = 0; i < repeats * 3; i++) {
        play_on();
        int pauses = party_tally(party).pauses;
        if (i % 3 == 0)
            MEANWHILE("stop", "postgres");
        else
            stop_postgres_before_a_reply(i % 3 == 1 ? "INT" : "QUIT");
        PLAY_UNTIL(party_tally(party).pauses > pauses);
        MEANWHILE("start", "postgres");
    }
    play_on();
    // Neither the proxy nor a write that was stored after all may cost a table its sockets.
    assert_int_equal(party_tally(party).players_cut_off, 0);
    end_party("PostgreSQL restarted");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_proxy_keeps_a_room_on_one_node_however_its_code_is_written),
        cmocka_unit_test(test_a_killed_nodes_tables_play_on),
        cmocka_unit_test(test_a_killed_nodes_crowd_plays_on_at_its_tables),
        cmocka_unit_test(test_a_frozen_node_wakes_after_its_rooms_have_moved),
        cmocka_unit_test(test_a_node_is_added_and_all_are_restarted_in_turn),
        cmocka_unit_test(test_tables_pause_while_postgresql_restarts),
    };
    return cmocka_run_group_tests(tests, set_up, cluster_tear_down);
}

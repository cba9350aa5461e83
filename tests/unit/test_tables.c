// R22: one room at several tables.
#include "protocol/journal.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { HOST = 0, LATE = 18, WALL = 19 };

static void deal(int players, const char *settings) {
    stage_class(players, settings);
    DO(HOST, "start");
    pass(50);
    DO(HOST, "advance");
}

static void move_on(void) {
    pass(50);
    DO(HOST, "advance");
    pass(50);
}

// At a table of four, whoever does nothing scores -4. Guesser and drawer both score -2.
static void guess_right(int who) {
    int drawer = neighbour_of(who);
    DO(who, "guess seat=%d number=%d", seen_int(drawer, "you.seat"), secret_of(drawer));
}

static int total_of(const char *name) {
    int line = 0;
    while (strcmp(seen(1, "table.standings.%d.name", line), name) != 0)
        line++;
    return (int)strtol(seen(1, "table.standings.%d.total", line), NULL, 10);
}

static void test_letting_everyone_play_seats_the_guests_who_did_not_choose_to_watch(void **state) {
    (void)state;
    stage_lobby(8);
    arrive(8);
    DO(8, "join name='Gran' watch=true");
    SEES(7, "you.seat", "null");
    DO(0, "configure tables=true");
    SEES(0, "table.settings.timeLimitS", "150");
    SEES(7, "you.table", "1");
    SEES(7, "table.seats.*.name", "[P6,P7]");
    SEES(7, "table.host.name", "P0");
    SEES(8, "you.plays", "false");
    DO(8, "sit seat=0");
    SEES(8, "you.plays", "true");

    DO(1, "leave");
    DO(0, "configure tables=false");
    SEES(0, "table.settings.timeLimitS", "0");
    SEES(7, "table.seats.*.name", "[P0,P6,P2,P3,P4,P5]");
    SEES(7, "table.guestCount", "2");
    assert_false(has(7, "standings"));
    DO(0, "configure tables=true timeLimitS=60");
    SEES(0, "table.settings.timeLimitS", "60");
}

static void test_the_host_sets_the_pace_and_alone_replaces_cards(void **state) {
    (void)state;
    stage_class(7, "");
    DO(HOST, "start");
    all_ready();
    pass(200000);
    PHASE(1, "preview");
    NO(1, "not_host", "replace letter=0");
    NO(1, "not_host", "advance");
    NO(1, "countdowns_off", "countdown");
    DO(HOST, "replace letter=0");
    pass(50);
    int step = seen_int(HOST, "table.step");
    DO(HOST, "advance");
    NO(HOST, "stale", "advance step=%d", step);
    for (int who = 1; who <= 7; who++)
        PHASE(who, "play");

    int table = seen_int(1, "you.table");
    finish_table(table);
    PHASE(1, "result");
    SEES(1, "table.othersPlaying", "true");
    PHASE(stranger_to(1), "play");
    pass(50);
    NO(HOST, "wrong_phase", "advance");
    pass(150000);
    assert_false(has(1, "othersPlaying"));
    all_ready();
    pass(200000);
    PHASE(1, "result");
    move_on();
    SEES(1, "table.round", "2");
}

static void test_pause_more_time_and_the_last_call_apply_to_all(void **state) {
    (void)state;
    deal(7, "timeLimitS=60");
    int other = stranger_to(1);
    DO(HOST, "pause on=true");
    pass(500000);
    NO(other, "paused", "finish stars=0");
    DO(HOST, "moreTime");
    DO(HOST, "pause on=false");
    assert_in_range(seen_int(other, "table.timeLeftMs"), 85000, 90000);
    reload();
    assert_in_range(seen_int(1, "table.timeLeftMs"), 85000, 90000);
    DO(HOST, "lastCall");
    pass(9000);
    PHASE(other, "play");
    pass(1000);
    PHASE(1, "result");
    PHASE(other, "result");
}

static void test_the_host_sees_how_many_do_not_know_a_term(void **state) {
    (void)state;
    stage_class(7, "");
    DO(HOST, "start");
    for (int who = 1; who <= 3; who++)
        DO(who, "unknown letter=1 number=4 on=true");
    DO(1, "unknown letter=1 number=4 on=true");
    DO(2, "unknown letter=1 number=4 on=false");
    DO(2, "unknown letter=2 number=7 on=true");
    reload();
    SEES(2, "you.unknown", "[{letter:2,number:7}]");
    SEES(HOST, "overview.unknown", "[{letter:1,number:4,count:2},{letter:2,number:7,count:1}]");
    DO(HOST, "replace letter=1");
    SEES(HOST, "overview.unknown.*.letter", "[2]");
    assert_false(has(1, "unknown"));
}

static void test_stars_follow_the_person_and_all_are_ranked_together(void **state) {
    (void)state;
    deal(8, "rounds=2");
    guess_right(5);
    finish_table(seen_int(5, "you.table"));
    SEES(5, "you.total", "0");
    all_finish();
    SEES(5, "you.total", "-2");
    assert_int_equal(seen_int(5, "you.rank"), 1);
    move_on();
    SEES(5, "table.seats.*.scores.1", "[null,null,null,null]");
    assert_string_equal(seen(5, "table.seats.%d.total", seen_int(5, "you.seat")), "-2");
    move_on();
    guess_right(5);
    all_finish();
    move_on();
    reload();
    PHASE(1, "over");
    EQ(total_of("P5"), -4);
    SEES(1, "table.rankedCount", "8");
    assert_non_null(strstr(seen(1, "table.honours.*.name"), "P5"));
    int seat = seen_int(5, "you.seat");
    EQ(seen_int(5, "table.winners.0"), seat);
}

static void test_a_view_has_the_best_ten_until_the_end_and_then_everyone(void **state) {
    (void)state;
    deal(12, "rounds=1");
    all_finish();
    SEES(1, "table.standings.*.total", "[-8,-8,-8,-8,-8,-8,-8,-8,-8,-8]");
    move_on();
    SEES(1, "table.standings.11.name", "P12");
    SEES(12, "you.rank", "1");
}

static void test_a_latecomer_guesses_along_and_then_plays_from_zero(void **state) {
    (void)state;
    deal(7, "");
    DO(1, "leave");
    join(LATE);
    SEES(LATE, "you.seat", "null");
    SEES(LATE, "you.plays", "true");
    SEES(LATE, "you.rank", "null");
    DO(LATE, "guess seat=%d number=1", seen_int(LATE, "you.targets.guess.0"));
    all_finish();
    move_on();
    assert_string_equal(seen(LATE, "table.seats.%d.scores", seen_int(LATE, "you.seat")),
                        "[null,null,null,null]");
    SEES(LATE, "table.standings.0.name", "P18");
    SEES(LATE, "table.rankedCount", "8");
}

static void test_whoever_leaves_keeps_their_stars_and_finds_them_again(void **state) {
    (void)state;
    deal(8, "");
    guess_right(5);
    DO(5, "leave");
    all_finish();
    EQ(total_of("P5"), -2);
    move_on();
    DO(5, "join name='Back'");
    SEES(5, "you.total", "-2");
    EQ(total_of("Back"), -2);
    SEES(1, "table.rankedCount", "8");
}

static void test_whoever_is_away_at_the_seating_sits_out_until_the_host_seats_anew(void **state) {
    (void)state;
    stage_class(7, "");
    drop(7);
    DO(HOST, "start");
    SEES(HOST, "overview.tables.*.phase", "[preview]");
    arrive(7);
    SEES(7, "you.seat", "null");
    int step = seen_int(1, "table.step");
    DO(HOST, "reseat");
    SEES(HOST, "overview.tables.*.phase", "[preview,preview]");
    assert_true(seen_int(7, "you.seat") >= 0);
    NO(1, "stale", "ready on=true step=%d", step);
}

static void test_a_preview_is_seated_anew_when_leavers_break_its_tables(void **state) {
    (void)state;
    stage_class(10, "");
    DO(HOST, "start");
    DO(10, "leave");
    SEES(HOST, "overview.tables.*.phase", "[preview,preview,preview]");
    for (int who = 9; who > 2; who--)
        DO(who, "leave");
    pass(OVERVIEW_PERIOD_MS);
    NO(HOST, "too_few_players", "advance");
    join(LATE);
    move_on();
    PHASE(LATE, "play");
    assert_true(secret_of(LATE) > 0);
}

static void test_a_table_that_loses_everyone_holds_nobody_up(void **state) {
    (void)state;
    deal(8, "");
    int deserted = seen_int(stranger_to(1), "you.table");
    for (int who = 2; who <= 8; who++)
        if (seen_int(who, "you.table") == deserted)
            drop(who);
    finish_table(1 - deserted);
    pass(AWAY_GRACE_MS);
    SEES(HOST, "overview.phase", "result");
    move_on();
    SEES(1, "table.seats.*.present", "[true,true,true,true]");
}

static void test_ending_the_game_keeps_the_stars_of_a_table_that_has_finished(void **state) {
    (void)state;
    deal(8, "");
    guess_right(5);
    finish_table(seen_int(5, "you.table"));
    DO(HOST, "end");
    EQ(total_of("P5"), -2);
}

static void test_a_place_is_given_back_on_a_new_device_by_the_host_alone(void **state) {
    (void)state;
    deal(7, "");
    int secret = secret_of(3);
    drop(3);
    arrive(LATE);
    DO(LATE, "join name='P3'");
    SEES(1, "table.reclaims", "[]");
    SEES(HOST, "you.arrivals.0.returning", "true");
    NO(1, "not_host", "admit member=%d on=true", member_of(LATE));
    DO(HOST, "admit member=%d on=true", member_of(LATE));
    pass(RECLAIM_AWAY_MS);
    EQ(secret_of(LATE), secret);
}

static void test_a_player_hears_nothing_of_the_other_tables_play(void **state) {
    (void)state;
    stage_class(8, "");
    stage.clients[1].hello = ",\"protocol\":2";
    reload();
    DO(HOST, "start");
    move_on();
    int other = stranger_to(1);
    int neighbour = neighbour_of(other);
    size_t heard = stage.clients[1].heard.size;
    draw_dot(other, 0);
    guess_right(other);
    finish_table(seen_int(other, "you.table"));
    DO(other, "chat text='Done!'");
    DO(other, "avatar ink='2AFABAA='");
    DO(other, "heart seat=%d on=true", seen_int(neighbour_of(other), "you.seat"));
    drop(other);
    pass(AWAY_GRACE_MS + 1000);
    EQ(stage.clients[1].heard.size, heard);
    // A latecomer is news at the table that they watch, and at no other.
    stage.clients[neighbour].hello = stage.clients[1].hello;
    reload();
    size_t heard_there = stage.clients[neighbour].heard.size;
    heard = stage.clients[1].heard.size;
    join(LATE);
    pass(1000);
    bool watches_here = seen_int(LATE, "you.table") == seen_int(1, "you.table");
    EQ(stage.clients[watches_here ? neighbour : 1].heard.size, watches_here ? heard_there : heard);
}

static void
test_the_wall_gets_every_tables_ink_and_the_outcomes_once_all_have_finished(void **state) {
    (void)state;
    deal(8, "");
    int other = stranger_to(1);
    draw_dot(1, 0);
    open_wall(WALL);
    draw_dot(other, 0);
    draw_dot(other, DOT_BYTES);
    pass(OVERVIEW_INK_PERIOD_MS);
    for (int i = 0; i < 2; i++) {
        int who = i ? other : 1;
        int table = seen_int(who, "you.table");
        const Bytes *sheet = &stage.clients[WALL].overview_ink[table][seen_int(who, "you.seat")];
        EQ(sheet->size, (i + 1) * DOT_BYTES);
        EQ(sheet->data[DOT_BYTES - 1], who);
    }
    guess_right(1);
    finish_table(1);
    SEES(WALL, "overview.tables.*.phase", "[play,result]");
    SEES(WALL, "overview.people.0.guessesMade", "1");
    assert_false(has(WALL, "number"));
    finish_table(0);
    int secret = secret_of(1);
    EQ(seen_int(WALL, "overview.people.0.outcome.number"), secret);
    assert_false(has(1, "overview"));
}

static void test_walls_past_the_limit_are_shown_one_table(void **state) {
    (void)state;
    stage_class(3, "");
    for (int who = 4; who <= 4 + WALLS_MAX; who++)
        open_wall(who);
    assert_true(has(3 + WALLS_MAX, "overview"));
    assert_false(has(4 + WALLS_MAX, "overview"));
}

static void test_a_room_does_not_grow_by_sending_its_crowd_to_the_audience(void **state) {
    (void)state;
    stage_lobby(1);
    for (int token = 100; token < 100 + MEMBERS_MAX + 20; token++) {
        if (token % 100 == 0) {
            DO(HOST, "configure tables=false");
            DO(HOST, "configure tables=true");
        }
        stage.clients[1].token = token;
        arrive(1);
        DO(1, "join name='%d'", token);
        drop(1);
    }
    DO(HOST, "configure tables=false");
    assert_true(has(HOST, "awayGuests"));
    int members = 0;
    for (const char *at = strstr(stage.clients[HOST].view.data, "awayGuests");
         (at = strstr(at + 1, "\"member\":"));)
        members++;
    EQ(members + SEAT_COUNT, MEMBERS_MAX);
}

static void test_leaving_and_joining_again_does_not_use_up_the_hosts_changes(void **state) {
    (void)state;
    deal(4, "");
    for (int i = 0; i < GAME_CHANGES_MAX / 2 + 1; i++) {
        DO(1, "leave");
        DO(1, "join name='Again'");
        bytes_clear(&stage.clients[1].heard);
    }
    SEES(1, "you.plays", "false");
    DO(HOST, "pause on=true");
}

static void test_after_an_outage_everyone_who_comes_back_gets_a_seat(void **state) {
    (void)state;
    deal(8, "");
    all_finish();
    for (int who = 1; who <= 8; who++)
        drop(who);
    move_on();
    for (int who = 1; who <= 8; who++)
        arrive(who);
    move_on();
    for (int who = 1; who <= 8; who++)
        assert_true(secret_of(who) > 0);
}

typedef struct {
    Room *room;
    bool drops_second_deal;
} Damage;

static bool apply_damaged(void *context, const Record *record) {
    const Damage *damage = context;
    const GameRecord *in_game = record->type == RECORD_IN_GAME ? record->game.record : NULL;
    if (!in_game || in_game->type != GAME_AT_TABLE || in_game->table.number != 1)
        return room_apply(damage->room, record);
    if (damage->drops_second_deal)
        return true;
    Secret *secrets = (Secret *)in_game->table.record->deal.secrets;
    secrets[SEAT_COUNT - 1] = secrets[0];
    secrets[0].number = 0;
    return room_apply(damage->room, record);
}

static void test_a_journal_whose_deals_do_not_fit_the_seating_is_damaged(void **state) {
    (void)state;
    deal(8, "");
    const char *journal = stage_journal();
    for (int drops = 0; drops <= 1; drops++) {
        Damage damage = {room_new("BBBBBB", (RoomPorts){stage.library, .record = NULL}), drops};
        EQ(journal_read(journal, strlen(journal), apply_damaged, &damage) == 0, drops);
        assert_true(!drops || !room_is_sound(damage.room));
        room_free(damage.room);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_letting_everyone_play_seats_the_guests_who_did_not_choose_to_watch),
        STAGE_TEST(test_the_host_sets_the_pace_and_alone_replaces_cards),
        STAGE_TEST(test_pause_more_time_and_the_last_call_apply_to_all),
        STAGE_TEST(test_the_host_sees_how_many_do_not_know_a_term),
        STAGE_TEST(test_stars_follow_the_person_and_all_are_ranked_together),
        STAGE_TEST(test_a_view_has_the_best_ten_until_the_end_and_then_everyone),
        STAGE_TEST(test_a_latecomer_guesses_along_and_then_plays_from_zero),
        STAGE_TEST(test_whoever_leaves_keeps_their_stars_and_finds_them_again),
        STAGE_TEST(test_whoever_is_away_at_the_seating_sits_out_until_the_host_seats_anew),
        STAGE_TEST(test_a_preview_is_seated_anew_when_leavers_break_its_tables),
        STAGE_TEST(test_a_table_that_loses_everyone_holds_nobody_up),
        STAGE_TEST(test_ending_the_game_keeps_the_stars_of_a_table_that_has_finished),
        STAGE_TEST(test_a_place_is_given_back_on_a_new_device_by_the_host_alone),
        STAGE_TEST(test_a_player_hears_nothing_of_the_other_tables_play),
        STAGE_TEST(test_the_wall_gets_every_tables_ink_and_the_outcomes_once_all_have_finished),
        STAGE_TEST(test_walls_past_the_limit_are_shown_one_table),
        STAGE_TEST(test_a_room_does_not_grow_by_sending_its_crowd_to_the_audience),
        STAGE_TEST(test_leaving_and_joining_again_does_not_use_up_the_hosts_changes),
        STAGE_TEST(test_after_an_outage_everyone_who_comes_back_gets_a_seat),
        STAGE_TEST(test_a_journal_whose_deals_do_not_fit_the_seating_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

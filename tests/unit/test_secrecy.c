// R19: the same game twice, with only another player's secret or guess changed.
#include "stage.h"

#include <string.h>

// The guest is in the audience. A TV screen, like anyone who has not joined, is a visitor.
enum { WATCHER, OWNER, THIRD, GUEST, VISITOR, CLIENTS };

static void deal_with(uint64_t seed) {
    stage_preview(3, "");
    join(GUEST);
    arrive(VISITOR);
    stage.seed = seed;
    all_ready();
}

// Stops one move before the reveal.
static void play(int owners_guess, int owners_letter) {
    draw_dot(OWNER, 0);
    DO(OWNER, "guess seat=%d number=%d letter=%d", WATCHER, owners_guess, owners_letter);
    PHASE(GUEST, "play");
    DO(GUEST, "guess seat=%d number=1", OWNER);
    pass(1000);
    DO(WATCHER, "guess seat=%d number=1", OWNER);
    NO(WATCHER, "number_spent", "guess seat=%d number=1", THIRD);
    DO(THIRD, "guess seat=%d number=2", WATCHER);
    DO(OWNER, "finish stars=2");
    reload();
    DO(THIRD, "wrongTerm");
    DO(WATCHER, "finish stars=2");
    PHASE(VISITOR, "play");
}

static void keep_heard(Bytes heard[CLIENTS]) {
    for (int who = 0; who < CLIENTS; who++) {
        heard[who] = stage.clients[who].heard;
        stage.clients[who].heard = (Bytes){0};
    }
}

static bool hears_the_same(int who, const Bytes *heard) {
    const Bytes *now = &stage.clients[who].heard;
    assert_true(now->size > 0);
    return now->size == heard[who].size && memcmp(now->data, heard[who].data, now->size) == 0;
}

static void assert_only_the_owner_can_tell(const Bytes heard[CLIENTS]) {
    assert_false(hears_the_same(OWNER, heard));
    assert_true(hears_the_same(WATCHER, heard));
    assert_true(hears_the_same(GUEST, heard));
    assert_true(hears_the_same(VISITOR, heard));
}

static int term_of(int who) {
    return seen_int(who, "you.secret.letter") * 10 + secret_of(who);
}

static void test_r19_another_players_secret_changes_no_byte(void **state) {
    (void)state;
    Bytes heard[CLIENTS];
    deal_with(0);
    int watchers = term_of(WATCHER), owners = term_of(OWNER);
    play(1, 0);
    keep_heard(heard);
    // The watcher's guess of 1 must be right in one run and wrong in another.
    bool compared[2] = {false, false};
    for (uint64_t seed = 1; !compared[0] || !compared[1]; seed++) {
        assert_true(seed < 2000);
        deal_with(seed);
        if (term_of(WATCHER) != watchers || term_of(OWNER) == owners)
            continue;
        compared[secret_of(OWNER) == 1] = true;
        play(1, 0);
        assert_only_the_owner_can_tell(heard);
    }
    for (int who = 0; who < CLIENTS; who++)
        bytes_free(&heard[who]);
}

static void test_r19_the_term_of_another_players_guess_changes_no_byte(void **state) {
    (void)state;
    Bytes heard[CLIENTS];
    deal_with(0);
    play(1, 0);
    keep_heard(heard);
    for (int term = 1; term < LETTER_COUNT * NUMBER_COUNT; term++) {
        deal_with(0);
        play(1 + term % NUMBER_COUNT, term / NUMBER_COUNT);
        assert_only_the_owner_can_tell(heard);
        assert_true(hears_the_same(THIRD, heard));
    }
    for (int who = 0; who < CLIENTS; who++)
        bytes_free(&heard[who]);
}

// Stops one move before the reveal. Seats 2 and 3 have the second sheets.
static void play_duet(uint64_t seed) {
    stage_preview(2, "duet=true");
    join(GUEST);
    arrive(VISITOR);
    stage.seed = seed;
    all_ready();
    DO(OWNER, "guess seat=2 number=%d", 1 + (int)(seed % NUMBER_COUNT));
    DO(WATCHER, "guess seat=3 number=1");
    DO(OWNER, "finish stars=0");
    reload();
    PHASE(GUEST, "play");
    PHASE(VISITOR, "play");
}

static int terms_of(int who) {
    return term_of(who) * 100 + seen_int(who, "you.secondSecret.letter") * 10 +
           seen_int(who, "you.secondSecret.number");
}

static void test_r24_a_partners_two_secrets_change_no_byte(void **state) {
    (void)state;
    Bytes heard[CLIENTS];
    play_duet(0);
    int watchers = terms_of(WATCHER), owners = terms_of(OWNER);
    keep_heard(heard);
    uint64_t seed = 0;
    do {
        assert_true(++seed < 5000);
        stage_preview(2, "duet=true");
        stage.seed = seed;
        all_ready();
    } while (terms_of(WATCHER) != watchers || terms_of(OWNER) % 100 == owners % 100);
    play_duet(seed);
    assert_only_the_owner_can_tell(heard);
    for (int who = 0; who < CLIENTS; who++)
        bytes_free(&heard[who]);
}

// The same cards and drawings, with other secrets and guesses behind them.
static void test_a_challenges_answers_change_no_byte_before_its_guesses(void **state) {
    (void)state;
    Bytes first = {0};
    for (uint64_t seed = 1; seed < 8; seed++) {
        deal_with(seed);
        draw_dot(OWNER, 0);
        DO(WATCHER, "guess seat=%d number=%d", OWNER, (int)seed);
        all_finish();
        DO(WATCHER, "end");
        RoomRequest request = {REQUEST_SHOW_CHALLENGE, .language = "en"};
        snprintf(request.key, sizeof request.key, "%s", seen(WATCHER, "table.challenge.id"));
        hub_request(stage.hub, "", &request, &stage);
        pass(50);
        EQ(stage.answer, ACCEPTED);
        if (!first.size)
            bytes_add_text(&first, stage.answer_text.data);
        assert_string_equal(stage.answer_text.data, first.data);
    }
    assert_non_null(strstr(first.data, "\"name\":\"P1\""));
    bytes_free(&first);
}

enum { DESK = 0, PUPILS = 8, WALL = PUPILS + 1 };

// The seating is the same each time, and the secrets depend on the seed. Table 1 finishes.
static void play_at_two_tables(uint64_t seed) {
    stage_class(PUPILS, "");
    open_wall(WALL);
    DO(DESK, "start");
    pass(OVERVIEW_PERIOD_MS);
    stage.seed = seed;
    DO(DESK, "advance");
    for (int who = 1; who <= PUPILS; who++) {
        draw_dot(who, 0);
        DO(who, "guess seat=%d number=%d", (seen_int(who, "you.seat") + 1) % 4,
           1 + (int)(seed % NUMBER_COUNT));
    }
    finish_table(1);
    reload();
    SEES(WALL, "overview.tables.*.phase", "[play,result]");
}

static void test_r22_no_tables_cards_change_a_byte_on_the_desk_or_the_wall(void **state) {
    (void)state;
    play_at_two_tables(1);
    Bytes heard[WALL + 1];
    for (int who = 0; who <= WALL; who++) {
        heard[who] = stage.clients[who].heard;
        stage.clients[who].heard = (Bytes){0};
    }
    for (uint64_t seed = 2; seed < 10; seed++) {
        play_at_two_tables(seed);
        assert_true(hears_the_same(DESK, heard));
        assert_true(hears_the_same(WALL, heard));
        assert_false(hears_the_same(1, heard));
    }
    for (int who = 0; who <= WALL; who++)
        bytes_free(&heard[who]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_r19_another_players_secret_changes_no_byte),
        STAGE_TEST(test_r19_the_term_of_another_players_guess_changes_no_byte),
        STAGE_TEST(test_r24_a_partners_two_secrets_change_no_byte),
        STAGE_TEST(test_a_challenges_answers_change_no_byte_before_its_guesses),
        STAGE_TEST(test_r22_no_tables_cards_change_a_byte_on_the_desk_or_the_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// What the show and the finale are made of: the terms of guesses, hearts, awards, wins and avatars.
#include "protocol/json.h"
#include "room/internal.h"
#include "stage.h"

#include <string.h>

#define DOT "2AFABAA=" // one thin dot

static int letter_of(int who) {
    return seen_int(who, "you.secret.letter");
}

static void guess_right(int who, int drawer) {
    DO(who, "guess seat=%d number=%d letter=%d", drawer, secret_of(drawer), letter_of(drawer));
}

// One's own number is always wrong.
static void guess_wrong(int who, int drawer) {
    DO(who, "guess seat=%d number=%d letter=0", drawer, secret_of(who));
}

static void guess_lucky(int who, int drawer) {
    DO(who, "guess seat=%d number=%d letter=%d", drawer, secret_of(drawer),
       (letter_of(drawer) + 1) % 3);
}

static void test_a_guess_keeps_its_term_which_changes_no_score(void **state) {
    (void)state;
    stage_play(4, "");
    join(4);
    int letter = letter_of(0);
    NO(1, "bad_message", "guess seat=0 number=1 letter=3");
    guess_lucky(1, 0);
    DO(2, "guess seat=0 number=%d", secret_of(0));
    guess_right(3, 0);
    DO(4, "guess seat=0 number=1 letter=2");
    reload();
    EQ(seen_int(1, "you.guesses.0.letter"), (letter + 1) % 3);
    SEES(4, "you.guesses.0.letter", "2");
    all_finish();
    SEES(0, "table.result.piles.0.guesses.*.stars", "[2,1,1]");
    EQ(seen_int(0, "table.result.piles.0.guesses.0.letter"), (letter + 1) % 3);
    assert_null(strstr(seen(0, "table.result.piles.0.guesses.1"), "letter"));
    EQ(seen_int(0, "table.result.piles.0.guesses.2.letter"), letter);
}

static void test_hearts_are_given_at_the_result_by_players_and_guests(void **state) {
    (void)state;
    stage_play(3, "");
    NO(0, "wrong_phase", "heart seat=1 on=true");
    all_finish();
    join(3);
    SEES(0, "you.targets.heart", "[1,2]");
    NO(0, "own_pile", "heart seat=0 on=true");
    NO(0, "no_such_pile", "heart seat=4 on=true");
    DO(0, "heart seat=1 on=true");
    DO(0, "heart seat=1 on=true");
    DO(3, "heart seat=1 on=true");
    DO(1, "heart seat=2 on=true");
    DO(1, "heart seat=2 on=false");
    reload();
    SEES(2, "table.seats.1.hearts", "2");
    assert_null(strstr(seen(2, "table.seats.2"), "hearts"));
    SEES(3, "you.hearted", "[1]");
    all_ready();
    assert_null(strstr(seen(2, "table.seats"), "hearts"));
}

static void test_joining_again_brings_no_fresh_hearts(void **state) {
    (void)state;
    stage_result(4, "");
    DO(3, "heart seat=1 on=true");
    DO(3, "leave");
    DO(3, "join name='Again'");
    NO(3, "own_pile", "heart seat=3 on=true");
    DO(3, "heart seat=1 on=true");
    assert_string_equal(seen(0, "table.seats.1.hearts"), "1");
}

static void test_awards_are_true_and_spread(void **state) {
    (void)state;
    stage_play(5, "rounds=1");
    guess_right(0, 1);
    guess_right(0, 2);
    guess_right(3, 1);
    guess_lucky(4, 1);
    guess_wrong(1, 3);
    guess_wrong(2, 3);
    all_finish();
    DO(0, "heart seat=2 on=true");
    SEES(0, "table.awards", "[]");
    all_ready();
    SEES(0, "table.awards.*.kind", "[hearts,fooled,quick,clear,lucky]");
    SEES(0, "table.awards.*.seat", "[2,3,0,1,4]");
    SEES(0, "table.awards.*.count", "[1,2,2,3,1]");
    SEES(0, "table.awards.*.round", "[1,1,null,null,null]");
    DO(0, "ban member=%d", member_of(2));
    SEES(0, "table.awards.*.seat", "[3,0,1,4]");
}

static void test_the_room_counts_wins(void **state) {
    (void)state;
    stage_play(3, "rounds=1 learning=false");
    for (int game = 1; game <= 2; game++) {
        guess_right(1, 0);
        guess_right(1, 2);
        all_finish();
        all_ready();
        EQ(seen_int(0, "table.seats.1.wins"), game);
        DO(0, "rematch");
        reload();
        DO(0, "start");
        all_ready();
    }
    DO(0, "end");
    SEES(0, "table.seats.1.wins", "2");
    for (int seat = 0; seat < 3; seat += 2)
        assert_null(strstr(seen(0, "table.seats.%d", seat), "wins"));
}

static void watch_in_protocol_2(int who) {
    bytes_clear(&stage.clients[who].heard);
    dial(who);
    send_text(who,
              "{\"type\":\"hello\",\"protocol\":2,\"token\":\"0123456789abcdef0123456789abcdef\"}");
}

static bool hears(int who, const char *text) {
    const Bytes *heard = &stage.clients[who].heard;
    return memmem(heard->data, heard->size, text, strlen(text)) != NULL;
}

static void test_an_avatar_reaches_all_until_the_host_hides_it(void **state) {
    (void)state;
    stage_lobby(3);
    watch_in_protocol_2(5);
    DO(1, "avatar ink='" DOT "'");
    assert_true(hears(5, "{\"type\":\"avatar\",\"member\":2,\"ink\":\"" DOT "\"}"));
    assert_false(hears(0, DOT));
    drop(5);
    reload();
    watch_in_protocol_2(5);
    assert_true(hears(5, DOT));

    NO(2, "not_host", "hideAvatar member=2 on=true");
    bytes_clear(&stage.clients[5].heard);
    DO(0, "hideAvatar member=2 on=true");
    DO(1, "avatar ink='" DOT "'");
    SEES(1, "you.avatarHidden", "true");
    assert_true(hears(5, "\"member\":2,\"ink\":\"\""));
    assert_false(hears(5, DOT));
    DO(0, "hideAvatar member=2 on=false");
    assert_true(hears(5, DOT));
}

static void test_an_avatar_is_ink_within_limits_and_waits_during_play(void **state) {
    (void)state;
    stage_preview(3, "");
    NO(1, "bad_message", "avatar ink='*'");
    NO(1, "bad_ink", "avatar ink='AAAA'");
    Bytes large = {0};
    bytes_add_text(&large, "{\"type\":\"avatar\",\"n\":99,\"ink\":\"");
    base64_write((char[AVATAR_BYTES_MAX + 1]){0}, AVATAR_BYTES_MAX + 1, &large);
    bytes_add_text(&large, "\"}");
    assert_string_equal(send_text(2, large.data), "avatar_too_large");
    bytes_free(&large);
    for (int i = 0; i < CHAT_BURST; i++)
        DO(1, "avatar ink='" DOT "'");
    NO(1, "chat_too_fast", "avatar ink=''");
    all_ready();
    NO(0, "wrong_phase", "avatar ink='" DOT "'");
}

static void test_hiding_a_drawing_takes_its_drawers_avatar_out_of_the_gallery(void **state) {
    (void)state;
    stage_lobby(3);
    DO(1, "avatar ink='" DOT "'");
    DO(2, "avatar ink='" DOT "'");
    DO(0, "configure rounds=1");
    DO(0, "start");
    all_ready();
    all_finish();
    DO(0, "hide seat=1 on=true");
    all_ready();
    SEES(2, "table.hiddenCount", "1");
    EQ(game_portrait(stage_room()->game, 1).size, 0);
    for (int hidden = 1; hidden >= 0; hidden--) {
        DO(0, "hideAvatar member=3 on=%s", hidden ? "true" : "false");
        EQ(game_portrait(stage_room()->game, 2).size, hidden ? 0 : DOT_BYTES);
    }
}

static void test_an_avatar_goes_with_its_owner_and_comes_back_as_hidden_as_it_was(void **state) {
    (void)state;
    stage_lobby(3);
    DO(1, "avatar ink='" DOT "'");
    DO(2, "avatar ink='" DOT "'");
    DO(0, "hideAvatar member=3 on=true");
    watch_in_protocol_2(5);
    DO(1, "leave");
    assert_true(hears(5, "\"member\":2,\"ink\":\"\""));
    DO(2, "leave");
    DO(2, "join name='Again'");
    SEES(2, "you.avatarHidden", "true");
}

static void test_the_later_of_two_quick_marks_in_an_earlier_game_holds(void **state) {
    (void)state;
    stage_result(3, "rounds=1");
    DO(0, "hide seat=1 on=true");
    all_ready();
    RoomRequest request = {REQUEST_HIDE, .drawing = {.round = 1, .seat = 1}};
    snprintf(request.key, sizeof request.key, "%s", game_key(stage_room()->game));
    DO(0, "rematch");
    for (int i = 0; i < 3; i++) {
        request.on = i % 2;
        stage_request(&request);
    }
    pass(1000);
    EQ(stage.answer, ACCEPTED);
    const char *last = stage_journal();
    while (strstr(last + 1, "\"type\":\"hide\""))
        last = strstr(last + 1, "\"type\":\"hide\"");
    assert_null(strstr(last, "\"on\":true"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_an_avatar_goes_with_its_owner_and_comes_back_as_hidden_as_it_was),
        STAGE_TEST(test_hiding_a_drawing_takes_its_drawers_avatar_out_of_the_gallery),
        STAGE_TEST(test_the_later_of_two_quick_marks_in_an_earlier_game_holds),
        STAGE_TEST(test_a_guess_keeps_its_term_which_changes_no_score),
        STAGE_TEST(test_hearts_are_given_at_the_result_by_players_and_guests),
        STAGE_TEST(test_joining_again_brings_no_fresh_hearts),
        STAGE_TEST(test_awards_are_true_and_spread),
        STAGE_TEST(test_the_room_counts_wins),
        STAGE_TEST(test_an_avatar_reaches_all_until_the_host_hides_it),
        STAGE_TEST(test_an_avatar_is_ink_within_limits_and_waits_during_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// Computer players: their cards, their honesty and their manners.
#include "base/memory.h"
#include "bot/hand.h"
#include "bot/recognise.h"
#include "bot/repertoire.h"
#include "stage.h"

#include "room/internal.h"
#include "table/internal.h"

#include <string.h>

static Library *real;

static void test_their_deck_has_only_words_that_they_can_draw_and_guess(void **state) {
    (void)state;
    const Stock *stock = real->for_bots;
    static int levels_of_word[1024];
    int by_level[LEVEL_COUNT + 1] = {0};
    for (int i = 0; i < stock->card_count; i++) {
        StockCard face = stock->cards[i];
        for (int edition = 0; edition < stock->edition_count; edition++)
            assert_non_null(edition_card(&stock->editions[edition], i));
        FaceText english = edition_text(stock_edition(stock, "en"), i, 0);
        by_level[face.level]++;
        for (int number = 1; number <= NUMBER_COUNT; number++) {
            const char *term = english.terms[number - 1];
            if (repertoire_count(term) < 5)
                fail_msg("too few drawings of %s", term);
            int word = recognise_word(repertoire_word(term));
            assert_in_range(word, 0, COUNT_OF(levels_of_word) - 1);
            // A holder has one level, so this keeps a word from being in it twice.
            if (levels_of_word[word] & 1 << face.level)
                fail_msg("%s is twice in level %d", term, face.level);
            levels_of_word[word] |= 1 << face.level;
            assert_true(__builtin_popcount(levels_of_word[word]) <= 2);
        }
    }
    assert_true(stock->card_count >= 48 && by_level[1] >= 15);
    for (int level = 2; level <= LEVEL_COUNT; level++)
        assert_true(by_level[level] >= 2 * LETTER_COUNT);
}

static void test_a_bot_sees_only_the_strokes_that_are_left(void **state) {
    (void)state;
#define DOT(x) 0xD8, 0, (x), 0, 0
    // Dots at 16, 32, 48, 64 and 80: cleared, kept, erased, undone and redone, undone.
    static const uint8_t log[] = {DOT(1), 0xF2,   DOT(2), DOT(3), 0xF3,   0,
                                  2,      DOT(4), 0xF0,   0xF1,   DOT(5), 0xF0};
    Sheet sheet = {0};
    EQ(sheet_write(&sheet, 0, log, sizeof log), ACCEPTED);
    Sketch sketch = sketch_of_sheet(&sheet);
    EQ(sketch.count, 2);
    EQ(sketch.points[0].x, 32);
    EQ(sketch.points[1].x, 64);
    sketch_free(&sketch);
    sheet_wipe(&sheet);
}

// One person in seat 0, and a bot of each strength.
static void deal_to_bots(const char *settings, uint64_t cards_seed, uint64_t secrets_seed) {
    stage_lobby(1);
    stage.library->for_bots = real->for_bots;
    DO(0, "configure %s", settings);
    for (int strength = 1; strength <= BOT_STRENGTH_MAX; strength++)
        DO(0, "addBot strength=%d", strength);
    stage.seed = cards_seed;
    DO(0, "start");
    stage.seed = secrets_seed;
    DO(0, "ready on=true");
    PHASE(0, "play");
}

static void play_for(int seconds) {
    for (int i = 0; i < 4 * seconds; i++)
        pass(250);
}

static void draw_own_term(void) {
    char path[64];
    snprintf(path, sizeof path, "table.holder.%d.terms.en.%d", seen_int(0, "you.secret.letter"),
             secret_of(0) - 1);
    uint64_t seed = 1;
    Bytes log = {0};
    hand_draw(seen(0, "%s", path), 2000, random_seeded(&seed), &log);
    assert_string_equal(send_ink(0, room_ink(stage_room(), 0, 0)->size, log.data, log.size), "ok");
    bytes_free(&log);
}

static void test_bots_draw_gradually_and_mostly_guess_right(void **state) {
    (void)state;
    int right = 0;
    for (int game = 0; game < 4; game++) {
        deal_to_bots("", game, game);
        play_for(6);
        size_t early = stage.clients[0].ink[1].size;
        assert_true(early > 0);
        SEES(0, "table.seats.0.pile", "[]");
        draw_own_term();
        DO(0, "finish stars=0");
        play_for(15);
        PHASE(0, "result");
        assert_true(stage.clients[0].ink[1].size > early);
        for (const char *at = seen(0, "table.result"); (at = strstr(at, "verdict:right")); at++)
            right++;
    }
    // Of 36 guesses, chance would get six.
    assert_in_range(right, 20, 36);
}

static Secret undealt_secret(const Round *game) {
    unsigned dealt = 1;
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        dealt |= 1U << game->players[seat].secret.number;
    return (Secret){(game->players[0].secret.letter + 1) % LETTER_COUNT, __builtin_ctz(~dealt)};
}

// The person's secret is the only one that a bot could learn about without the ink changing.
static void test_r19_guesses_follow_the_ink_and_not_the_secret(void **state) {
    (void)state;
    int first[SEAT_COUNT][SEAT_COUNT];
    for (int run = 0; run < 2; run++) {
        deal_to_bots("", 3, 3);
        draw_own_term();
        Round *game = &game_current_table(stage_room()->game, 0)->state.round;
        if (run == 1)
            game->players[0].secret = undealt_secret(game);
        DO(0, "pencil on=true");
        play_for(70);
        int guesses[SEAT_COUNT][SEAT_COUNT];
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            memcpy(guesses[seat], sight_of_hand(game, seat).guesses, sizeof guesses[seat]);
        assert_true(game->players[0].pile_size > 0);
        if (run == 0)
            memcpy(first, guesses, sizeof first);
        assert_memory_equal(guesses, first, sizeof first);
    }
}

static void test_a_bot_leaves_the_last_token_to_a_person(void **state) {
    (void)state;
    deal_to_bots("timePressure=true", 5, 5);
    draw_own_term();
    DO(0, "pencil on=true");
    play_for(90);
    SEES(0, "table.seats.*.finished", "[false,true,true,true]");
    SEES(0, "table.tokens.black", "[1]");
    DO(0, "finish stars=1");
    SEES(0, "table.seats.*.ready", "[false,true,true,true]");
}

static void test_bots_wait_for_a_pencil_that_is_picked_up_again(void **state) {
    (void)state;
    deal_to_bots("", 3, 3);
    play_for(70);
    DO(0, "pencil on=true");
    play_for(30);
    SEES(0, "table.seats.*.finished", "[false,false,false,false]");
    DO(0, "pencil on=false");
    draw_dot(0, 0);
    play_for(20);
    DO(0, "pencil on=true");
    play_for(3);
    SEES(0, "table.seats.*.finished", "[false,false,false,false]");
    DO(0, "pencil on=false");
    assert_string_equal(send_ink(0, DOT_BYTES, "\xF2", 1), "ok");
    draw_own_term();
    DO(0, "pencil on=true");
    play_for(30);
    SEES(0, "table.seats.*.finished", "[false,true,true,true]");
    assert_string_not_equal(seen(0, "table.seats.0.pile"), "[]");
}

static void test_bots_use_the_time_that_is_left_and_still_take_a_token(void **state) {
    (void)state;
    for (int by_countdown = 0; by_countdown <= 1; by_countdown++) {
        stage_lobby(2);
        stage.library->for_bots = real->for_bots;
        DO(0, "configure timeLimitS=%d", by_countdown ? 0 : 125);
        DO(0, "addBot strength=3");
        stage.seed = 3;
        DO(0, "start");
        all_ready();
        DO(1, "finish stars=0");
        play_for(95);
        if (by_countdown)
            DO(1, "countdown");
        play_for(25);
        SEES(0, "table.seats.2.finished", "false");
        draw_own_term();
        play_for(4);
        SEES(0, "table.seats.0.pile", "[2]");
        SEES(0, "table.seats.2.black", "2");
    }
}

static void test_bots_play_any_levels_and_never_have_a_word_twice(void **state) {
    (void)state;
    for (int level = 1; level <= LEVEL_COUNT; level++) {
        stage_lobby(1);
        stage.library->for_bots = real->for_bots;
        DO(0, "addBot strength=3");
        DO(0, "addBot strength=3");
        DO(0, "configure rounds=8 timeLimitS=30 levels=[%d,%d,%d,%d,%d,%d,%d,%d]", level, level,
           level, level, level, level, level, level);
        DO(0, "start");
        for (int round = 1; round <= ROUNDS_MAX; round++) {
            DO(0, "replace letter=1");
            TermSet words = {0};
            for (int term = 0; term < HOLDER_TERMS; term++)
                assert_true(terms_add(&words, term_look(repertoire_word(seen(
                                                  0, "table.holder.%d.terms.en.%d",
                                                  term / NUMBER_COUNT, term % NUMBER_COUNT)))));
            DO(0, "ready on=true");
            pass(31000);
            DO(0, "ready on=true");
        }
        PHASE(0, "over");
    }
}

static int count_heard(const char *text) {
    const Bytes *heard = &stage.clients[0].heard;
    int count = 0;
    for (const char *at = heard->data;
         (at = memmem(at, heard->size - (size_t)(at - heard->data), text, strlen(text))); at++)
        count++;
    return count;
}

static void test_bots_have_faces_guess_in_words_and_react_now_and_then(void **state) {
    (void)state;
    stage_lobby(1);
    stage.library->for_bots = real->for_bots;
    stage.clients[0].hello = ",\"protocol\":2";
    reload();
    for (int bot = 0; bot < 3; bot++)
        DO(0, "addBot strength=3");
    EQ(count_heard("\"type\":\"avatar\""), 3);
    DO(0, "start");
    for (int round = 0; round < 4; round++) {
        DO(0, "ready on=true");
        DO(0, "finish stars=0");
        int before = count_heard("\"reaction\":");
        while (strcmp(seen(0, "table.phase"), "play") == 0)
            pass(250);
        EQ(count_heard("\"reaction\":"), before);
        assert_true(*seen(0, "table.result.piles.*.guesses.*.letter"));
        play_for(25);
        DO(0, "ready on=true");
    }
    assert_in_range(count_heard("\"reaction\":"), 2, 10);
}

static void test_bots_carry_on_after_a_restart_and_never_host(void **state) {
    (void)state;
    deal_to_bots("", 7, 7);
    play_for(6);
    reload();
    size_t before = stage.clients[0].ink[3].size;
    drop(0);
    play_for(60);
    arrive(0);
    SEES(0, "table.seats.*.host", "[true,false,false,false]");
    EQ(stage.clients[0].ink[3].size, before);
    DO(0, "finish stars=0");
    play_for(15);
    PHASE(0, "result");
    assert_true(stage.clients[0].ink[3].size > before);
    NO(0, "no_such_member", "promote member=2");
    NO(0, "no_such_member", "ban member=2");
}

static void test_bots_and_paper_exclude_each_other(void **state) {
    (void)state;
    stage_lobby(1);
    stage.library->for_bots = real->for_bots;
    DO(0, "addBot strength=2 seat=4");
    NO(0, "bots_need_their_cards", "configure paper=true");
    DO(0, "remove member=2");
    DO(0, "configure paper=true");
    NO(0, "bots_need_their_cards", "addBot strength=2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_their_deck_has_only_words_that_they_can_draw_and_guess),
        cmocka_unit_test(test_a_bot_sees_only_the_strokes_that_are_left),
        STAGE_TEST(test_bots_draw_gradually_and_mostly_guess_right),
        STAGE_TEST(test_r19_guesses_follow_the_ink_and_not_the_secret),
        STAGE_TEST(test_a_bot_leaves_the_last_token_to_a_person),
        STAGE_TEST(test_bots_wait_for_a_pencil_that_is_picked_up_again),
        STAGE_TEST(test_bots_use_the_time_that_is_left_and_still_take_a_token),
        STAGE_TEST(test_bots_play_any_levels_and_never_have_a_word_twice),
        STAGE_TEST(test_bots_have_faces_guess_in_words_and_react_now_and_then),
        STAGE_TEST(test_bots_carry_on_after_a_restart_and_never_host),
        STAGE_TEST(test_bots_and_paper_exclude_each_other),
    };
    real = library_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    library_free(real);
    return failed;
}

// Playing with lists, mixes, vocabularies, pictures and gentle scoring (R23).
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { HOLDER = LETTER_COUNT * TERMS_PER_FACE, WORDS_MAX = 100 };

static void upload(const Bytes *file, bool mixed) {
    // Client 0, the host, has a token of zeros.
    stage_request(&(RoomRequest){REQUEST_UPLOAD_DECK, .on = mixed, .body = file->data,
                                 .body_size = file->size});
    pass(50);
    EQ(stage.answer, ACCEPTED);
}

// Each line is the format with its number in it, once or more.
static void lobby_with(const char *head, const char *format, int lines, bool mixed) {
    stage_lobby(3);
    Bytes file = {0};
    bytes_add_text(&file, head);
    for (int i = 0; i < lines; i++)
        for (const char *c = format; *c; c++)
            *c == '#' ? bytes_printf(&file, "%d", i) : bytes_add_byte(&file, *c);
    upload(&file, mixed);
    bytes_free(&file);
}

static const char *term_at(int index) {
    const char *language = strstr(seen(0, "table.holder.%d.terms", index / 7), "*:") ? "*" : "en";
    char list[1024];
    snprintf(list, sizeof list, "%s",
             strchr(strstr(seen(0, "table.holder.%d.terms", index / 7), language), '[') + 1);
    static char term[64];
    char *rest = list;
    for (int i = 0; i <= index % 7; i++)
        snprintf(term, sizeof term, "%s", strsep(&rest, ",]"));
    return term;
}

// Counts the holder's own words, "w" and a number, and checks that no term is there twice.
static int count_own(int times[WORDS_MAX]) {
    char terms[HOLDER][64];
    int count = 0;
    for (int i = 0; i < HOLDER; i++) {
        snprintf(terms[i], sizeof terms[i], "%s", term_at(i));
        for (int earlier = 0; earlier < i; earlier++)
            assert_int_not_equal(strcasecmp(terms[i], terms[earlier]), 0);
        count += *terms[i] == 'w';
        if (*terms[i] == 'w' && times)
            times[strtol(terms[i] + 1, NULL, 10)]++;
    }
    return count;
}

static void next_round(void) {
    all_ready();
    all_finish();
    all_ready();
}

static void
test_a_list_gives_every_term_before_any_returns_across_games_and_restarts(void **state) {
    (void)state;
    static const int sizes[] = {21, 22, 25, 43, 100};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        lobby_with("", "w#\n", sizes[i], false);
        DO(0, "configure rounds=3");
        int times[WORDS_MAX] = {0};
        for (int round = 0; round < 6; round++) {
            if (round == 3)
                DO(0, "rematch");
            if (round % 3 == 0)
                DO(0, "start");
            EQ(count_own(times), HOLDER);
            int least = (round + 1) * HOLDER / sizes[i];
            for (int word = 0; word < sizes[i]; word++)
                assert_in_range(times[word], least, least + 1);
            reload();
            next_round();
        }
    }
}

static void test_a_short_list_is_in_every_round_and_built_in_cards_fill_up(void **state) {
    (void)state;
    lobby_with("", "w#\n", 10, false);
    SEES(0, "table.cardsMissing", "0");
    SEES(0, "table.decks.0.termCount", "10");
    DO(0, "configure levels=[4,4,4,4,4,4,4,4] rounds=8");
    DO(0, "start");
    for (int round = 0; round < ROUNDS_MAX; round++) {
        EQ(count_own(NULL), 10);
        next_round();
    }
    PHASE(0, "over");
}

static void test_in_a_mix_own_terms_come_first_in_every_game(void **state) {
    (void)state;
    static const int own_by_round[] = {21, 7, 0, 0};
    for (int as_rows = 0; as_rows <= 1; as_rows++) {
        lobby_with("", as_rows ? "w#a,w#b,w#c,w#d,w#e,w#f,w#g\n" : "w#\n", as_rows ? 4 : 28, true);
        for (int game = 0; game < 2; game++) {
            DO(0, "start");
            for (int round = 0; round < 4; round++) {
                EQ(count_own(NULL), own_by_round[round]);
                next_round();
            }
            DO(0, "rematch");
        }
    }
}

static void test_replacing_a_lists_card_brings_other_terms(void **state) {
    (void)state;
    static const int sizes[] = {10, 22, 30};
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        lobby_with("", "w#\n", sizes[i], false);
        DO(0, "start");
        int times[WORDS_MAX] = {0};
        count_own(times);
        DO(1, "replace letter=0");
        EQ(count_own(NULL), sizes[i] == 10 ? 3 : HOLDER);
        int fresh = 0;
        for (int term = 0; term < TERMS_PER_FACE; term++)
            fresh += *term_at(term) != 'w' || !times[strtol(term_at(term) + 1, NULL, 10)];
        EQ(fresh, sizes[i] == 22 ? 1 : TERMS_PER_FACE);
    }
    lobby_with("", "w#\n", HOLDER, false);
    DO(0, "start");
    NO(1, "no_spare_card", "replace letter=0");
}

static void test_a_short_list_can_be_swapped_past_the_last_built_in_card(void **state) {
    (void)state;
    lobby_with("", "w#\n", 3, false);
    DO(0, "start");
    for (int swap = 0; swap < stage.library->built_in->card_count + 5; swap++) {
        pass(2000);
        DO(1, "replace letter=%d", 1 + swap % 2);
        EQ(count_own(NULL), 3);
    }
}

static void test_built_in_cards_avoid_a_vocabularys_other_column(void **state) {
    (void)state;
    stage_lobby(3);
    Bytes file = {0};
    bytes_add_text(&file, "Kritzel column:,Kritzel column:\n");
    const Deck *built_in = stage.library->built_in->editions->deck;
    for (int i = 0; i < 2 * TERMS_PER_FACE; i++)
        bytes_printf(&file, "w%d,%s\n", i, built_in->faces[i].terms[0]);
    upload(&file, false);
    DO(0, "configure levels=[1,1,1,1] rounds=4");
    DO(0, "start");
    for (int round = 0; round < 4; round++) {
        for (int i = 0; i < 2 * TERMS_PER_FACE; i++)
            assert_string_not_equal(term_at(2 * TERMS_PER_FACE), built_in->faces[i].terms[0]);
        next_round();
    }
    bytes_free(&file);
}

static void test_terms_that_differ_only_in_case_are_never_in_one_holder(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        lobby_with("Cell,x1,x2,x3,x4,x5,x6\ncell,y1,y2,y3,y4,y5,y6\nCELL,z1,z2,z3,z4,z5,z6\n",
                   "w#a,w#b,w#c,w#d,w#e,w#f,w#g\n", 3, true);
        stage.seed = seed;
        DO(0, "configure rounds=2 mixed=false");
        DO(0, "start");
        count_own(NULL);
        next_round();
        count_own(NULL);
    }
}

static void test_a_vocabulary_is_dealt_in_the_columns_that_the_host_picks(void **state) {
    (void)state;
    lobby_with("German,English,French\n", "w#,e#,f#\n", 25, false);
    SEES(1, "table.decks.0.columns", "[German,English,French]");
    SEES(1, "table.headings", "[German,English]");
    NO(0, "bad_message", "configure columns=[1,1]");
    DO(0, "configure columns=[2,0] guessInOther=true");
    DO(0, "start");
    reload();
    SEES(1, "table.headings", "[French,German]");
    char drawn[64];
    snprintf(drawn, sizeof drawn, "%s", term_at(9));
    EQ(*drawn, 'f');
    *drawn = 'w';
    assert_string_equal(seen(1, "table.holder.1.other.2"), drawn);
    DO(0, "end");
    DO(0, "configure columns=[1]");
    DO(0, "start");
    EQ(*term_at(0), 'e');
    assert_false(has(1, "other") || has(1, "headings"));
}

static void test_r23_a_right_guess_is_a_star_for_both_and_nothing_counts_minus(void **state) {
    (void)state;
    stage_play(4, "gentle=true timePressure=true learning=false");
    SEES(0, "table.tokens", "{own:[],black:[]}");
    DO(1, "guess seat=0 number=%d", secret_of(0));
    DO(2, "guess seat=0 number=%d", secret_of(0));
    DO(0, "guess seat=1 number=%d", secret_of(1));
    DO(3, "guess seat=0 number=%d", secret_of(3));
    assert_false(may(0, "takeToken"));
    NO(0, "token_gone", "finish stars=1");
    DO(0, "finish stars=0");
    PHASE(1, "play");
    all_finish();
    reload();
    SEES(0, "table.seats.*.total", "[3,2,1,0]");
    SEES(0, "table.result.blackSheep", "null");
    SEES(0, "table.result.piles.0.earned", "2");
    DO(0, "end");
    SEES(0, "table.awards.*.kind", "[clear,sharp]");
}

static void test_r23_a_playing_host_can_go_on_without_a_child(void **state) {
    (void)state;
    stage_preview(3, "gentle=true countdowns=false");
    DO(0, "advance");
    DO(0, "lastCall");
    pass(LAST_CALL_MS + 100);
    DO(0, "advance");
    SEES(2, "table.round", "2");
}

static void test_every_picture_card_has_its_pictures_in_every_language(void **state) {
    (void)state;
    Library *library = library_new();
    const Stock *pictures = library->pictures;
    assert_true(pictures->card_count >= 36);
    EQ(pictures->edition_count, library->built_in->edition_count + 1);
    for (int i = 0; i < pictures->edition_count; i++) {
        TermSet terms = {0};
        for (int card = 0; card < pictures->card_count; card++)
            for (int term = 0; term < TERMS_PER_FACE; term++)
                assert_true(terms_add(
                    &terms, term_look(edition_text(&pictures->editions[i], card, 0).terms[term])));
    }
    stage_lobby(3);
    stage.library->pictures = library->pictures;
    DO(0, "configure deck='pictures' mixed=true rounds=8");
    DO(0, "start");
    reload();
    for (int round = 0; round < ROUNDS_MAX; round++) {
        for (int letter = 0; letter < LETTER_COUNT; letter++)
            assert_true(*seen(1, "table.holder.%d.pictures.6", letter) &&
                        *seen(1, "table.holder.%d.terms.de.6", letter));
        next_round();
    }
    stage.library->pictures = NULL;
    library_free(library);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_list_gives_every_term_before_any_returns_across_games_and_restarts),
        STAGE_TEST(test_a_short_list_is_in_every_round_and_built_in_cards_fill_up),
        STAGE_TEST(test_in_a_mix_own_terms_come_first_in_every_game),
        STAGE_TEST(test_replacing_a_lists_card_brings_other_terms),
        STAGE_TEST(test_a_short_list_can_be_swapped_past_the_last_built_in_card),
        STAGE_TEST(test_built_in_cards_avoid_a_vocabularys_other_column),
        STAGE_TEST(test_terms_that_differ_only_in_case_are_never_in_one_holder),
        STAGE_TEST(test_a_vocabulary_is_dealt_in_the_columns_that_the_host_picks),
        STAGE_TEST(test_r23_a_right_guess_is_a_star_for_both_and_nothing_counts_minus),
        STAGE_TEST(test_r23_a_playing_host_can_go_on_without_a_child),
        STAGE_TEST(test_every_picture_card_has_its_pictures_in_every_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

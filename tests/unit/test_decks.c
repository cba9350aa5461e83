// Reading deck files as people save them, the built-in decks, and drawing cards.
#include "base/memory.h"
#include "base/text.h"
#include "deck/pool.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

#define HEADER "card,level,1,2,3,4,5,6,7\n"
#define FACE "a,b,c,d,e,f,g\n"

// The clean CSV, or "row: code value".
static const char *read_back(const char *text, size_t size) {
    static Bytes out;
    bytes_clear(&out);
    DeckError error;
    Deck *deck = deck_read(text, size, &error);
    if (deck)
        deck_write(deck, &out);
    else
        bytes_printf(&out, "%d: %s %s", error.row, error.code, error.value);
    deck_free(deck);
    return out.data;
}

#define READS(text, expected) assert_string_equal(read_back(text, strlen(text)), expected)

static void test_files_as_people_save_them_give_the_same_deck(void **state) {
    (void)state;
    static const char clean[] = HEADER "x,1,Tür,\"a, b\",c,d,e,f,g\n";
    static const char *const files[] = {
        clean,
        "7,6,5,4,3,2,1,level,card\ng,f,e,d,c,\"a, b\",Tür,1,x\n",
        "\xEF\xBB\xBFKarte;Stufe;1;2;3;4;5;6;7\r\nx;Grün;Tür;a, b;c;d;e;f;g\r\n",
        "CARD\tLevel\t1\t2\t3\t4\t5\t6\t7\t\t\n\t\t\nx\tGREEN\tTür\ta, b\tc\td\te\tf\tg\t\t",
        "Our deck, 2026\n\n" HEADER " x , 1 ,\"Tu\xCC\x88r\" , \"a,\n b\",\xC2\xA0"
        "c,d,e,f,g,,\n\n",
        "sep=;\r;Stufe;Karte;Begriff 1;Begriff 2;Begriff 3;Begriff 4;Begriff 5;Begriff 6;Begriff "
        "7;Notiz\r"
        ";1;x;Tür;a, b;c;d;e;f;g;zu leicht?\r",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        READS(files[i], clean);
}

static void test_header_card_and_level_are_optional(void **state) {
    (void)state;
    READS(FACE FACE, HEADER ",," FACE ",," FACE);
    READS("Title\n1,2,3,4,5,6,7\n" FACE, HEADER ",," FACE);
    READS("level,1,2,3,4,5,6,7\nrot," FACE "," FACE, HEADER ",4," FACE ",," FACE);
    READS("Karte,Stufe,c,d,e,f,g\n", HEADER ",,Karte,Stufe,c,d,e,f,g\n");
    READS("a1,a2,a3,a4,a5,a6,a7\n", HEADER ",,a1,a2,a3,a4,a5,a6,a7\n");
    READS("12\" record,b,c,d,e,Maße,Masse\n", HEADER ",,\"12\"\" record\",b,c,d,e,Maße,Masse\n");
}

static void test_a_fault_names_its_row_and_cause(void **state) {
    (void)state;
    READS("", "0: deck_empty ");
    READS(HEADER, "0: deck_empty ");
    READS(FACE "\r\n\r\na,b,c,d,e,f\r\n", "4: deck_term_count 6");
    READS("a,b,c,d,e,f\n" FACE, "1: deck_term_count 6");
    READS(HEADER "x,1,h," FACE, "2: deck_term_count 8");
    READS("x,1," FACE, "1: deck_header_missing 9");
    READS(FACE "Haus,b,c,d,e,f,HAUS\n", "2: deck_term_twice HAUS");
    READS(FACE "T\xFCr,b,c,d,e,f,g\n", "2: deck_not_utf8 ");
    READS(FACE "\"a,b,c,d,e,f,g\n" FACE, "2: deck_open_quote ");
    READS(HEADER "x,blue," FACE, "2: deck_bad_level blue");
    READS(HEADER "x,1," FACE "x,2," FACE, "3: deck_levels_differ x");
    READS(HEADER "x,1," FACE "x,1," FACE "x,1," FACE, "4: deck_third_face x");
    assert_string_equal(read_back("a\0,\0b\0", 6), "1: deck_not_utf8 ");
}

static bool is_deck(const Bytes *file) {
    return strncmp(read_back(file->data, file->size), HEADER, strlen(HEADER)) == 0;
}

static void test_a_deck_fills_exactly_to_its_limits(void **state) {
    (void)state;
    Bytes file = {0};
    bytes_add_text(&file, "b,c,d,e,f,g,");
    for (int i = 0; i < TERM_CHARACTERS_MAX; i++)
        bytes_add_text(&file, "e\xCC\x81\xC2\xAD");
    assert_true(is_deck(&file));
    bytes_add_text(&file, "e");
    assert_non_null(strstr(read_back(file.data, file.size), "1: deck_term_too_long"));

    bytes_clear(&file);
    for (int i = 0; i < DECK_FACES_MAX; i++)
        bytes_add_text(&file, FACE);
    size_t faces_size = file.size;
    while (file.size < DECK_BYTES_MAX)
        bytes_add_byte(&file, ' ');
    assert_true(is_deck(&file));
    bytes_add_byte(&file, ' ');
    READS(file.data, "0: deck_too_large ");
    file.size = faces_size;
    bytes_add_text(&file, FACE);
    READS(file.data, "5001: deck_too_many_faces ");
    bytes_free(&file);
}

static int compare_texts(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static void assert_terms_short_and_unique(const Deck *deck) {
    int count = deck->face_count * TERMS_PER_FACE;
    char **terms = must_alloc(count * sizeof *terms);
    for (int i = 0; i < count; i++) {
        terms[i] = text_fold(deck->faces[i / TERMS_PER_FACE].terms[i % TERMS_PER_FACE]);
        assert_in_range(text_length(terms[i]), 1, 40);
    }
    qsort(terms, count, sizeof *terms, compare_texts);
    for (int i = 1; i < count; i++)
        assert_string_not_equal(terms[i - 1], terms[i]);
    for (int i = 0; i < count; i++)
        free(terms[i]);
    free(terms);
}

static void test_r2_the_built_in_decks_are_full_and_paired(void **state) {
    (void)state;
    static const int by_level[] = {0, 27, 27, 27, 18};
    Library *library = library_new();
    const Stock *stock = library->built_in;
    assert_true(stock->edition_count >= 30);
    Pool for_all = {&(Seen){0}, 1, .needs_every_language = true};
    pool_add_stock(&for_all, stock);
    for (const Edition *edition = stock->editions; edition < stock->editions + stock->edition_count;
         edition++) {
        EQ(edition->deck->face_count, 99 * FACES_PER_CARD);
        assert_terms_short_and_unique(edition->deck);
        Pool pool = {&(Seen){0}, 1, .needs_every_language = true};
        pool_add_stock(&pool, stock);
        pool_add_reader(&pool, edition->language);
        pool_add_reader(&for_all, edition->language);
        assert_memory_equal(pool_count(&pool).cards, by_level, sizeof by_level);
        pool_free(&pool);
    }
    CardCount shared = pool_count(&for_all);
    pool_free(&for_all);
    assert_true(shared.cards[1] + shared.cards[2] + shared.cards[3] + shared.cards[4] >= 85);
    for (int level = 1; level <= LEVEL_COUNT; level++)
        assert_true(shared.cards[level] >= 12);
    library_free(library);
}

static int red_cards_for(const Stock *stock, const char *one, const char *other, bool for_both) {
    Pool pool = {&(Seen){0}, 1, .needs_every_language = for_both};
    pool_add_stock(&pool, stock);
    pool_add_reader(&pool, one);
    pool_add_reader(&pool, other);
    int count = pool_count(&pool).cards[4];
    pool_free(&pool);
    return count;
}

static void test_nobody_is_dealt_the_sayings_of_a_language_that_nobody_reads(void **state) {
    (void)state;
    Library *library = library_new();
    EQ(red_cards_for(library->built_in, "de", "uk", true), 14);
    EQ(red_cards_for(library->built_in, "de", "uk", false), 14 + 4 + 4);
    EQ(red_cards_for(library->built_in, "sw", "tlh", true), 18);
    EQ(red_cards_for(library->built_in, "en", "en-US", true), 18);
    library_free(library);
}

// Built-in decks skip the reader that tidies and checks.
static void assert_clean(const Deck *deck) {
    Bytes csv = {0};
    deck_write(deck, &csv);
    READS(csv.data, csv.data);
    bytes_free(&csv);
}

// The bots' rows repeat terms, and are kept apart by their English ones. That holds in another
// language only if it has one word for each.
static void assert_one_word_for_each(const Deck *deck, const Deck *english) {
    EQ(deck->face_count, english->face_count);
    for (int a = 0; a < deck->face_count * TERMS_PER_FACE; a++) {
        for (int b = 0; b < a; b++) {
#define TERM(deck, at) (deck)->faces[(at) / TERMS_PER_FACE].terms[(at) % TERMS_PER_FACE]
            if (!strcmp(TERM(deck, a), TERM(deck, b)) !=
                !strcmp(TERM(english, a), TERM(english, b)))
                fail_msg("\"%s\" and \"%s\"", TERM(deck, a), TERM(deck, b));
        }
    }
}

static void test_every_language_has_three_clean_decks(void **state) {
    (void)state;
    Library *library = library_new();
    EQ(library->pictures->card_count, library_deck(library, "pictures:en")->card_count);
    for (int i = 0; i < library->built_in->edition_count; i++) {
        const char *language = library->built_in->editions[i].language;
        const Edition *pictures = stock_edition(library->pictures, language);
        const Edition *bots = stock_edition(library->for_bots, language);
        assert_true(pictures && bots);
        assert_clean(library->built_in->editions[i].deck);
        assert_clean(pictures->deck);
        assert_clean(bots->deck);
        EQ(pictures->deck->card_count, library->pictures->card_count);
        assert_terms_short_and_unique(pictures->deck);
        assert_one_word_for_each(bots->deck, stock_edition(library->for_bots, "en")->deck);
    }
    assert_string_equal(library_deck(library, "en")->faces[3].terms[2], "lorry");
    assert_string_equal(library_deck(library, "en-US")->faces[3].terms[2], "truck");
    library_free(library);
}

// Of the made-up deck's terms, such as "1.5.0.1".
static int card_in_holder(int letter) {
    return (int)strtol(seen(0, "table.holder.%d.terms.en.0", letter) + 2, NULL, 10);
}

static void test_no_card_returns_in_rematches_until_its_level_is_used_up(void **state) {
    (void)state;
    enum { CARDS = 12 };
    stage_with_deck(3, CARDS);
    int times[CARDS] = {0};
    for (int game = 0; game < 2 * CARDS / LETTER_COUNT; game++) {
        DO(0, "start");
        for (int letter = 0; letter < LETTER_COUNT; letter++)
            EQ(times[card_in_holder(letter)]++, game * LETTER_COUNT / CARDS);
        DO(0, "end");
        reload();
    }
}

static void test_a_table_of_two_languages_draws_only_shared_cards(void **state) {
    (void)state;
    stage_with_deck(3, 12);
    Bytes csv = {0};
    bytes_add_text(&csv, HEADER);
    for (int face = 0; face < 2 * LETTER_COUNT * LEVEL_COUNT; face++)
        bytes_printf(&csv, "c%d-%d,%d,%d%s", face / 6 + 1, face % 3, face / 6 + 1, face, FACE);
    DeckError error;
    stock_add(stage.library->built_in, "de", deck_read(csv.data, csv.size, &error));
    bytes_free(&csv);

    DO(1, "language language='de'");
    DO(0, "configure levels=[1,1,2,3]");
    SEES(0, "table.cardsMissing", "3");
    DO(0, "configure levels=[1,2,3,4]");
    DO(0, "start");
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        assert_in_range(card_in_holder(letter), 0, 2);
    SEES(1, "table.holder.*.terms.de.6", "[g,g,g]");
    NO(0, "no_spare_card", "replace letter=0");
    DO(1, "language language='en'");
    DO(0, "replace letter=0");
}

static void test_cards_that_share_a_key_can_still_be_dealt(void **state) {
    (void)state;
    static const char file[] = "a,b,c,d,e,f,g\nh,i,j,k,l,m,n\n";
    DeckError error;
    Stock *stock = stock_of_deck("own", deck_read(file, sizeof file - 1, &error));
    stock->cards[1].key = stock->cards[0].key;
    Pool pool = {&(Seen){1, &(SeenCard){stock->cards[0].key, 1, 1}}, .game = 1};
    pool_add_stock(&pool, stock);
    Face *face = pool_draw(&pool, 1, &(CardCount){0}, &(TermSet){0}, random_seeded(&(uint64_t){1}));
    assert_int_equal(face->text_count, 1);
    face_free(face);
    pool_free(&pool);
    stock_release(stock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_cards_that_share_a_key_can_still_be_dealt),
        cmocka_unit_test(test_files_as_people_save_them_give_the_same_deck),
        cmocka_unit_test(test_header_card_and_level_are_optional),
        cmocka_unit_test(test_a_fault_names_its_row_and_cause),
        cmocka_unit_test(test_a_deck_fills_exactly_to_its_limits),
        cmocka_unit_test(test_r2_the_built_in_decks_are_full_and_paired),
        cmocka_unit_test(test_every_language_has_three_clean_decks),
        cmocka_unit_test(test_nobody_is_dealt_the_sayings_of_a_language_that_nobody_reads),
        STAGE_TEST(test_no_card_returns_in_rematches_until_its_level_is_used_up),
        STAGE_TEST(test_a_table_of_two_languages_draws_only_shared_cards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

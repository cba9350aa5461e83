// Any number of languages: what a view carries of them, and what the journal does.
#include "stage.h"

#include <string.h>

enum { LANGUAGES = 40 };

// Beside the stage's English, "de" and "xx-00" to "xx-39". A term begins with its language.
static void add_languages(void) {
    const Deck *english = stage.library->built_in->editions[0].deck;
    for (int i = -1; i < LANGUAGES; i++) {
        char language[16];
        snprintf(language, sizeof language, i < 0 ? "de" : "xx-%02d", i);
        Bytes csv = {0};
        bytes_add_text(&csv, "card,level,1,2,3,4,5,6,7\n");
        for (const DeckFace *face = english->faces; face < english->faces + english->face_count;
             face++) {
            bytes_printf(&csv, "%s,%d", english->cards[face->card].id,
                         english->cards[face->card].level);
            for (int term = 0; term < TERMS_PER_FACE; term++)
                bytes_printf(&csv, ",%s %s", language, face->terms[term]);
            bytes_add_byte(&csv, '\n');
        }
        DeckError error;
        stock_add(stage.library->built_in, language, deck_read(csv.data, csv.size, &error));
        bytes_free(&csv);
    }
}

static void greet(int who, const char *language, int protocol) {
    char hello[128];
    snprintf(hello, sizeof hello,
             "{\"type\":\"hello\",\"token\":\"%032x\",\"language\":\"%s\",\"protocol\":%d}",
             0x100 + who, language, protocol);
    dial(who);
    assert_string_equal(send_text(who, hello), "ok");
}

static void start_in_many_languages(void) {
    stage_with_deck(3, 4);
    add_languages();
    DO(1, "language language='xx-33'");
    DO(0, "start");
}

static void assert_reads(int who, const char *language) {
    char expected[64];
    snprintf(expected, sizeof expected, "%s %s", language, seen(0, "table.holder.2.terms.en.6"));
    assert_string_equal(seen(who, "table.holder.2.terms.%s.6", language), expected);
}

static void test_protocol_1_has_german_english_and_the_viewers_own(void **state) {
    (void)state;
    start_in_many_languages();
    assert_reads(0, "de");
    assert_null(strstr(stage.clients[0].view.data, "xx-"));
    assert_reads(1, "de");
    assert_reads(1, "xx-33");
}

static void test_protocol_2_has_the_viewers_alone_even_if_they_come_late(void **state) {
    (void)state;
    start_in_many_languages();
    reload();
    greet(3, "xx-39", 2);
    assert_reads(3, "xx-39");
    assert_null(strstr(stage.clients[3].view.data, "\"en\""));
    char id[32];
    snprintf(id, sizeof id, "%s", seen(0, "table.holder.0.id"));
    SEES(3, "table.holder.0.id", id);

    DO(3, "language language='xx-07'");
    assert_reads(3, "xx-07");
    DO(3, "language language='tlh'");
    snprintf(id, sizeof id, "%s", seen(0, "table.holder.0.terms.en.0"));
    SEES(3, "table.holder.0.terms.en.0", id);
}

static void test_the_journal_has_only_the_languages_in_use(void **state) {
    (void)state;
    start_in_many_languages();
    const char *journal = stage_journal();
    assert_non_null(strstr(journal, "xx-33 "));
    assert_null(strstr(journal, "xx-34 "));
    assert_null(strstr(journal, "\"de\""));
}

static void test_a_term_that_was_changed_since_is_not_translated(void **state) {
    (void)state;
    start_in_many_languages();
    const Deck *english = stage.library->built_in->editions[0].deck;
    for (int face = 0; face < english->face_count; face++)
        english->faces[face].terms[0][0] = '!';
    greet(3, "xx-39", 2);
    assert_reads(3, "xx-39");
    char recorded[32];
    snprintf(recorded, sizeof recorded, "%s", seen(0, "table.holder.0.terms.en.0"));
    SEES(3, "table.holder.0.terms.xx-39.0", recorded);
}

static void test_a_screen_can_have_a_second_language(void **state) {
    (void)state;
    start_in_many_languages();
    greet(3, "xx-39", 2);
    greet(4, "xx-39", 2);
    DO(3, "language language='xx-39' second='xx-02'");
    assert_reads(3, "xx-39");
    assert_reads(3, "xx-02");
    assert_reads(4, "xx-39");
    assert_null(strstr(stage.clients[4].view.data, "xx-02"));
    NO(3, "bad_message", "language language='xx-39' second='<b>'");
    DO(3, "language language='xx-39'");
    assert_reads(3, "xx-39");
    assert_null(strstr(stage.clients[3].view.data, "xx-02"));
}

static void test_languages_that_nobody_reads_cost_no_byte(void **state) {
    (void)state;
    size_t view[2];
    size_t journal[2];
    for (int has_many = 0; has_many <= 1; has_many++) {
        stage_with_deck(3, 4);
        if (has_many)
            add_languages();
        DO(0, "start");
        greet(3, "en", 2);
        SEES(3, "table.phase", "preview");
        view[has_many] = stage.clients[3].view.size;
        journal[has_many] = strlen(stage_journal());
    }
    EQ(view[1], view[0]);
    EQ(journal[1], journal[0]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_protocol_1_has_german_english_and_the_viewers_own),
        STAGE_TEST(test_protocol_2_has_the_viewers_alone_even_if_they_come_late),
        STAGE_TEST(test_the_journal_has_only_the_languages_in_use),
        STAGE_TEST(test_a_term_that_was_changed_since_is_not_translated),
        STAGE_TEST(test_a_screen_can_have_a_second_language),
        STAGE_TEST(test_languages_that_nobody_reads_cost_no_byte),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

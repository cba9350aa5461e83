// A finished game as CSV, and text that a spreadsheet must not take for anything else.
#include "base/memory.h"
#include "deck/cell.h"
#include "stage.h"

#include <string.h>

enum { HOST = 0 };

static const char *ask(RequestKind kind, const char *language, char separator) {
    RoomRequest request = {kind, .separator = separator};
    snprintf(request.key, sizeof request.key, "%s", seen(1, "table.key"));
    snprintf(request.language, sizeof request.language, "%s", language);
    stage_request(&request);
    pass(50);
    EQ(stage.answer, ACCEPTED);
    return stage.answer_text.data;
}

static void guess(int who, int drawer, int letter, int number) {
    DO(who, "guess seat=%d letter=%d number=%d", seen_int(drawer, "you.seat"), letter, number);
}

static void add_term(Bytes *text, int letter, int number) {
    bytes_add_text(text, seen(1, "table.holder.%d.terms.en.%d", letter, number - 1));
}

static void
test_the_results_count_each_persons_guesses_and_what_each_term_was_taken_for(void **state) {
    (void)state;
    stage_class(4, "rounds=1");
    DO(1, "rename name='=1+1'");
    DO(2, "rename name='007'");
    DO(3, "rename name='A,B;C'");
    DO(HOST, "start");
    for (int letter = 0; letter < LETTER_COUNT; letter++)
        for (int number = 1; number <= NUMBER_COUNT; number++)
            DO(2, "unknown letter=%d number=%d on=true", letter, number);
    pass(50);
    DO(HOST, "advance");
    int letter = seen_int(1, "you.secret.letter");
    int number = secret_of(1);
    int wrong = number % NUMBER_COUNT + 1;
    guess(2, 1, letter, number);
    guess(3, 1, letter, wrong);
    guess(4, 1, letter, wrong);
    // The made-up deck's terms look like numbers.
    Bytes row = {0};
    bytes_add_text(&row, "\r\n1,'");
    add_term(&row, letter, number);
    bytes_add_text(&row, ",1,3,1,'");
    add_term(&row, letter, wrong);
    bytes_add_text(&row, " (2),1\r\n");
    all_finish();
    pass(50);
    DO(HOST, "advance");

    assert_string_equal(
        ask(REQUEST_PEOPLE_CSV, "en", ','),
        "\xEF\xBB\xBF"
        "Name,Place,Stars,Right guesses,Guesses made,Own drawings recognised,Round 1\r\n"
        "'=1+1,1,-2,0,0,1,-2\r\n"
        "'007,1,-2,1,1,0,-2\r\n"
        "\"A,B;C\",3,-4,0,1,0,-4\r\n"
        "P4,3,-4,0,1,0,-4\r\n");
    assert_non_null(strstr(ask(REQUEST_PEOPLE_CSV, "de", ';'), "Name;Platz;Sterne;"));
    const char *terms = ask(REQUEST_TERMS_CSV, "en", ',');
    assert_non_null(strstr(terms, row.data));
    int rows = 0;
    for (; (terms = strchr(terms, '\n')); terms++)
        rows++;
    EQ(rows, 1 + LETTER_COUNT * NUMBER_COUNT);
    bytes_free(&row);
}

static void test_an_exported_deck_has_no_formula_and_reads_back_the_same(void **state) {
    (void)state;
    static const char stored[] = "card,level,1,2,3,4,5,6,7\n"
                                 "=c,1,=1+1,+49,-ing,@home,'=x,'tis,1984\n";
    DeckError error;
    Deck *deck = deck_reread(stored, strlen(stored), &error);
    Bytes csv = {0};
    deck_export(deck, &csv);
    assert_string_equal(strchr(csv.data, '\n'), "\n'=c,1,'=1+1,'+49,'-ing,'@home,''=x,'tis,1984\n");
    Deck *again = deck_read(csv.data, csv.size, &error);
    bytes_clear(&csv);
    deck_write(again, &csv);
    assert_string_equal(csv.data, stored);
    bytes_free(&csv);
    deck_free(again);
    deck_free(deck);
}

static void test_only_text_that_would_become_a_value_gets_a_guard(void **state) {
    (void)state;
    static const char *const guarded[] = {"3/4", "1e5",  "Jan 2", "1. Mai",
                                          "5 €", "7 pm", "TRUE",  "@all"};
    static const char *const plain[] = {"Player 2", "Jan", "Janet 2",
                                        "R2-D2",    "e",   "3 little pigs"};
    for (int i = 0; i < COUNT_OF(guarded) + COUNT_OF(plain); i++) {
        Bytes cell = {0};
        cell_write_text(&cell, i < COUNT_OF(guarded) ? guarded[i] : plain[i - COUNT_OF(guarded)]);
        EQ(*cell.data == '\'', i < COUNT_OF(guarded));
        bytes_free(&cell);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_the_results_count_each_persons_guesses_and_what_each_term_was_taken_for),
        STAGE_TEST(test_an_exported_deck_has_no_formula_and_reads_back_the_same),
        STAGE_TEST(test_only_text_that_would_become_a_value_gets_a_guard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

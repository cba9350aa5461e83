// Word lists and vocabularies in the forms that people bring, and decks that could be misread.
#include "base/memory.h"
#include "deck/draft.h"
#include "stage.h"

#include <string.h>

#define FACE "a,b,c,d,e,f,g\n"

// A list as "[heading/heading] term/term|term/term", a deck as its rows, and faults as "row code
// value|…".
static const char *read_as(const char *text, ReadAs reading) {
    static Bytes out;
    bytes_clear(&out);
    Draft draft;
    draft_read(&draft, text, strlen(text), reading);
    Deck *deck = draft_check(&draft);
    for (int i = 0; i < draft.problems.count; i++)
        bytes_printf(&out, "%s%d %s %s", i ? "|" : "", draft.problems.list[i].row,
                     deck_fault_code(draft.problems.list[i].code), draft.problems.list[i].value);
    const List *list = deck ? &deck->list : &(List){0};
    for (int i = 0; i < list->column_count && *list->headings[0]; i++)
        bytes_printf(&out, "%c%s%s", i ? '/' : '[', list->headings[i],
                     i + 1 == list->column_count ? "] " : "");
    for (int i = 0; i < list->entry_count * list->column_count; i++)
        bytes_printf(&out, "%s%s", !i ? "" : i % list->column_count ? "/" : "|", list->terms[i]);
    for (int i = 0; deck && i < deck->face_count * TERMS_PER_FACE; i++)
        bytes_printf(&out, "%s%s",
                     i % TERMS_PER_FACE ? "+"
                     : i                ? "\nface "
                                        : "face ",
                     deck->faces[i / TERMS_PER_FACE].terms[i % TERMS_PER_FACE]);
    deck_free(deck);
    draft_free(&draft);
    return out.data;
}

#define READS(text, expected) assert_string_equal(read_as(text, READ_AS_IT_LOOKS), expected)

static const char *notes_on(const char *text) {
    static Bytes out;
    bytes_clear(&out);
    bytes_add_text(&out, "");
    Draft draft;
    draft_read(&draft, text, strlen(text), READ_AS_IT_LOOKS);
    deck_free(draft_check(&draft));
    for (int i = 0; i < draft.notes.count; i++)
        bytes_printf(&out, "%s%s %s", i ? "|" : "", deck_fault_code(draft.notes.list[i].code),
                     draft.notes.list[i].value);
    draft_free(&draft);
    return out.data;
}

static void test_a_plain_list_reads_the_same_in_every_form(void **state) {
    (void)state;
    static const char *const forms[] = {
        "cat\nice cream\nTür\ncow\npig\n",
        "\uFEFFcat \r\n\r\n ice  cream\r\nTür\r\n\r\ncow\r\npig",
        "cat, ice cream, Tür, cow, pig",
        "cat,ice cream,Tür,cow,pig,\n",
        "cat; ice cream; Tür; cow; pig",
        "cat\tice cream\tTür\tcow\tpig",
        "cat, ice cream, Tür,\ncow, pig",
        "cat,\nice cream,\nTür,\ncow,\npig",
        "\"cat\",,\n\"ice cream\",,\n\"Tür\",,\n\"cow\",,\n\"pig\",,\n",
        "1. cat\n2. ice cream\n3. Tür\n4. cow\n5. pig",
        "1) cat\n2) ice cream\n3)Tür\n4) cow\n10) pig",
        "1 cat\n2 ice cream\n3 Tür\n4 cow\n5 pig",
        "1.\tcat\n2.\tice cream\n3.\tTür\n4.\tcow\n5.\tpig",
        "1,cat\n2,ice cream\n3,Tür\n4,cow\n5,pig",
        "1 - cat\n2 - ice cream\n3 - Tür\n4 - cow\n5 - pig",
        "1. cat, 2. ice cream, 3. Tür, 4. cow, 5. pig",
        "a) cat\nb) ice cream\nc) Tür\nd) cow\ne) pig",
        "- cat\n- ice cream\n- Tür\n- cow\n- pig",
        "-cat\n-ice cream\n-Tür\n-cow\n-pig",
        "A. cat\nB. ice cream\nC. Tür\nD. cow\nE. pig",
        "i.\tcat\nii.\tice cream\niii.\tTür\niv.\tcow\nv.\tpig",
        "✓ cat\n✔\uFE0F ice cream\n\uF0A7 Tür\n\uF0D8\tcow\n✓ pig",
        "1. **cat**\n2. **ice cream**\n3. **Tür**\n4. **cow**\n5. **pig**",
        "List: animals\n1. cat\n2. ice cream\n3. Tür\n4. cow\n5. pig",
        "cat; ice cream, Tür, cow; pig",
        "[30.12.26, 19:02:40] Mia: cat, ice cream, Tür\n[30.12.26, 19:03:02] Tom: cow, pig",
        "12/30/26, 7:02 PM - Mia: cat\n12/30/26, 7:02 PM - Jo: ice cream\nTür\ncow\npig",
        "Mia: cat, ice cream, Tür\nTom: cow, pig",
        "cat\nice cream\n- Tür\ncow\n• pig",
        "cat, ice cream, cat\nTür; cow; pig\ncow, pig, cat\ncow, pig, cat",
        "1. cat 2. ice cream 3. Tür 4. cow 5. pig\n",
        "cat / ice cream / Tür / cow / pig",
        "cat\nice cream, Tür, cow\npig",
        "•\tcat\n•\tice cream\n•\tTür\n•\tcow\n•\tpig",
        "Our farm\n* cat\n* ice cream\n* Tür\n\nMore\n* cow\n* pig",
        "Our farm\n\ncat\nice cream\nTür\ncow\npig",
        "Our farm\nExported today\n\ncat\nice cream\nTür\ncow\npig",
        "Our farm\n========\ncat\nice cream\nTür\ncow\npig",
        "Words\ncat\nice cream\nTür\ncow\npig",
        "Pictionary word list\ncat\nice cream\nTür\ncow\npig",
        "# Farm\ncat\nice cream\nTür\nLarge ones:\ncow\npig",
        "Farm\ncat, ice cream, Tür, cow, pig",
        "Small: cat, ice cream, Tür\nLarge: cow, pig, cow",
        "cat\nice cream\nCat\nTür\ncow\nice cream\npig",
        "cat\nice cream\nTür, cow, pig",
        "| Farm |\n|---|\n| cat |\n| ice cream |\n| Tür |\n| cow |\n| pig |",
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *read = read_as(forms[i], READ_AS_IT_LOOKS);
        if (strcmp(read, "cat|ice cream|Tür|cow|pig") != 0)
            print_error("%s\ngives %s\n", forms[i], read), fail();
    }
}

static void test_a_term_that_only_looks_like_a_sign_is_kept(void **state) {
    (void)state;
    READS("1. FC Köln\n3 little pigs\n#hashtag\n-ing\n\"Jaws\" poster\ncat",
          "1. FC Köln|3 little pigs|#hashtag|-ing|\"Jaws\" poster|cat");
    READS("1\n2\n3\n007", "1|2|3|007");
    READS("苹果，香蕉、梨", "苹果|香蕉|梨");
    READS("قطة، كلب، بقرة", "قطة|كلب|بقرة");
    READS("你好，世界\n猫\nنعم، شكرا", "你好，世界|猫|نعم، شكرا");
    READS("一，二, 三, 四", "一，二|三|四");
    READS("cat\nder Hund, die Hunde\ncow\n1,5 l", "cat|der Hund, die Hunde|cow|1,5 l");
    READS("cat\n\ndog\n\ncow", "cat|dog|cow");
    READS("1. 3 little pigs\n2. cat\ncow\n4. 101 Dalmatians",
          "3 little pigs|cat|cow|101 Dalmatians");
    READS("a,b,c,d,e\nf,g,h,i,j", "a|b|c|d|e|f|g|h|i|j");
}

static void test_whatever_is_left_out_is_noted(void **state) {
    (void)state;
    assert_string_equal(notes_on("Farm:\n1. cat\n2. dog\n3. Cat"),
                        "heading Farm:|numbering 1. cat|repeat Cat");
    assert_string_equal(notes_on("Hund\tdog\thard\nKuh\tcow"),
                        "column_left_out hard|read_as_columns 2");
    assert_string_equal(notes_on("a,b,c,d,e,f\ng,h,i,j,k,l"), "read_as_terms 12");
    assert_string_equal(notes_on("Title\nSubtitle\n" FACE), "heading Title|heading Subtitle");
    assert_string_equal(notes_on("cat\ndog"), "");
}

static void test_a_vocabulary_reads_the_same_in_every_form(void **state) {
    (void)state;
    static const char *const forms[] = {
        "Hund\tdog\nKuh\tcow\nHaus\thouse\n",
        "Hund,dog\nKuh,cow\nHaus,house",
        "Hund;dog;\r\nKuh;cow;\r\nHaus;house;\r\n",
        "Hund - dog\nKuh - cow\nHaus - house",
        "1. Hund – dog\n2. Kuh – cow\n3. Haus – house",
        "Hund = dog\nKuh=cow\nHaus = house",
        "Hund - dog\nKuh – cow\nHaus — house",
        "**Hund** - dog\n**Kuh** - cow\n**Haus** - house",
        "| Tier | Animal |\n|---|---|\n| Hund | dog |\n| Kuh | cow |\n| Haus | house |",
        "Hund: dog\nKuh: cow\nHaus: house",
        "Hund,dog;Kuh,cow;Haus,house;",
        "Hund\tdog;Kuh\tcow;Haus\thouse",
        "1;Hund;dog\n2;Kuh;cow\n3;Haus;house",
        "Unit 1\n\nHund\tdog\nKuh\tcow\n\nUnit 2\nHaus\thouse\nHund\tdog",
        ("#separator:tab\n#html:false\n#deck column:1\n#tags column:4\n"
         "A1\tHund\tdog\tpets\nA1\tKuh\tcow\tfarm\nA1\tHaus\thouse\thome"),
    };
    for (int i = 0; i < COUNT_OF(forms); i++) {
        const char *read = read_as(forms[i], READ_AS_IT_LOOKS);
        if (strcmp(read, "Hund/dog|Kuh/cow|Haus/house") != 0)
            print_error("%s\ngives %s\n", forms[i], read), fail();
    }
    READS("Class 5b\nNr.;Deutsch;Englisch;Beispiel\n1;Hund;dog;Sit!\n2;Kuh;cow;",
          "[Deutsch/Englisch] Hund/dog|Kuh/cow");
    READS("German,English,French\nHund,dog,chien\nKuh,cow,vache",
          "[German/English/French] Hund/dog/chien|Kuh/cow/vache");
    READS("| Front | Back |\n|---|---|\n| Hund | dog |\n| Kuh | cow |",
          "[Front/Back] Hund/dog|Kuh/cow");
    READS("Bank;bench\nBank;bank", "Bank/bench|Bank/bank");
}

static void test_the_host_can_say_how_a_list_is_meant(void **state) {
    (void)state;
    static const char plurals[] = "der Hund, die Hunde\ndie Kuh, die Kühe";
    READS(plurals, "der Hund/die Hunde|die Kuh/die Kühe");
    assert_string_equal(read_as(plurals, READ_AS_LINES), "der Hund, die Hunde|die Kuh, die Kühe");
    assert_string_equal(read_as(plurals, READ_AS_TERMS), "der Hund|die Hunde|die Kuh|die Kühe");
    assert_string_equal(read_as("go,went,gone\nsee,saw,seen", READ_AS_COLUMNS),
                        "go/went/gone|see/saw/seen");
    assert_string_equal(read_as(FACE, READ_AS_TERMS), "a|b|c|d|e|f|g");
}

static void test_nothing_is_misread_in_silence(void **state) {
    (void)state;
    READS("der A, die A\tder B, die B\tder C, die C\tder D, die D\tder E, die E\tder F, die F\tder "
          "G, die G",
          "face der A, die A+der B, die B+der C, die C+der D, die D+der E, die E+der F, die F+der "
          "G, die G");
    READS("Haus;house, home, building", "Haus/house, home, building");
    READS("Haus;house, home, building\nKuh;cow\nHut;hat, cap",
          "Haus/house, home, building|Kuh/cow|Hut/hat, cap");
    READS("Column 1,Column 2,Column 3,Column 4,Column 5,Column 6,Column 7\n" FACE,
          "face a+b+c+d+e+f+g");
    READS("Term A,Term B,Term C,Term D,Term E,Term F,Term G\n" FACE, "face a+b+c+d+e+f+g");
    READS("Column 1,Column 2,Column 3,Column 4,Column 5,Column 6,Column 7,Column 8\nx," FACE,
          "2 deck_term_count 8");
    READS("1,2,3,4,5,6,7\na,b,,d,e,f,g,too easy?", "2 deck_cell_empty 3");
    READS("cat\ndog\ncow\n" FACE FACE,
          "1 deck_loose_term cat|2 deck_loose_term dog|3 deck_loose_term cow");
    READS("level,1,2,3,4,5,6,7\nEasy," FACE "fies," FACE, "face a+b+c+d+e+f+g\nface a+b+c+d+e+f+g");
    READS("#html:true\nHund\t<b>dog</b>\nKuh\t<img src=cow.png>\nHut\that", "3 deck_cell_empty 2");
    READS("Hund\tdog\nKuh\t\nHaus\thouse", "2 deck_cell_empty 2");
}

static void test_all_problems_are_found_at_once(void **state) {
    (void)state;
    READS("level,1,2,3,4,5,6,7\nblue," FACE ",a,b,c\n,a,b,c,d,e,f,A\n",
          "2 deck_bad_level blue|3 deck_term_count 3|4 deck_term_twice A");
}

static void test_a_list_fills_exactly_to_its_limit_and_reads_back(void **state) {
    (void)state;
    Bytes file = {0};
    for (int i = 0; i < LIST_ENTRIES_MAX; i++)
        bytes_printf(&file, "w%d\n", i);
    DeckError error;
    Deck *deck = deck_read(file.data, file.size, &error);
    EQ(deck->list.entry_count, LIST_ENTRIES_MAX);
    deck_free(deck);
    bytes_add_text(&file, "one more");
    READS(file.data, "35001 deck_too_many_terms ");
    bytes_free(&file);
    READS("Kritzel column:\n1. cat\n2. dog\nWords:\n\"a, b, c\"\n", "1. cat|2. dog|Words:|a, b, c");
}

static void test_what_surrounds_a_list_does_not_become_its_terms(void **state) {
    (void)state;
    READS("```csv\nword\ncat\ncow\n```\n", "cat|cow");
    READS("```\n" FACE "```", "face a+b+c+d+e+f+g");
    READS("English\ncat\ncow\n", "cat|cow");
    READS("English breakfast\ncat\ncow\n", "English breakfast|cat|cow");
    READS("word,Remarks\ncat,soft\ncow,big\n", "[word/Remarks] cat/soft|cow/big");
    READS("Katze\tx,cat\nKuh,cow\nHund,dog\n", "Katze x/cat|Kuh/cow|Hund/dog");
}

static void test_a_cell_of_nothing_visible_is_empty_whatever_is_cut_off_it(void **state) {
    (void)state;
    READS("A: \u200E, b, c, d", "b|c|d");
    READS("Title\n\na = b\n\n\u200E = \u200E\n", "a/b");
    READS("1. \u200E\tx\n2. a\ty\n3. b\tz", "a/y|b/z");
    READS("1. a, 2. \u00AD, 3. b", "a|b");
    READS("a\nb\n**\u200D**", "a|b");
}

static void test_a_list_is_not_taken_for_something_else(void **state) {
    (void)state;
    READS("a, b, c, card, e, f, g, h, i", "a|b|c|card|e|f|g|h|i");
    READS("apple, orange, c, d, e, f, g, h", "apple|orange|c|d|e|f|g|h");
    READS("\"Jaws\" poster\ncat\n\"Up\"\ndog", "\"Jaws\" poster|cat|\"Up\"|dog");
    READS("cat\ndog\n\ncow\npig", "cat|dog|cow|pig");
    READS("12:30 - lunch\nice cream cone\ncow", "12:30 - lunch|ice cream cone|cow");
    READS("ice cream cone", "ice cream cone");
    READS("caterpillar hippopotamus rhinoceros woodpecker grasshopper ladybird",
          "caterpillar|hippopotamus|rhinoceros|woodpecker|grasshopper|ladybird");
    READS("Artikel;Nomen;Englisch\nder;Hund;dog", "[Artikel/Nomen/Englisch] der/Hund/dog");
    READS("a;A;1a\nb;B;1b\nc;C;\nd;D;1d\ne;E;1e\nf;F;1f\ng;G;1g\nh;H;1h\nj;J;1j\nk;K;1k",
          "3 deck_cell_empty 3");
    READS("cat\n1,000,000 euros\ncow", "cat|1,000,000 euros|cow");
    READS("das Wort\tword\ndie Kuh\tcow", "das Wort/word|die Kuh/cow");
    READS("#separator:tab\na\tb\tc\td\te\tf\tg", "a/b/c/d/e/f/g");
    READS("#html:false\nHund [sound:1.mp3]\tdog", "Hund/dog");
    READS("#html:true\nR&amp;B\t<b>p</b>op<br>music&nbsp;", "R&B/pop music");
    assert_string_equal(read_as("a\tb\nc\td", READ_AS_LINES), "a b|c d");
    assert_string_equal(notes_on("Wort\tword\nKuh\tcow"), "column_names Wort|read_as_columns 2");
    assert_string_equal(notes_on("cat\n" FACE), "heading cat");
    assert_string_equal(notes_on("Nr.,German,English,Example,Notes,Unit,Tags\n" FACE),
                        "may_be_names Nr.");
}

static void test_a_column_of_categories_is_not_played(void **state) {
    (void)state;
    static const char file[] = "cat\tpet\ndog\tpet\nrat\tpet\ncow\tfarm\npig\tfarm\nhen\tfarm";
    READS(file, "cat|dog|rat|cow|pig|hen");
    assert_string_equal(notes_on(file), "column_left_out pet");
}

static void test_separators_inside_terms_do_not_outvote_a_decks_own(void **state) {
    (void)state;
    static const char file[] =
        "card,level,1,2,3,4,5,6,7\n,,a;1,b;2,c;3,d;4,e;5,f;6,g\n,,h;1,i;2,j;3,k;4,l;5,m;6,n\n,,o;1,"
        "p;2,q;3,r;4,s;5,t;6,u\nx,1,o;1,p;2,q;3,r;4,s;5,t;6,u\ny,1,o;1,p;2,q;3,r;4,s;5,t;6,u\nz,1,"
        "o;1,p;2,q;3,r;4,s;5,t;6,u\nw,1,o;1,p;2,q;3,r;4,s;5,t;6,u\n";
    assert_non_null(strstr(read_as(file, READ_AS_IT_LOOKS), "face a;1+b;2+c;3+d;4+e;5+f;6+g\n"));
    READS("a;1,b;2,c;3,d;4,e;5,f;6,g", "face a;1+b;2+c;3+d;4+e;5+f;6+g");
}

static void test_a_saved_list_can_be_edited_in_a_spreadsheet_or_an_editor(void **state) {
    (void)state;
    READS("Kritzel column: A;Kritzel column: B\r\nHund;dog\r\n;\r\nHaus;house, home\r\n",
          "[A/B] Hund/dog|Haus/house, home");
    READS("Kritzel column:\ncat\n\nder Hund, die Hunde\n", "cat|der Hund, die Hunde");
    READS("Kritzel column: A,Kritzel column: B\nHund,dog\n,cow", "3 deck_cell_empty 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_plain_list_reads_the_same_in_every_form),
        STAGE_TEST(test_a_term_that_only_looks_like_a_sign_is_kept),
        STAGE_TEST(test_whatever_is_left_out_is_noted),
        STAGE_TEST(test_a_vocabulary_reads_the_same_in_every_form),
        STAGE_TEST(test_the_host_can_say_how_a_list_is_meant),
        STAGE_TEST(test_nothing_is_misread_in_silence),
        STAGE_TEST(test_all_problems_are_found_at_once),
        STAGE_TEST(test_a_list_fills_exactly_to_its_limit_and_reads_back),
        STAGE_TEST(test_what_surrounds_a_list_does_not_become_its_terms),
        STAGE_TEST(test_a_cell_of_nothing_visible_is_empty_whatever_is_cut_off_it),
        STAGE_TEST(test_a_list_is_not_taken_for_something_else),
        STAGE_TEST(test_a_column_of_categories_is_not_played),
        STAGE_TEST(test_separators_inside_terms_do_not_outvote_a_decks_own),
        STAGE_TEST(test_a_saved_list_can_be_edited_in_a_spreadsheet_or_an_editor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

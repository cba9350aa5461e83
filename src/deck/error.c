#include "deck/error.h"

#include "base/text.h"

#include <string.h>

// The value at fault goes between `before` and `after`.
static const struct {
    const char *code;
    const char *before;
    const char *after;
} faults[] = {
    [DECK_TOO_LARGE] = {"deck_too_large", "a deck may have at most 1 MiB. Split the file.", ""},
    [DECK_TOO_MANY_FACES] = {"deck_too_many_faces",
                             "a deck may have at most 5,000 faces. Split the file.", ""},
    [DECK_EMPTY] = {"deck_empty",
                    "there are no terms. Write one in each line, or seven in each row.", ""},
    [DECK_NOT_UTF8] = {"deck_not_utf8", "the text is not UTF-8. Save the file as \"CSV UTF-8\".",
                       ""},
    [DECK_OPEN_QUOTE] = {"deck_open_quote",
                         "a quotation mark is never closed. Close it or remove it.", ""},
    [DECK_TERM_COUNT] = {"deck_term_count", "found ",
                         " terms, but a face needs exactly 7. Add or remove terms."},
    [DECK_HEADER_MISSING] = {"deck_header_missing", "found ",
                             " terms, but a face needs exactly 7. If there are card or level "
                             "columns, add the header card,level,1,2,3,4,5,6,7; otherwise remove "
                             "terms."},
    [DECK_TERM_TOO_LONG] = {"deck_term_too_long", "\"",
                            "\" is longer than 60 characters or 480 bytes. Shorten it."},
    [DECK_TERM_TWICE] = {"deck_term_twice", "\"", "\" is on this face twice. Replace one."},
    [DECK_BAD_LEVEL] = {"deck_bad_level", "\"",
                        "\" is no level. Write 1 to 4, a colour from green to red, or Easy, "
                        "Medium, Hard or Fiendish."},
    [DECK_THIRD_FACE] = {"deck_third_face", "card \"",
                         "\" already has two faces. Give this row another card."},
    [DECK_LEVELS_DIFFER] = {"deck_levels_differ", "the faces of card \"",
                            "\" differ in level. Give both the same."},
    [DECK_TOO_SMALL] =
        {"deck_too_small", "the chosen levels need ",
         " more cards. Add rows, mix in the built-in cards, or write one term in each line."},
    [DECK_CELL_EMPTY] = {"deck_cell_empty", "the cell for term ",
                         " is empty. Fill it in, or remove the row."},
    [DECK_LOOSE_TERM] = {"deck_loose_term", "\"",
                         "\" stands alone above rows of seven. If it is a title, remove it; if it "
                         "is a term, put it into a row."},
    [DECK_TOO_MANY_TERMS] = {"deck_too_many_terms",
                             "a list may have at most 35,000 terms. Split the file.", ""},
    [DECK_TOO_MANY_COLUMNS] =
        {"deck_too_many_columns",
         "a list may have at most 8 columns. Remove those that are not played.", ""},
    [NOTE_SENDERS] = {"senders", "a chat's times and senders are left out.", ""},
    [NOTE_SPACES] = {"spaces",
                     "the line has only spaces between its words, so each word is a term.", ""},
    [NOTE_MARKUP] = {"markup", "formatting, pictures and sounds are left out.", ""},
    [NOTE_HEADING] = {"heading", "\"", "\" is taken for a heading, and left out."},
    [NOTE_REPEAT] = {"repeat", "\"", "\" is a repeat, and counts once."},
    [NOTE_NUMBERING] = {"numbering", "numbers and bullets such as \"", "\" are left out."},
    [NOTE_COLUMN_LEFT_OUT] =
        {"column_left_out", "the column with \"",
         "\" is left out, since it has gaps, long texts, many repeats or no words."},
    [NOTE_READ_AS_TERMS] = {"read_as_terms", "the rows are no faces of seven, so their ",
                            " terms are read as a plain list."},
    [NOTE_READ_AS_COLUMNS] = {"read_as_columns", "each row is read as one term in ",
                              " columns, like a vocabulary."},
    [NOTE_COLUMN_NAMES] = {"column_names", "the row with \"",
                           "\" is taken for the columns' names."},
    [NOTE_MAY_BE_NAMES] = {"may_be_names", "the row with \"",
                           "\" is played as a face. If it names the columns of a vocabulary, "
                           "remove a column that is not played."},
};

const char *deck_fault_code(DeckFault fault) {
    return faults[fault].code;
}

bool deck_fail(DeckError *error, DeckFault fault, int row, const char *value) {
    error->code = faults[fault].code;
    error->row = row;
    int whole_characters = (int)text_valid_prefix(value, strnlen(value, QUOTED_BYTES_MAX));
    snprintf(error->value, sizeof error->value, "%.*s", whole_characters, value);

    char place[32] = "";
    if (row)
        snprintf(place, sizeof place, "row %d: ", row);
    snprintf(error->message, sizeof error->message, "%s%s%.*s%s", place, faults[fault].before,
             whole_characters, value, faults[fault].after);
    return false;
}

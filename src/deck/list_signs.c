#include "deck/list_signs.h"

#include "base/memory.h"
#include "base/schema.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

void signs_drop_heading(Row *row, Remarks *notes) {
    remarks_add(notes, NOTE_HEADING, row->number, row->cells[0].text);
    row_clear(row);
}

static bool is_rule(const Row *row) {
    for (int i = 0; i < row->cell_count; i++)
        if (row->cells[i].text[strspn(row->cells[i].text, "-=_*:| ")])
            return false;
    return true;
}

// "#hashtag" and "#1 fan" are terms. "## Animals" and Anki's "#separator:tab" are not.
static bool is_comment(const char *text) {
    const char *rest = text + strspn(text, "#");
    return rest > text && (*rest == ' ' || strchr(rest, ':'));
}

void signs_drop_plain_headings(Grid *grid, Remarks *notes) {
    for (int i = 0; i < grid->row_count; i++) {
        Row *row = &grid->rows[i];
        const char *text = row->cells[0].text;
        bool is_underlined =
            i == 0 && grid->row_count > 1 && is_rule(row + 1) && !signs_name_columns(row);
        if (is_rule(row) || strncmp(text, "sep=", strlen("sep=")) == 0)
            row_clear(row);
        else if (is_underlined || is_comment(text) ||
                 (row->cell_count == 1 && text[strlen(text) - 1] == ':'))
            signs_drop_heading(row, notes);
    }
    grid_drop_empty_rows(grid);
}

// `words` has a space before and after each.
static bool has_word_of(const char *text, const char *words) {
    char *folded = text_fold(text);
    bool found = false;
    char *rest = folded;
    for (const char *word; !found && (word = strsep(&rest, " ()-:./"));) {
        char padded[32];
        found = *word && snprintf(padded, sizeof padded, " %s ", word) < (int)sizeof padded &&
                strstr(words, padded);
    }
    free(folded);
    return found;
}

#define LIST_WORDS                                                                                  \
    " word words wordlist term terms vocabulary vocab wort wörter wortliste wörterliste begriff " \
    "begriffe vokabel vokabeln wortschatz lernwörter pictionary montagsmaler charades "

#define LANGUAGE_WORDS                                                                                     \
    " english englisch german deutsch french français französisch spanish español spanisch "            \
    "italian italiano italienisch latin latein turkish türkçe türkisch ukrainian українська " \
    "ukrainisch arabic arabisch polish polski polnisch russian русский russisch dutch nederlands "  \
    "portuguese português japanese chinese "

bool signs_name_columns(const Row *row) {
    static const char words[] = LIST_WORDS LANGUAGE_WORDS
        "de en fr es front back definition translation meaning example notes note remarks remark "
        "comments comment tags category language column no nr number unit "
        "vorderseite rückseite übersetzung bedeutung beispiel beispielsatz notiz bemerkung "
        "article noun verb plural pronunciation artikel nomen lautschrift aussprache "
        "kommentar kategorie sprache spalte nummer lektion ";
    int named = 0;
    for (int i = 0; i < row->cell_count && i < 2 * LIST_COLUMNS_MAX; i++) {
        const char *text = row->cells[i].text;
        // "das Wort" is there to be learnt.
        named += text_length(text) <= 20 && has_word_of(text, words) &&
                 !has_word_of(text, " der die das the to ");
    }
    return named >= 2 && 2 * named >= row->cell_count;
}

static bool has_gap_after(const Grid *grid, int index) {
    return index + 1 < grid->row_count &&
           grid->rows[index + 1].number > grid->rows[index].number + 1;
}

static bool stands_out_in_capitals(const Grid *grid) {
    int lower_case = 0;
    for (int i = 1; i < grid->row_count; i++)
        lower_case += islower((unsigned char)*grid->rows[i].cells[0].text) != 0;
    return isupper((unsigned char)*grid->rows[0].cells[0].text) && 2 * lower_case > grid->row_count;
}

// One or two lines that are set apart, or that end in one such as "Words".
static int count_title_rows(const Grid *grid) {
    int gaps = 0;
    for (int i = 0; i < grid->row_count; i++)
        gaps += has_gap_after(grid, i);
    int count = 0;
    for (int i = 0; i < 3 && i + 1 < grid->row_count && grid->rows[i].cell_count == 1; i++) {
        const char *text = grid->rows[i].cells[0].text;
        // Two single words above a gap are the list's first two.
        bool may_end_title =
            i == 0 || (i == 1 && (strchr(text, ' ') || strchr(grid->rows[0].cells[0].text, ' ')));
        bool is_apart =
            may_end_title && has_gap_after(grid, i) && (gaps == 1 || stands_out_in_capitals(grid));
        bool names_list =
            has_word_of(text, strchr(text, ' ') ? LIST_WORDS : LIST_WORDS LANGUAGE_WORDS);
        if ((is_apart && !count) || (count == i && names_list))
            count = i + 1;
    }
    return count;
}

void signs_drop_title(Grid *grid, Remarks *notes) {
    for (int i = 0, count = count_title_rows(grid); i < count; i++)
        signs_drop_heading(&grid->rows[i], notes);
    grid_drop_empty_rows(grid);
}

// Word's bullets are private characters of its symbol fonts, U+F000 to U+F0FF.
static bool is_symbol_font(const char *text) {
    return text[0] == '\xEF' && (text[1] & 0xFC) == 0x80;
}

static size_t bullet_size(const char *text) {
    static const char *const signs[] = {"•", "◦", "▪", "‣", "·", "●", "○", "■", "□",
                                        "☐", "☑", "➢", "➤", "►", "→", "✓", "✔", "✅"};
    static const char *const words[] = {"- [ ]", "- [x]", "[ ]", "-", "*", "+", "–", "—", "o", ">"};
    if (isalnum((unsigned char)*text) && *text != 'o')
        return 0;
    if (is_symbol_font(text))
        return 3;
    for (int i = 0; i < COUNT_OF(signs); i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return strlen(signs[i]) + (strncmp(text + strlen(signs[i]), "\uFE0F", 3) == 0 ? 3 : 0);
    for (int i = 0; i < COUNT_OF(words); i++) {
        size_t size = strlen(words[i]);
        if (strncmp(text, words[i], size) == 0 && (text[size] == ' ' || !text[size]))
            return size;
    }
    return *text == '-' && !isdigit((unsigned char)text[1]);
}

// Of "c)", "C. " or "iv. ".
static size_t letter_size(const char *text) {
    size_t size = strspn(text, islower((unsigned char)*text) ? "ivxl" : "IVXL");
    size = size ? size : isalpha((unsigned char)*text) != 0;
    bool is_marker = size && (text[size] == ')' ||
                              (text[size] == '.' && (text[size + 1] == ' ' || !text[size + 1])));
    return is_marker ? size + 1 : 0;
}

// Of "3.", "3)", "(3)", "3 -" or "c)". A bare number counts only if it is the next one, since "3
// little pigs" is a term.
static size_t number_size(const char *text, long next) {
    const char *start = text + (*text == '(');
    const char *end = start + strspn(start, DIGITS);
    if (end == start)
        return letter_size(start) ? (size_t)(start - text) + letter_size(start) : 0;
    if (end - start > 5)
        return 0;
    if (*end && strchr(".):", *end) && !isdigit((unsigned char)end[1]))
        return (size_t)(end - text) + 1 + (end[1] == ')');
    if (strncmp(end, " - ", 3) == 0)
        return (size_t)(end - text) + 2;
    return (*end == ' ' || !*end) && strtol(start, NULL, 10) == next ? (size_t)(end - text) : 0;
}

// Moves `next` on if the row is numbered. A row's only cell is a term, even if it is just a number.
static size_t marker_size(const Row *row, long *next) {
    const char *text = row->cells[0].text;
    size_t size = number_size(text, *next);
    if (isdigit((unsigned char)*text) && (size || row->cell_count > 1))
        *next = strtol(text, NULL, 10) % COUNTER_MAX + 1;
    size = size ? size : bullet_size(text);
    return text[size] || row->cell_count > 1 ? size : 0;
}

static bool is_mostly_marked(const Grid *grid) {
    int marked = 0;
    long next = 1;
    for (int i = 0; i < grid->row_count; i++)
        marked += marker_size(&grid->rows[i], &next) > 0;
    return 2 * marked > grid->row_count;
}

void signs_drop_cell_markers(Grid *terms) {
    long next = 1;
    for (int i = 0, count = is_mostly_marked(terms) ? terms->row_count : 0; i < count; i++)
        row_trim_cell(&terms->rows[i], 0, marker_size(&terms->rows[i], &next), 0);
    grid_drop_empty_rows(terms);
}

void signs_drop_stray_bullets(Grid *terms) {
    for (Row *row = terms->rows; row && row < terms->rows + terms->row_count; row++) {
        const char *text = row->cells[0].text;
        if (strncmp(text, "- ", 2) == 0 || strncmp(text, "* ", 2) == 0 ||
            strncmp(text, "•", strlen("•")) == 0)
            row_trim_cell(row, 0, bullet_size(text), 0);
    }
    grid_drop_empty_rows(terms);
}

void signs_drop_markers(Grid *grid, Remarks *notes) {
    if (!is_mostly_marked(grid))
        return;
    long next = 1;
    bool is_noted = false;
    for (int i = 0; i < grid->row_count; i++) {
        Row *row = &grid->rows[i];
        size_t size = marker_size(row, &next);
        if (size && !is_noted)
            remarks_add(notes, NOTE_NUMBERING, row->number, row->cells[0].text);
        is_noted |= size > 0;
        // A line that has merely lost its number stands among the others, with no gap above it.
        if (size)
            row_trim_cell(row, 0, size, 0);
        else if (row->cell_count == 1 && (!is_noted || has_gap_after(grid, i - 1)))
            signs_drop_heading(row, notes);
    }
    grid_drop_empty_rows(grid);
}

void signs_drop_emphasis(Grid *grid) {
    for (Row *row = grid->rows; row && row < grid->rows + grid->row_count; row++)
        for (int i = 0; i < row->cell_count; i++) {
            const char *text = row->cells[i].text;
            size_t size = strlen(text);
            if (size > 4 && strncmp(text, "**", 2) == 0 && strcmp(text + size - 2, "**") == 0)
                row_trim_cell(row, i, 2, 2);
        }
    grid_drop_empty_rows(grid);
}

#include "deck/cell.h"

#include "base/memory.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void cell_write(Bytes *csv, const char *text) {
    if (!strpbrk(text, ",;\"")) {
        bytes_add_text(csv, text);
        return;
    }
    size_t size = csv_write(NULL, 0, text, strlen(text));
    char *quoted = must_alloc(size);
    bytes_add(csv, quoted, csv_write(quoted, size, text, strlen(text)));
    free(quoted);
}

// Text that has the guard already gets another, so that taking one away always restores it.
static bool looks_like_formula(const char *text) {
    text += strspn(text, "'");
    return *text && strchr("=+-@", *text);
}

static void write_guarded(Bytes *csv, const char *text, bool needs_guard) {
    Bytes guarded = {0};
    bytes_printf(&guarded, "%s%s", needs_guard ? "'" : "", text);
    cell_write(csv, guarded.data);
    bytes_free(&guarded);
}

void cell_write_inert(Bytes *csv, const char *text) {
    write_guarded(csv, text, looks_like_formula(text));
}

// What may stand beside digits in a date, a time or an amount.
static bool is_unit(const char *word, size_t size) {
    static const char *const units[] = {"e", "t", "am", "pm", "€", "£"};
    static const char *const months[] = {
        "january", "januar",    "february", "februar", "march",    "märz",     "mrz",
        "april",   "may",       "mai",      "june",    "juni",     "july",     "juli",
        "august",  "september", "october",  "oktober", "november", "december", "dezember"};
    for (int i = 0; i < COUNT_OF(units); i++)
        if (size == strlen(units[i]) && strncasecmp(word, units[i], size) == 0)
            return true;
    for (int i = 0; i < COUNT_OF(months); i++)
        if (size >= 3 && strncasecmp(word, months[i], size) == 0)
            return true;
    return false;
}

// "Player 2" is safe as it is, and "Jan 2" is not.
static bool looks_like_value(const char *text) {
    static const char *const truths[] = {"true", "false", "wahr", "falsch"};
    static const char signs[] = "0123456789 .,:/-+%$()";
    for (int i = 0; i < COUNT_OF(truths); i++)
        if (strcasecmp(text, truths[i]) == 0)
            return true;
    for (const char *word = text; *(word += strspn(word, signs)); word += strcspn(word, signs))
        if (!is_unit(word, strcspn(word, signs)))
            return false;
    return strpbrk(text, "0123456789");
}

void cell_write_text(Bytes *csv, const char *text) {
    write_guarded(csv, text, looks_like_formula(text) || looks_like_value(text));
}

const char *cell_without_guard(const char *text) {
    return text + (*text == '\'' && looks_like_formula(text));
}

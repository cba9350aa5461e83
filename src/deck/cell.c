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

static bool looks_like_value(const char *text) {
    static const char *const truths[] = {"true", "false", "wahr", "falsch"};
    for (int i = 0; i < COUNT_OF(truths); i++)
        if (strcasecmp(text, truths[i]) == 0)
            return true;
    return strpbrk(text, "0123456789") && !text[strspn(text, "0123456789 .,:/-+%$()eE")];
}

void cell_write_text(Bytes *csv, const char *text) {
    write_guarded(csv, text, looks_like_formula(text) || looks_like_value(text));
}

const char *cell_without_guard(const char *text) {
    return text + (*text == '\'' && looks_like_formula(text));
}

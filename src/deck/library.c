#include "deck/library.h"

#include "base/embedded.h"
#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

extern const EmbeddedFile embedded_decks[];

// Each file is named after its language.
static Stock *read_built_in(const char *name, const EmbeddedFile *files) {
    Stock *stock = stock_new(name);
    for (const EmbeddedFile *file = files; file->name; file++) {
        DeckError error;
        Deck *deck = deck_read(file->data, file->size, &error);
        if (!deck) {
            fprintf(stderr, "kritzel: built-in deck %s: %s\n", file->name, error.message);
            abort();
        }
        char language[LANGUAGE_BYTES_MAX + 1];
        snprintf(language, sizeof language, "%.*s", (int)strcspn(file->name, "."), file->name);
        stock_add(stock, language, deck);
    }
    return stock;
}

Library *library_new(void) {
    Library *library = must_alloc(sizeof *library);
    library->built_in = read_built_in("", embedded_decks);
    return library;
}

void library_free(Library *library) {
    stock_free(library->built_in);
    free(library);
}

const Deck *library_deck(const Library *library, const char *language) {
    unsigned bit = stock_language_bit(library->built_in, language);
    return bit ? library->built_in->decks[__builtin_ctz(bit)] : NULL;
}

Deck *deck_read_file(const char *path, Bytes *error) {
    Bytes content = {0};
    Deck *deck = NULL;
    DeckError fault;
    if (!bytes_add_file(&content, path, DECK_BYTES_MAX))
        bytes_printf(error, "cannot read %s: %s", path, strerror(errno));
    else if (!(deck = deck_read(content.data, content.size, &fault)))
        bytes_printf(error, "%s: %s", path, fault.message);
    bytes_free(&content);
    return deck;
}

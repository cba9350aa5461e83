#include "deck/built_in.h"

#include "base/embedded.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

#define VARIANTS "variants/"

extern const EmbeddedFile embedded_decks[];

// False unless the file lies in that very folder.
static bool find_language(const EmbeddedFile *file, const char *folder,
                          char language[LANGUAGE_BYTES_MAX + 1]) {
    if (strncmp(file->name, folder, strlen(folder)) != 0)
        return false;
    const char *name = file->name + strlen(folder);
    snprintf(language, LANGUAGE_BYTES_MAX + 1, "%.*s", (int)strcspn(name, "."), name);
    return !strchr(name, '/');
}

static Deck *must_read(const EmbeddedFile *file) {
    DeckError error;
    Deck *deck = deck_read(file->data, file->size, &error);
    if (!deck) {
        fprintf(stderr, "kritzel: built-in deck %s: %s\n", file->name, error.message);
        abort();
    }
    return deck;
}

static void replace_term(char **term, const List *changes) {
    for (int entry = 0; entry < changes->entry_count; entry++) {
        if (strcmp(*term, list_term(changes, entry, 0)) == 0) {
            free(*term);
            *term = must_copy(list_term(changes, entry, 1));
            return;
        }
    }
}

static void add_variants(Stock *stock, const EmbeddedFile *base, const char *base_language) {
    size_t size = strlen(base_language);
    char language[LANGUAGE_BYTES_MAX + 1];
    for (const EmbeddedFile *file = embedded_decks; file->name; file++) {
        if (!find_language(file, VARIANTS, language) ||
            strncmp(language, base_language, size) != 0 || language[size] != '-')
            continue;
        Deck *changes = must_read(file);
        Deck *deck = must_read(base);
        for (DeckFace *face = deck->faces; face < deck->faces + deck->face_count; face++)
            for (int term = 0; term < TERMS_PER_FACE; term++)
                replace_term(&face->terms[term], &changes->list);
        stock_add(stock, language, deck);
        deck_free(changes);
    }
}

Stock *built_in_read(const char *folder) {
    Stock *stock = stock_new(folder);
    char language[LANGUAGE_BYTES_MAX + 1];
    for (const EmbeddedFile *file = embedded_decks; file->name; file++) {
        if (!find_language(file, folder, language))
            continue;
        stock_add(stock, language, must_read(file));
        add_variants(stock, file, language);
    }
    return stock;
}

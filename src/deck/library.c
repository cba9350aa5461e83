#include "deck/library.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/text.h"
#include "deck/built_in.h"
#include "deck/draft.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

Library *library_new(void) {
    Library *library = must_alloc(sizeof *library);
    library->built_in = built_in_read("");
    library->for_bots = built_in_read("bots/");
    library->pictures = built_in_read(PICTURE_DECK "/");
    return library;
}

void library_free(Library *library) {
    for (int i = 0; i < library->installed_count; i++)
        stock_release(library->installed[i]);
    free(library->installed);
    stock_release(library->pictures);
    stock_release(library->for_bots);
    stock_release(library->built_in);
    free(library);
}

const Stock *library_installed(const Library *library, const char *id) {
    for (int i = 0; i < library->installed_count; i++)
        if (strcmp(library->installed[i]->name, id) == 0)
            return library->installed[i];
    return NULL;
}

const Deck *library_deck(const Library *library, const char *id) {
    static const char prefix[] = PICTURE_DECK ":";
    const Edition *edition = strncmp(id, prefix, strlen(prefix)) == 0
                                 ? stock_edition(library->pictures, id + strlen(prefix))
                                 : stock_edition(library->built_in, id);
    const Stock *installed = library_installed(library, id);
    if (!edition && installed)
        edition = &installed->editions[0];
    return edition ? edition->deck : NULL;
}

Deck *library_list_as_cards(const Library *library, const Deck *deck) {
    return deck->list.entry_count
               ? deck_of_list(&deck->list, library_deck(library, REFERENCE_LANGUAGE))
               : NULL;
}

static bool translate(const Stock *stock, const Face *face, const char *language, FaceText *text) {
    const FaceText *recorded = face_reference_text(face);
    const Edition *from = stock ? stock_edition(stock, recorded->language) : NULL;
    const Edition *to = from ? stock_edition(stock, language) : NULL;
    int card = to ? stock_find_card(stock, face->key) : -1;
    if (card < 0 || !edition_card(from, card) || !edition_card(to, card) ||
        face->side >= stock->cards[card].face_count)
        return false;
    FaceText today = edition_text(from, card, face->side);
    *text = edition_text(to, card, face->side);
    for (int term = 0; term < TERMS_PER_FACE; term++)
        if (strcmp(today.terms[term], recorded->terms[term]) != 0)
            text->terms[term] = recorded->terms[term];
    return true;
}

bool library_read_face(const Library *library, const Face *face, const char *language,
                       FaceText *text) {
    const FaceText *recorded = face_text(face, language);
    if (recorded)
        *text = *recorded;
    return recorded || translate(library->built_in, face, language, text) ||
           translate(library->for_bots, face, language, text) ||
           translate(library->pictures, face, language, text);
}

static int find_side(const Stock *stock, const Face *face) {
    const FaceText *recorded = face_reference_text(face);
    const Edition *edition = stock_edition(stock, recorded->language);
    int card = edition ? stock_find_card(stock, face->key) : -1;
    if (card < 0 || !edition_card(edition, card) || stock->cards[card].face_count < 2)
        return 0;
    FaceText back = edition_text(edition, card, 1);
    int matches = 0;
    for (int term = 0; term < TERMS_PER_FACE; term++)
        matches += strcmp(back.terms[term], recorded->terms[term]) == 0;
    return 2 * matches > TERMS_PER_FACE;
}

int library_find_side(const Library *library, const Face *face) {
    return find_side(library->built_in, face) || find_side(library->for_bots, face);
}

static int is_deck_file(const struct dirent *entry) {
    const char *ending = strrchr(entry->d_name, '.');
    return entry->d_name[0] != '.' && ending &&
           (strcasecmp(ending, ".csv") == 0 || strcasecmp(ending, ".tsv") == 0 ||
            strcasecmp(ending, ".txt") == 0);
}

static bool install_file(Library *library, const char *folder, const char *file, Bytes *error) {
    Bytes id = {0};
    Bytes path = {0};
    bytes_printf(&id, INSTALLED_PREFIX "%.*s", (int)(strrchr(file, '.') - file), file);
    bytes_printf(&path, "%s/%s", folder, file);
    Bytes notes = {0};
    Deck *deck = NULL;
    if (id.size > DECK_NAME_BYTES_MAX || text_valid_prefix(id.data, id.size) < id.size ||
        library_installed(library, id.data))
        bytes_printf(error, "%s: a deck's name must be unique, UTF-8 and at most 90 bytes",
                     path.data);
    else
        deck = deck_read_file(path.data, &notes, error);
    if (deck) {
        library->installed =
            must_grow(library->installed, library->installed_count, sizeof(Stock *));
        library->installed[library->installed_count++] = stock_of_deck(id.data, deck);
    }
    if (notes.size)
        log_warn("%s was read with some guesses; \"kritzel deck show\" lists them", path.data);
    bytes_free(&notes);
    bytes_free(&id);
    bytes_free(&path);
    return deck != NULL;
}

bool library_install(Library *library, const char *folder, Bytes *error) {
    struct dirent **files;
    int count = scandir(folder, &files, is_deck_file, alphasort);
    if (count < 0) {
        bytes_printf(error, "cannot read %s: %s", folder, strerror(errno));
        return false;
    }
    bool good = true;
    for (int i = 0; i < count; i++) {
        good = good && install_file(library, folder, files[i]->d_name, error);
        free(files[i]);
    }
    free(files);
    return good;
}

static void describe(const char *path, const Remark *remark, Bytes *out) {
    DeckError words;
    deck_fail(&words, remark->code, remark->row, remark->value);
    bytes_printf(out, "%s: %s", path, words.message);
}

Deck *deck_read_file(const char *path, Bytes *notes, Bytes *error) {
    Bytes content = {0};
    if (!bytes_add_file(&content, path, DECK_BYTES_MAX)) {
        bytes_printf(error, "cannot read %s: %s", path, strerror(errno));
        bytes_free(&content);
        return NULL;
    }
    Draft draft;
    draft_read(&draft, content.data, content.size, READ_AS_IT_LOOKS);
    Deck *deck = draft_check(&draft);
    if (!deck)
        describe(path, &draft.problems.list[0], error);
    for (int i = 0; i < draft.notes.count; i++) {
        describe(path, &draft.notes.list[i], notes);
        bytes_add_byte(notes, '\n');
    }
    draft_free(&draft);
    bytes_free(&content);
    return deck;
}

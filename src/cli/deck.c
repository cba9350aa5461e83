// kritzel deck show: prints a deck as clean CSV, or says what is wrong with it.
#include "cli/cli.h"
#include "deck/library.h"

#include <stdlib.h>
#include <string.h>

static int print_deck(const Library *library, const Deck *deck) {
    Deck *faces = library_list_as_cards(library, deck);
    if (faces &&
        faces->face_count * TERMS_PER_FACE != deck->list.entry_count * deck->list.column_count)
        fprintf(stderr, "The list has %d terms. The faces shown here are filled up with %s.\n",
                deck->list.entry_count,
                deck->list.entry_count < TERMS_PER_FACE ? "built-in terms" : "repeats");
    Bytes csv = {0};
    deck_export(faces ? faces : deck, &csv);
    bool written = fwrite(csv.data, 1, csv.size, stdout) == csv.size && fflush(stdout) == 0;
    bytes_free(&csv);
    deck_free(faces);
    return written ? EXIT_SUCCESS : cli_fail(EXIT_FAILURE, "cannot write the deck");
}

static int show_file(const Library *library, const char *path) {
    Bytes error = {0};
    Bytes notes = {0};
    Deck *deck = deck_read_file(path, &notes, &error);
    if (deck && notes.size)
        fputs(notes.data, stderr);
    int status = deck ? print_deck(library, deck) : cli_fail(EXIT_FAILURE, "%s", error.data);
    deck_free(deck);
    bytes_free(&notes);
    bytes_free(&error);
    return status;
}

int cli_deck(int argc, char **argv) {
    if (argc != 3 || strcmp(argv[1], "show") != 0)
        return cli_fail(EXIT_USAGE, "usage: kritzel deck show LANGUAGE|FILE");
    Library *library = library_new();
    const Deck *built_in = library_deck(library, argv[2]);
    int status = built_in ? print_deck(library, built_in) : show_file(library, argv[2]);
    library_free(library);
    return status;
}

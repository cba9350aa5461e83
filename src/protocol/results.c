#include "protocol/results.h"

#include "base/memory.h"
#include "deck/cell.h"
#include "deck/words.h"

#include <string.h>

// Without it, Excel reads the file in a legacy encoding.
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SOFT_HYPHEN "\xC2\xAD"

typedef struct {
    ResultsFormat format;
    Bytes *csv;
} Writer;

// Each cell is followed by a separator, and the row's last one is replaced.
static void end_row(Writer out) {
    out.csv->size--;
    bytes_add_text(out.csv, "\r\n");
}

static void add_text(Writer out, const char *text) {
    cell_write_text(out.csv, text);
    bytes_add_byte(out.csv, out.format.separator);
}

static void add_number(Writer out, int number) {
    if (number != NO_SCORE)
        bytes_printf(out.csv, "%d", number);
    bytes_add_byte(out.csv, out.format.separator);
}

static void add_heading(Writer out, const char *key, int number) {
    Bytes heading = {0};
    words_add(&heading, out.format.language, key, 0);
    if (number)
        bytes_printf(&heading, " %d", number);
    add_text(out, heading.data);
    bytes_free(&heading);
}

static void add_headings(Writer out, const char *const *keys) {
    for (; *keys; keys++)
        add_heading(out, *keys, 0);
}

typedef struct {
    int made;
    int right;
    int received_right;
} GuessTally;

static void tally_guesses(const GalleryRound *table, GuessTally tallies[PLACES_MAX]) {
    for (const GalleryPile *pile = table->piles; pile < table->piles + table->pile_count; pile++) {
        const RevealedSeat *seat = &pile->pile.revealed;
        for (const RevealedGuess *card = seat->pile; card < seat->pile + seat->pile_size; card++) {
            GuessTally *guesser = &tallies[table->plan.places[card->guess.seat]];
            guesser->made += card->verdict != VERDICT_RETURNED;
            guesser->right += card->verdict == VERDICT_RIGHT;
            tallies[table->plan.places[pile->pile.seat]].received_right +=
                card->verdict == VERDICT_RIGHT;
        }
    }
}

static void add_person(Writer out, const GallerySeat *seat, GuessTally tally) {
    add_text(out, seat->place.name);
    add_number(out, seat->rank);
    add_number(out, seat->place.total);
    add_number(out, tally.right);
    add_number(out, tally.made);
    add_number(out, tally.received_right);
    for (int round = 0; round < seat->place.rounds; round++)
        add_number(out, seat->place.scores[round]);
    end_row(out);
}

void results_write_people(const GalleryView *view, ResultsFormat format, Bytes *csv) {
    Writer out = {format, csv};
    bytes_add_text(csv, BYTE_ORDER_MARK);
    add_headings(out, (const char *[]){"name", "rank", "stars", "rightGuesses", "guessesMade",
                                       "recognised", NULL});
    for (int round = 1; round <= view->settings.rounds; round++)
        add_heading(out, "round", round);
    end_row(out);
    GuessTally tallies[PLACES_MAX] = {0};
    for (int i = 0; i < view->round_count; i++)
        tally_guesses(&view->rounds[i], tallies);
    for (int rank = 1; rank <= view->seat_count; rank++)
        for (int place = 0; place < view->seat_count; place++)
            if (view->seats[place].rank == rank)
                add_person(out, &view->seats[place], tallies[place]);
}

typedef struct {
    int drawings;
    int guesses;
    int taken_for[HOLDER_TERMS]; // its own entry counts how often it was recognised
} TermTally;

static int index_of(int letter, int number) {
    return letter * NUMBER_COUNT + number - 1;
}

// A right number for a term on another card earns stars, but has not recognised the drawing.
static void tally_terms(const GalleryRound *table, TermTally tallies[HOLDER_TERMS]) {
    for (const GalleryPile *pile = table->piles; pile < table->piles + table->pile_count; pile++) {
        const RevealedSeat *seat = &pile->pile.revealed;
        if (seat->wrong_term)
            continue;
        TermTally *tally = &tallies[index_of(seat->secret.letter, seat->secret.number)];
        tally->drawings++;
        tally->guesses += seat->pile_size;
        for (const RevealedGuess *card = seat->pile; card < seat->pile + seat->pile_size; card++) {
            int letter = card->guess.letter == NO_LETTER ? seat->secret.letter : card->guess.letter;
            tally->taken_for[index_of(letter, card->guess.number)]++;
        }
    }
}

static void spell_term(const HolderView *holder, int term, Bytes *out) {
    const char *text = holder->faces[term / NUMBER_COUNT].texts[0].terms[term % NUMBER_COUNT];
    for (const char *hyphen; (hyphen = strstr(text, SOFT_HYPHEN));
         text = hyphen + strlen(SOFT_HYPHEN))
        bytes_add(out, text, (size_t)(hyphen - text));
    bytes_add_text(out, text);
}

// The commonest mix-up comes first, as in "cap (3), helmet (1)".
static void spell_mix_ups(const HolderView *holder, int term, TermTally tally, Bytes *out) {
    bytes_add_text(out, "");
    for (int times = tally.guesses; times > 0; times--) {
        for (int other = 0; other < HOLDER_TERMS; other++) {
            if (other == term || tally.taken_for[other] != times)
                continue;
            bytes_add_text(out, out->size ? ", " : "");
            spell_term(holder, other, out);
            bytes_printf(out, " (%d)", times);
        }
    }
}

static void add_term(Writer out, const GalleryRound *round, int term, TermTally tally,
                     int unknown) {
    Bytes text = {0};
    add_number(out, round->round);
    spell_term(&round->holder, term, &text);
    add_text(out, text.data);
    add_number(out, tally.drawings);
    add_number(out, tally.guesses);
    add_number(out, tally.taken_for[term]);
    bytes_clear(&text);
    spell_mix_ups(&round->holder, term, tally, &text);
    add_text(out, text.data);
    add_number(out, unknown);
    end_row(out);
    bytes_free(&text);
}

void results_write_terms(const Game *game, const GalleryView *view, ResultsFormat format,
                         Bytes *csv) {
    Writer out = {format, csv};
    bytes_add_text(csv, BYTE_ORDER_MARK);
    add_headings(out, (const char *[]){"round", "term", "drawings", "guesses", "termRecognised",
                                       "takenFor", "unknown", NULL});
    end_row(out);
    for (const GalleryRound *table = view->rounds; table < view->rounds + view->round_count;) {
        const GalleryRound *first = table;
        TermTally tallies[HOLDER_TERMS] = {0};
        for (int count = game_table_count(game, first->round); count; count--)
            tally_terms(table++, tallies);
        const UnknownCounts *unknown = game_unknown_counts(game, first->round);
        for (int term = 0; term < HOLDER_TERMS; term++)
            add_term(out, first, term, tallies[term],
                     unknown->counts[term / NUMBER_COUNT][term % NUMBER_COUNT]);
    }
}

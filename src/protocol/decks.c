#include "protocol/decks.h"

#include "protocol/codec.h"
#include "room/view.h"

json_t *deck_summary_json(const char *id, const Deck *deck) {
    DeckSummary summary = deck_summary(id, deck);
    return codec_write(json_object(), &deck_summary_schema, &summary, WRITE_ALL);
}

static json_t *card_json(const Deck *deck, const Card *card) {
    json_t *faces = json_array();
    for (int side = 0; side < card->face_count; side++) {
        json_t *terms = json_array();
        for (int term = 0; term < TERMS_PER_FACE; term++)
            json_array_append_new(terms, json_string(deck->faces[card->faces[side]].terms[term]));
        json_array_append_new(faces, terms);
    }
    return json_pack("{ss si so}", "id", card->id, "level", card->level, "faces", faces);
}

json_t *deck_file_json(const Deck *deck) {
    Bytes file = {0};
    deck_export(deck, &file);
    json_t *text = json_string(file.data);
    bytes_free(&file);
    return text;
}

json_t *deck_cards_json(const Library *library, const char *id, const Deck *deck) {
    Deck *made = library_list_as_cards(library, deck);
    const Deck *shown = made ? made : deck;
    json_t *cards = json_array();
    for (int i = 0; i < shown->card_count; i++)
        json_array_append_new(cards, card_json(shown, &shown->cards[i]));
    json_t *summary = deck_summary_json(id, deck);
    json_put(summary, "cards", cards);
    json_put(summary, "file", deck_file_json(deck));
    deck_free(made);
    return summary;
}

json_t *deck_error_json(const DeckError *error) {
    return json_pack("{ss ss si ss}", "code", error->code, "message", error->message, "row",
                     error->row, "value", error->value);
}

json_t *library_json(const Library *library) {
    json_t *decks = json_array();
    for (int i = 0; i < library->built_in->edition_count; i++) {
        const Edition *edition = &library->built_in->editions[i];
        json_array_append_new(decks, deck_summary_json(edition->language, edition->deck));
    }
    for (int i = 0; i < library->installed_count; i++) {
        const Stock *stock = library->installed[i];
        json_array_append_new(decks, deck_summary_json(stock->name, stock->editions[0].deck));
    }
    return json_pack("{so}", "decks", decks);
}

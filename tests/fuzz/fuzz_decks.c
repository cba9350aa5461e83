// However a file is read, it is refused in valid UTF-8, or is a deck whose clean file reads back as
// the same deck. The same goes for a draft that comes back edited.
#include "fuzz.h"
#include "protocol/drafts.h"

#include <string.h>

static void check_round_trip(const Deck *deck) {
    Bytes files[2] = {0};
    deck_write(deck, &files[0]);
    for (int is_exported = 0; is_exported <= 1; is_exported++) {
        DeckError error;
        bytes_clear(&files[1]);
        (is_exported ? deck_export : deck_write)(deck, &files[1]);
        Deck *again = (is_exported ? deck_read : deck_reread)(files[1].data, files[1].size, &error);
        assert(again && again->face_count == deck->face_count &&
               again->list.entry_count == deck->list.entry_count);
        bytes_clear(&files[1]);
        deck_write(again, &files[1]);
        assert(strcmp(files[0].data, files[1].data) == 0);
        deck_free(again);
    }
    bytes_free(&files[0]);
    bytes_free(&files[1]);
}

// Jansson makes no string of bad UTF-8, and then no object around it.
static void check_draft(Draft *draft) {
    Deck *deck = draft_check(draft);
    if (deck)
        check_round_trip(deck);
    deck_free(deck);
    json_t *json = draft_json(draft);
    assert(json_array_size(json_object_get(json, "problems")) == (size_t)draft->problems.count);
    assert(json_array_size(json_object_get(json, "notes")) == (size_t)draft->notes.count);
    json_decref(json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Draft draft;
    draft_read(&draft, (const char *)data, size,
               size % 4 ? READ_AS_IT_LOOKS : (ReadAs)(size / 4 % READ_AS_STORED));
    check_draft(&draft);
    draft_free(&draft);
    if (draft_read_json(&draft, (const char *)data, size))
        check_draft(&draft);
    draft_free(&draft);
    return 0;
}

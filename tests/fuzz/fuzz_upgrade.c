// Records of format 1, an entry a line. Whatever they say, upgrading twice changes no more than
// once.
#include "fuzz.h"
#include "stage.h"
#include "upgrade/upgrade.h"

#include <string.h>

static Bytes all_records(const History *history) {
    Bytes records = {0};
    for (int i = 0; i < history->entry_count; i++)
        bytes_add(&records, history->entries[i].records.data, history->entries[i].records.size);
    return records;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (!size)
        return 0;
    History history = {.game = GAME_NOT_UPGRADED};
    for (size_t at = 0, length; at < size; at += length) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) + 1 - at : size - at;
        Entry *entry = history_add(&history, ++history.last_seq, 1);
        bytes_add(&entry->records, data + at, length);
    }
    upgrade_history("FUZZED", &history, stage_library());
    Bytes once = all_records(&history);
    upgrade_history("FUZZED", &history, stage_library());
    Bytes twice = all_records(&history);
    assert(once.size == twice.size &&
           (!once.size || memcmp(once.data, twice.data, once.size) == 0));
    bytes_free(&once);
    bytes_free(&twice);
    history_free(&history);
    return 0;
}

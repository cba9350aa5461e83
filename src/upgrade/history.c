// Turning a room's entries of format 1 into streams: each game's, and from its latest game, the
// room's own and its deck's.
#include "base/log.h"
#include "upgrade/format1.h"
#include "upgrade/upgrade.h"

#include <stdlib.h>
#include <string.h>

// The entries of one old game.
typedef struct {
    const Entry *first;
    const Entry *end;
    bool is_latest;
} OldGame;

static Entry *add_like(History *history, const Entry *model, const OldGame *old, bool opens) {
    Entry *entry = history_add(history, model->seq, model->stream);
    entry->opens = opens;
    if (opens) {
        memcpy(entry->key, old->first->key, sizeof entry->key);
        entry->finished_s = old->first->finished_s;
    }
    return entry;
}

static bool translate_entries(Translation *translation, const OldGame *old, History *game) {
    bool good = true;
    for (const Entry *entry = old->first; entry < old->end && good; entry++) {
        Bytes records = {0};
        translation->out = &records;
        for (const char *line = entry->records.data, *end; good && *line; line = end + 1) {
            end = strchr(line, '\n');
            good = end && translate_line(translation, line, (size_t)(end - line));
            if (!good)
                break;
        }
        if (good && entry + 1 == old->end)
            translation_apply_bans(translation);
        translation->out = NULL;
        if (records.size)
            add_like(game, entry, old, !game->entry_count)->records = records;
    }
    return good;
}

static void move_entries(History *from, History *to) {
    for (int i = 0; i < from->entry_count; i++)
        *history_add(to, from->entries[i].seq, 0) = from->entries[i];
    from->entry_count = 0;
}

// Somebody may yet mend it by hand. Until then it is refused as damaged, as it was before.
static void keep_damaged(const OldGame *old, History *upgraded) {
    for (const Entry *entry = old->first; entry < old->end; entry++)
        bytes_add_text(&add_like(upgraded, entry, old, entry == old->first)->records,
                       entry->records.data);
    if (old->is_latest)
        upgraded->game = old->first->stream;
}

static void add_room(Translation *translation, int64_t id, History *upgraded) {
    translation->room.id = id;
    translation_write_room(translation,
                           &history_add(upgraded, upgraded->seq, STREAM_ROOM)->records);
    if (translation->deck.size)
        bytes_add_text(&history_add(upgraded, upgraded->seq, STREAM_DECK)->records,
                       translation->deck.data);
    upgraded->game = translation->game ? translation->room.game : 0;
}

// The first token that the room has seen is the one thing in it that is random and stays.
static int64_t find_room_id(const History *history) {
    static const char key[] = "\"tokenHash\":\"";
    for (int i = 0; i < history->entry_count; i++) {
        const char *found = strstr(history->entries[i].records.data, key);
        char digits[13];
        if (found && snprintf(digits, sizeof digits, "%.12s", found + strlen(key)) > 0)
            return (int64_t)strtoull(digits, NULL, 16) & (JSON_EXACT_MAX - 1);
    }
    return 0;
}

static void upgrade_game(const char *code, const OldGame *old, const Library *library, int64_t id,
                         History *upgraded) {
    Translation translation = {.library = library, .settings = SETTINGS_DEFAULT};
    History game = {0};
    if (translate_entries(&translation, old, &game)) {
        move_entries(&game, upgraded);
        if (old->is_latest)
            add_room(&translation, id, upgraded);
    } else {
        log_error("room %s is damaged in game %d, which is left as it was", code,
                  old->first->stream);
        keep_damaged(old, upgraded);
    }
    history_free(&game);
    translation_free(&translation);
}

void upgrade_history(const char *code, History *history, const Library *library) {
    if (history->game != GAME_NOT_UPGRADED)
        return;
    History upgraded = {.seq = history->seq, .last_seq = history->last_seq};
    int64_t id = find_room_id(history);
    for (int first = 0, end = 0; first < history->entry_count; first = end) {
        while (end < history->entry_count &&
               history->entries[end].stream == history->entries[first].stream)
            end++;
        OldGame old = {&history->entries[first], &history->entries[end],
                       end == history->entry_count};
        // A game that was given up has no gallery, so nobody could ever see it again.
        if (*old.first->key || old.is_latest)
            upgrade_game(code, &old, library, id, &upgraded);
    }
    // When its last game expired, format 1 forgot all about the room.
    if (history->seq && !history->entry_count)
        add_room(&(Translation){.room = {.game = 1, .step = 1}, .settings = SETTINGS_DEFAULT}, id,
                 &upgraded);
    history_free(history);
    *history = upgraded;
}

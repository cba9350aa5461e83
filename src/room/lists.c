// Making faces from a plain list, and filling up with built-in cards where it runs out.
#include "base/memory.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

void lists_apply_used(Room *room, const UsedEntries *used) {
    uint8_t *bits = memcpy(must_alloc(used->bits.size), used->bits.data, used->bits.size);
    free((void *)room->used.bits.data);
    room->used = *used;
    room->used.bits.data = bits;
}

// The settings may name columns of a list that was played before.
Picker lists_picker(const Room *room) {
    const Settings *settings = &room->settings;
    Picker picker = {cards_chosen_list(room), .game = room->state.game,
                     .once_a_game = settings->mixed};
    int available = picker.stock->list->column_count;
    bool is_chosen = settings->column_count && settings->columns[0] < available &&
                     settings->columns[settings->column_count - 1] < available;
    picker.column = is_chosen ? settings->columns[0] : 0;
    if (is_chosen)
        picker.other_column = settings->column_count > 1 ? settings->columns[1] : NO_OTHER_COLUMN;
    else
        picker.other_column = available > 1 ? 1 : NO_OTHER_COLUMN;
    return picker;
}

// A list of exactly 21 would only bring the same seven back.
bool lists_can_replace(const Room *room) {
    return room->settings.mixed || cards_chosen_list(room)->list->entry_count != HOLDER_TERMS;
}

// A list needs no particular cards, so another level serves when the round's own is used up.
static Face *draw_built_in(Room *room, const Member *host, int level, TermSet *holder) {
    Pool pool = cards_pool(room, NULL, true);
    if (host)
        pool_add_reader(&pool, host->state.language);
    int nearest = pool_nearest_level(&pool, level);
    // After very many swaps, the cards of this game come round again.
    if (!nearest)
        pool.game = -1;
    Face *face =
        pool_draw(&pool, nearest ? nearest : level, &(CardCount){0}, holder, room->ports.random);
    pool_free(&pool);
    terms_add_face(holder, face);
    cards_note_seen(room, face);
    return face;
}

// A face has one text for everyone, so the terms that fill it up are in the host's language.
static Face *fill_up(Room *room, const Picker *picker, const int *entries, int count, int level,
                     TermSet *holder) {
    if (picker->other_column != NO_OTHER_COLUMN)
        terms_join_columns(holder);
    const Member *host = members_find(room, room->state.host);
    Face *card = draw_built_in(room, host, level, holder);
    if (!count)
        return card;
    FaceText filler;
    if (!host || !library_read_face(room->ports.library, card, host->state.language, &filler))
        filler = *face_reference_text(card);
    Face *face = picker_make_face(picker, entries, count, &filler, level);
    face_free(card);
    return face;
}

void lists_make_faces(Room *room, int level, TermSet *holder, int count, Face **faces) {
    Picker picker = lists_picker(room);
    picker_resume(&picker, &room->used);
    int entries[HOLDER_TERMS];
    int picked = picker_pick(&picker, holder, count * TERMS_PER_FACE, entries, room->ports.random);
    for (int i = 0, at = 0; i < count; i++, at += TERMS_PER_FACE)
        faces[i] = picked - at >= TERMS_PER_FACE
                       ? picker_make_face(&picker, entries + at, TERMS_PER_FACE, NULL, level)
                       : fill_up(room, &picker, entries + at, picked > at ? picked - at : 0, level,
                                 holder);
    room_emit(room, (Record){RECORD_USED, .used = picker_progress(&picker)});
    bytes_free(&picker.used);
}

#include "deck/picker.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t size_in_bytes(const Picker *picker) {
    return (size_t)(picker->stock->list->entry_count + 7) / 8;
}

void picker_resume(Picker *picker, const UsedEntries *used) {
    bool is_same =
        used->list_key == picker->stock->list_key && used->bits.size == size_in_bytes(picker);
    picker->since_game = is_same ? used->since_game : picker->game;
    for (size_t i = 0; i < size_in_bytes(picker); i++)
        bytes_add_byte(&picker->used, is_same ? used->bits.data[i] : 0);
}

UsedEntries picker_progress(const Picker *picker) {
    return (UsedEntries){picker->stock->list_key,
                         picker->since_game,
                         {(const uint8_t *)picker->used.data, picker->used.size}};
}

static bool is_used(const Picker *picker, int entry) {
    return (uint8_t)picker->used.data[entry / 8] >> entry % 8 & 1;
}

static bool take(Picker *picker, TermSet *holder, int entry) {
    const Look *looks = &picker->stock->looks[(size_t)entry * picker->stock->list->column_count];
    bool has_other = picker->other_column != NO_OTHER_COLUMN;
    Look other = has_other ? look_in_other_column(looks[picker->other_column]) : 0;
    if ((has_other && terms_have(holder, other)) || !terms_add(holder, looks[picker->column]))
        return false;
    if (has_other)
        terms_add(holder, other);
    ((uint8_t *)picker->used.data)[entry / 8] |= 1U << entry % 8;
    return true;
}

static int pick_among(Picker *picker, bool used, TermSet *holder, int wanted, int *entries,
                      Random random) {
    int *left = must_alloc(picker->stock->list->entry_count * sizeof(int));
    int left_count = 0;
    for (int entry = 0; wanted && entry < picker->stock->list->entry_count; entry++)
        if (is_used(picker, entry) == used)
            left[left_count++] = entry;
    int count = 0;
    while (count < wanted && left_count) {
        int at = random_below(random, left_count);
        if (take(picker, holder, left[at]))
            entries[count++] = left[at];
        left[at] = left[--left_count];
    }
    free(left);
    return count;
}

static bool is_through(const Picker *picker) {
    for (int entry = 0; entry < picker->stock->list->entry_count; entry++)
        if (!is_used(picker, entry))
            return false;
    return true;
}

int picker_pick(Picker *picker, TermSet *holder, int wanted, int *entries, Random random) {
    uint64_t seed;
    Random dice = random_cheap(random, &seed);
    int count = pick_among(picker, false, holder, wanted, entries, dice);
    bool may_repeat = !picker->once_a_game || picker->since_game < picker->game;
    if (count < wanted && may_repeat && is_through(picker)) {
        memset(picker->used.data, 0, picker->used.size);
        picker->since_game = picker->game;
        count += pick_among(picker, false, holder, wanted - count, entries + count, dice);
    }
    // Those that are due may all be in the holder already, or look like one that is.
    if (!picker->once_a_game)
        count += pick_among(picker, true, holder, wanted - count, entries + count, dice);
    random_shuffle(dice, entries, count);
    return count;
}

Face *picker_make_face(const Picker *picker, const int *entries, int count, const FaceText *filler,
                       int level) {
    FaceText texts[] = {{.language = ANY_LANGUAGE}, {.language = OTHER_COLUMN}};
    const int columns[] = {picker->column, picker->other_column};
    Face face = {.card = "", .level = level, .texts = texts};
    for (; face.text_count < COUNT_OF(texts) && columns[face.text_count] != NO_OTHER_COLUMN;
         face.text_count++)
        for (int i = 0; i < TERMS_PER_FACE; i++)
            texts[face.text_count].terms[i] =
                i < count ? list_term(picker->stock->list, entries[i], columns[face.text_count])
                          : filler->terms[i];
    face.key = (int64_t)((picker->stock->list_key ^ bytes_hash(entries, count * sizeof *entries)) %
                         JSON_EXACT_MAX);
    return face_copy(&face);
}

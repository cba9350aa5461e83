#include "protocol/gallery.h"

#include "base/memory.h"
#include "bot/eye.h"
#include "protocol/codec.h"

#include <assert.h>
#include <string.h>

static void encode_table(const Table *table, Bytes *text, GalleryInk *ink) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        if (!table_is_dealt(table, seat))
            continue;
        const Bytes *log = &table_sheet(table, seat)->log;
        base64_write(log->data, log->size, text);
        ink->ends = must_grow(ink->ends, ink->count, sizeof(size_t));
        Sketch visible = sketch_of_sheet(table_sheet(table, seat));
        ink->is_blank = must_grow(ink->is_blank, ink->count, sizeof(bool));
        ink->is_blank[ink->count] = visible.count == 0;
        sketch_free(&visible);
        ink->ends[ink->count++] = text->size;
    }
}

GalleryInk gallery_encode_ink(const Game *game) {
    GalleryInk ink = {0};
    Bytes text = {0};
    for (int round = 1; round <= game_round(game); round++)
        for (int table = 0; table < game_table_count(game, round); table++)
            encode_table(game_table(game, round, table), &text, &ink);
    ink.text = shared_bytes_new(&text);
    return ink;
}

void gallery_ink_free(GalleryInk *ink) {
    shared_bytes_release(ink->text);
    free(ink->ends);
    free(ink->is_blank);
    *ink = (GalleryInk){0};
}

// No name or term can look like such a place, since a quote within a string is escaped.
void gallery_fill_in_ink(Bytes *json, const GalleryInk *ink, const int *drawings, int count,
                         Rope *out) {
    static const char opening[] = "\"ink\":\"";
    const char *start = json->data;
    size_t size = json->size;
    SharedBytes *frame = shared_bytes_new(json);
    size_t done = 0;
    for (int i = 0; i < count; i++) {
        const char *found = strstr(start + done, opening);
        assert(found && drawings[i] < ink->count);
        size_t cut = (size_t)(found - start) + strlen(opening);
        rope_add(out, frame, done, cut - done);
        done = cut;
        size_t from = drawings[i] > 0 ? ink->ends[drawings[i] - 1] : 0;
        if (drawings[i] >= 0)
            rope_add(out, ink->text, from, ink->ends[drawings[i]] - from);
    }
    rope_add(out, frame, done, size - done);
    shared_bytes_release(frame);
}

void gallery_write(const GalleryView *view, const GalleryInk *ink, int ink_round, Rope *out) {
    int *drawings = must_alloc(ink->count * sizeof(int));
    int count = 0;
    for (const GalleryRound *round = view->rounds; round < view->rounds + view->round_count;
         round++)
        for (int pile = 0; pile < round->pile_count; pile++, count++) {
            bool is_sent =
                !round->piles[pile].drawing.hidden && (ink_round < 0 || ink_round == round->round);
            drawings[count] = is_sent ? count : -1;
        }
    Bytes json = {0};
    codec_print(&gallery_view_schema, view, WRITE_ALL, &json);
    gallery_fill_in_ink(&json, ink, drawings, count, out);
    free(drawings);
}

// A finished game as JSON. Nearly all of it is ink, which is encoded once and shared by all
// answers.
#pragma once

#include "base/rope.h"
#include "room/gallery.h"

// The ink of every drawing in base64, in the order of a gallery's piles.
typedef struct {
    SharedBytes *text;
    int count;
    size_t *ends;
    bool *is_blank; // also if every stroke was rubbed out
} GalleryInk;

GalleryInk gallery_encode_ink(const Game *game);
void gallery_ink_free(GalleryInk *ink);

// Takes `json` over, and puts into each of its empty "ink" strings the drawing with the next of
// these indices. A negative one leaves it empty.
void gallery_fill_in_ink(Bytes *json, const GalleryInk *ink, const int *drawings, int count,
                         Rope *out);

// Only the round numbered `ink_round` gets its ink, or every round if that is negative.
void gallery_write(const GalleryView *view, const GalleryInk *ink, int ink_round, Rope *out);

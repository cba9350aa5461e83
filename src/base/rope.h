// A long text in pieces, so that many answers can share the same megabytes of ink. Zeroed, a rope
// is empty. Ropes that share a buffer may live on different threads.
#pragma once

#include "base/bytes.h"

// Bytes that never change, and are freed with their last holder.
typedef struct SharedBytes SharedBytes;

// Takes the bytes over and empties them. The caller is the first holder.
SharedBytes *shared_bytes_new(Bytes *bytes);

void shared_bytes_release(SharedBytes *shared);

typedef struct {
    SharedBytes *source;
    size_t offset;
    size_t size;
} RopePiece;

typedef struct {
    RopePiece *pieces;
    int count;
    int next;    // the piece that is being read
    size_t size; // of what has not been read
} Rope;

void rope_add(Rope *rope, SharedBytes *source, size_t offset, size_t size);

// Takes the bytes over and empties them.
void rope_add_bytes(Rope *rope, Bytes *bytes);

// Moves up to `size` bytes from the rope's beginning into `buffer`, and returns how many.
size_t rope_read(Rope *rope, void *buffer, size_t size);

// Replaces the text by its gzip.
void rope_compress(Rope *rope);

void rope_free(Rope *rope);

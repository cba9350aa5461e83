// The binary messages that carry ink over the socket (docs/ink.md).
#pragma once

#include "base/bytes.h"

// From a drawer: bytes for their own sheet.
typedef struct {
    int tag;
    size_t offset;
    const uint8_t *data;
    size_t size;
} InkBatch;

// To a viewer: news of one sheet. A message is the tag and any number of these.
typedef struct {
    int seat;
    bool replaces;
    const uint8_t *data;
    size_t size;
} InkChunk;

// A chunk for this seat has one byte, the table whose sheets the next chunks are about.
enum { INK_TABLE_SEAT = 127 };

bool ink_batch_read(InkBatch *batch, const uint8_t *data, size_t size);
void ink_batch_write(Bytes *message, const InkBatch *batch);

// Returns the bytes read, or 0 if they are cut short.
size_t ink_chunk_read(InkChunk *chunk, const uint8_t *data, size_t size);
void ink_chunk_write(Bytes *message, const InkChunk *chunk);

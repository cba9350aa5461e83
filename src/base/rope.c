#include "base/rope.h"

#include "base/memory.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

struct SharedBytes {
    atomic_int holders;
    Bytes bytes;
};

SharedBytes *shared_bytes_new(Bytes *bytes) {
    SharedBytes *shared = must_alloc(sizeof *shared);
    shared->holders = 1;
    shared->bytes = *bytes;
    *bytes = (Bytes){0};
    return shared;
}

void shared_bytes_release(SharedBytes *shared) {
    if (!shared || --shared->holders > 0)
        return;
    bytes_free(&shared->bytes);
    free(shared);
}

void rope_add(Rope *rope, SharedBytes *source, size_t offset, size_t size) {
    assert(offset + size <= source->bytes.size);
    if (!size)
        return;
    source->holders++;
    rope->pieces = must_grow(rope->pieces, rope->count, sizeof(RopePiece));
    rope->pieces[rope->count++] = (RopePiece){source, offset, size};
    rope->size += size;
}

void rope_add_bytes(Rope *rope, Bytes *bytes) {
    SharedBytes *shared = shared_bytes_new(bytes);
    rope_add(rope, shared, 0, shared->bytes.size);
    shared_bytes_release(shared);
}

size_t rope_read(Rope *rope, void *buffer, size_t size) {
    size_t done = 0;
    while (done < size && rope->next < rope->count) {
        RopePiece *piece = &rope->pieces[rope->next];
        size_t part = piece->size < size - done ? piece->size : size - done;
        memcpy((char *)buffer + done, piece->source->bytes.data + piece->offset, part);
        piece->offset += part;
        piece->size -= part;
        done += part;
        rope->next += piece->size == 0;
    }
    rope->size -= done;
    return done;
}

void rope_free(Rope *rope) {
    for (int i = 0; i < rope->count; i++)
        shared_bytes_release(rope->pieces[i].source);
    free(rope->pieces);
    *rope = (Rope){0};
}

void rope_compress(Rope *rope) {
    enum { GZIP_WINDOW = 15 + 16, MEMORY_LEVEL = 8 };
    z_stream stream = {.avail_in = (uInt)rope->size};
    Bytef *text = stream.next_in = must_alloc(rope->size);
    rope_read(rope, text, rope->size);
    rope_free(rope);
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_WINDOW, MEMORY_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        must(NULL);
    Bytes gzip = {.capacity = deflateBound(&stream, stream.avail_in) + 1};
    gzip.data = must_alloc(gzip.capacity);
    stream.next_out = (Bytef *)gzip.data;
    stream.avail_out = (uInt)gzip.capacity - 1;
    deflate(&stream, Z_FINISH);
    gzip.size = stream.total_out;
    deflateEnd(&stream);
    free(text);
    rope_add_bytes(rope, &gzip);
}

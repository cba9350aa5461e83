#include "ink/message.h"

enum { VARINT_MORE = 0x80, VARINT_BYTES_MAX = 4, CHUNK_REPLACES = 0x80 };

// Both messages begin with one byte and a varint. Returns their size, or 0.
static size_t read_head(const uint8_t *data, size_t size, size_t *number) {
    *number = 0;
    for (size_t at = 1; at < size && at <= VARINT_BYTES_MAX; at++) {
        *number |= (size_t)(data[at] & ~VARINT_MORE) << 7 * (at - 1);
        if (!(data[at] & VARINT_MORE))
            return at + 1;
    }
    return 0;
}

static void write_head(Bytes *message, int first, size_t number) {
    bytes_add_byte(message, (uint8_t)first);
    for (; number >= VARINT_MORE; number >>= 7)
        bytes_add_byte(message, (uint8_t)(number | VARINT_MORE));
    bytes_add_byte(message, (uint8_t)number);
}

bool ink_batch_read(InkBatch *batch, const uint8_t *data, size_t size) {
    size_t offset;
    size_t head = read_head(data, size, &offset);
    if (head)
        *batch = (InkBatch){data[0], offset, data + head, size - head};
    return head > 0;
}

void ink_batch_write(Bytes *message, const InkBatch *batch) {
    write_head(message, batch->tag, batch->offset);
    bytes_add(message, batch->data, batch->size);
}

size_t ink_chunk_read(InkChunk *chunk, const uint8_t *data, size_t size) {
    size_t length;
    size_t head = read_head(data, size, &length);
    if (!head || length > size - head)
        return 0;
    *chunk = (InkChunk){data[0] & ~CHUNK_REPLACES, data[0] & CHUNK_REPLACES, data + head, length};
    return head + length;
}

void ink_chunk_write(Bytes *message, const InkChunk *chunk) {
    write_head(message, chunk->seat | (chunk->replaces ? CHUNK_REPLACES : 0), chunk->size);
    bytes_add(message, chunk->data, chunk->size);
}

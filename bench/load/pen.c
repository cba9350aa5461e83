// A seeded pen, its batches, and the check that every byte reaches the other five.
#include "base/memory.h"
#include "base/random.h"
#include "ink/message.h"
#include "load.h"

#include <err.h>
#include <math.h>
#include <string.h>

// A client without the rule for small batches defines neither.
#ifndef CLIENT_SMALL_BATCH_BYTES
#define CLIENT_SMALL_BATCH_BYTES 1
#define CLIENT_SMALL_BATCH_TICKS 1
#endif

enum { JITTER_US = 2000, AT_ONCE_POINTS = 2, BATCH_BYTES_MAX = 4096 };

static int roll(Pen *pen, int bound) {
    return random_below(random_seeded(&pen->seed), bound);
}

static bool on_sheet(int value) {
    return value >= 0 && value < SHEET_UNITS;
}

// Curves of half a second to two and a half, drawn with a finger: there is no pressure.
static InkEntry next_point(Pen *pen) {
    InkEntry point = {INK_NEXT, .pressure = PRESSURE_NONE, .delay_ms = 1000 / POINTS_PER_SECOND};
    int reach = 4 + roll(pen, 16);
    pen->heading += (roll(pen, 61) - 30) / 100.0;
    point.x = pen->last.x + (int)(reach * cos(pen->heading));
    point.y = pen->last.y + (int)(reach * sin(pen->heading));
    if (pen->stroke_left-- > 0 && on_sheet(point.x) && on_sheet(point.y))
        return point;
    pen->stroke_left = 30 + roll(pen, 120);
    point.kind = INK_BEGIN_THIN;
    point.x = SHEET_UNITS / 4 + roll(pen, SHEET_UNITS / 2);
    point.y = SHEET_UNITS / 4 + roll(pen, SHEET_UNITS / 2);
    return point;
}

void pen_begin_round(Pen *pen, double at_ms) {
    pen->round_start = pen->log.size;
    pen->stroke_left = 0;
    pen->sample_ms = pen->frame_ms = at_ms + roll(pen, 100000) / 1e3;
}

// A sample bears the time at which it was due, so a late load tool cannot hide a delay.
static void add_sample(Pen *pen) {
    InkEntry point = next_point(pen);
    ink_write(&pen->log, &pen->last, &point);
    pen->last = point;
    pen->samples = must_grow(pen->samples, pen->sample_count, sizeof *pen->samples);
    pen->samples[pen->sample_count++] = (Sample){pen->log.size, pen->sample_ms};
    if (!pen->flush_ms && !run.at_once) {
        pen->flush_ms = pen->sample_ms + CLIENT_TICK_MS;
        pen->ticks = 1;
    }
    pen->frame_ms += 1e3 / POINTS_PER_SECOND;
    pen->sample_ms = pen->frame_ms + roll(pen, JITTER_US) / 1e3;
}

void pen_flush(Client *client) {
    static Bytes message;
    Pen *pen = &client->pen;
    pen->flush_ms = 0;
    if (pen->sent == pen->log.size)
        return;
    bytes_clear(&message);
    ink_batch_write(&message,
                    &(InkBatch){client->person.tag, pen->sent - pen->round_start,
                                (uint8_t *)pen->log.data + pen->sent, pen->log.size - pen->sent});
    pen->sent = pen->log.size;
    client_send_ink(client, &message);
}

// As web/src/link/outbox.ts: a timer from the first unsent point, wound again for a small batch.
static bool timer_sends(Pen *pen) {
    if (pen->log.size - pen->sent >= CLIENT_SMALL_BATCH_BYTES ||
        pen->ticks++ >= CLIENT_SMALL_BATCH_TICKS)
        return true;
    pen->flush_ms += CLIENT_TICK_MS;
    return false;
}

// A pen that is far behind, as at the start, catches up in large batches.
void pen_draw(Client *client, double until_ms) {
    Pen *pen = &client->pen;
    for (;;) {
        bool timer = pen->flush_ms && pen->flush_ms < pen->sample_ms;
        double due_ms = timer ? pen->flush_ms : pen->sample_ms;
        if (due_ms > until_ms)
            return;
        if (!timer)
            add_sample(pen);
        bool send =
            timer ? timer_sends(pen) : run.at_once && pen->sample_count % AT_ONCE_POINTS == 0;
        bool backlog = due_ms < until_ms - 200 && due_ms < run.from_ms;
        if (send && backlog && pen->log.size - pen->sent < BATCH_BYTES_MAX)
            pen->flush_ms = 0;
        else if (send)
            pen_flush(client);
    }
}

static void check_chunk(Client *client, const InkChunk *chunk, double now) {
    if (chunk->seat >= SEATS || chunk->seat == client->seat || chunk->replaces)
        errx(1, "seat %d got unexpected ink for seat %d", client->seat, chunk->seat);
    const Pen *pen = &client->table->players[chunk->seat].pen;
    Copy *copy = &client->copies[chunk->seat];
    if (copy->bytes + chunk->size > pen->sent ||
        memcmp(pen->log.data + copy->bytes, chunk->data, chunk->size) != 0)
        errx(1, "the ink of seat %d differs after byte %zu", chunk->seat, copy->bytes);
    copy->bytes += chunk->size;
    while (copy->samples < pen->sample_count && pen->samples[copy->samples].end <= copy->bytes)
        histogram_add(&run.ink, pen->samples[copy->samples++].at_ms, now);
}

void pen_receive(Client *client, const uint8_t *data, size_t size) {
    double now = now_ms();
    for (size_t at = 1; client->table && at < size;) {
        InkChunk chunk;
        size_t taken = ink_chunk_read(&chunk, data + at, size - at);
        if (!taken || (chunk.size && data[0] != client->person.tag))
            errx(1, "an ink message is cut short, or has the wrong tag");
        if (chunk.size)
            check_chunk(client, &chunk, now);
        at += taken;
    }
}

bool pen_all_arrived(const Table *table) {
    for (int to = 0; to < SEATS; to++)
        for (int from = 0; from < SEATS; from++)
            if (to != from &&
                table->players[to].copies[from].bytes != table->players[from].pen.log.size)
                return false;
    return true;
}

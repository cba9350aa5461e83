#include "ink/entry.h"

enum {
    LEAD_STEP = 0x80,
    LEAD_PLACED = 0xC0, // INK_NEXT, INK_BEGIN_THIN and INK_BEGIN_THICK follow in steps of 0x10
    LEAD_EDIT = 0xF0,   // INK_UNDO to INK_ERASE follow in steps of 1
    STEP_UNIT_MS = 8,
    PLACED_UNIT_MS = 32,
};

static int sign_extend(int value, int bits) {
    int sign = 1 << (bits - 1);
    return ((value & (2 * sign - 1)) ^ sign) - sign;
}

static size_t entry_size(uint8_t lead) {
    if (lead < LEAD_STEP)
        return 2;
    if (lead < LEAD_PLACED)
        return 3;
    if (lead < LEAD_EDIT)
        return 5;
    int kind = INK_UNDO + lead - LEAD_EDIT;
    return kind < INK_ERASE ? 1 : kind == INK_ERASE ? 3 : 0;
}

static void step(InkEntry *entry, int dx, int dy, int time) {
    entry->kind = INK_NEXT;
    entry->x += dx;
    entry->y += dy;
    entry->delay_ms = STEP_UNIT_MS << time;
}

size_t ink_read(InkEntry *entry, const uint8_t *data, size_t size) {
    size_t needed = size ? entry_size(data[0]) : 0;
    if (needed == 0 || needed > size)
        return 0;
    int lead = data[0];
    entry->stroke = 0;
    if (lead < LEAD_STEP) {
        int word = lead << 8 | data[1];
        step(entry, sign_extend(word >> 7, 7), sign_extend(word, 7), word >> 14);
    } else if (lead < LEAD_PLACED) {
        step(entry, sign_extend(data[1], 8), sign_extend(data[2], 8), lead >> 4 & 3);
        entry->pressure = lead & PRESSURE_MAX;
    } else if (lead < LEAD_EDIT) {
        entry->kind = (InkKind)((lead - LEAD_PLACED) >> 4);
        entry->pressure = lead & PRESSURE_MAX;
        entry->delay_ms = data[1] * PLACED_UNIT_MS;
        entry->x = data[2] << 4 | data[3] >> 4;
        entry->y = (data[3] & 0xF) << 8 | data[4];
    } else {
        entry->kind = (InkKind)(INK_UNDO + lead - LEAD_EDIT);
        entry->delay_ms = 0;
        entry->stroke = entry->kind == INK_ERASE ? data[1] << 8 | data[2] : 0;
    }
    return needed;
}

static bool fits(int dx, int dy, int bits) {
    return sign_extend(dx, bits) == dx && sign_extend(dy, bits) == dy;
}

// The nearest of the step's four delays, or 4 if the pause is too long for a step.
static int step_time(int delay_ms) {
    int time = 0;
    while (time < 4 && delay_ms > (STEP_UNIT_MS << time) * 3 / 2)
        time++;
    return time;
}

static void write_bytes(Bytes *log, uint64_t value, int count) {
    while (count--)
        bytes_add_byte(log, (uint8_t)(value >> 8 * count));
}

void ink_write(Bytes *log, const InkEntry *previous, const InkEntry *entry) {
    int dx = entry->x - previous->x;
    int dy = entry->y - previous->y;
    int time = step_time(entry->delay_ms);
    bool next = entry->kind == INK_NEXT;
    if (entry->kind >= INK_UNDO) {
        write_bytes(log, LEAD_EDIT + entry->kind - INK_UNDO, 1);
        write_bytes(log, entry->stroke, entry->kind == INK_ERASE ? 2 : 0);
    } else if (next && time < 2 && entry->pressure == previous->pressure && fits(dx, dy, 7)) {
        write_bytes(log, time << 14 | (dx & 0x7F) << 7 | (dy & 0x7F), 2);
    } else if (next && time < 4 && fits(dx, dy, 8)) {
        write_bytes(log, LEAD_STEP | time << 4 | entry->pressure, 1);
        write_bytes(log, (dx & 0xFF) << 8 | (dy & 0xFF), 2);
    } else {
        int units = entry->delay_ms / PLACED_UNIT_MS;
        write_bytes(log, LEAD_PLACED + (entry->kind << 4) + entry->pressure, 1);
        write_bytes(log, units < UINT8_MAX ? units : UINT8_MAX, 1);
        write_bytes(log, entry->x << 12 | entry->y, 3);
    }
}

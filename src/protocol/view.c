#include "protocol/view.h"

static const SchemaCase forms[PART_COUNT] = {
    [PART_TABLE] = {"table", &table_view_schema},
    [PART_OVERVIEW] = {"overview", &overview_schema},
    [PART_YOU] = {"you", &you_view_schema},
};

void view_part_free(ViewPart *part) {
    bytes_free(&part->text);
    bytes_free(&part->changes);
    snapshot_release(part->snapshot);
    snapshot_release(part->base);
}

void sent_view_free(SentView *sent) {
    for (PartKind kind = 0; kind < PART_COUNT; kind++)
        snapshot_release(sent->parts[kind]);
}

static const Bytes *text_of(ViewPart *part, PartKind kind) {
    if (!part->text.size) {
        bytes_printf(&part->text, ",\"%s\":", forms[kind].name);
        codec_print(forms[kind].schema, part->source, WRITE_ALL, &part->text);
        part->encoding_count++;
    }
    return &part->text;
}

static Snapshot *snapshot_of(ViewPart *part, PartKind kind) {
    if (!part->snapshot)
        part->snapshot = snapshot_take(forms[kind].schema, part->source);
    return part->snapshot;
}

static const Bytes *changes_since(Snapshot *base, ViewPart *part, PartKind kind) {
    if (part->base != base) {
        snapshot_release(part->base);
        part->base = snapshot_hold(base);
        bytes_clear(&part->changes);
        snapshot_write_changes(base, snapshot_of(part, kind), forms[kind].name, forms[kind].schema,
                               part->source, &part->changes);
        part->encoding_count++;
    }
    return &part->changes;
}

void view_write(ViewPart *const parts[PART_COUNT], Bytes *out) {
    bytes_add_text(out, "{\"type\":\"view\"");
    for (PartKind kind = 0; kind < PART_COUNT; kind++) {
        const Bytes *text = parts[kind] ? text_of(parts[kind], kind) : &(Bytes){0};
        bytes_add(out, text->data, text->size);
    }
    bytes_add_byte(out, '}');
}

static void write_patch(ViewPart *const parts[PART_COUNT], const SentView *sent, Bytes *out) {
    char head[64];
    snprintf(head, sizeof head, "{\"type\":\"patch\",\"after\":%d,\"changes\":[", sent->count);
    bytes_add_text(out, head);
    for (PartKind kind = 0; kind < PART_COUNT; kind++) {
        const Bytes *changes =
            parts[kind] ? changes_since(sent->parts[kind], parts[kind], kind) : &(Bytes){0};
        bytes_add(out, changes->data, changes->size);
    }
    out->size -= out->data[out->size - 1] == ',';
    bytes_add_text(out, "]}");
}

void view_write_next(ViewPart *const parts[PART_COUNT], SentView *sent, Bytes *out) {
    if (sent->count && !parts[PART_OVERVIEW] == !sent->parts[PART_OVERVIEW])
        write_patch(parts, sent, out);
    else
        view_write(parts, out);
    sent_view_free(sent);
    for (PartKind kind = 0; kind < PART_COUNT; kind++)
        sent->parts[kind] = parts[kind] ? snapshot_hold(snapshot_of(parts[kind], kind)) : NULL;
    sent->count++;
}

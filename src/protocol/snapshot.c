// A snapshot is a tree, laid out flat: each node is a header with its kind and size, and then its
// value or its children. The functions here call themselves as deep as schemas nest.
// NOLINTBEGIN(misc-no-recursion)
#include "protocol/snapshot.h"

#include "base/memory.h"
#include "protocol/fields.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_BYTES_MAX = 128, FIRST_CAPACITY = 4096 };

typedef enum { NODE_ABSENT, NODE_NULL, NODE_VALUE, NODE_PARENT } NodeKind;

typedef struct {
    uint32_t kind : 2;
    uint32_t size : 30;
} Header;

struct Snapshot {
    int holders;
    size_t size;
    size_t capacity;
    char nodes[];
};

// Returns where `size` more bytes go. The snapshot may move.
static char *extend(Snapshot **snapshot, size_t size) {
    Snapshot *grown = *snapshot;
    if (grown->size + size > grown->capacity) {
        grown->capacity = 2 * (grown->size + size);
        *snapshot = grown = must(realloc(grown, sizeof *grown + grown->capacity));
    }
    grown->size += size;
    return grown->nodes + grown->size - size;
}

static void add_node(Snapshot **snapshot, NodeKind kind, const void *data, size_t size) {
    char *node = extend(snapshot, sizeof(Header) + size);
    memcpy(node, &(Header){kind, size}, sizeof(Header));
    if (size)
        memcpy(node + sizeof(Header), data, size);
}

// The children go between these two calls.
static size_t open_parent(Snapshot **snapshot) {
    extend(snapshot, sizeof(Header));
    return (*snapshot)->size;
}

static void close_parent(Snapshot *snapshot, size_t start) {
    memcpy(snapshot->nodes + start - sizeof(Header), &(Header){NODE_PARENT, snapshot->size - start},
           sizeof(Header));
}

static void add_fields(Snapshot **snapshot, const Schema *schema, const char *source, bool absent);

static void add_value(Snapshot **snapshot, const Field *field, const void *place) {
    if (field_is_null(field, place)) {
        add_node(snapshot, NODE_NULL, NULL, 0);
    } else if (field->kind == FIELD_OBJECT) {
        size_t start = open_parent(snapshot);
        add_fields(snapshot, field->schema, place, false);
        close_parent(*snapshot, start);
    } else if (field->kind == FIELD_TEXT || field->kind == FIELD_CHARS) {
        const char *text = field_text(field, place);
        add_node(snapshot, NODE_VALUE, text, strlen(text));
    } else if (field->kind == FIELD_BLOB) {
        add_node(snapshot, NODE_VALUE, ((const Blob *)place)->data, ((const Blob *)place)->size);
    } else {
        add_node(snapshot, NODE_VALUE, place, field->size);
    }
}

static void add_list(Snapshot **snapshot, const Field *field, const char *source) {
    int count = field_count(field, source);
    if (!count && field->null_if_empty) {
        add_node(snapshot, NODE_NULL, NULL, 0);
        return;
    }
    size_t start = open_parent(snapshot);
    for (int i = 0; i < count; i++)
        add_value(snapshot, field, field_entry(field, source, i));
    close_parent(*snapshot, start);
}

// Every field has a node, even one that is left out, so that two snapshots line up.
static void add_fields(Snapshot **snapshot, const Schema *schema, const char *source, bool absent) {
    for (const Field *field = schema->fields; field->name; field++) {
        bool is_left_out = absent || field_is_left_out(field, source, WRITE_ALL);
        if (field->inlined)
            add_fields(snapshot, field->schema, source + field->offset, is_left_out);
        else if (is_left_out)
            add_node(snapshot, NODE_ABSENT, NULL, 0);
        else if (field->shape == SHAPE_ONE)
            add_value(snapshot, field, source + field->offset);
        else
            add_list(snapshot, field, source);
    }
}

Snapshot *snapshot_take(const Schema *schema, const void *source) {
    Snapshot *draft = must(malloc(sizeof *draft + FIRST_CAPACITY));
    *draft = (Snapshot){.holders = 1, .capacity = FIRST_CAPACITY};
    add_fields(&draft, schema, source, false);
    // Every connection keeps one, so it should take no more than it needs.
    draft->capacity = draft->size;
    return must(realloc(draft, sizeof *draft + draft->size));
}

Snapshot *snapshot_hold(Snapshot *snapshot) {
    snapshot->holders++;
    return snapshot;
}

void snapshot_release(Snapshot *snapshot) {
    if (snapshot && --snapshot->holders == 0)
        free(snapshot);
}

typedef struct {
    Header header;
    const char *content;
} Node;

// The same place in both snapshots.
typedef struct {
    const char *before;
    const char *now;
} Cursor;

typedef struct {
    char path[PATH_BYTES_MAX];
    Bytes *out;
} Changes;

static Node next_node(const char **at) {
    Node node = {.content = *at + sizeof(Header)};
    memcpy(&node.header, *at, sizeof(Header));
    *at = node.content + node.header.size;
    return node;
}

static bool are_same(Node a, Node b) {
    return a.header.kind == b.header.kind && a.header.size == b.header.size &&
           memcmp(a.content, b.content, a.header.size) == 0;
}

static bool are_parents(Node a, Node b) {
    return a.header.kind == NODE_PARENT && b.header.kind == NODE_PARENT;
}

static int count_children(Node parent) {
    int count = 0;
    for (const char *at = parent.content; at < parent.content + parent.header.size; count++)
        next_node(&at);
    return count;
}

// Returns the length of the longer path.
static size_t add_step(Changes *changes, size_t length, const char *step) {
    assert(length + 1 + strlen(step) < sizeof changes->path);
    changes->path[length] = '.';
    return (size_t)(stpcpy(changes->path + length + 1, step) - changes->path);
}

// Takes the value over, which is NULL for a field that has gone.
static void write_change(Changes *changes, size_t length, json_t *value) {
    bytes_add_text(changes->out, "[\"");
    bytes_add(changes->out, changes->path, length);
    bytes_add_text(changes->out, value ? "\"," : "\"");
    if (value)
        json_flush(value, changes->out);
    bytes_add_text(changes->out, "],");
}

static void compare_fields(Changes *changes, size_t length, const Schema *schema,
                           const char *source, Cursor *at);

static void compare_values(Changes *changes, size_t length, const Field *field, const char *place,
                           Node before, Node now) {
    if (are_parents(before, now))
        compare_fields(changes, length, field->schema, place,
                       &(Cursor){before.content, now.content});
    else
        write_change(changes, length, must(codec_write_value(field, place, WRITE_ALL)));
}

// Only structs are worth naming one by one, and only while they keep their places.
static void compare_lists(Changes *changes, size_t length, const Field *field, const char *source,
                          Node before, Node now) {
    int count = field_count(field, source);
    if (!are_parents(before, now) || field->kind != FIELD_OBJECT || field->keyed ||
        count != count_children(before)) {
        write_change(changes, length, must(codec_write_field(field, source, WRITE_ALL)));
        return;
    }
    Cursor at = {before.content, now.content};
    for (int i = 0; i < count; i++) {
        Node old_entry = next_node(&at.before);
        Node new_entry = next_node(&at.now);
        if (are_same(old_entry, new_entry))
            continue;
        char index[sizeof "-2147483648"];
        snprintf(index, sizeof index, "%d", i);
        compare_values(changes, add_step(changes, length, index), field,
                       field_entry(field, source, i), old_entry, new_entry);
    }
}

static void compare_fields(Changes *changes, size_t length, const Schema *schema,
                           const char *source, Cursor *at) {
    for (const Field *field = schema->fields; field->name; field++) {
        if (field->inlined) {
            compare_fields(changes, length, field->schema, source + field->offset, at);
            continue;
        }
        Node before = next_node(&at->before);
        Node now = next_node(&at->now);
        if (are_same(before, now))
            continue;
        size_t longer = add_step(changes, length, field->name);
        if (now.header.kind == NODE_ABSENT)
            write_change(changes, longer, NULL);
        else if (field->shape == SHAPE_ONE)
            compare_values(changes, longer, field, source + field->offset, before, now);
        else
            compare_lists(changes, longer, field, source, before, now);
    }
}

void snapshot_write_changes(const Snapshot *before, const Snapshot *now, const char *name,
                            const Schema *schema, const void *source, Bytes *out) {
    Changes changes = {.out = out};
    snprintf(changes.path, sizeof changes.path, "%s", name);
    compare_fields(&changes, strlen(changes.path), schema, source,
                   &(Cursor){before->nodes, now->nodes});
}
// NOLINTEND(misc-no-recursion)

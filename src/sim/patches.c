// A client's side of patches, written apart from the server's. The rest of the simulator sees whole
// views only, so every check of a view is also a check of the patches that led to it.
#include "base/memory.h"
#include "protocol/view.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

static const char DRIFT[] = "a patch does not fit its view";

static size_t index_of(const char *step) {
    return (size_t)strtol(step, NULL, 10);
}

static void apply(json_t *view, const json_t *change) {
    const char *whole_path = json_string_value(json_array_get(change, 0));
    char *path = must_copy(whole_path);
    char *rest = path;
    json_t *parent = view;
    const char *step = strsep(&rest, ".");
    for (; rest; step = strsep(&rest, "."))
        parent = json_is_array(parent) ? json_array_get(parent, index_of(step))
                                       : json_object_get(parent, step);
    json_t *value = json_array_get(change, 1);
    int failed = json_is_array(parent) ? json_array_set(parent, index_of(step), value)
                 : value               ? json_object_set(parent, step, value)
                                       : json_object_del(parent, step);
    require(!failed, DRIFT, whole_path);
    free(path);
}

// A patch puts a new field last, and the checks expect each in its place.
// NOLINTNEXTLINE(misc-no-recursion)
static void put_in_order(json_t *value, const Schema *schema) {
    for (size_t i = 0; i < json_array_size(value); i++)
        put_in_order(json_array_get(value, i), schema);
    for (const Field *field = schema->fields; json_is_object(value) && field->name; field++) {
        json_t *member = field->inlined ? value : json_object_get(value, field->name);
        if (member && field->schema && !field->keyed)
            put_in_order(member, field->schema);
        if (!member || field->inlined)
            continue;
        json_incref(member);
        json_object_del(value, field->name);
        json_put(value, field->name, member);
    }
}

const char *patches_follow(Link *link, const char *text) {
    bool is_patch = is_message(text, "patch");
    if (!link->identity.takes_patches || !(is_patch || is_message(text, "view")))
        return text;
    if (is_patch) {
        require(scan_int(text, "\"after\":") == link->view_count, DRIFT, "its number");
        json_t *view = must(json_loads(link->view.data, 0, NULL));
        json_t *patch = must(json_loads(text, 0, NULL));
        const json_t *changes = json_object_get(patch, "changes");
        for (size_t i = 0; i < json_array_size(changes); i++)
            apply(view, json_array_get(changes, i));
        json_decref(patch);
        put_in_order(json_object_get(view, "table"), &table_view_schema);
        put_in_order(json_object_get(view, "overview"), &overview_schema);
        put_in_order(json_object_get(view, "you"), &you_view_schema);
        bytes_clear(&link->view);
        json_flush(view, &link->view);
        world.tally->patches++;
    } else {
        bytes_clear(&link->view);
        bytes_add_text(&link->view, text);
    }
    link->view_count++;
    return link->view.data;
}

// Makes the views of one moment. What viewers have in common is built and encoded once.
#include "base/memory.h"
#include "hub/internal.h"

#include <stdlib.h>
#include <string.h>

// One table, as those see it who read one language.
struct SharedTable {
    SharedTable *next;
    int table;
    Reader reader;
    ViewPart part;
    TableView view;
};

// Readers differ only in the holder, and protocol 1 always has it in these two languages.
static Reader reader_of(const Viewer *viewer, Phase phase) {
    if (phase == PHASE_LOBBY || phase == PHASE_OVER)
        return (Reader){"en", 1, ""};
    bool is_included = viewer->protocol == 1 && strcmp(viewer->language, "de") == 0;
    return (Reader){is_included ? "en" : viewer->language, viewer->protocol,
                    viewer->second_language};
}

static ViewPart *table_part(Views *views, const LiveRoom *live, int table, Reader reader) {
    for (SharedTable *shared = views->tables; shared; shared = shared->next)
        if (shared->table == table && shared->reader.protocol == reader.protocol &&
            strcmp(shared->reader.language, reader.language) == 0 &&
            strcmp(shared->reader.second_language, reader.second_language) == 0)
            return &shared->part;
    SharedTable *shared = must(malloc(sizeof *shared));
    shared->next = views->tables;
    shared->table = table;
    shared->reader = reader;
    shared->part = (ViewPart){.source = &shared->view};
    view_of_table(live->room, table, reader, &shared->view);
    shared->view.version = live->seq;
    shared->view.clock_rate = live->hub->options.clock_rate;
    views->tables = shared;
    return &shared->part;
}

static ViewPart *overview_part(Views *views, const Room *room) {
    if (!views->overview) {
        views->overview = must_alloc(sizeof *views->overview);
        overview_of(room, views->overview);
        views->overview_part.source = views->overview;
    }
    return &views->overview_part;
}

void views_write(Views *views, Peer *peer, Bytes *out) {
    const Room *room = peer->live->room;
    int table = room_seating(room, &peer->viewer).table;
    YouView you;
    view_of_you(room, &peer->viewer, &you);
    ViewPart *parts[PART_COUNT] = {
        [PART_TABLE] =
            table_part(views, peer->live, table, reader_of(&peer->viewer, room_phase(room, table))),
        [PART_OVERVIEW] = peer->has_overview ? overview_part(views, room) : NULL,
        [PART_YOU] = &(ViewPart){.source = &you},
    };
    int encoded_before = parts[PART_TABLE]->encoding_count;
    if (peer->viewer.takes_patches)
        view_write_next(parts, &peer->sent_view, out);
    else
        view_write(parts, out);
    views->tables_encoded += parts[PART_TABLE]->encoding_count - encoded_before;
    view_part_free(parts[PART_YOU]);
    you_view_free(&you);
}

void views_free(Views *views) {
    for (SharedTable *shared = views->tables, *next; shared; shared = next) {
        next = shared->next;
        view_part_free(&shared->part);
        table_view_free(&shared->view);
        free(shared);
    }
    view_part_free(&views->overview_part);
    if (views->overview)
        overview_free(views->overview);
    free(views->overview);
}

// Once everything has arrived, each client has what the room would tell it now.
#include "protocol/view.h"
#include "sim/sim.h"

#include <string.h>

static const char DISAGREE[] = "viewers disagree";

void write_view(const Room *room, const Viewer *viewer, Bytes *out) {
    TableView table;
    view_of_table(room, room_seating(room, viewer).table,
                  (Reader){viewer->protocol == 1 ? "en" : viewer->language, viewer->protocol, ""},
                  &table);
    table.clock_rate = 1;
    YouView you;
    view_of_you(room, viewer, &you);
    Overview overview;
    bool has_overview = room_gives_overview(room, viewer);
    if (has_overview)
        overview_of(room, &overview);
    ViewPart parts[] = {{.source = &table}, {.source = &overview}, {.source = &you}};
    view_write((ViewPart *[]){&parts[0], has_overview ? &parts[1] : NULL, &parts[2]}, out);
    for (PartKind kind = 0; kind < PART_COUNT; kind++)
        view_part_free(&parts[kind]);
    if (has_overview)
        overview_free(&overview);
    table_view_free(&table);
    you_view_free(&you);
}

// Times differ with the moment at which a view was made.
static bool same_view(const char *fresh, const char *view) {
    const char *at = fresh;
    for (; *at && *at == *view; at++, view++)
        if (*at == ':' && at - fresh > 3 && strncmp(at - 3, "Ms\"", 3) == 0) {
            at += strspn(at + 1, "-0123456789");
            view += strspn(view + 1, "-0123456789");
        }
    return !*at;
}

static void check_sheets(const Client *client, const Room *room, const Viewer *viewer, int table,
                         const Bytes *sheets) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        bool is_withheld = room_ink_withheld(room, viewer, table) & SEAT_BIT(seat);
        const Bytes *log = is_withheld ? &(Bytes){0} : room_ink(room, table, seat);
        Bytes seen = sheets[seat];
        // Bots draw on through an audit, so the last tick's ink may be on its way.
        if (room_bots_are_playing(room) && current_table(room, table)->company.bots[seat])
            continue;
        if (seat != client->seat && room_own_sheets(room, viewer) & SEAT_BIT(seat) &&
            sheets == client->sheets)
            continue;
        // A drawer may hold more than the server took, as long as they may not send it.
        bool is_own = sheets == client->sheets && seat == client->seat;
        if (is_own && !view_allows(client, "ink") && seen.size > log->size)
            seen.size = log->size;
        require(same_bytes(&seen, log), DISAGREE, is_own ? "own ink" : "ink");
    }
}

static void check_ink(const Client *client, const Room *room, const Viewer *viewer) {
    check_sheets(client, room, viewer, client->table, client->sheets);
    if (!room_gives_overview(room, viewer))
        return;
    for (int table = 0; table < room_table_count(room); table++)
        check_sheets(client, room, viewer, table, client->overview_sheets[table]);
    world.tally->overviews++;
}

void check_viewers_agree(Group *group, const Room *room) {
    Bytes fresh = {0};
    for (EACH_CLIENT(client, group)) {
        // The audience is served in turns, and while bots play an audit hardly lets time pass.
        if (!client->link ||
            (bots_are_playing() && (client->seat == NO_SEAT ||
                                    (client->view && strstr(client->view->data, "\"overview\":")))))
            continue;
        require(client->entered && !client->pending_count, "a client waits for ever",
                client->entered ? client->pending[0].text : "hello");
        const Viewer *viewer = room->viewers;
        while (viewer && strcmp(viewer->token_hash, client->identity.token_hash) != 0)
            viewer = viewer->next;
        require(viewer, DISAGREE, "the room does not know a connection");
        bytes_clear(&fresh);
        write_view(room, viewer, &fresh);
        // Ink is stored without a view, so the version may have moved on.
        bool agrees = same_view(scan_after(fresh.data, "\"settings\":"),
                                scan_after(client->view->data, "\"settings\":"));
        if (!agrees)
            fprintf(stderr, "the room: %s\nthe client: %s\n", fresh.data, client->view->data);
        require(agrees, DISAGREE, "view");
        if (course_is_in_round(room))
            check_ink(client, room, viewer);
    }
    bytes_free(&fresh);
}

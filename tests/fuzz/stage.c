#include "stage.h"

#include "fuzz.h"
#include "protocol/journal.h"
#include "protocol/view.h"

static void keep_record(void *journal, const Record *record) {
    journal_write(record, journal);
}

static bool apply_record(void *room, const Record *record) {
    return room_apply(room, record);
}

static void ignore_deck(void *journal, const Bytes *csv) {
    (void)journal, (void)csv;
}

const Library *stage_library(void) {
    static Library *library;
    if (!library)
        library = library_new();
    return library;
}

bool stage_open(Stage *stage, const char *journal, size_t size) {
    *stage = (Stage){.seed = 1};
    stage->room = room_new("FUZZED", (RoomPorts){stage_library(), random_seeded(&stage->seed),
                                                 keep_record, ignore_deck, &stage->journal});
    if (journal_read(journal, size, apply_record, stage->room) || !room_is_sound(stage->room))
        return false;
    stage_handle(stage, (Input){.kind = INPUT_LOADED});
    return true;
}

void stage_close(Stage *stage) {
    for (int who = 0; who < STAGE_VIEWERS; who++)
        stage_disconnect(stage, who);
    room_free(stage->room);
    bytes_free(&stage->journal);
}

Refusal stage_handle(Stage *stage, Input input) {
    Refusal refusal = room_handle(stage->room, &input, stage->now_ms);
    for (int who = 0; who < STAGE_VIEWERS; who++)
        if (stage->viewers[who].ousted)
            stage_disconnect(stage, who);
    return refusal;
}

void stage_pass(Stage *stage, int64_t ms) {
    stage->now_ms += ms;
    stage_handle(stage, (Input){.kind = INPUT_TIME});
}

void stage_connect(Stage *stage, int who) {
    uint8_t token[TOKEN_BYTES] = {(uint8_t)who};
    if (!stage->connected[who])
        stage_connect_as(stage, who, viewer_make(token, who % 2 ? "de" : "en"));
}

void stage_connect_as(Stage *stage, int who, Viewer viewer) {
    if (stage->connected[who])
        return;
    stage->viewers[who] = viewer;
    stage->connected[who] =
        !stage_handle(stage, (Input){.kind = INPUT_CONNECT, .viewer = &stage->viewers[who]});
}

void stage_disconnect(Stage *stage, int who) {
    if (!stage->connected[who])
        return;
    stage->connected[who] = false;
    room_handle(stage->room, &(Input){.kind = INPUT_DISCONNECT, .viewer = &stage->viewers[who]},
                stage->now_ms);
}

void stage_view(const Stage *stage, int who) {
    if (!stage->connected[who])
        return;
    const Viewer *viewer = &stage->viewers[who];
    TableView table;
    view_of_table(stage->room, 0, (Reader){viewer->language, viewer->protocol, ""}, &table);
    YouView you;
    view_of_you(stage->room, viewer, &you);
    ViewPart shared = {.source = &table}, own = {.source = &you};
    Bytes view = {0};
    SentView sent = {0};
    view_write_next((ViewPart *[]){&shared, NULL, &own}, &sent, &view);
    sent_view_free(&sent);
    bytes_free(&view);
    view_part_free(&shared);
    view_part_free(&own);
    table_view_free(&table);
    you_view_free(&you);
}

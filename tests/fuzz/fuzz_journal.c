// A journal is either refused as damaged, or gives a room in which people can go on.
#include "fuzz.h"
#include "stage.h"

#include <string.h>

static void note_member(void *context, const Record *record) {
    Stage *stage = context;
    int who = 0;
    while (who < STAGE_VIEWERS - 1 && stage->viewers[who].protocol)
        who++;
    if (record->type != RECORD_MEMBER || who == STAGE_VIEWERS - 1)
        return;
    stage->viewers[who] = (Viewer){.language = "en", .protocol = 1 + who % 2};
    memcpy(stage->viewers[who].token_hash, record->member.token_hash, TOKEN_HASH_DIGITS);
}

static void connect_members(Stage *stage) {
    room_restate(stage->room, note_member, stage);
    for (int who = 0; stage->viewers[who].protocol; who++)
        stage_connect_as(stage, who, stage->viewers[who]);
    stage_connect(stage, STAGE_VIEWERS - 1);
}

static void give(Stage *stage, CommandType type) {
    for (int who = 0; who < STAGE_VIEWERS; who++) {
        Viewer *viewer = &stage->viewers[who];
        if (!stage->connected[who])
            continue;
        Command command = {type, viewer_ack(viewer) + 1, room_step(stage->room, 0), .number = {1}};
        if (type == COMMAND_READY)
            command.on = true;
        stage_handle(stage, (Input){INPUT_COMMAND, viewer, .command = &command});
    }
}

static void go_on(Stage *stage) {
    static const CommandType moves[] = {COMMAND_START, COMMAND_REPLACE, COMMAND_READY,
                                        COMMAND_FINISH, COMMAND_REMATCH};
    connect_members(stage);
    stage_view(stage, 0);
    stage_view(stage, STAGE_VIEWERS - 1);
    stage_pass(stage, AWAY_GRACE_MS);
    for (size_t i = 0; i < sizeof moves / sizeof *moves; i++)
        give(stage, moves[i]);
    stage_disconnect(stage, 0);
    stage_pass(stage, (int64_t)TIME_LIMIT_MAX_S * 1000);
    stage_view(stage, 1);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Stage stage;
    if (stage_open(&stage, (const char *)data, size))
        go_on(&stage);
    stage_close(&stage);
    return 0;
}

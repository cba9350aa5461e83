// Messages from several viewers into one room, whose journal must then load again. A line is a
// viewer's digit and then one of:
//
//     {…}    a text message; a command numbered 1 gets the next number and the current step
//     ~…     ink that continues their sheet
//     -      they lose their connection
//     +…     ten seconds pass for each character
//     !  .   the journal fails, or works again
#include "fuzz.h"
#include "protocol/message.h"
#include "stage.h"

#include <stdlib.h>
#include <string.h>

static Refusal obey(Stage *stage, int who, Message *message) {
    Viewer *viewer = &stage->viewers[who];
    if (message->kind == MESSAGE_HELLO) {
        stage_disconnect(stage, who);
        stage_connect_as(stage, who, message->hello);
    }
    if (message->kind != MESSAGE_COMMAND)
        return ACCEPTED;
    if (message->command.n == 1 && viewer_ack(viewer) < 1000000) {
        message->command.n = viewer_ack(viewer) + 1;
        message->command.step = room_step(stage->room, 0);
    }
    return stage_handle(stage, (Input){INPUT_COMMAND, viewer, .command = &message->command});
}

static void send_text(Stage *stage, int who, const char *text, size_t size) {
    Message message;
    Refusal refusal = message_read(&message, text, size, room_settings(stage->room));
    if (!refusal)
        refusal = obey(stage, who, &message);
    if (refusal) {
        Bytes reply = {0};
        error_write(&(ErrorReply){refusal, message.command.n, message.wrong_field, .ink = NULL},
                    &reply);
        bytes_free(&reply);
    } else {
        stage_view(stage, who);
    }
    message_free(&message);
}

static void send_ink(Stage *stage, Viewer *viewer, const char *ink, size_t size) {
    int seat = room_seating(stage->room, viewer).seat;
    size_t offset = seat == NO_SEAT ? 0 : room_ink(stage->room, 0, seat)->size;
    InkBatch batch = {room_ink_tag(stage->room), offset, (const uint8_t *)ink, size};
    stage_handle(stage, (Input){INPUT_INK, viewer, .ink = batch});
}

static void play_line(Stage *stage, int who, const char *line, size_t size) {
    stage_connect(stage, who);
    if (!stage->connected[who])
        return;
    if (*line == '~')
        send_ink(stage, &stage->viewers[who], line + 1, size - 1);
    else if (*line == '-')
        stage_disconnect(stage, who);
    else if (*line == '+')
        stage_pass(stage, (int64_t)size * 10000);
    else if (*line == '!' || *line == '.')
        stage_handle(stage, (Input){.kind = INPUT_STALL, .journal_fails = *line == '!'});
    else
        send_text(stage, who, line, size);
}

static void check_journal(Stage *stage) {
    stage_handle(stage, (Input){.kind = INPUT_RECORD_INK});
    Stage loaded;
    assert(stage_open(&loaded, stage->journal.data, stage->journal.size));
    for (int seat = 0; seat < SEAT_COUNT && room_step(loaded.room, 0) == room_step(stage->room, 0);
         seat++)
        assert(room_ink(loaded.room, 0, seat)->size == room_ink(stage->room, 0, seat)->size);
    assert(room_current_game(loaded.room) == room_current_game(stage->room));
    stage_close(&loaded);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Stage stage;
    assert(stage_open(&stage, "", 0));
    for (size_t at = 0, length; at < size; at += length + 1) {
        const uint8_t *end = memchr(data + at, '\n', size - at);
        length = end ? (size_t)(end - data) - at : size - at;
        if (length > 1)
            play_line(&stage, data[at] % STAGE_VIEWERS, (const char *)data + at + 1, length - 1);
    }
    check_journal(&stage);
    // To renew the journal's corpus: run one input with this set to the file to write.
    const char *path = getenv("KRITZEL_FUZZ_JOURNAL");
    FILE *file = path ? fopen(path, "w") : NULL;
    if (file) {
        fputs(stage.journal.data, file);
        fclose(file);
    }
    stage_close(&stage);
    return 0;
}

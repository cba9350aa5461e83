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

#include <string.h>

static Refusal obey(Stage *stage, int who, Message *message) {
    Viewer *viewer = &stage->viewers[who];
    if (message->kind == MESSAGE_HELLO) {
        stage_disconnect(stage, who);
        stage_connect_as(stage, who, viewer_make(message->token, message->language));
    }
    if (message->kind != MESSAGE_COMMAND)
        return ACCEPTED;
    if (message->command.n == 1 && viewer_ack(viewer) < 1000000) {
        message->command.n = viewer_ack(viewer) + 1;
        message->command.step = stage->room->step;
    }
    return stage_handle(stage, (Input){INPUT_COMMAND, viewer, .command = &message->command});
}

static void send_text(Stage *stage, int who, const char *text, size_t size) {
    Message message;
    Refusal refusal = message_read(&message, text, size, &stage->room->settings);
    if (!refusal)
        refusal = obey(stage, who, &message);
    if (refusal) {
        Bytes reply = {0};
        error_write(&(ErrorReply){refusal, message.command.n, message.wrong_field, NULL}, &reply);
        bytes_free(&reply);
    } else {
        stage_view(stage, who);
    }
    message_free(&message);
}

static void send_ink(Stage *stage, Viewer *viewer, const char *ink, size_t size) {
    int seat = viewer_seat(viewer);
    size_t offset = seat == NO_SEAT ? 0 : stage->room->seats[seat].sheet.log.size;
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
        stage_handle(stage, (Input){.kind = INPUT_STALL, .on = *line == '!'});
    else
        send_text(stage, who, line, size);
}

static void check_journal(Stage *stage) {
    stage_handle(stage, (Input){.kind = INPUT_RECORD_INK});
    Stage loaded;
    assert(stage_open(&loaded, stage->journal.data, stage->journal.size));
    for (int seat = 0; seat < SEAT_COUNT && loaded.room->step == stage->room->step; seat++)
        assert(loaded.room->seats[seat].sheet.log.size == stage->room->seats[seat].sheet.log.size);
    assert(loaded.room->game_number == stage->room->game_number);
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
    stage_close(&stage);
    return 0;
}

// Chat and reactions. They are the one change that makes no record: nobody expects small talk to be
// kept, and a restart forgets it.
#include "base/memory.h"
#include "base/text.h"
#include "room/internal.h"

#include <stdlib.h>
#include <string.h>

Refusal talk_check(const Room *room, const Member *sender, const Command *command) {
    if (room->game.phase == PHASE_PLAY)
        return REFUSE_CHAT_CLOSED;
    if (command->type == COMMAND_CHAT && !*command->text)
        return REFUSE_CHAT_EMPTY;
    if (command->type == COMMAND_CHAT && (strlen(command->text) > CHAT_BYTES_MAX ||
                                          text_length(command->text) > CHAT_CHARACTERS_MAX))
        return REFUSE_CHAT_TOO_LONG;
    bool has_breath = sender->quiet_until_ms - room->now_ms <= (CHAT_BURST - 1) * CHAT_INTERVAL_MS;
    return has_breath ? ACCEPTED : REFUSE_CHAT_TOO_FAST;
}

static void forget(ChatLine *line) {
    free(line->name);
    free(line->text);
}

// The start of the token's hash: too long to forge, and of no use for acting as its owner.
static int64_t speaker_of(const Member *member) {
    char digits[13];
    snprintf(digits, sizeof digits, "%.12s", member->token_hash);
    return strtoll(digits, NULL, 16);
}

static void add_line(Room *room, ChatLine line) {
    line.id = ++room->last_chat_id;
    forget(&room->chat[line.id % CHAT_LINES_KEPT]);
    room->chat[line.id % CHAT_LINES_KEPT] = line;
}

void talk_say(Room *room, Member *sender, const Command *command) {
    if (sender->quiet_until_ms < room->now_ms)
        sender->quiet_until_ms = room->now_ms;
    sender->quiet_until_ms += CHAT_INTERVAL_MS;
    sender->ack = command->n;

    add_line(room, (ChatLine){
                       .member = sender->id,
                       .speaker = speaker_of(sender),
                       .seat = sender->seat,
                       .name = must_copy(sender->name),
                       .text = command->type == COMMAND_CHAT ? must_copy(command->text) : NULL,
                       .reaction = command->reaction,
                   });
}

void talk_unsay(Room *room, const Member *speaker) {
    for (ChatLine *line = room->chat; line < room->chat + CHAT_LINES_KEPT; line++)
        if (line->speaker == speaker_of(speaker))
            line->kind = CHAT_UNSAID;
    add_line(room, (ChatLine){CHAT_UNSAYING, .speaker = speaker_of(speaker)});
}

void talk_free(Room *room) {
    for (int i = 0; i < CHAT_LINES_KEPT; i++)
        forget(&room->chat[i]);
}

// Chat and reactions. They are the one change that makes no record: nobody expects small talk to be
// kept, and a restart forgets it.
#include "base/memory.h"
#include "base/text.h"
#include "room/internal.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

static Refusal check_text(const char *text) {
    if (!*text)
        return REFUSE_CHAT_EMPTY;
    return strlen(text) > CHAT_BYTES_MAX || text_length(text) > CHAT_CHARACTERS_MAX
               ? REFUSE_CHAT_TOO_LONG
               : ACCEPTED;
}

bool talk_is_too_fast(const Room *room, const Member *member) {
    return member->quiet_until_ms - room->now_ms > (CHAT_BURST - 1) * CHAT_INTERVAL_MS;
}

void talk_count(Room *room, Member *member) {
    if (member->quiet_until_ms < room->now_ms)
        member->quiet_until_ms = room->now_ms;
    member->quiet_until_ms += CHAT_INTERVAL_MS;
}

// In a round each table talks by itself, and a host without a seat talks to all.
static int table_spoken_to(const Room *room, const Member *speaker) {
    return room->settings.tables && course_is_in_round(room) && speaker != host_without_seat(room)
               ? member_seating(room, speaker).table
               : NO_TABLE;
}

Refusal talk_check(const Room *room, const Command *command) {
    if (room->state.safety.no_chat)
        return REFUSE_SWITCHED_OFF;
    int table = table_spoken_to(room, command->sender);
    if ((table == NO_TABLE ? course_phase(room) : room_phase(room, table)) == PHASE_PLAY)
        return REFUSE_CHAT_CLOSED;
    // Having to wait a second is not worth a view.
    if (command->is_probe)
        return ACCEPTED;
    Refusal refusal = command->type == COMMAND_CHAT ? check_text(command->words.text) : ACCEPTED;
    return !refusal && talk_is_too_fast(room, command->sender) ? REFUSE_CHAT_TOO_FAST : refusal;
}

static void forget(const ChatLine *line) {
    free((char *)line->name);
    free((char *)line->text);
}

// The start of the token's hash: too long to forge, and of no use for acting as its owner.
static int64_t speaker_of(const char *token_hash) {
    char digits[13];
    snprintf(digits, sizeof digits, "%.12s", token_hash);
    return strtoll(digits, NULL, 16);
}

static void add_line(Room *room, ChatLine line) {
    line.id = ++room->last_chat_id;
    forget(&room->chat[line.id % CHAT_LINES_KEPT]);
    room->chat[line.id % CHAT_LINES_KEPT] = line;
}

void talk_add(Room *room, const Member *speaker, const char *text, int reaction) {
    const MemberState *state = &speaker->state;
    add_line(room, (ChatLine){
                       .member = state->id,
                       .speaker = state->bot ? state->id : speaker_of(state->token_hash),
                       .table = table_spoken_to(room, speaker),
                       .seat = member_seating(room, speaker).seat,
                       .name = must_copy(state->name),
                       .text = text ? must_copy(text) : NULL,
                       .reaction = reaction,
                   });
}

void talk_say(Room *room, const Command *command) {
    talk_count(room, command->viewer->member);
    if (command->type == COMMAND_CHAT)
        talk_add(room, command->sender, command->words.text, 0);
    else
        talk_add(room, command->sender, NULL, command->number.value);
}

bool talk_has_spoken(const Room *room, const char *token_hash) {
    for (const ChatLine *line = room->chat; line < room->chat + CHAT_LINES_KEPT; line++)
        if (line->id && line->kind == CHAT_SAID && line->speaker == speaker_of(token_hash))
            return true;
    return false;
}

void talk_unsay(Room *room, const char *token_hash) {
    for (ChatLine *line = room->chat; line < room->chat + CHAT_LINES_KEPT; line++)
        if (line->speaker == speaker_of(token_hash))
            line->kind = CHAT_UNSAID;
    add_line(room, (ChatLine){CHAT_UNSAYING, .speaker = speaker_of(token_hash), .table = NO_TABLE});
}

void talk_free(Room *room) {
    for (int i = 0; i < CHAT_LINES_KEPT; i++)
        forget(&room->chat[i]);
}

int room_last_chat_id(const Room *room) {
    return room->last_chat_id;
}

const ChatLine *room_chat_line(const Room *room, int id) {
    assert(id > room->last_chat_id - CHAT_LINES_KEPT && id <= room->last_chat_id);
    return &room->chat[id % CHAT_LINES_KEPT];
}

bool room_is_heard_by(const Room *room, const ChatLine *line, const Viewer *viewer) {
    if (room->state.safety.no_chat && line->kind == CHAT_SAID)
        return false;
    return line->kind != CHAT_UNSAID &&
           (line->table == NO_TABLE || line->table == room_seating(room, viewer).table ||
            viewer_is_wall(viewer) || member_is_host(room, viewer->member));
}

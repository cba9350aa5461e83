// Who may give which command, and when.
#include "room/internal.h"

#include <assert.h>

// Each includes those after it.
typedef enum { BY_ANYONE, BY_APPLICANT, BY_MEMBER, BY_PLAYER, BY_HOST } Authority;

enum {
    IN_LOBBY = 1 << PHASE_LOBBY,
    IN_RESULT = 1 << PHASE_RESULT,
    IN_ROUND = 1 << PHASE_PREVIEW | 1 << PHASE_PLAY | IN_RESULT,
    BETWEEN_ROUNDS = IN_LOBBY | 1 << PHASE_PREVIEW,
    IN_OVER = 1 << PHASE_OVER,
    ALWAYS = IN_LOBBY | IN_ROUND | IN_OVER,
    // A move in the game: it names its step, and a pause refuses it.
    MOVE = IN_OVER << 1,
};

static const struct {
    Authority authority;
    int when;
    Check *check;
    Action *action;
} rules[COMMAND_COUNT] = {
    [COMMAND_JOIN] = {BY_ANYONE, ALWAYS, people_check_join, people_join},
    [COMMAND_RENAME] = {BY_MEMBER, ALWAYS, people_check_rename, people_rename},
    [COMMAND_LANGUAGE] = {BY_APPLICANT, ALWAYS, NULL, people_set_language},
    [COMMAND_SIT] = {BY_MEMBER, IN_LOBBY, people_check_sit, people_sit},
    [COMMAND_LEAVE] = {BY_APPLICANT, ALWAYS, NULL, people_leave},
    [COMMAND_CONFIGURE] = {BY_HOST, IN_LOBBY, cards_check_configure, play_configure},
    [COMMAND_START] = {BY_HOST, IN_LOBBY | MOVE, cards_check_start, play_start},
    [COMMAND_REPLACE] = {BY_PLAYER, IN_ROUND | MOVE, cards_check_replace, cards_replace},
    [COMMAND_READY] = {BY_PLAYER, IN_ROUND | MOVE, play_check_move, play_move},
    [COMMAND_PENCIL] = {BY_PLAYER, IN_ROUND | MOVE, play_check_move, play_move},
    [COMMAND_GUESS] = {BY_MEMBER, IN_ROUND | MOVE, play_check_move, play_move},
    [COMMAND_FINISH] = {BY_PLAYER, IN_ROUND | MOVE, play_check_move, play_move},
    [COMMAND_WRONG_TERM] = {BY_PLAYER, IN_ROUND | MOVE, claims_check_wrong_term, claims_wrong_term},
    [COMMAND_AGREE_WRONG_TERM] = {BY_PLAYER, IN_RESULT | MOVE, claims_check_agree_wrong_term,
                                  claims_agree_wrong_term},
    [COMMAND_FOUL] = {BY_PLAYER, IN_RESULT | MOVE, claims_check_foul, claims_foul},
    [COMMAND_AGREE_FOUL] = {BY_PLAYER, IN_RESULT | MOVE, claims_check_agree_foul, claims_foul},
    [COMMAND_COUNTDOWN] = {BY_PLAYER, IN_ROUND | MOVE, waiting_check_countdown, waiting_countdown},
    [COMMAND_EXTEND] = {BY_PLAYER, IN_ROUND | MOVE, waiting_check_extend, waiting_extend},
    [COMMAND_SKIP] = {BY_HOST, IN_RESULT | MOVE, NULL, play_skip},
    [COMMAND_PAUSE] = {BY_HOST, IN_ROUND, NULL, play_pause},
    [COMMAND_ASSIGN] = {BY_HOST, BETWEEN_ROUNDS, people_check_assign, people_assign},
    [COMMAND_REMOVE] = {BY_HOST, ALWAYS, people_check_remove, people_remove},
    [COMMAND_RECLAIM] = {BY_APPLICANT, ALWAYS, reclaim_check_ask, reclaim_ask},
    [COMMAND_ADMIT] = {BY_PLAYER, ALWAYS, reclaim_check_answer, reclaim_answer},
    [COMMAND_END] = {BY_HOST, IN_ROUND, NULL, play_end},
    [COMMAND_REMATCH] = {BY_HOST, IN_OVER | MOVE, NULL, play_rematch},
    [COMMAND_WATCH] = {BY_PLAYER, BETWEEN_ROUNDS, people_check_watch, people_watch},
    [COMMAND_BAN] = {BY_HOST, ALWAYS, hosting_check_ban, hosting_ban},
    [COMMAND_PROMOTE] = {BY_HOST, ALWAYS, people_check_promote, people_promote},
    [COMMAND_LOCK] = {BY_HOST, ALWAYS, NULL, hosting_set_door},
    [COMMAND_HIDE_CODE] = {BY_HOST, ALWAYS, NULL, hosting_set_door},
    [COMMAND_HIDE] = {BY_HOST, 1 << PHASE_PLAY | IN_RESULT, hosting_check_hide, hosting_hide},
    [COMMAND_CHAT] = {BY_MEMBER, ALWAYS, talk_check, talk_say},
    [COMMAND_REACT] = {BY_MEMBER, ALWAYS, talk_check, talk_say},
    [COMMAND_ADD_BOT] = {BY_HOST, IN_LOBBY, bots_check_add, bots_add},
    [COMMAND_HEART] = {BY_ANYONE, ALWAYS, NULL, hosting_mark},
    [COMMAND_COVER] = {BY_ANYONE, ALWAYS, NULL, hosting_mark},
    [COMMAND_DECK] = {BY_HOST, IN_LOBBY, cards_check_deck, cards_take_deck},
    [COMMAND_DELETE_GAME] = {BY_ANYONE, ALWAYS, play_check_delete, play_delete},
};

static Refusal check_authority(const Room *room, const Member *sender, Authority authority) {
    if (authority == BY_ANYONE)
        return ACCEPTED;
    if (!sender || (sender->applicant && authority != BY_APPLICANT))
        return REFUSE_NOT_JOINED;
    if (authority == BY_PLAYER && sender->seat == NO_SEAT)
        return REFUSE_NOT_SEATED;
    return authority == BY_HOST && sender->id != room->host ? REFUSE_NOT_HOST : ACCEPTED;
}

Refusal room_may(const Room *room, const Viewer *viewer, CommandType type) {
    Refusal refusal = check_authority(room, viewer->member, rules[type].authority);
    if (refusal)
        return refusal;
    if (!(rules[type].when & 1 << room->game.phase))
        return REFUSE_WRONG_PHASE;
    return room->stalled || (room->paused && (rules[type].when & MOVE)) ? REFUSE_PAUSED : ACCEPTED;
}

Refusal room_check(const Room *room, const Viewer *viewer, const Command *command) {
    Refusal refusal = room_may(room, viewer, command->type);
    Check *check = rules[command->type].check;
    return refusal || !check ? refusal : check(room, viewer->member, command);
}

int viewer_ack(const Viewer *viewer) {
    return viewer->member ? viewer->member->ack : viewer->ack;
}

Refusal commands_handle(Room *room, Viewer *viewer, const Command *command) {
    if (command->n <= viewer_ack(viewer))
        return ACCEPTED;
    if ((rules[command->type].when & MOVE) && command->step != room->step)
        return REFUSE_STALE;
    Refusal refusal = room_check(room, viewer, command);
    if (refusal)
        return refusal;

    room->sender = viewer;
    room->command = command;
    rules[command->type].action(room, viewer->member, command);
    room->sender = NULL;
    room->command = NULL;
    viewer->ack = command->n;
    assert(viewer_ack(viewer) == command->n);
    return ACCEPTED;
}

Refusal room_may_request(const Room *room, const Viewer *viewer, CommandType type) {
    return room_may(room, &(Viewer){.member = room_member_of(room, viewer)}, type);
}

Refusal commands_handle_request(Room *room, const Viewer *viewer, const Command *command) {
    Viewer sender = {.member = room_member_of(room, viewer)};
    Refusal refusal = room_check(room, &sender, command);
    if (!refusal)
        rules[command->type].action(room, sender.member, command);
    return refusal;
}

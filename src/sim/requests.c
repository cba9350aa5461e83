// HTTP requests by a room's own people and by strangers, and the invariants on their answers.
#include "base/memory.h"
#include "sim/sim.h"

#include <stdlib.h>
#include <string.h>

enum { DECK_CARDS = ROUNDS_MAX * LETTER_COUNT + 2 };

static const char RIGHTS[] = "rights are wrong";

static Call *add_call(Group *group, Call fields) {
    Call *call = must_alloc(sizeof *call);
    *call = fields;
    call->group = group;
    LIST_INSERT_HEAD(&group->calls, call, link);
    return call;
}

void requests_create_room(Group *group) {
    group->creating = true;
    hub_create_room(world.hub, add_call(group, (Call){.creates_room = true}));
}

void requests_note_host(Group *group) {
    for (Call *call = LIST_FIRST(&group->calls); call; call = LIST_NEXT(call, link))
        call->has_been_host |=
            !call->creates_room &&
            member_is_host(group->witness, members_find_token(group->witness, &call->asker));
}

static bool is_challenge(RequestKind kind) {
    return kind == REQUEST_SHOW_CHALLENGE || kind == REQUEST_JUDGE_CHALLENGE;
}

static void send_request(Group *group, const RoomRequest *request, int game) {
    Call *call = add_call(
        group,
        (Call){.kind = request->kind, .game = game, .asker = viewer_make(request->token, "")});
    call->was_banned = door_has_banned(group->witness, call->asker.token_hash);
    call->was_gone = game >= 0 && group->games[game].gone;
    requests_note_host(group);
    hub_request(world.hub, is_challenge(request->kind) ? "" : group->code, request, call);
}

void requests_read_gallery(Group *group, int game) {
    RoomRequest request = {.kind = REQUEST_SHOW_GAME};
    memcpy(request.key, group->games[game].key, sizeof request.key);
    send_request(group, &request, game);
}

// Mostly one of the group. Otherwise any token: given up after a ban, another room's, or unused.
static void choose_token(const Group *group, uint8_t token[TOKEN_BYTES]) {
    memcpy(token, group->clients[roll(group->client_count)].token, TOKEN_BYTES);
    if (chance(30))
        token[TOKEN_BYTES - 1] = (uint8_t)roll(world.tokens_made + 2);
}

static Bytes make_faces(void) {
    Bytes csv = {0};
    bytes_add_text(&csv, "1,2,3,4,5,6,7\n");
    for (int card = chance(15) ? DECK_CARDS - 2 : 0, salt = roll(100); card < DECK_CARDS; card++)
        for (int term = 1; term <= TERMS_PER_FACE; term++)
            bytes_printf(&csv, "t%d %d %d%c", salt, card, term, term < TERMS_PER_FACE ? ',' : '\n');
    return csv;
}

// Of one column or two, and shorter or longer than a holder.
static Bytes make_list(void) {
    Bytes csv = {0};
    bool is_vocabulary = chance(50);
    for (int entry = 2 + roll(60); entry > 0; entry--) {
        bytes_printf(&csv, "thing %d", entry);
        if (is_vocabulary)
            bytes_printf(&csv, "\tDing %d", entry);
        bytes_add_byte(&csv, '\n');
    }
    return csv;
}

static void ask_about_deck(Group *group, RoomRequest request) {
    bool is_list = chance(50);
    Bytes csv = is_list ? make_list() : make_faces();
    request.kind = chance(70) ? REQUEST_UPLOAD_DECK : REQUEST_SHOW_DECK;
    // A deck that is too small for the longest game would hold up the lobby.
    request.on = is_list ? chance(30) : request.on || csv.size < 200;
    request.body = csv.data;
    request.body_size = csv.size;
    send_request(group, &request, -1);
    bytes_free(&csv);
}

void requests_send_any(Group *group) {
    static const RequestKind kinds[] = {
        REQUEST_SHOW_GAME, REQUEST_SHOW_GAME,      REQUEST_HEART,          REQUEST_HEART,
        REQUEST_HEART,     REQUEST_HIDE,           REQUEST_HIDE,           REQUEST_DELETE_GAME,
        REQUEST_WITHDRAW,  REQUEST_SHOW_CHALLENGE, REQUEST_JUDGE_CHALLENGE};
    RoomRequest request = {.kind = kinds[roll(COUNT_OF(kinds))]};
    request.on = chance(70);
    choose_token(group, request.token);
    int game = group->game_count ? roll(group->game_count) : -1;
    if (game < 0 || !*group->games[game].key) {
        if (!group->bot_count && (!group->witness->game || chance(10)))
            ask_about_deck(group, request);
        return;
    }
    memcpy(request.key, group->games[game].key, sizeof request.key);
    snprintf(request.language, sizeof request.language, "%s", chance(50) ? "de" : "");
    request.drawing.round = 1 + roll(group->games[game].rounds);
    request.drawing.table = group->has_tables ? roll(2) : 0;
    request.drawing.seat = roll(PLAYERS_MIN + 1);
    request.guesses = (ChallengeGuesses){request.drawing.round, 1, {{request.drawing.seat, 1, 0}}};
    if (request.kind == REQUEST_WITHDRAW)
        request.drawing = (DrawingId){0};
    if (is_challenge(request.kind))
        snprintf(request.key, sizeof request.key, "%s", challenge_id(group->games[game].key).text);
    send_request(group, &request, game);
    if (fault_strikes(FAULT_REPEAT, 100))
        send_request(group, &request, game);
}

typedef struct {
    bool took_part;
    bool led;
    bool began_as_host; // with this very token
} Role;

static Role role_in(const KnownGame *game, const Viewer *asker) {
    Role role = {0};
    bool has_met_host = false;
    for (const PersonRecord *person = game->people; person < game->people + game->person_count;
         person++) {
        bool is_first_host = person->member == game->first_host;
        if (strcmp(person->token_hash, asker->token_hash) == 0) {
            role.took_part = true;
            role.led |= is_first_host || person->member == game->last_host;
            role.began_as_host |= is_first_host && !has_met_host;
        }
        has_met_host |= is_first_host;
    }
    return role;
}

static char *read_whole(Rope *rope) {
    size_t size = rope->size;
    char *text = must_alloc(size + 1);
    rope_read(rope, text, size);
    return text;
}

static void check_gallery(Rope *rope, Role role, bool may_manage) {
    char *text = read_whole(rope);
    check_no_token(text);
    const char *you = scan_after(text, "\"you\":");
    require(role.took_part || scan_int(you, "\"member\":") < 0, RIGHTS,
            "a stranger is taken for a player");
    require(may_manage || *scan_after(you, "\"host\":") == 'f', RIGHTS,
            "a gallery offers too much");
    free(text);
}

static void check_game_answer(const Call *call, Answer answer) {
    const KnownGame *game = &call->group->games[call->game];
    Role role = role_in(game, &call->asker);
    bool may_heart = role.took_part && !call->was_banned;
    bool may_manage = may_heart && (role.led || call->has_been_host);
    require(answer.refusal != REFUSE_NO_SUCH_GAME || game->gone, "a game is lost", game->key);
    if (answer.refusal == REFUSE_NOT_HOST || answer.refusal == REFUSE_NOT_JOINED)
        require(!role.began_as_host || call->group->witness->ban_count, RIGHTS,
                "the host is denied");
    if (answer.refusal)
        return;
    require(!call->was_gone, "an earlier game comes back", game->key);
    if (call->kind == REQUEST_SHOW_GAME)
        check_gallery(answer.rope, role, may_manage);
    else
        require(call->kind == REQUEST_HEART ? may_heart : may_manage, RIGHTS, "a game is changed");
    require(call->kind != REQUEST_DELETE_GAME || game->gone, "a move is told before it is stored",
            "a deletion");
}

static void check_challenge(const Call *call, Answer answer) {
    if (answer.refusal)
        return;
    const KnownGame *game = &call->group->games[call->game];
    require(!call->was_gone, "an earlier game comes back", "as a challenge");
    char *text = read_whole(answer.rope);
    check_no_token(text);
    require(!strstr(text, game->key) && !strstr(text, call->group->code) &&
                (call->kind == REQUEST_JUDGE_CHALLENGE || !strstr(text, "\"number\":")),
            "a secret leaks", "in a challenge");
    free(text);
    world.tally->challenges++;
}

static void check_answer(const Call *call, Answer answer) {
    require(answer.refusal != REFUSE_ROOM_DAMAGED, "the journal cannot be read", "for a request");
    world.tally->requests_granted += !answer.refusal;
    world.tally->requests_denied +=
        answer.refusal == REFUSE_NOT_HOST || answer.refusal == REFUSE_NOT_JOINED;
    if (is_challenge(call->kind))
        check_challenge(call, answer);
    else if (call->game >= 0)
        check_game_answer(call, answer);
    else
        require(answer.refusal || call->has_been_host, RIGHTS, "the deck is the host's");
}

void requests_take_answer(void *context, void *handle, Answer answer) {
    Call *call = handle;
    bool is_heard = !((World *)context)->crashing;
    if (call->creates_room) {
        call->group->creating = false;
        if (is_heard && !answer.refusal)
            memcpy(call->group->code, scan_after(answer.json, "\"code\":\""), CODE_LETTERS);
    } else if (is_heard) {
        check_answer(call, answer);
    }
    LIST_REMOVE(call, link);
    free(call);
}

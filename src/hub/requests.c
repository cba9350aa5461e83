// HTTP requests to a live room. They wait for it to load, and their answers wait for the journal,
// just as a socket's do.
#include "base/memory.h"
#include "deck/error.h"
#include "hub/internal.h"
#include "protocol/decks.h"

#include <stdlib.h>
#include <string.h>

static Refusal handle(LiveRoom *live, RoomCall *call, const Command *command) {
    return live_handle(live, &(Input){INPUT_REQUEST, &call->viewer, .command = command});
}

static Refusal refuse_deck(RoomCall *call, const DeckError *error) {
    json_flush(deck_error_json(error), &call->json);
    return REFUSE_BAD_REQUEST;
}

static Refusal upload_deck(LiveRoom *live, RoomCall *call) {
    // Reading a large deck is work that only the host may ask for.
    Refusal refusal = room_may_request(live->room, &call->viewer, COMMAND_DECK);
    if (refusal)
        return refusal;
    DeckError error;
    Deck *deck = deck_read(call->body.data, call->body.size, &error);
    if (!deck)
        return refuse_deck(call, &error);

    Stock *stock = stock_of_deck(OWN_DECK, deck);
    Command command = {.type = COMMAND_DECK, .stock = stock, .on = call->request.on};
    refusal = handle(live, call, &command);
    if (refusal == REFUSE_DECK_TOO_SMALL) {
        char missing[16];
        snprintf(missing, sizeof missing, "%d",
                 room_cards_missing_with(live->room, stock, command.on));
        deck_fail(&error, DECK_TOO_SMALL, 0, missing);
        refusal = refuse_deck(call, &error);
    } else if (!refusal) {
        json_flush(deck_summary_json(OWN_DECK, deck), &call->json);
    }
    stock_free(stock);
    return refusal;
}

static Refusal show_deck_of(Room *room, RoomCall *call) {
    const Member *asker = room_member_of(room, &call->viewer);
    if (!asker || asker->id != room->host)
        return REFUSE_NOT_HOST;
    if (!room->own_deck)
        return REFUSE_NO_SUCH_DECK;
    json_flush(deck_cards_json(OWN_DECK, room->own_deck->decks[0]), &call->json);
    return ACCEPTED;
}

static Refusal show_deck(LiveRoom *live, RoomCall *call) {
    return show_deck_of(live->room, call);
}

static Refusal change_game(LiveRoom *live, RoomCall *call) {
    Refusal refusal = handle(live, call, &call->command);
    if (!refusal)
        bytes_add_text(&call->json, "{}");
    return refusal;
}

void requests_answer(Hub *hub, RoomCall *call) {
    hub->ports.answer(hub->ports.context, call->handle, (Answer){call->refusal, call->json.data});
    bytes_free(&call->body);
    bytes_free(&call->json);
    free(call);
}

static void finish(Hub *hub, RoomCall *call) {
    LIST_REMOVE(call, link);
    requests_answer(hub, call);
}

static void execute(LiveRoom *live, RoomCall *call) {
    static Refusal (*const work[])(LiveRoom *, RoomCall *) = {
        [REQUEST_UPLOAD_DECK] = upload_deck, [REQUEST_SHOW_DECK] = show_deck,
        [REQUEST_DELETE_GAME] = change_game, [REQUEST_HEART] = change_game,
        [REQUEST_COVER] = change_game,
    };
    live->used_ms = hub_now_ms(live->hub);
    if (live->room->stalled) {
        call->refusal = REFUSE_STORAGE_FAILING;
        finish(live->hub, call);
        return;
    }
    call->refusal = work[call->request.kind](live, call);
    call->stage = CALL_EXECUTED;
    live->views_due = true;
}

void requests_peek_done(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    Room *room = job->status == STORE_OK ? hub_read_room(hub, job, NULL) : NULL;
    call->refusal = room                           ? show_deck_of(room, call)
                    : job->status == STORE_OK      ? REFUSE_ROOM_DAMAGED
                    : job->status == STORE_MISSING ? REFUSE_NO_ROOM
                                                   : REFUSE_STORAGE_FAILING;
    requests_answer(hub, call);
    room_free(room);
    job_free(job);
}

void requests_enter(Hub *hub, const char *code, RoomCall *call) {
    // Merely reading must not take the room from the node where its table plays.
    if (call->request.kind == REQUEST_SHOW_DECK && hub->options.shared && !hub_peek(hub, code)) {
        hub_submit(hub, job_new(JOB_PEEK, code), call);
        return;
    }
    LiveRoom *live = live_find_or_load(hub, code);
    if (!live) {
        call->refusal = REFUSE_SERVER_FULL;
        requests_answer(hub, call);
        return;
    }
    LIST_INSERT_HEAD(&live->calls, call, link);
    if (!live->room)
        return;
    execute(live, call);
    commit_pump(live);
}

void requests_begin(Hub *hub, const char *code, RoomCall *call) {
    if (call->request.members_only)
        members_only_check(hub, code, call);
    else if (call->request.kind >= REQUEST_DELETE_GAME)
        archive_read(hub, code, call);
    else
        requests_enter(hub, code, call);
}

void hub_request(Hub *hub, const char *code, const RoomRequest *request, void *call) {
    RoomCall *pending = must_alloc(sizeof *pending);
    *pending =
        (RoomCall){.handle = call, .request = *request, .viewer = viewer_make(request->token, "")};
    bytes_add(&pending->body, request->body, request->body_size);
    requests_begin(hub, code, pending);
}

void requests_advance(LiveRoom *live, CallStage from) {
    for (RoomCall *call = LIST_FIRST(&live->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        if (call->stage != from)
            continue;
        if (from == CALL_WAITING)
            execute(live, call);
        else if (from == CALL_EXECUTED)
            call->stage = CALL_HELD;
        else
            finish(live->hub, call);
    }
}

void requests_refuse_all(LiveRoom *live, Refusal reason) {
    for (RoomCall *call = LIST_FIRST(&live->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        call->refusal = reason ? reason : REFUSE_STORAGE_FAILING;
        bytes_free(&call->json);
        finish(live->hub, call);
    }
}

// A socket reconnects by itself. An HTTP client would just see an error, so its request is made
// again here, once. Each kind is harmless to repeat.
void requests_start_over(LiveRoom *live) {
    Hub *hub = live->hub;
    char code[CODE_LETTERS + 1];
    memcpy(code, live->code, sizeof code);
    LIST_HEAD(, RoomCall) again = {0};
    for (RoomCall *call = LIST_FIRST(&live->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        if (call->is_repeat)
            continue;
        LIST_REMOVE(call, link);
        LIST_INSERT_HEAD(&again, call, link);
    }
    live_drop(live, ACCEPTED);
    for (RoomCall *call = LIST_FIRST(&again), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        call->is_repeat = true;
        call->stage = CALL_WAITING;
        bytes_free(&call->json);
        requests_begin(hub, code, call);
    }
}

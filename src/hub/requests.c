// HTTP requests to a room. One that changes it waits for it to load, and its answer waits for the
// journal, just as a socket's does.
#include "base/memory.h"
#include "hub/internal.h"

#include <stdlib.h>
#include <string.h>

RoomCall *requests_new(const char *code, const RoomRequest *request, void *handle) {
    RoomCall *call = must_alloc(sizeof *call);
    *call = (RoomCall){
        .handle = handle, .request = *request, .viewer = viewer_make(request->token, "")};
    snprintf(call->code, sizeof call->code, "%s", code);
    bytes_add(&call->body, request->body, request->body_size);
    return call;
}

void requests_answer(Hub *hub, RoomCall *call) {
    Answer answer = {call->refusal,
                     call->json.data,
                     call->rope.size ? &call->rope : NULL,
                     .is_csv = !call->refusal && call->request.kind >= REQUEST_PEOPLE_CSV,
                     .is_gzip = call->is_gzip,
                     .is_stored = call->stage == CALL_HELD};
    hub->ports.answer(hub->ports.context, call->handle, answer);
    stock_release(call->stock);
    job_free(call->kept);
    bytes_free(&call->body);
    bytes_free(&call->json);
    rope_free(&call->rope);
    free(call);
}

void requests_refuse(Hub *hub, RoomCall *call, Refusal refusal) {
    call->refusal = refusal;
    bytes_free(&call->json);
    requests_answer(hub, call);
}

void requests_accept(Hub *hub, RoomCall *call) {
    call->stage = CALL_HELD;
    bytes_add_text(&call->json, "{}");
    requests_answer(hub, call);
}

static Refusal change_game(LiveRoom *live, RoomCall *call) {
    Refusal refusal =
        live_handle(live, &(Input){INPUT_REQUEST, &call->viewer, .command = &call->command});
    if (!refusal)
        bytes_add_text(&call->json, "{}");
    return refusal;
}

static void execute(LiveRoom *live, RoomCall *call) {
    live->used_ms = hub_now_ms(live->hub);
    if (room_is_stalled(live->room)) {
        LIST_REMOVE(call, link);
        requests_refuse(live->hub, call, REFUSE_STORAGE_FAILING);
        return;
    }
    if (call->request.kind != REQUEST_UPLOAD_DECK) {
        call->refusal = change_game(live, call);
    } else if (call->stock) {
        call->refusal = decks_take_upload(live, call);
    } else {
        // Reading a large deck is work that only the host may ask for.
        call->refusal = room_may_request(live->room, &call->viewer, COMMAND_DECK);
        if (!call->refusal) {
            LIST_REMOVE(call, link);
            decks_read_upload(live->hub, call);
            return;
        }
    }
    call->stage = CALL_EXECUTED;
    live->views_due = true;
}

void requests_enter(Hub *hub, RoomCall *call) {
    LiveRoom *live = live_find_or_load(hub, call->code);
    if (!live) {
        requests_refuse(hub, call, REFUSE_SERVER_FULL);
        return;
    }
    LIST_INSERT_HEAD(&live->calls, call, link);
    if (!live->room)
        return;
    execute(live, call);
    commit_advance(live);
}

void requests_begin(Hub *hub, RoomCall *call) {
    if (call->request.members_only)
        members_only_check(hub, call);
    else if (call->request.kind >= REQUEST_DELETE_GAME && call->request.is_keeper)
        keepers_stand_in(hub, call);
    else if (call->request.kind >= REQUEST_DELETE_GAME)
        archive_ask(hub, call);
    else if (call->request.kind == REQUEST_REPORT_ROOM)
        reports_file_on_room(hub, call);
    else if (call->request.kind == REQUEST_SHOW_DECK)
        decks_show_own(hub, call);
    else
        requests_enter(hub, call);
}

void hub_request(Hub *hub, const char *code, const RoomRequest *request, void *call) {
    requests_begin(hub, requests_new(code, request, call));
}

void requests_advance(LiveRoom *live, CallStage from) {
    for (RoomCall *call = LIST_FIRST(&live->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        if (call->stage != from)
            continue;
        if (from == CALL_WAITING) {
            execute(live, call);
        } else if (from == CALL_EXECUTED) {
            call->stage = CALL_HELD;
        } else {
            LIST_REMOVE(call, link);
            requests_answer(live->hub, call);
        }
    }
}

void requests_refuse_all(LiveRoom *live, Refusal reason) {
    for (RoomCall *call = LIST_FIRST(&live->calls), *next; call; call = next) {
        next = LIST_NEXT(call, link);
        LIST_REMOVE(call, link);
        requests_refuse(live->hub, call, reason ? reason : REFUSE_STORAGE_FAILING);
    }
}

// A socket reconnects by itself. An HTTP client would just see an error, so its request is made
// again here, once. Each kind is harmless to repeat.
void requests_start_over(LiveRoom *live) {
    Hub *hub = live->hub;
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
        call->refusal = ACCEPTED;
        bytes_free(&call->json);
        requests_begin(hub, call);
    }
}

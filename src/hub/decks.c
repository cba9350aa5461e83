// Requests about decks. Reading or writing one of a megabyte takes a tenth of a second, so each is
// a task.
#include "protocol/decks.h"
#include "base/memory.h"
#include "deck/error.h"
#include "hub/internal.h"
#include "protocol/drafts.h"

#include <stdlib.h>

typedef struct {
    Task task;
    RoomCall *call;
    const Library *library;
    const Deck *deck; // to show
    char id[DECK_NAME_BYTES_MAX + 1];
} DeckTask;

static void refuse_deck(RoomCall *call, const DeckError *error) {
    json_flush(deck_error_json(error), &call->json);
    call->refusal = REFUSE_BAD_REQUEST;
}

static Deck *read_body(RoomCall *call) {
    DeckError error;
    Deck *deck = deck_read(call->body.data, call->body.size, &error);
    if (!deck)
        refuse_deck(call, &error);
    return deck;
}

static void finish(Hub *hub, Task *task) {
    RoomCall *call = ((DeckTask *)task)->call;
    free(task);
    if (call->json.size || call->refusal)
        requests_answer(hub, call);
    else
        requests_enter(hub, call);
}

static void start(Hub *hub, RoomCall *call, void (*work)(Task *), const char *id,
                  const Deck *deck) {
    DeckTask *task = must_alloc(sizeof *task);
    *task = (DeckTask){{.work = work, .done = finish}, call, hub->options.library, .deck = deck};
    snprintf(task->id, sizeof task->id, "%s", id);
    hub_compute(hub, &task->task);
}

static void check_body(Task *task) {
    RoomCall *call = ((DeckTask *)task)->call;
    Deck *deck = read_body(call);
    if (deck)
        json_flush(deck_cards_json(((DeckTask *)task)->library, OWN_DECK, deck), &call->json);
    deck_free(deck);
}

void hub_check_deck(Hub *hub, const Bytes *file, void *call) {
    RoomRequest request = {.body = file->data, .body_size = file->size};
    start(hub, requests_new("", &request, call), check_body, OWN_DECK, NULL);
}

static void check_draft(Task *task) {
    RoomCall *call = ((DeckTask *)task)->call;
    Draft draft;
    if (!call->request.is_edited)
        draft_read(&draft, call->body.data, call->body.size, call->request.reading);
    if (!call->request.is_edited || draft_read_json(&draft, call->body.data, call->body.size))
        json_flush(draft_json(&draft), &call->json);
    else
        call->refusal = REFUSE_BAD_REQUEST;
    draft_free(&draft);
}

void hub_check_draft(Hub *hub, const RoomRequest *request, void *call) {
    start(hub, requests_new("", request, call), check_draft, OWN_DECK, NULL);
}

static void write_cards(Task *task) {
    DeckTask *showing = (DeckTask *)task;
    json_flush(deck_cards_json(showing->library, showing->id, showing->deck), &showing->call->json);
}

void hub_show_deck(Hub *hub, const char *id, void *call) {
    const Deck *deck = library_deck(hub->options.library, id);
    RoomCall *pending = requests_new("", &(RoomRequest){0}, call);
    if (deck)
        start(hub, pending, write_cards, id, deck);
    else
        requests_refuse(hub, pending, REFUSE_NO_SUCH_DECK);
}

static void show_deck_of(Hub *hub, void *context, const Room *room, Refusal refusal) {
    RoomCall *call = context;
    Stock *stock = NULL;
    if (!refusal)
        refusal = room_show_deck(room, &call->viewer, &stock);
    if (refusal) {
        requests_refuse(hub, call, refusal);
        return;
    }
    call->stock = stock_hold(stock);
    start(hub, call, write_cards, OWN_DECK, stock->editions[0].deck);
}

void decks_show_own(Hub *hub, RoomCall *call) {
    loading_consult(hub, call->code, true, show_deck_of, call);
}

static void read_upload(Task *task) {
    RoomCall *call = ((DeckTask *)task)->call;
    Deck *deck = read_body(call);
    if (!deck)
        return;
    call->stock = stock_of_deck(OWN_DECK, deck);
    bytes_clear(&call->body);
    deck_write(deck, &call->body);
}

void decks_read_upload(Hub *hub, RoomCall *call) {
    start(hub, call, read_upload, OWN_DECK, NULL);
}

Refusal decks_take_upload(LiveRoom *live, RoomCall *call) {
    Command command = {COMMAND_DECK, .deck = {call->stock, &call->body, call->request.on}};
    call->refusal = live_handle(live, &(Input){INPUT_REQUEST, &call->viewer, .command = &command});
    if (call->refusal == REFUSE_DECK_TOO_SMALL) {
        char missing[16];
        snprintf(missing, sizeof missing, "%d",
                 room_cards_missing_with(live->room, call->stock, command.deck.mixed));
        DeckError error;
        deck_fail(&error, DECK_TOO_SMALL, 0, missing);
        refuse_deck(call, &error);
    } else if (!call->refusal) {
        json_flush(deck_summary_json(OWN_DECK, call->stock->editions[0].deck), &call->json);
    }
    return call->refusal;
}

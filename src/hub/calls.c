// Making a room, and asking whether one exists.
#include "hub/internal.h"

static void refuse(Hub *hub, void *call, Refusal refusal) {
    hub->ports.answer(hub->ports.context, call, (Answer){.refusal = refusal});
}

static void answer_code(Hub *hub, void *call, const char *code, bool is_new) {
    char json[32];
    snprintf(json, sizeof json, "{\"code\":\"%s\"}", code);
    hub->ports.answer(hub->ports.context, call, (Answer){.json = json, .is_stored = is_new});
}

static void on_answered(Hub *hub, Job *job) {
    if (job->status == STORE_OK)
        answer_code(hub, job->owner, job->code, job->kind == JOB_CREATE);
    else if (job->status == STORE_CONFLICT)
        hub_create_room(hub, job->owner);
    else
        refuse(hub, job->owner,
               job->status == STORE_MISSING ? REFUSE_NO_ROOM : REFUSE_STORAGE_FAILING);
    job_free(job);
}

void hub_create_room(Hub *hub, void *call) {
    if (hub->room_count >= hub->options.rooms_max || hub->ink_slowdown >= INK_SLOWDOWN_REFUSING) {
        refuse(hub, call, REFUSE_SERVER_FULL);
        return;
    }
    char code[CODE_LETTERS + 1];
    codes_make(hub->options.random, code);
    hub_submit(hub, job_new(JOB_CREATE, code), on_answered, call);
}

void hub_find_room(Hub *hub, const char *code, void *call) {
    if (hub_peek(hub, code))
        answer_code(hub, call, code, false);
    else
        hub_submit(hub, job_new(JOB_FIND, code), on_answered, call);
}

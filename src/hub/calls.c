// Requests that come over HTTP and get one answer.
#include "hub/internal.h"

static void answer(Hub *hub, void *call, Answer answer) {
    hub->ports.answer(hub->ports.context, call, answer);
}

static void answer_code(Hub *hub, void *call, const char *code) {
    char json[32];
    snprintf(json, sizeof json, "{\"code\":\"%s\"}", code);
    answer(hub, call, (Answer){.json = json});
}

void hub_create_room(Hub *hub, void *call) {
    if (hub->room_count >= hub->options.rooms_max || hub->stretch >= STRETCH_REFUSING) {
        answer(hub, call, (Answer){.refusal = REFUSE_SERVER_FULL});
        return;
    }
    char code[CODE_LETTERS + 1];
    codes_make(hub->options.random, code);
    hub_submit(hub, job_new(JOB_CREATE, code), call);
}

void hub_find_room(Hub *hub, const char *code, void *call) {
    if (hub_peek(hub, code))
        answer_code(hub, call, code);
    else
        hub_submit(hub, job_new(JOB_FIND, code), call);
}

void calls_job_done(Hub *hub, Job *job) {
    if (job->status == STORE_OK)
        answer_code(hub, job->owner, job->code);
    else if (job->status == STORE_CONFLICT)
        hub_create_room(hub, job->owner);
    else if (job->status == STORE_MISSING)
        answer(hub, job->owner, (Answer){.refusal = REFUSE_NO_ROOM});
    else
        answer(hub, job->owner, (Answer){.refusal = REFUSE_STORAGE_FAILING});
    job_free(job);
}

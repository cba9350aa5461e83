// Links to keep. A keeper is the hash of such a link's key. In each finished game that somebody has
// added to it, it stands in for the token that they played with, and nowhere else.
#include "hub/internal.h"
#include "protocol/message.h"

#include <inttypes.h>
#include <string.h>

static void on_added(Hub *hub, Job *job) {
    if (job->status == STORE_OK)
        requests_accept(hub, job->owner);
    else
        requests_refuse(hub, job->owner, REFUSE_STORAGE_FAILING);
    job_free(job);
}

// Only a game's own people, and one keeper for each, so the table is bounded by the games.
void keepers_add_game(Hub *hub, RoomCall *call) {
    uint8_t key[TOKEN_BYTES];
    if (!call->body.size || !token_parse(call->body.data, key)) {
        requests_refuse(hub, call, REFUSE_BAD_REQUEST);
    } else if (call->asker.part.member == NO_MEMBER) {
        requests_refuse(hub, call, REFUSE_NOT_JOINED);
    } else {
        Viewer keeper = viewer_make(key, "");
        hub_submit(hub,
                   QUERY(QUERY_KEEP, keeper.token_hash, call->code, call->request.key,
                         call->viewer.token_hash),
                   on_added, call);
    }
}

// A keeper that does not have this game is a stranger to it, like any token.
static void on_looked_up(Hub *hub, Job *job) {
    RoomCall *call = job->owner;
    call->request.is_keeper = false;
    call->kept = job;
    if (job->status == STORE_OK)
        archive_ask(hub, call);
    else
        requests_refuse(hub, call, REFUSE_STORAGE_FAILING);
}

// Two devices that share a link may have been at one table. It then acts as the one who led.
void keepers_choose_token(const Game *game, RoomCall *call) {
    int member = NO_MEMBER;
    for (int row = 0; call->kept && row < call->kept->query.row_count; row++) {
        const char *token_hash = query_text(&call->kept->query, row, 0);
        Participation part = game_participation(game, token_hash);
        call->is_ambiguous |= row && part.member != member;
        member = part.member;
        if (!row || part.led)
            snprintf(call->viewer.token_hash, sizeof call->viewer.token_hash, "%s", token_hash);
    }
}

void keepers_stand_in(Hub *hub, RoomCall *call) {
    hub_submit(hub, QUERY(QUERY_KEPT_BY, call->viewer.token_hash, call->code, call->request.key),
               on_looked_up, call);
}

static void answer(Hub *hub, Job *job, const char *json) {
    hub->ports.answer(hub->ports.context, job->owner,
                      job->status == STORE_OK ? (Answer){.json = json, .is_stored = job_writes(job)}
                                              : (Answer){.refusal = REFUSE_STORAGE_FAILING});
    job_free(job);
}

static void on_listed(Hub *hub, Job *job) {
    const Query *games = &job->query;
    Bytes json = {0};
    bytes_add_text(&json, "{\"games\":[");
    for (int row = 0; row < games->row_count; row++)
        bytes_printf(&json, "%s{\"code\":\"%s\",\"key\":\"%s\",\"finished\":%" PRId64 "}",
                     row ? "," : "", query_text(games, row, 0), query_text(games, row, 1),
                     query_number(games, row, 2));
    bytes_add_text(&json, "]}");
    answer(hub, job, json.data);
    bytes_free(&json);
}

void hub_list_kept(Hub *hub, const uint8_t keeper[TOKEN_BYTES], void *call) {
    Viewer hashed = viewer_make(keeper, "");
    hub_submit(hub, QUERY(QUERY_KEPT, hashed.token_hash, DIGITS(KEPT_GAMES_LISTED_MAX)), on_listed,
               call);
}

static void on_renewed(Hub *hub, Job *job) {
    answer(hub, job, "{}");
}

void hub_renew_keeper(Hub *hub, const uint8_t keeper[TOKEN_BYTES], const uint8_t next[TOKEN_BYTES],
                      void *call) {
    Viewer from = viewer_make(keeper, "");
    Viewer to = viewer_make(next, "");
    hub_submit(hub, QUERY(QUERY_RENEW_KEEPER, from.token_hash, to.token_hash), on_renewed, call);
}

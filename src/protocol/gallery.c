// The records are played into a room of their own, and each round is noted as the table leaves it.
#include "protocol/gallery.h"

#include "base/memory.h"
#include "protocol/journal.h"
#include "protocol/result.h"

#include <string.h>

static void note_round(Gallery *gallery) {
    const Room *room = gallery->room;
    TableSight sight = sight_of_table(&room->game);
    json_t *round = result_json(room, &sight.reveal);
    json_object_del(round, "sinceMs");
    json_object_del(round, "skipped");
    json_put(round, "round", json_integer(sight.round));
    json_put(round, "holder", holder_json(room));
    json_put(round, "tokens", tokens_json(&sight));
    json_put(round, "learning", json_boolean(room_is_learning(room)));

    json_t *names = json_array();
    size_t piles = 0;
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const char *name = room_seat_name(room, seat);
        json_array_append_new(names, name ? json_string(name) : json_null());
        if (!sight.players[seat].dealt)
            continue;
        const Bytes *log = &room->seats[seat].sheet.log;
        json_t *pile = json_array_get(json_object_get(round, "piles"), piles++);
        json_put(pile, "black", json_integer(sight.players[seat].black));
        json_put(pile, "ink", base64_json(log->size ? log->data : "", log->size));
        gallery->exhibits[sight.round - 1][seat].hidden = room->seats[seat].hidden;
    }
    json_put(round, "names", names);
    json_array_append_new(json_object_get(gallery->json, "rounds"), round);
}

static void note_end(Gallery *gallery) {
    const Room *room = gallery->room;
    const ScoreLine *sheet = room->game.sheet;
    json_t *seats = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        const Member *member = room->seats[seat].member;
        const char *name = room_seat_name(room, seat);
        json_array_append_new(seats, name ? json_pack("{ss si so si}", "name", name, "bot",
                                                      member ? member->bot : 0, "scores",
                                                      scores_json(&sheet[seat]), "total",
                                                      score_total(&sheet[seat]))
                                          : json_null());
    }
    json_put(gallery->json, "game", json_integer(room->game_number));
    json_put(gallery->json, "settings", settings_json(&room->settings));
    json_put(gallery->json, "seats", seats);
    json_put(gallery->json, "audience", audience_json(room));
}

// A ban counts for as long as the table looks at the winner (R15).
static void note_ranking(Gallery *gallery) {
    for (int seat = 0; seat < SEAT_COUNT; seat++) {
        json_t *player = json_array_get(json_object_get(gallery->json, "seats"), seat);
        if (json_is_object(player))
            json_put(player, "banned", json_boolean(room_seat_is_banned(gallery->room, seat)));
    }
    json_put(gallery->json, "winners", seats_json(room_winners(gallery->room)));
}

static int find_heart(const Exhibit *exhibit, int member) {
    int at = 0;
    while (at < exhibit->heart_count && exhibit->hearts[at] != member)
        at++;
    return at;
}

bool exhibit_has_heart(const Exhibit *exhibit, int member) {
    return find_heart(exhibit, member) < exhibit->heart_count;
}

static void note_mark(Exhibit *exhibit, const Record *record) {
    int at = find_heart(exhibit, record->member);
    if (record->type == RECORD_COVER) {
        exhibit->hidden = record->on;
    } else if (record->on && at == exhibit->heart_count) {
        exhibit->hearts = must_grow(exhibit->hearts, exhibit->heart_count, sizeof(int));
        exhibit->hearts[exhibit->heart_count++] = record->member;
    } else if (!record->on && at < exhibit->heart_count) {
        exhibit->hearts[at] = exhibit->hearts[--exhibit->heart_count];
    }
}

static bool visit(void *context, const Record *record) {
    Gallery *gallery = context;
    Room *room = gallery->room;
    if (room->game.phase == PHASE_RESULT &&
        (record->type == RECORD_PREVIEW || record->type == RECORD_END))
        note_round(gallery);
    if (!room_apply(room, record))
        return false;

    if (record->type == RECORD_MEMBER &&
        strcmp(record->token_hash, gallery->asker->token_hash) == 0) {
        gallery->asker_id = record->member;
        gallery->asker_seat = record->seat;
    }
    if (room->game.phase == PHASE_OVER && room->host != NO_MEMBER &&
        room->host == gallery->asker_id)
        gallery->asker_hosted = true;
    for (int seat = 0; seat < SEAT_COUNT && record->type == RECORD_DEAL; seat++)
        if (room->seats[seat].member)
            gallery->exhibits[room->game.round - 1][seat].drawer = room->seats[seat].member->id;
    if (record->type == RECORD_END)
        note_end(gallery);
    if (record_is_mark(record))
        note_mark(&gallery->exhibits[record->round - 1][record->seat], record);
    return true;
}

int gallery_read(Gallery *gallery, const char *code, const Bytes *records, const Viewer *asker) {
    *gallery = (Gallery){
        .asker = asker,
        .asker_seat = NO_SEAT,
        .room = room_new(code, (RoomPorts){0}),
        .json = must(json_pack("{ss s[]}", "code", code, "rounds")),
    };
    return journal_read(records->data, records->size, visit, gallery);
}

void gallery_free(Gallery *gallery) {
    for (int round = 0; round < ROUND_COUNT; round++)
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            free(gallery->exhibits[round][seat].hearts);
    room_free(gallery->room);
    json_decref(gallery->json);
}

static void put_marks(const Gallery *gallery, json_t *round) {
    json_int_t number = json_integer_value(json_object_get(round, "round"));
    size_t index;
    json_t *pile;
    json_array_foreach(json_object_get(round, "piles"), index, pile) {
        const Exhibit *exhibit =
            &gallery->exhibits[number - 1][json_integer_value(json_object_get(pile, "seat"))];
        json_put(pile, "hidden", json_boolean(exhibit->hidden));
        json_put(pile, "hearts", json_integer(exhibit->heart_count));
        json_put(pile, "hearted", json_boolean(exhibit_has_heart(exhibit, gallery->asker_id)));
        json_put(pile, "own", json_boolean(exhibit->drawer == gallery->asker_id));
        if (exhibit->hidden)
            json_put(pile, "ink", json_string(""));
    }
}

void gallery_write(Gallery *gallery, int64_t finished_s, Bytes *out) {
    json_t *rounds = json_object_get(gallery->json, "rounds");
    for (size_t i = 0; i < json_array_size(rounds); i++)
        put_marks(gallery, json_array_get(rounds, i));
    note_ranking(gallery);
    json_put(gallery->json, "finished", json_integer(finished_s));
    json_put(gallery->json, "you",
             json_pack("{so so sb}", "member",
                       gallery->asker_id ? json_integer(gallery->asker_id) : json_null(), "seat",
                       seat_json(gallery->asker_seat), "host", gallery->asker_hosted));
    json_flush(json_incref(gallery->json), out);
}

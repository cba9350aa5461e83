#include "protocol/view.h"

#include "protocol/decks.h"
#include "protocol/message.h"
#include "protocol/result.h"
#include "room/options.h"
#include "rules/sight.h"

#include <string.h>

static json_t *place_json(const Room *room, const TableSight *sight, int seat) {
    const Member *member = room->seats[seat].member;
    const char *name = room_seat_name(room, seat);
    if (!name)
        return json_null();
    const PlayerSight *player = &sight->players[seat];
    json_t *place = json_object();
    json_put(place, "member", member ? json_integer(member->id) : json_null());
    json_put(place, "name", json_string(name));
    json_put(place, "host", json_boolean(member && member->id == room->host));
    json_put(place, "present", json_boolean(member && (member->viewer || member->bot)));
    json_put(place, "bot", json_integer(member ? member->bot : 0));
    json_put(place, "ready", json_boolean(player->ready));
    json_put(place, "dealt", json_boolean(player->dealt));
    json_put(place, "pencilDown", json_boolean(player->pencil_down));
    json_put(place, "frozen", json_boolean(player->frozen));
    json_put(place, "finished", json_boolean(player->finished));
    json_put(place, "wrongTerm", json_boolean(player->wrong_term));
    json_put(place, "hidden", json_boolean(room->seats[seat].hidden));
    json_put(place, "banned", json_boolean(room_seat_is_banned(room, seat)));
    json_put(place, "black", json_integer(player->black));
    json_put(place, "pile", ints_json(player->pile, player->pile_size));
    json_put(place, "scores", scores_json(&sight->sheet[seat]));
    json_put(place, "total", json_integer(score_total(&sight->sheet[seat])));
    return place;
}

static json_t *notice_json(const Notice *notice) {
    static const char *const kinds[] = {"left", "removed", "seated", "returned", "host"};
    if (!notice->id)
        return json_null();
    return json_pack("{si ss si ss}", "id", notice->id, "kind", kinds[notice->kind], "seat",
                     notice->seat, "name", notice->name);
}

static void put_people(json_t *table, const Room *room, const TableSight *sight) {
    json_t *seats = json_array();
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        json_array_append_new(seats, place_json(room, sight, seat));
    json_put(table, "seats", seats);

    int guests = 0;
    json_t *reclaims = json_array();
    for (int i = 0; i < room->member_count; i++) {
        const Member *member = room->members[i];
        guests += member_is_guest(member) && member->viewer;
        bool awaits_answer = member->reclaims != NO_SEAT && !member->admitted;
        if (awaits_answer && member->viewer && json_array_size(reclaims) < SEAT_COUNT)
            json_array_append_new(reclaims, json_pack("{si ss si}", "member", member->id, "name",
                                                      member->name, "seat", member->reclaims));
    }
    json_put(table, "guestCount", json_integer(guests));
    json_put(table, "audience", audience_json(room));
    json_put(table, "locked", json_boolean(room_is_locked(room)));
    json_put(table, "codeHidden", json_boolean(room->door.code_hidden));
    json_put(table, "reclaims", reclaims);
    json_put(table, "notice", notice_json(&room->notice));
}

static void put_round(json_t *table, const Room *room, const TableSight *sight) {
    static const char *const phases[] = {"lobby", "preview", "play", "result", "over"};
    json_put(table, "phase", json_string(phases[sight->phase]));
    json_put(table, "round", json_integer(sight->round));
    json_put(table, "step", json_integer(room->step));
    json_put(table, "inkTag", json_integer(room_ink_tag(room)));
    json_put(table, "holder", holder_json(room));
    json_put(table, "learning", json_boolean(room_is_learning(room)));
    json_put(table, "tokens", tokens_json(sight));
    json_put(table, "result",
             sight->phase == PHASE_RESULT ? result_json(room, &sight->reveal) : json_null());
    json_put(table, "key", sight->phase == PHASE_OVER ? json_string(room->game_key) : json_null());
    json_put(table, "winners",
             sight->phase == PHASE_OVER ? seats_json(room_winners(room)) : json_array());
}

static void put_decks(json_t *table, const Room *room, bool in_lobby) {
    json_t *decks = in_lobby ? installed_decks_json(room->ports.library) : json_array();
    if (in_lobby && room->own_deck)
        json_array_append_new(decks, deck_summary_json(OWN_DECK, room->own_deck->decks[0]));
    json_put(table, "decks", decks);
    json_put(table, "cardsMissing", json_integer(in_lobby ? room_cards_missing(room) : 0));
}

static void put_clocks(json_t *table, const Room *room, double clock_rate) {
    int64_t left_ms = room_time_left_ms(room);
    const Countdown *countdown = &room->countdown;
    json_put(table, "paused",
             json_boolean(room->paused || (room->holder[0] && !room_clock_runs(room))));
    json_put(table, "clockRate", json_real(clock_rate));
    json_put(table, "timeLeftMs", left_ms == NEVER ? json_null() : json_integer(left_ms));
    json_put(table, "countdown",
             countdown->running
                 ? json_pack("{sI si}", "leftMs", (json_int_t)(countdown->ends_ms - room->clock_ms),
                             "by", countdown->by)
                 : json_null());
}

void view_write_table(const Room *room, int64_t version, double clock_rate, Bytes *out) {
    TableSight sight = sight_of_table(&room->game);
    json_t *table = json_object();
    json_put(table, "code", json_string(room->code));
    json_put(table, "game", json_integer(room->game_number));
    json_put(table, "version", json_integer(version));
    json_put(table, "settings", settings_json(&room->settings));
    put_decks(table, room, sight.phase == PHASE_LOBBY);
    put_people(table, room, &sight);
    put_round(table, room, &sight);
    put_clocks(table, room, clock_rate);
    bytes_add_text(out, "{\"type\":\"view\",\"table\":");
    json_flush(table, out);
}

static void put_hand(json_t *you, const HandSight *hand) {
    Secret secret = hand->secret;
    json_put(you, "secret",
             secret.number ? json_pack("{si si}", "letter", secret.letter, "number", secret.number)
                           : json_null());
    json_t *guesses = json_array();
    for (int pile = 0; pile < SEAT_COUNT; pile++)
        if (hand->guesses[pile])
            json_array_append_new(
                guesses, json_pack("{si si}", "seat", pile, "number", hand->guesses[pile]));
    json_put(you, "guesses", guesses);
}

static void put_options(json_t *you, const Options *options) {
    json_t *may = json_array();
    json_t *targets = json_object();
    for (CommandType type = 0; type < COMMAND_SOCKET_COUNT; type++) {
        if (options->may[type])
            json_array_append_new(may, json_string(command_name(type)));
        if (command_has_targets(type))
            json_put(targets, command_name(type), seats_json(options->targets[type]));
    }
    if (options->may_draw)
        json_array_append_new(may, json_string("ink"));
    if (options->may_take_token)
        json_array_append_new(may, json_string("takeToken"));
    json_put(you, "may", may);
    json_put(you, "targets", targets);
    json_put(you, "cannotStart",
             options->cannot_start ? json_string(refusal_code(options->cannot_start))
                                   : json_null());
}

static json_t *guests_json(const Room *room, const Member *asker, bool present) {
    json_t *guests = json_array();
    for (int i = 0; asker && asker->id == room->host && i < room->member_count; i++) {
        const Member *member = room->members[i];
        if (member_is_guest(member) && (member->viewer != NULL) == present)
            json_array_append_new(guests,
                                  json_pack("{si ss}", "member", member->id, "name", member->name));
    }
    return guests;
}

static json_t *reclaim_json(const Room *room, const Member *member) {
    if (!member || member->reclaims == NO_SEAT)
        return json_null();
    return json_pack("{si sb sb}", "seat", member->reclaims, "admitted", room_admits(room, member),
                     "applicant", member->applicant);
}

// The gallery is its own people's to share, so those who came later are not given its key.
static json_t *last_key_json(const Room *room, const Member *member) {
    bool was_there = member && member->id <= room->last_key_member_id;
    return was_there && *room->last_key && room->game.phase == PHASE_LOBBY
               ? json_string(room->last_key)
               : json_null();
}

void view_write_you(const Room *room, const Viewer *viewer, Bytes *out) {
    const Member *member = viewer->member;
    HandSight hand = sight_of_hand(&room->game, viewer_seat(viewer));
    if (member && member->seat == NO_SEAT)
        memcpy(hand.guesses, member->guesses, sizeof hand.guesses);
    Options options = options_of(room, viewer);
    json_t *you = json_object();
    json_put(you, "member", member ? json_integer(member->id) : json_null());
    json_put(you, "name", member ? json_string(member->name) : json_null());
    json_put(you, "seat", seat_json(viewer_seat(viewer)));
    json_put(you, "ack", json_integer(viewer_ack(viewer)));
    json_put(you, "points", json_integer(member ? room_points_of(room, member) : 0));
    json_put(you, "guests", guests_json(room, member, true));
    json_put(you, "awayGuests", guests_json(room, member, false));
    json_put(you, "reclaim", reclaim_json(room, member));
    json_put(you, "lastKey", last_key_json(room, member));
    put_hand(you, &hand);
    put_options(you, &options);
    bytes_add_text(out, ",\"you\":");
    json_flush(you, out);
    bytes_add_byte(out, '}');
}

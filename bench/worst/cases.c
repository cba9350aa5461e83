// One room, taken to every limit, and then through every command and route.
#include "ink/sheet.h"
#include "protocol/json.h"
#include "worst.h"

enum { HOST = 0, LAST = SEAT_COUNT - 1, READERS = 100 };

void cases_say_name(int who, const char *type) {
    static int count;
    Bytes name = {0};
    for (int i = 0; i < NAME_CHARACTERS_MAX - 5; i++)
        bytes_add_text(&name, "👍🏽");
    rig_command(who, type, ",'name':'%.*s%05d'", 9 * 8, name.data, ++count % 100000);
    bytes_free(&name);
}

// Every card shares a term with every other, so that drawing one takes the most tries.
void cases_use_decks(void) {
    Bytes csv = {0};
    bytes_add_text(&csv, "1,2,3,4,5,6,7\n");
    for (int term = 0; term < DECK_FACES_MAX * TERMS_PER_FACE; term++)
        bytes_printf(&csv, "%028d%c", term % TERMS_PER_FACE < 6 ? term + 1 : 0,
                     term % TERMS_PER_FACE < 6 ? ',' : '\n');
    rig_begin("POST /api/decks");
    TIMED(hub_check_deck(rig_hub(), &csv, NULL));
    rig_settle();
    rig_begin("POST /r/CODE/deck");
    rig_request(HOST, (RoomRequest){REQUEST_UPLOAD_DECK, .on = true, .body = csv.data,
                                    .body_size = csv.size});
    rig_settle();
    rig_begin("GET /r/CODE/deck");
    rig_request(HOST, (RoomRequest){.kind = REQUEST_SHOW_DECK});
    rig_settle();
    rig_begin("GET /api/decks/ID");
    TIMED(hub_show_deck(rig_hub(), "en", NULL));
    rig_settle();
    bytes_free(&csv);
}

static void arrive(int who) {
    rig_begin("hello");
    rig_change_browser(who);
    rig_pass(0);
    if (who < FIRST_SCREEN)
        cases_say_name(who, "join");
}

static void fill_room(void) {
    rig_begin("POST /api/rooms");
    TIMED(hub_create_room(rig_hub(), NULL));
    rig_settle();
    rig_begin("GET /api/rooms/CODE");
    TIMED(hub_find_room(rig_hub(), rig_link()->code, NULL));
    for (int who = 0; who < SEAT_COUNT; who++)
        arrive(who);
    cases_use_decks();
    rig_command(HOST, "start", NO_FIELDS);
    for (int i = 0; i < SEEN_CARDS_MAX - LETTER_COUNT; i++)
        rig_command(HOST, "replace", ",'letter':0");
    rig_command(HOST, "end", NO_FIELDS);
    for (int i = 0; i < BANS_MAX; i++) {
        arrive(FIRST_GUEST);
        rig_command(HOST, "ban", ",'member':%d", rig_member(FIRST_GUEST));
    }
    for (int who = FIRST_GUEST; who < PEOPLE; who++)
        arrive(who);
    rig_settle();
}

void cases_draw_avatars(void) {
    Bytes log = {0};
    while (log.size + 5 <= AVATAR_BYTES_MAX)
        bytes_add(&log, (uint8_t[]){0xD8, 1, 0x40, 0x04, 0}, 5);
    Bytes ink = {0};
    base64_write(log.data, log.size, &ink);
    for (int who = 0; who < ROOM_AVATAR_BYTES_MAX / AVATAR_BYTES_MAX; who++)
        rig_command(who, "avatar", ",'ink':'%s'", ink.data);
    rig_command(HOST, "hideAvatar", ",'member':%d,'on':false", rig_member(1));
    bytes_free(&ink);
    bytes_free(&log);
}

static void use_lobby(void) {
    cases_draw_avatars();
    cases_say_name(HOST, "rename");
    rig_command(HOST, "language", ",'language':'de'");
    for (int who = FIRST_GUEST; who < FIRST_GUEST + CHAT_LINES_KEPT; who++)
        rig_command(who, "chat", ",'text':'%0*d'", CHAT_CHARACTERS_MAX, who);
    rig_command(HOST, "react", ",'reaction':0");
    rig_command(FIRST_GUEST, "leave", NO_FIELDS);
    rig_command(LAST, "watch", NO_FIELDS);
    rig_command(HOST, "configure", ",'deck':''");
    rig_command(HOST, "addBot", ",'strength':3");
    rig_command(HOST, "assign", ",'member':%d,'seat':%d", rig_member(LAST), LAST);
    rig_command(LAST, "watch", NO_FIELDS);
    rig_command(LAST, "sit", ",'seat':%d", LAST);
    arrive(FIRST_GUEST);
    rig_settle();
    rig_command(HOST, "remove", ",'member':%d", rig_member(FIRST_GUEST));
    arrive(FIRST_GUEST);
    rig_settle();
    rig_command(HOST, "ban", ",'member':%d", rig_member(FIRST_GUEST));
    arrive(FIRST_GUEST);
    rig_settle();
    rig_command(HOST, "promote", ",'member':%d", rig_member(1));
    rig_command(1, "promote", ",'member':%d", rig_member(HOST));
    rig_command(HOST, "lock", ",'on':false");
    rig_command(HOST, "hideCode", ",'on':true");
    rig_command(HOST, "configure", ",'rounds':%d,'learning':false", ROUNDS_MAX);
    cases_use_decks();
}

void cases_draw_full_sheets(int first, int count) {
    Bytes log = {0};
    for (int i = 0; i < SHEET_POINTS_MAX; i++) {
        bool begins = i % (SHEET_POINTS_MAX / SHEET_STROKES_MAX) == 0;
        bytes_add(&log, (uint8_t[]){begins ? 0xD8 : 0xC8, 1, i % 128, 0x04, i % 256}, 5);
    }
    for (int i = 0; i < SHEET_EDITS_MAX; i++)
        bytes_add_byte(&log, i % 2 ? 0xF1 : 0xF0);
    rig_begin("ink");
    for (int who = first; who < first + count; who++)
        rig_draw(who, &log);
    rig_pass(INK_RECORD_PERIOD_MS);
    bytes_free(&log);
}

// As after a restart: everyone is back and waiting before the room is.
void cases_load_room(int people) {
    rig_begin("unloading the room");
    TIMED(hub_unload_all(rig_hub()));
    rig_settle();
    rig_begin("loading the room");
    for (int who = 0; who < people; who++)
        rig_connect(who);
    rig_pass(3000);
}

static void ask_for_a_seat(void) {
    rig_begin("disconnect");
    rig_disconnect(LAST);
    rig_command(FIRST_GUEST, "reclaim", ",'seat':%d", LAST);
    rig_command(HOST, "admit", ",'member':%d,'on':false", rig_member(FIRST_GUEST));
    rig_begin("hello");
    rig_connect(LAST);
    rig_settle();
}

static void get_ready(void) {
    for (int who = 0; who < SEAT_COUNT; who++)
        rig_command(who, "ready", ",'on':true");
}

static void play_round(bool is_last) {
    rig_command(HOST, "replace", ",'letter':0");
    get_ready();
    cases_draw_full_sheets(0, SEAT_COUNT);
    for (int who = FIRST_GUEST; who < FIRST_SCREEN && is_last; who++)
        rig_command(who, "guess", ",'seat':0,'number':%d", 1 + who % NUMBER_COUNT);
    if (is_last) {
        cases_load_room(PEOPLE);
        ask_for_a_seat();
        rig_command(HOST, "pause", ",'on':true");
        rig_command(HOST, "pause", ",'on':false");
        rig_command(HOST, "hide", ",'seat':1,'on':true");
        rig_command(HOST, "hide", ",'seat':1,'on':false");
        rig_command(HOST, "pencil", ",'on':true");
    }
    for (int who = 0; who < SEAT_COUNT; who++) {
        for (int i = 1; i < (is_last ? SEAT_COUNT : 2); i++)
            rig_command(who, "guess", ",'seat':%d,'number':%d", (who + i) % SEAT_COUNT, i);
        if (who == LAST && is_last) {
            rig_pass(COUNTDOWN_EARLIEST_MS);
            rig_command(HOST, "countdown", NO_FIELDS);
            rig_command(LAST, "extend", NO_FIELDS);
        }
        rig_command(who, "finish", ",'stars':0");
    }
    if (is_last) {
        rig_command(HOST, "skip", NO_FIELDS);
        rig_command(HOST, "heart", ",'seat':1,'on':true");
        rig_command(1, "wrongTerm", NO_FIELDS);
        rig_command(2, "agreeWrongTerm", ",'seat':1");
        rig_command(2, "foul", ",'seat':3");
        rig_command(4, "agreeFoul", ",'seat':3");
    }
    get_ready();
}

static void use_gallery(void) {
    rig_begin("GET /r/CODE/g/KEY/record");
    for (int who = 0; who < READERS; who++)
        rig_request(who, (RoomRequest){REQUEST_SHOW_GAME, .language = "de"});
    rig_settle();
    rig_begin("POST /r/CODE/g/KEY/heart");
    for (int who = 1; who < FIRST_SCREEN; who++)
        rig_request(who, (RoomRequest){REQUEST_HEART, .drawing = {1, 0, HOST}, .on = true});
    rig_settle();
    rig_begin("POST /r/CODE/g/KEY/hide");
    for (int on = 1; on >= 0; on--) {
        rig_request(HOST, (RoomRequest){REQUEST_HIDE, .drawing = {1, 0, 1}, .on = on});
        rig_settle();
    }
}

GameLink cases_run(const char *journal, int run, bool keeps_game) {
    rig_open(journal, run);
    fill_room();
    use_lobby();
    rig_command(HOST, "start", NO_FIELDS);
    for (int round = 1; round <= ROUNDS_MAX; round++)
        play_round(round == ROUNDS_MAX);
    use_gallery();
    GameLink link = *rig_link();
    rig_command(HOST, "rematch", NO_FIELDS);
    rig_command(HOST, "start", NO_FIELDS);
    rig_command(HOST, "end", NO_FIELDS);
    if (!keeps_game) {
        rig_begin("POST /r/CODE/g/KEY/delete");
        rig_request(HOST, (RoomRequest){.kind = REQUEST_DELETE_GAME});
        rig_settle();
    }
    rig_close();
    return link;
}

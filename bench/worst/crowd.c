// A room of several tables, with every place and the audience taken, and as many walls as are
// served.
#include "worst.h"

enum { HOST = 0, FIRST = 1, LAST = CROWD_MAX, MEMBERS = CROWD_MAX + AUDIENCE_MAX };

static void host_says(const char *type, const char *fields) {
    rig_command(HOST, type, "%s", fields);
    rig_settle();
}

static void fill_room(void) {
    rig_begin("POST /api/rooms");
    TIMED(hub_create_room(rig_hub(), NULL));
    rig_settle();
    for (int who = 0; who < CROWD_PEOPLE; who++) {
        rig_begin("hello");
        rig_connect(who);
        rig_pass(0);
        if (who < MEMBERS)
            cases_say_name(who, "join");
        if (who == HOST) {
            cases_use_decks();
            host_says("configure", ",'tables':true,'rounds':8");
            host_says("watch", ",'keepHost':true");
        }
    }
    rig_settle();
    cases_draw_avatars();
    host_says("configure", ",'tables':false");
    host_says("configure", ",'tables':true");
}

static void keep_order(void) {
    host_says("safety", ",'madeUpNames':true,'approveDrawings':true,'approveArrivals':true");
    rig_command(HOST, "renameMember", ",'member':%d,'name':''", rig_member(LAST));
    rig_command(HOST, "takeHost", ",'key':'%s'", rig_host_key(HOST));
    host_says("moreTime", "");
    host_says("blank", ",'table':0,'seat':0,'on':true");
    host_says("pause", ",'on':true");
    host_says("pause", ",'on':false");
    cases_load_room(CROWD_PEOPLE);
}

static void play_round(bool is_last) {
    rig_command(LAST, "unknown", ",'letter':0,'number':1,'on':true");
    host_says("replace", ",'letter':0");
    host_says("reseat", "");
    host_says("advance", "");
    if (is_last) {
        cases_draw_full_sheets(FIRST, CROWD_MAX);
        keep_order();
    }
    for (int who = FIRST; who <= LAST && is_last; who++)
        for (int i = 1; i < SEAT_COUNT; i++)
            rig_command(who, "guess", ",'seat':%d,'number':%d",
                        (rig_seating(who).seat + i) % SEAT_COUNT, i);
    host_says("lastCall", "");
    rig_pass(LAST_CALL_MS);
    if (is_last)
        host_says("approve", ",'round':8");
    host_says("advance", "");
}

void crowd_run(int run) {
    rig_open(":memory:", run);
    rig_set_prefix("crowd: ");
    fill_room();
    host_says("start", "");
    for (int round = 1; round <= ROUNDS_MAX; round++)
        play_round(round == ROUNDS_MAX);
    rig_begin("GET /r/CODE/g/KEY/terms.csv");
    rig_request(HOST, (RoomRequest){REQUEST_TERMS_CSV, .language = "de", .separator = ';'});
    rig_settle();
    host_says("rematch", "");
    rig_close();
}

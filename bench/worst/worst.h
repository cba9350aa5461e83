// The worst legal case of each route and command, on the production hub (docs/performance.md).
#pragma once

#include "hub/hub.h"

enum {
    FIRST_GUEST = SEAT_COUNT,
    FIRST_SCREEN = FIRST_GUEST + AUDIENCE_MAX,
    PEOPLE = FIRST_SCREEN + VISITORS_MAX,
    CROWD_PEOPLE = CROWD_MAX + AUDIENCE_MAX + VISITORS_MAX,
    RUNS = 3,
    TARGET_MS = 10,
};

typedef struct {
    char code[CODE_LETTERS + 1];
    char key[GAME_KEY_DIGITS + 1];
} GameLink;

_Noreturn void give_up(const char *what, const char *detail);
double clock_ms(int clock);
double percentile(double *values, int count, int percent); // sorts them

// rig.c: a hub whose every call is timed. People are numbered from 0, and 0 is the host.
void rig_open(const char *journal, int run);
void rig_close(void);
bool rig_report(void); // false if a case is over the target, or a command has none
void rig_set_prefix(const char *prefix); // for the names of the cases that follow
void rig_begin(const char *name);        // of the case that the following calls count for
void rig_settle(void); // until the store, the tasks and the whole audience are served
void rig_pass(int ms);
Hub *rig_hub(void);
const GameLink *rig_link(void);
const Room *rig_room(void);
void rig_connect(int who); // does not settle
void rig_disconnect(int who);
void rig_change_browser(int who);
int rig_member(int who);
Seating rig_seating(int who);
const char *rig_host_key(int who);
// `fields` is empty or begins with a comma, and has ' for ". It counts for the case `type`.
void rig_command(int who, const char *type, const char *fields, ...)
    __attribute__((format(printf, 3, 4)));
void rig_draw(int who, const Bytes *log);
void rig_request(int who, RoomRequest request); // does not settle

#define NO_FIELDS "%s", ""

// Times a call into the hub.
#define TIMED(call) (rig_start_timer(), (call), rig_stop_timer())
void rig_start_timer(void);
void rig_stop_timer(void);

// cases.c: with `keeps_game`, it stops once the journal has a full gallery.
GameLink cases_run(const char *journal, int run, bool keeps_game);

void cases_say_name(int who, const char *type);
void cases_use_decks(void);
void cases_draw_avatars(void);
void cases_draw_full_sheets(int first, int count);
void cases_load_room(int people);

// crowd.c
void crowd_run(int run);

// readers.c
void readers_measure(const char *binary, const char *journal, GameLink gallery);

// Random games through the hub: a room loaded from its journal looks as it did before.
#include "stage.h"

#include <stdlib.h>
#include <string.h>

enum { GAMES = 200, PEOPLE = 5 };

static void act(Random random, int who) {
    static const char *const rare[] = {"replace", "pencil",    "wrongTerm", "agreeWrongTerm",
                                       "foul",    "agreeFoul", "countdown", "extend",
                                       "skip",    "assign",    "reclaim",   "admit",
                                       "join",    "leave",     "remove",    "pause"};
    static const char *const usual[] = {"guess", "ready", "finish", "ready", "finish"};
    const char *type =
        random_below(random, 4) ? usual[random_below(random, 5)] : rare[random_below(random, 16)];
    int dice = random_below(random, 6 * 7 * 4 * 5);
    command(who, "%s seat=%d number=%d stars=%d letter=%d member=%d on=%s name='P%d'", type,
            dice % 6, dice % 7 + 1, dice / 42 % 4, dice % 3, dice % 5 + 1,
            dice % 11 ? "true" : "false", who);
}

static void take_turn(Random random) {
    int who = random_below(random, PEOPLE), dice = random_below(random, 40);
    if (!stage.clients[who].peer)
        arrive(who);
    else if (dice == 0)
        drop(who);
    else if (dice == 1)
        pass(random_below(random, 60000));
    else if (dice < 6)
        draw_dot(who, (size_t)DOT_BYTES * (dice % 2));
    else
        act(random, who);
}

// A restart forgets the notice, the time since the last record, and a visitor's commands.
static char *lasting_view(int who) {
    char *view = strdup(stage.clients[who].view.data);
    const char *keys[] = {
        "\"notice\":", "\"sinceMs\":", "\"timeLeftMs\":", "\"leftMs\":", "\"ack\":"};
    for (int i = 0; i < (may(who, "join") ? 5 : 4); i++) {
        char *key = strstr(view, keys[i]);
        char *end = !key ? NULL : i ? strchr(key, ',') : strstr(key, ",\"phase\"");
        if (end)
            memmove(key, end, strlen(end) + 1);
    }
    return view;
}

static void compare_with_reloaded(void) {
    for (int who = 0; who < PEOPLE; who++)
        if (!stage.clients[who].peer)
            arrive(who);
    // A visitor's command number ends with the connection.
    for (int who = 0; who < PEOPLE; who++)
        command(who, "join name='Late%d'", who);
    // Records of the game, so that the journal has its clock.
    for (int who = 0; who < PEOPLE && room_current_game(stage_room()); who++) {
        if (!stage.clients[who].peer)
            continue;
        bool paused = strcmp(seen(who, "table.paused"), "true") == 0;
        command(who, "pause on=%s", paused ? "false" : "true");
        command(who, "pause on=%s", paused ? "true" : "false");
    }
    pass(50);
    char *views[PEOPLE];
    size_t ink[SEAT_COUNT];
    for (int who = 0; who < PEOPLE; who++)
        views[who] = lasting_view(who);
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        ink[seat] = room_ink(stage_room(), 0, seat)->size;
    reload();
    pass(50);
    for (int who = 0; who < PEOPLE; who++) {
        char *view = lasting_view(who);
        size_t same = 0;
        while (view[same] && view[same] == views[who][same])
            same++;
        assert_string_equal(view + same, views[who] + same);
        free(view);
        free(views[who]);
    }
    for (int seat = 0; seat < SEAT_COUNT; seat++)
        EQ(stage.clients[0].ink[seat].size, ink[seat]);
}

static void test_a_reloaded_room_gives_the_same_views(void **state) {
    (void)state;
    uint64_t seed = 1;
    Random random = random_seeded(&seed);
    int compared[PHASE_OVER + 1] = {0};
    for (int game = 0; game < GAMES; game++) {
        stage_preview(3 + game % 2, game % 3 ? "timeLimitS=120" : "timePressure=true");
        stage.seed = game;
        join(4);
        for (int turns = 10 + random_below(random, game % 10 ? 80 : 400); turns; turns--)
            take_turn(random);
        for (int who = 0; who < PEOPLE && game % 10 == 0; who++)
            if (stage.clients[who].peer)
                command(who, "end");
        compare_with_reloaded();
        compared[room_phase(stage_room(), 0)]++;
    }
    for (Phase phase = PHASE_PREVIEW; phase <= PHASE_OVER; phase++)
        assert_true(compared[phase] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_a_reloaded_room_gives_the_same_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

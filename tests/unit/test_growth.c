// No command, however often it is repeated, makes a room's journal grow without bound.
#include "base/memory.h"
#include "stage.h"

#include <string.h>

// A command and its undoing.
typedef struct {
    int who;
    const char *there;
    const char *back;
} Shuttle;

static const Shuttle shuttles[] = {
    {1, "rename name='Tick'", "rename name='Tock'"},
    {1, "language language='de'", "language language='en'"},
    {1, "ready on=true", "ready on=false"},
    {1, "ready on=false", "ready on=false"},
    {1, "pencil on=true", "pencil on=false"},
    {0, "pause on=true", "pause on=false"},
    {0, "lock on=true", "lock on=false"},
    {0, "hide seat=1 on=true", "hide seat=1 on=false"},
    {0, "skip", "skip"},
    {0, "configure paper=true", "configure paper=false"},
    {0, "assign seat=2 member=4", "assign seat=2 member=3"},
    {3, "leave", "join name='Again' watch=true"},
    {0, "start", "end"},
};

// Returns whether the command was accepted at all.
static bool repeat(const Shuttle *shuttle, int times) {
    bool accepted = false;
    for (int i = 0; i < times; i++) {
        accepted |= strcmp(command(shuttle->who, "%s", shuttle->there), "ok") == 0;
        command(shuttle->who, "%s", shuttle->back);
        if (!accepted)
            break;
        for (int who = 0; who < CLIENTS_MAX; who++)
            bytes_clear(&stage.clients[who].heard);
    }
    return accepted;
}

static void open_at(Phase phase) {
    stage_lobby(3);
    arrive(3);
    DO(3, "join name='P3' watch=true");
    if (phase >= PHASE_PREVIEW)
        DO(0, "start");
    if (phase >= PHASE_PLAY)
        all_ready();
    if (phase >= PHASE_RESULT)
        all_finish();
}

static void test_repeating_a_command_stops_growing_the_journal(void **state) {
    (void)state;
    enum { RESTATING_SLACK = 40000 };
    for (const Shuttle *shuttle = shuttles; shuttle < shuttles + COUNT_OF(shuttles); shuttle++) {
        // In the latest phase that allows it, since a game's records are the ones that stay.
        Phase phase = PHASE_RESULT;
        for (open_at(phase); !repeat(shuttle, 1); open_at(phase))
            assert_true(phase-- > PHASE_LOBBY);
        // Their views would only take time.
        for (int who = 0; who < 4; who++)
            if (who != shuttle->who && who != 0)
                drop(who);
        repeat(shuttle, GAME_CHANGES_MAX / 2);
        size_t before = strlen(stage_journal());
        repeat(shuttle, 600);
        if (strlen(stage_journal()) > before + RESTATING_SLACK)
            fail_msg("\"%s\" has grown it from %zu to %zu", shuttle->there, before,
                     strlen(stage_journal()));
    }
}

static void test_whoever_has_used_up_their_take_backs_can_still_go_on(void **state) {
    (void)state;
    stage_preview(3, "");
    for (int i = 0; i < TAKE_BACKS_MAX; i++) {
        DO(1, "ready on=true");
        DO(1, "ready on=false");
    }
    DO(1, "ready on=true");
    NO(1, "too_many_changes", "ready on=false");
    DO(2, "ready on=true");
    DO(2, "ready on=false");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        STAGE_TEST(test_repeating_a_command_stops_growing_the_journal),
        STAGE_TEST(test_whoever_has_used_up_their_take_backs_can_still_go_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

// kritzel-sim [--seed S] [--games N]: game k is played from seed S + k alone.
#include "base/log.h"
#include "sim/sim.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define USAGE "usage: kritzel-sim [--seed S] [--games N]"

static bool read_number(const char *text, uint64_t *number) {
    if (!text || !isdigit((unsigned char)*text))
        return false;
    char *end;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return !errno && !*end;
}

// A failed assertion in the server needs its seed too. abort() raises this synchronously.
static void report_abort(int signal_number) {
    (void)signal_number;
    fail_run("the server aborted", "see above"); // NOLINT(bugprone-signal-handler)
}

static void print_summary(uint64_t games, const Tally *tally) {
    static const char *const names[FAULT_COUNT] = {
        "illegal",    "repeats",     "delays",        "lost",    "drops",      "second-tabs",
        "departures", "slow-writes", "failed-writes", "crashes", "late-tasks",
    };
    printf("ok: games=%" PRIu64 " rounds=%" PRId64 " moves=%" PRId64 " audits=%" PRId64, games,
           tally->rounds, tally->moves, tally->audits);
    printf(" rooms=%" PRId64 " bot-rounds=%" PRId64 " granted=%" PRId64 " denied=%" PRId64
           " expired-games=%" PRId64 " expired-rooms=%" PRId64,
           tally->rooms, tally->bot_rounds, tally->requests_granted, tally->requests_denied,
           tally->games_expired, tally->rooms_expired);
    printf(" crowd-rounds=%" PRId64 " overviews=%" PRId64, tally->crowd_rounds, tally->overviews);
    printf(" duet-rounds=%" PRId64 " challenges=%" PRId64, tally->duet_rounds, tally->challenges);
    printf(" patches=%" PRId64, tally->patches);
    for (Fault fault = 0; fault < FAULT_COUNT; fault++)
        printf(" %s=%" PRId64, names[fault], tally->faults[fault]);
    putchar('\n');
}

int main(int argc, char **argv) {
    uint64_t seed = 1;
    uint64_t games = 100;
    for (int i = 1; i < argc; i += 2) {
        if (strcmp(argv[i], "--help") == 0)
            return puts(USAGE) < 0;
        bool is_seed = strcmp(argv[i], "--seed") == 0;
        if (!is_seed && strcmp(argv[i], "--games") != 0) {
            fprintf(stderr, "unknown flag %s; " USAGE "\n", argv[i]);
            return 2;
        }
        if (!read_number(argv[i + 1], is_seed ? &seed : &games) || !games) {
            fprintf(stderr, "%s needs a whole number from %d\n", argv[i], !is_seed);
            return 2;
        }
    }
    log_set_level(LOG_LEVEL_ERROR);
    json_arena_install();
    signal(SIGABRT, report_abort);
    Library *library = library_new();
    Tally tally = {0};
    for (uint64_t game = 0; game < games; game++)
        run_seed(seed + game, library, &tally);
    library_free(library);
    print_summary(games, &tally);
    return 0;
}

// kritzel copy: brings every room of one journal into another.
#include "cli/cli.h"
#include "cli/copy_lists.h"
#include "cli/copy_room.h"

#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

// One room may be damaged. So many in a row mean that a database is gone.
enum { FAILURES_IN_A_ROW_MAX = 3 };

typedef struct {
    size_t rooms;
    size_t seen;
    size_t outcomes[COPY_OUTCOME_COUNT];
    int64_t games;
    time_t shown_s;
} Progress;

// A terminal gets one line, which the next overwrites.
static void show_progress(Progress *progress) {
    if (time(NULL) == progress->shown_s)
        return;
    progress->shown_s = time(NULL);
    printf("%zu of %zu rooms%c", progress->seen, progress->rooms,
           isatty(STDOUT_FILENO) ? '\r' : '\n');
    fflush(stdout);
}

static int report(const Progress *progress) {
    size_t copied = progress->outcomes[COPY_DONE];
    size_t present = progress->outcomes[COPY_NOT_NEEDED];
    printf("Rooms: %zu copied, %zu already there, %zu not copied. New games: %" PRId64 ".\n",
           copied, present, progress->rooms - copied - present, progress->games);
    fflush(stdout);
    if (progress->outcomes[COPY_FAILED])
        return cli_fail(EXIT_FAILURE, "the copy is incomplete; run it again to continue");
    return progress->outcomes[COPY_DIFFERS] ? EXIT_FAILURE : EXIT_SUCCESS;
}

static int copy_rooms(Store *from, Store *to, const Bytes *codes) {
    Progress progress = {.rooms = codes->size / STORE_CODE_BYTES};
    Library *library = library_new();
    for (int failures = 0; progress.seen < progress.rooms && failures < FAILURES_IN_A_ROW_MAX;) {
        show_progress(&progress);
        char code[STORE_CODE_BYTES + 1];
        snprintf(code, sizeof code, "%.*s", STORE_CODE_BYTES,
                 codes->data + STORE_CODE_BYTES * progress.seen++);
        CopyOutcome outcome = copy_room(from, to, code, library, &progress.games);
        progress.outcomes[outcome]++;
        failures = outcome == COPY_FAILED ? failures + 1 : 0;
        if (outcome == COPY_FAILED)
            cli_fail(EXIT_FAILURE, "room %s could not be copied", code);
        if (outcome == COPY_DIFFERS)
            cli_fail(EXIT_FAILURE, "room %s has another history in the target, which is kept",
                     code);
    }
    library_free(library);
    return report(&progress);
}

static int copy_journal(Store *from, Store *to) {
    Job *list = job_new(JOB_LIST, "");
    from->run(from, list);
    int status = list->status == STORE_OK ? copy_rooms(from, to, &list->listing.codes)
                                          : cli_fail(EXIT_FAILURE, "cannot list the rooms");
    job_free(list);
    if (!copy_lists(from, to))
        return cli_fail(EXIT_FAILURE, "the reports and kept games could not be copied");
    return status;
}

int cli_copy(int argc, char **argv) {
    if (argc != 3 || argv[1][0] == '-' || argv[2][0] == '-')
        return cli_fail(EXIT_USAGE, "usage: kritzel copy FROM TO, each a file or postgresql://...");
    Bytes error = {0};
    Store *from = store_open(argv[1], STORE_TO_READ, &error);
    Store *to = from ? store_open(argv[2], STORE_TO_WRITE, &error) : NULL;
    int status = to ? copy_journal(from, to)
                    : cli_fail(EXIT_FAILURE, "%s: %s", from ? "TO" : "FROM", error.data);
    if (to)
        to->close(to);
    if (from)
        from->close(from);
    bytes_free(&error);
    return status;
}

// kritzel-worst SERVER JOURNAL: the journal must be a new file, and is left for the caller to
// delete.
#include "base/log.h"
#include "worst.h"

#include <stdlib.h>
#include <time.h>

void give_up(const char *what, const char *detail) {
    fprintf(stderr, "%s: %s\n", what, detail);
    exit(2);
}

double clock_ms(int clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static int compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(double *values, int count, int percent) {
    qsort(values, count, sizeof *values, compare);
    return values[count * percent / 100];
}

int main(int argc, char **argv) {
    if (argc != 3)
        give_up("Usage", "kritzel-worst SERVER JOURNAL");
    log_set_level(LOG_LEVEL_ERROR);
    for (int run = 0; run < RUNS; run++)
        crowd_run(run);
    for (int run = 1; run < RUNS; run++)
        cases_run(":memory:", run, false);
    GameLink gallery = cases_run(argv[2], 0, true);
    bool good = rig_report();
    fflush(stdout);
    readers_measure(argv[1], argv[2], gallery);
    return !good;
}

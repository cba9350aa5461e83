// Clocks, a process's counters, and latencies.
#include "load.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static double read_clock(clockid_t clock) {
    struct timespec time;
    if (clock_gettime(clock, &time))
        err(1, "cannot read a clock");
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

double now_ms(void) {
    return read_clock(CLOCK_MONOTONIC);
}

// User and system time of all threads.
double cpu_ms(pid_t pid) {
    clockid_t clock;
    if (clock_getcpuclockid(pid, &clock))
        errx(1, "process %d is gone", pid);
    return read_clock(clock);
}

// What all cores have spent on anything but idling or waiting for the disk.
double machine_cpu_ms(void) {
    enum { IDLE = 3, IO_WAIT = 4, FIELDS = 8 };
    Bytes text = {0};
    if (!bytes_add_file(&text, "/proc/stat", 4096))
        err(1, "cannot read /proc/stat");
    char *at = text.data + strlen("cpu");
    double busy = 0;
    for (int field = 0; field < FIELDS; field++) {
        double ticks = strtod(at, &at);
        busy += field == IDLE || field == IO_WAIT ? 0 : ticks;
    }
    bytes_free(&text);
    return busy * 1e3 / (double)sysconf(_SC_CLK_TCK);
}

double proc_value(pid_t pid, const char *file, const char *key) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%d/%s", pid, file);
    Bytes text = {0};
    const char *found = bytes_add_file(&text, path, 65536) ? strstr(text.data, key) : NULL;
    if (!found)
        errx(1, "no %s in %s", key, path);
    double value = strtod(found + strlen(key), NULL);
    bytes_free(&text);
    return value;
}

bool in_window(double at_ms) {
    return at_ms >= run.from_ms && at_ms < run.to_ms;
}

// What began in the window counts, however late it ends.
void histogram_add(Histogram *histogram, double from_ms, double to_ms) {
    if (!in_window(from_ms))
        return;
    double bin = (to_ms - from_ms) * BINS_PER_MS;
    if (bin >= BIN_COUNT)
        errx(1, "an answer took %.0f ms", to_ms - from_ms);
    histogram->bins[(int)bin]++;
    histogram->count++;
}

double histogram_quantile(const Histogram *histogram, double share) {
    int bin = 0;
    for (double left = share * (double)histogram->count; left > 0; bin++)
        left -= histogram->bins[bin];
    return (double)bin / BINS_PER_MS;
}

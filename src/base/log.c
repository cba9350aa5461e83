#include "base/log.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char *const names[] = {"debug", "info", "warn", "error", "off"};
static LogLevel least_level = LOG_LEVEL_INFO;

bool log_parse_level(const char *name, LogLevel *level) {
    for (*level = 0; *level < LOG_LEVEL_OFF; (*level)++)
        if (strcmp(name, names[*level]) == 0)
            return true;
    return false;
}

void log_set_level(LogLevel least) {
    least_level = least;
}

void log_line(LogLevel level, const char *format, ...) {
    if (level < least_level)
        return;

    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    for (char *c = text; *c; c++)
        if (*c < ' ' || *c > '~')
            *c = '?';

    char stamp[32];
    struct tm utc;
    time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    fprintf(stderr, "%s %s %s\n", stamp, names[level], text);
}

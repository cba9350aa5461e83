// Parsing every view would cost more than the server's whole work, so clients search its bytes.
#include "sim/sim.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

const char *scan_after(const char *text, const char *key) {
    const char *found = strstr(text, key);
    require(found, "a message lacks a field", key);
    return found + strlen(key);
}

int scan_int(const char *text, const char *key) {
    const char *value = scan_after(text, key);
    return *value == 'n' ? -1 : (int)strtol(value, NULL, 10);
}

int scan_list(const char *text, const char *key, int *values) {
    int count = 0;
    for (const char *at = scan_after(text, key); *at != ']' && count < SEAT_COUNT; at++)
        if (isdigit((unsigned char)*at))
            values[count++] = *at - '0';
    return count;
}

Phase scan_phase(const char *view) {
    static const char *const starts[] = {"lo", "pr", "pl", "re"};
    const char *name = scan_after(view, "\"phase\":\"");
    Phase phase = PHASE_LOBBY;
    while (phase < PHASE_OVER && strncmp(name, starts[phase], 2) != 0)
        phase++;
    return phase;
}

bool view_allows(const Client *client, const char *type) {
    size_t size = strlen(type);
    for (const char *at = scan_after(client->you, "\"may\":"); *at != ']'; at++)
        if (*at == '"' && strncmp(at + 1, type, size) == 0 && at[size + 1] == '"')
            return true;
    return false;
}

bool is_message(const char *text, const char *type) {
    static const char start[] = "{\"type\":\"";
    return strncmp(text, start, sizeof start - 1) == 0 &&
           strncmp(text + sizeof start - 1, type, strlen(type)) == 0;
}

#include "game/settings.h"

void settings_set_rounds(Settings *settings, int rounds) {
    int steps = rounds > LEVEL_COUNT ? rounds : LEVEL_COUNT;
    settings->rounds = rounds;
    for (int round = 0; round < ROUNDS_MAX; round++)
        settings->levels[round] = round < rounds ? 1 + round * LEVEL_COUNT / steps : 0;
}

const char *settings_find_fault(const Settings *settings) {
    if (settings->rounds < 1 || !settings->levels[settings->rounds - 1])
        return "levels";
    if (settings->time_limit_s && settings->time_limit_s < TIME_LIMIT_MIN_S)
        return "timeLimitS";
    if (settings->column_count == 2 && settings->columns[0] == settings->columns[1])
        return "columns";
    if (settings->duet && settings->tables)
        return "duet";
    return NULL;
}

// A stored game as the operator sees it: with its hidden drawings, and finished or not.
#pragma once

#include "base/bytes.h"

typedef struct {
    const char *code;
    int number;
    int64_t finished_s; // 0 if it is not
    Bytes records;
} StoredGame;

// Each returns false, having said why, if the records are damaged.
bool game_print_text(const StoredGame *stored);
bool game_print_json(const StoredGame *stored);

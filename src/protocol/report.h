// What somebody reports to the operator, as they send it and as it is stored.
#pragma once

#include "base/bytes.h"
#include "base/refusal.h"

enum { REPORT_NOTE_CHARACTERS_MAX = 500, REPORT_ID_DIGITS = 10 };

// Checks a request's body, and appends the JSON that is to be stored.
Refusal report_read(const char *body, size_t size, Bytes *details);

// The same report gets the same id, so one that is sent twice is stored once.
void report_id(const char *code, int game, const char *details, char id[REPORT_ID_DIGITS + 1]);

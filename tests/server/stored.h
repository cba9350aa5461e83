// Looking into a journal with SQL, and preparing one, in whichever database it is.
#pragma once

#include "server/process.h"

// The first value that the statements give, or "". Valid until the next call.
const char *stored(const char *journal, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define stored_number(...) strtol(stored(__VA_ARGS__), NULL, 10)

// Moves all of the journal's times into the past.
void stored_age(const char *journal, int days);

// A file that holds a copy of that fixture. Its rooms look fresh, or they would expire.
const char *stored_fixture(const char *name);

long file_size(const char *path, const char *suffix); // 0 if it is missing

// Whether the text is anywhere in the SQLite file or its log.
bool file_has_trace(const char *journal, const char *text);

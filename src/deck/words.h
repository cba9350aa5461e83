// The few words that the server itself has to say to people, from the files in words/. A line of
// such a file is a key, a space and a text, and a key may have many lines.
#pragma once

#include "base/bytes.h"

// A language without a file gets the reference language's words.
int words_count(const char *language, const char *key);
void words_add(Bytes *out, const char *language, const char *key, int index);

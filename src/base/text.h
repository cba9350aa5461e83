// People's text, as a reader sees it. All of it is UTF-8, and every function is linear in its size.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// The offset of the first byte that is not UTF-8 text (a NUL is not), or `size` if there is none.
size_t text_valid_prefix(const char *text, size_t size);

// A copy of valid text in NFC, on one line, with single spaces between words and none around them.
// Text with nothing visible in it becomes empty. The caller frees it.
char *text_tidy(const char *text, size_t size);

// Characters as a reader counts them; soft hyphens do not count.
int text_length(const char *text);

// A copy for comparing: lower case, without soft hyphens. The caller frees it.
char *text_fold(const char *text);
bool text_alike(const char *a, const char *b);

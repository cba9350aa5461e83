#include "deck/words.h"

#include "base/embedded.h"
#include "deck/face.h"

#include <assert.h>
#include <string.h>

extern const EmbeddedFile embedded_phrases[];

static const char *find_file(const char *language) {
    size_t size = strlen(language);
    for (const EmbeddedFile *file = embedded_phrases; file->name; file++)
        if (strncmp(file->name, language, size) == 0 && file->name[size] == '.')
            return file->data;
    return NULL;
}

// The text of the first line from `line` on that has the key, or NULL.
static const char *find_text(const char *line, const char *key) {
    size_t size = strlen(key);
    for (; *line; line += strcspn(line, "\n") + 1)
        if (strncmp(line, key, size) == 0 && line[size] == ' ')
            return line + size + 1;
    return NULL;
}

static const char *first_text(const char *language, const char *key) {
    const char *file = find_file(language);
    const char *text = file ? find_text(file, key) : NULL;
    return text ? text : find_text(find_file(REFERENCE_LANGUAGE), key);
}

static const char *next_text(const char *text, const char *key) {
    return find_text(text + strcspn(text, "\n") + 1, key);
}

int words_count(const char *language, const char *key) {
    int count = 0;
    for (const char *text = first_text(language, key); text; text = next_text(text, key))
        count++;
    return count;
}

void words_add(Bytes *out, const char *language, const char *key, int index) {
    const char *text = first_text(language, key);
    for (; text && index; index--)
        text = next_text(text, key);
    assert(text);
    bytes_add(out, text, strcspn(text, "\n"));
}

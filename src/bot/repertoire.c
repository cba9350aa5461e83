#include "bot/repertoire.h"

#include "base/embedded.h"

#include <assert.h>
#include <stdint.h>
#include <string.h>

// One file, written by tools/trace. For each drawing: its term and its word as C strings, the
// number of points in two bytes, high one first, and for each point the bytes x, y and `begins`.
extern const EmbeddedFile embedded_drawings[];

typedef struct {
    const char *word; // NULL if there is no such drawing
    int count;
    const uint8_t (*points)[3];
} Drawing;

static Drawing find(const char *term, int index) {
    const char *at = embedded_drawings->data;
    const char *end = at + embedded_drawings->size;
    while (at < end) {
        const char *word = strchr(at, 0) + 1;
        const uint8_t *count = (const uint8_t *)strchr(word, 0) + 1;
        Drawing drawing = {word, count[0] * 256 + count[1], (const uint8_t(*)[3])(count + 2)};
        if (strcmp(at, term) == 0 && index-- == 0)
            return drawing;
        at = (const char *)(drawing.points + drawing.count);
    }
    return (Drawing){0};
}

const char *repertoire_word(const char *term) {
    return find(term, 0).word;
}

int repertoire_count(const char *term) {
    int count = 0;
    while (find(term, count).word)
        count++;
    return count;
}

Sketch repertoire_sketch(const char *term, int index) {
    Drawing drawing = find(term, index);
    assert(drawing.word);
    Sketch sketch = {0};
    for (int i = 0; i < drawing.count; i++) {
        const uint8_t *point = drawing.points[i];
        sketch_add(&sketch, (SketchPoint){point[0], point[1], point[2]});
    }
    return sketch;
}

#include "bot/eye.h"

#include "base/memory.h"
#include "bot/recognise.h"
#include "bot/repertoire.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    InkKind kind;
    int stroke;
} Action;

static bool next_entry(const Sheet *sheet, size_t *at, InkEntry *entry) {
    if (*at >= sheet->log.size)
        return false;
    *at += ink_read(entry, (const uint8_t *)sheet->log.data + *at, sheet->log.size - *at);
    return true;
}

static void find_visible(const Sheet *sheet, bool *visible) {
    Action *actions = must_alloc((size_t)(sheet->end.strokes + sheet->end.edits) * sizeof *actions);
    int in_force = 0;
    int redoable = 0;
    int strokes = 0;
    InkEntry entry = {0};
    for (size_t at = 0; next_entry(sheet, &at, &entry);) {
        if (entry.kind == INK_UNDO) {
            in_force -= in_force > 0;
        } else if (entry.kind == INK_REDO) {
            in_force += in_force < redoable;
        } else if (entry.kind != INK_NEXT) {
            actions[in_force++] =
                (Action){entry.kind, entry.kind < INK_UNDO ? strokes++ : entry.stroke};
            redoable = in_force;
        }
    }
    int first = in_force;
    while (first > 0 && actions[first - 1].kind != INK_CLEAR)
        first--;
    for (int i = first; i < in_force; i++)
        visible[actions[i].stroke] = actions[i].kind != INK_ERASE;
    free(actions);
}

Sketch sketch_of_sheet(const Sheet *sheet) {
    bool visible[SHEET_STROKES_MAX] = {0};
    find_visible(sheet, visible);
    Sketch sketch = {0};
    int stroke = -1;
    InkEntry entry = {0};
    for (size_t at = 0; next_entry(sheet, &at, &entry);) {
        bool begins = entry.kind == INK_BEGIN_THIN || entry.kind == INK_BEGIN_THICK;
        stroke += begins;
        if (entry.kind < INK_UNDO && stroke >= 0 && visible[stroke])
            sketch_add(&sketch, (SketchPoint){(float)entry.x, (float)entry.y, begins});
    }
    return sketch;
}

void eye_follow(Eye *eye, const Sheet *sheet, bool pencil_down, int64_t now_ms) {
    if (pencil_down != eye->pencil_down)
        eye->changed_ms = now_ms;
    eye->pencil_down = pencil_down;
    if (eye->ink_size != sheet->log.size)
        eye->changed_ms = now_ms;
    eye->ink_size = sheet->log.size;
}

void eye_judge(Eye *eye, const Sheet *sheet, const HolderTerms *holder) {
    int words[LETTER_COUNT * NUMBER_COUNT];
    int terms[LETTER_COUNT * NUMBER_COUNT];
    int count = 0;
    for (int i = 0; i < LETTER_COUNT * NUMBER_COUNT; i++) {
        const char *word = repertoire_word(holder->terms[i / NUMBER_COUNT][i % NUMBER_COUNT]);
        words[count] = word ? recognise_word(word) : -1;
        terms[count] = i;
        count += words[count] >= 0;
    }
    Sketch sketch = sketch_of_sheet(sheet);
    float probabilities[LETTER_COUNT * NUMBER_COUNT];
    eye->judged_size = sheet->log.size;
    eye->has_idea = sketch.count > 0 && count > 0;
    memset(eye->belief, 0, sizeof eye->belief);
    if (eye->has_idea)
        recognise(&sketch, words, count, probabilities);
    // Only the number counts (R7), so the three terms of a row add up.
    float best[NUMBER_COUNT + 1] = {0};
    for (int i = 0; i < count && eye->has_idea; i++) {
        int number = terms[i] % NUMBER_COUNT + 1;
        eye->belief[number] += probabilities[i];
        if (probabilities[i] >= best[number]) {
            best[number] = probabilities[i];
            eye->letter[number] = terms[i] / NUMBER_COUNT;
        }
    }
    sketch_free(&sketch);
}

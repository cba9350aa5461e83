// The forms in which the tracer writes drawings to standard output.
#pragma once

#include "bot/sketch.h"
#include "dataset.h"

// A line of the list, traced.
typedef struct {
    const char *term;
    const char *word;
    int count;
    int rows[DATASET_HELD_OUT];
    Sketch sketches[DATASET_HELD_OUT];
} Entry;

// What src/bot/repertoire.c reads.
void write_pack(const Entry *entries, int count);
// A line for each drawing: with `candidates` added, it is input for `kritzel bot guess`.
void write_json(const Entry *entries, int count);
// A contact sheet as PGM, with a line of drawings for each entry.
void write_sheet(const Entry *entries, int count);

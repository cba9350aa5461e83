// kritzel bot guess: tells what drawings show, with the code that bots play with (docs/bots.md).
#include "bot/network.h"
#include "bot/recognise.h"
#include "cli/cli.h"

#include <math.h>
#include <string.h>

typedef struct {
    int count;
    int words[NETWORK_OUTPUTS];
    const char *names[NETWORK_OUTPUTS];
} Candidates;

// In doubles, halved so that no difference overflows: floats would blur a small, distant drawing.
typedef struct {
    double low[2];
    double high[2];
} Bounds;

static double coordinate(const json_t *stroke, int axis, size_t index) {
    return json_number_value(json_array_get(json_array_get(stroke, axis), index)) / 2;
}

static bool measure_stroke(const json_t *stroke, Bounds *bounds) {
    size_t count = json_array_size(json_array_get(stroke, 0));
    for (int axis = 0; axis < 2; axis++) {
        const json_t *list = json_array_get(stroke, axis);
        if (!json_is_array(list) || json_array_size(list) != count)
            return false;
        for (size_t i = 0; i < count; i++) {
            if (!json_is_number(json_array_get(list, i)))
                return false;
            bounds->low[axis] = fmin(bounds->low[axis], coordinate(stroke, axis, i));
            bounds->high[axis] = fmax(bounds->high[axis], coordinate(stroke, axis, i));
        }
    }
    return true;
}

static void add_stroke(Sketch *sketch, const json_t *stroke, Bounds bounds) {
    double extent = fmax(bounds.high[0] - bounds.low[0], bounds.high[1] - bounds.low[1]);
    for (size_t i = 0; i < json_array_size(json_array_get(stroke, 0)) && extent > 0; i++)
        sketch_add(sketch,
                   (SketchPoint){(coordinate(stroke, 0, i) - bounds.low[0]) / extent,
                                 (coordinate(stroke, 1, i) - bounds.low[1]) / extent, i == 0});
}

// Each reader returns an error, or NULL.

static json_t *read_sketch(const json_t *strokes, Sketch *sketch) {
    if (!json_is_array(strokes))
        return cli_error_json("strokes: expected a list");
    Bounds bounds = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (size_t i = 0; i < json_array_size(strokes); i++)
        if (!measure_stroke(json_array_get(strokes, i), &bounds))
            return cli_error_json(
                "strokes[%zu]: expected [[x...], [y...]], two equally long lists of numbers", i);
    for (size_t i = 0; i < json_array_size(strokes); i++)
        add_stroke(sketch, json_array_get(strokes, i), bounds);
    return NULL;
}

static json_t *read_candidates(const json_t *list, Candidates *candidates) {
    if (json_array_size(list) == 0)
        return cli_error_json("candidates: expected a list of at least one word");
    bool listed[NETWORK_OUTPUTS] = {0};
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        if (!name)
            return cli_error_json("candidates[%zu]: expected a word", i);
        int word = recognise_word(name);
        if (word < 0)
            return cli_error_json("candidates[%zu]: bots do not know the word \"%s\"", i, name);
        if (listed[word])
            continue;
        listed[word] = true;
        candidates->names[candidates->count] = name;
        candidates->words[candidates->count++] = word;
    }
    return NULL;
}

static json_t *guess(const json_t *line, void *unused) {
    (void)unused;
    Candidates candidates = {0};
    Sketch sketch = {0};
    json_t *error = read_candidates(json_object_get(line, "candidates"), &candidates);
    if (!error)
        error = read_sketch(json_object_get(line, "strokes"), &sketch);
    if (error)
        return error;

    float probabilities[NETWORK_OUTPUTS];
    recognise(&sketch, candidates.words, candidates.count, probabilities);
    sketch_free(&sketch);
    int best = 0;
    for (int i = 1; i < candidates.count; i++)
        if (probabilities[i] > probabilities[best])
            best = i;
    return json_pack("{ss sf}", "guess", candidates.names[best], "confidence", probabilities[best]);
}

int cli_bot(int argc, char **argv) {
    if (argc < 2 || argc > 3 || strcmp(argv[1], "guess") != 0)
        return cli_fail(EXIT_USAGE, "usage: kritzel bot guess [FILE]");
    return cli_answer_lines(argv[2], guess, NULL);
}

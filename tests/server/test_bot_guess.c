// kritzel bot guess, on drawings that the networks have never seen.
#include "base/memory.h"
#include "server/process.h"

#include <jansson.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { CORNERS_MAX = 12 };

typedef struct {
    const char *word;
    int count;
    double corners[CORNERS_MAX][2];
} Shape;

static const Shape shapes[] = {
    {"triangle", 4, {{50, 0}, {100, 88}, {0, 90}, {48, 2}}},
    {"square", 5, {{0, 0}, {98, 2}, {100, 96}, {3, 100}, {1, 2}}},
    {"star", 6, {{20, 100}, {50, 0}, {82, 98}, {0, 38}, {100, 36}, {21, 99}}},
    {"stairs", 7, {{0, 90}, {1, 60}, {33, 61}, {34, 30}, {66, 31}, {67, 0}, {100, 1}}},
    {"envelope", 7, {{0, 0}, {100, 1}, {99, 62}, {1, 60}, {0, 1}, {50, 34}, {99, 2}}},
    {"house", 7, {{8, 42}, {50, 0}, {92, 43}, {8, 44}, {10, 100}, {90, 99}, {91, 43}}},
};

typedef struct {
    double scale;
    double offset;
    int points_per_side;
} Hand;

static json_t *stroke_of(const Shape *shape, Hand hand) {
    json_t *stroke = json_pack("[[][]]");
    for (int i = 0; i <= (shape->count - 1) * hand.points_per_side; i++) {
        int side = i / hand.points_per_side;
        double part = (double)(i % hand.points_per_side) / hand.points_per_side;
        for (int axis = 0; axis < 2; axis++) {
            double at =
                shape->corners[side][axis] * (1 - part) + shape->corners[side + 1][axis] * part;
            json_array_append_new(json_array_get(stroke, axis),
                                  json_real(at * hand.scale + hand.offset));
        }
    }
    return stroke;
}

// Fails unless the guess is right; returns its confidence.
static double recognised(const Shape *shape, Hand hand) {
    json_t *words = json_pack("[ssss]", "cat", "The Eiffel Tower", "circle", "zigzag");
    for (int i = 0; i < COUNT_OF(shapes); i++)
        json_array_append_new(words, json_string(shapes[i].word));
    json_t *question =
        json_pack("{s[o] so}", "strokes", stroke_of(shape, hand), "candidates", words);
    char *line = json_dumps(question, 0);
    Outcome outcome = run_kritzel(NULL, ARGS("bot", "guess", scratch_file("drawing", line)));
    assert_int_equal(outcome.status, 0);
    json_t *answer = json_loads(outcome.out, 0, NULL);
    assert_string_equal(json_string_value(json_object_get(answer, "guess")), shape->word);
    double confidence = json_real_value(json_object_get(answer, "confidence"));
    json_decref(answer);
    json_decref(question);
    free(line);
    return confidence;
}

static void test_shapes_are_recognised_at_any_scale_offset_and_density(void **state) {
    (void)state;
    static const Hand hands[] = {{1e-3, -7, 1}, {1, 1e12, 1}, {1e300, 0, 1}, {9, 40, 3300}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        double confidence = recognised(&shapes[i], (Hand){1, 0, 1});
        assert_true(confidence > 0.5 && confidence <= 1);
        for (int hand = 0; hand < COUNT_OF(hands); hand++)
            assert_true(fabs(recognised(&shapes[i], hands[hand]) - confidence) < 0.1);
    }
}

static void test_without_a_line_all_words_are_equally_likely(void **state) {
    (void)state;
    Outcome outcome = run_kritzel(
        "{\"strokes\": [], \"candidates\": [\"cat\", \"dog\", \"cat\"]}\n"
        "{\"strokes\": [[[], []], [[3], [4]], [[9], [9]]], \"candidates\": [\"sun\", \"dog\"]}\n",
        ARGS("bot", "guess"));
    assert_int_equal(outcome.status, 0);
    assert_string_equal(outcome.out, "{\"guess\": \"cat\", \"confidence\": 0.5}\n"
                                     "{\"guess\": \"sun\", \"confidence\": 0.5}\n");
}

static void test_a_bad_line_names_its_fault_and_the_next_is_answered(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"[]", "[]", "candidates: expected a list"},
        {"[]", "[7]", "candidates[0]: expected a word"},
        {"[]", "[\"cat\", \"ca\"]", "candidates[1]: bots do not know the word \\\"ca\\\""},
        {"[]", "[\"cats\"]", "do not know the word"},
        {"null", "[\"cat\"]", "strokes: expected a list"},
        {"[[1, 2]]", "[\"cat\"]", "strokes[0]: expected"},
        {"[[[1], [2]], [[1, 2], [3]]]", "[\"cat\"]", "strokes[1]: expected"},
        {"[[[1], [\"2\"]]]", "[\"cat\"]", "strokes[0]: expected"},
        {"[", "[\"cat\"]", "not JSON"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char input[200];
        snprintf(input, sizeof input,
                 "{\"strokes\": %s, \"candidates\": %s}\n"
                 "{\"strokes\": [], \"candidates\": [\"zigzag\"]}\n",
                 cases[i][0], cases[i][1]);
        Outcome outcome = run_kritzel(input, ARGS("bot", "guess"));
        assert_int_equal(outcome.status, 1);
        assert_contains(outcome.out, cases[i][2]);
        assert_contains(outcome.out, "\n{\"guess\": \"zigzag\"");
    }
    assert_contains(run_kritzel(NULL, ARGS("bot")).err, "usage: kritzel bot guess [FILE]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_shapes_are_recognised_at_any_scale_offset_and_density),
        cmocka_unit_test(test_without_a_line_all_words_are_equally_likely),
        cmocka_unit_test(test_a_bad_line_names_its_fault_and_the_next_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

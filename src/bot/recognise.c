#include "bot/recognise.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "bot/features.h"
#include "bot/network.h"

#include <assert.h>
#include <math.h>
#include <string.h>

extern const EmbeddedFile embedded_weights[], embedded_words[];

enum { VIEWS = 2 }; // the sketch and its mirror image

// Unpacked on first use and kept. Only the game's thread comes here.
static struct {
    int count;
    Network *networks;
    Activity activities[LAYER_COUNT];
} model;

void recognise_prepare(void) {
    if (model.count)
        return;
    for (const EmbeddedFile *file = embedded_weights; file->name; file++) {
        model.networks = must_grow(model.networks, model.count, sizeof *model.networks);
        model.networks[model.count++] = network_read(file->data, file->size);
    }
    assert(model.count > 0);
    for (int i = 0; i < LAYER_COUNT; i++)
        model.activities[i] = activity_new(&network_layers[i], VIEWS);
}

int recognise_word(const char *word) {
    const char *line = embedded_words[0].data;
    for (int index = 0; *line; index++) {
        size_t length = strcspn(line, "\n");
        if (strncmp(line, word, length) == 0 && !word[length])
            return index;
        line += length + 1;
    }
    return -1;
}

// The mean over the networks and the views.
static void score_words(const Raster *raster, float scores[NETWORK_OUTPUTS]) {
    float features[VIEWS * FEATURE_COUNT];
    for (int view = 0; view < VIEWS; view++) {
        Pose pose = pose_upright(view);
        features_of(raster, &pose, features + view * FEATURE_COUNT);
    }
    for (int member = 0; member < model.count; member++) {
        float *values = features;
        for (int i = 0; i < LAYER_COUNT; i++)
            values =
                network_run_layer(&model.networks[member], i, VIEWS, values, &model.activities[i]);
        for (int i = 0; i < VIEWS * NETWORK_OUTPUTS; i++)
            scores[i % NETWORK_OUTPUTS] += values[i] / (VIEWS * model.count);
    }
}

static bool is_blank(const Raster *raster) {
    for (int y = 0; y < RASTER_SIDE; y++)
        for (int x = 0; x < RASTER_SIDE; x++)
            if (raster->ink[y][x] > 0)
                return false;
    return true;
}

void recognise(const Sketch *sketch, const int *words, int count, float *probabilities) {
    recognise_prepare();
    Raster raster = raster_of(sketch);
    float scores[NETWORK_OUTPUTS] = {0}, best = -INFINITY, total = 0;
    if (!is_blank(&raster))
        score_words(&raster, scores);
    for (int i = 0; i < count; i++) {
        assert(words[i] >= 0 && words[i] < NETWORK_OUTPUTS);
        best = fmaxf(best, scores[words[i]]);
    }
    for (int i = 0; i < count; i++) {
        probabilities[i] = expf(scores[words[i]] - best);
        total += probabilities[i];
    }
    for (int i = 0; i < count; i++)
        probabilities[i] /= total;
}

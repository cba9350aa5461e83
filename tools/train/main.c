// kritzel-train: trains one of the networks in models/ (docs/bots.md).
#include "base/memory.h"
#include "dataset.h"
#include "train/augment.h"
#include "train/learner.h"

#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TRAINING_ROWS = DATASET_ROWS - DATASET_HELD_OUT, RIVALS = 20 };
static const float PEAK_RATE = 0.003F, WARM_UP = 0.05F;

_Static_assert(sizeof(Raster) == sizeof(Bitmap), "the network sees the dataset's bitmaps");
_Static_assert((int)BATCH <= DATASET_HELD_OUT, "one batch of each word is measured");

typedef struct {
    int words;
    Raster (*rasters)[DATASET_ROWS];
} Examples;

static FILE *create(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    if (!file)
        err(EXIT_FAILURE, "cannot write %s", path);
    return file;
}

static void finish(FILE *file) {
    if (ferror(file) || fclose(file))
        err(EXIT_FAILURE, "cannot write the model");
}

// Also lists the words, in the order of the network's outputs.
static Examples read_examples(const char *folder, FILE *list) {
    DatasetWords words = dataset_words(folder);
    if (words.count < 2 || words.count > NETWORK_OUTPUTS)
        errx(EXIT_FAILURE, "%s has %d words, not 2 to %d", folder, words.count, NETWORK_OUTPUTS);
    Examples examples = {words.count, must_alloc(words.count * sizeof *examples.rasters)};
    for (int i = 0; i < words.count; i++) {
        static Bitmap bitmaps[DATASET_ROWS];
        dataset_read(folder, words.words[i], bitmaps, DATASET_ROWS);
        memcpy(examples.rasters[i], bitmaps, sizeof bitmaps);
        fprintf(list, "%s\n", words.words[i]);
    }
    finish(list);
    dataset_words_free(&words);
    return examples;
}

static float study_batch(Learner *learner, Examples examples, const int *order) {
    static float features[BATCH][FEATURE_COUNT];
    int words[BATCH];
    for (int i = 0; i < BATCH; i++) {
        words[i] = order[i] / TRAINING_ROWS;
        int row = DATASET_HELD_OUT + order[i] % TRAINING_ROWS;
        augmented_features(examples.rasters[words[i]][row], learner->random, features[i]);
    }
    return learner_study(learner, (float *)features, words);
}

static void train(Learner *learner, Examples examples, int epochs) {
    int count = examples.words * TRAINING_ROWS, *order = must_alloc(count * sizeof *order);
    int batches = count / BATCH;
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int epoch = 0; epoch < epochs; epoch++) {
        random_shuffle(learner->random, order, count);
        float loss = 0;
        for (int i = 0; i < batches; i++) {
            loss += study_batch(learner, examples, order + i * BATCH);
            float done = (epoch + (float)i / batches) / epochs;
            if ((epoch * batches + i + 1) % BATCHES_PER_STEP == 0)
                learner_step(learner, PEAK_RATE * fminf(done / WARM_UP, 1 - done));
        }
        fprintf(stderr, "\repoch %d of %d, loss %.3f", epoch + 1, epochs, loss / batches);
    }
    free(order);
}

// The share of held-out rows whose word beats RIVALS others picked at random.
static float measure(Learner *learner, Examples examples) {
    static float features[BATCH][FEATURE_COUNT];
    Pose pose = pose_upright(false);
    float right = 0;
    for (int word = 0; word < examples.words; word++) {
        for (int row = 0; row < BATCH; row++)
            features_of(&examples.rasters[word][row], &pose, features[row]);
        const float *scores = learner_score(learner, (float *)features, false);
        for (int row = 0; row < BATCH; row++, scores += NETWORK_OUTPUTS) {
            float beaten = 0;
            for (int other = 0; other < examples.words; other++)
                beaten += scores[other] < scores[word];
            right += powf(beaten / (examples.words - 1), RIVALS);
        }
    }
    return right / (examples.words * BATCH);
}

// As network_read expects it.
static void write_layer(FILE *file, const Layer *layer, const float *weights) {
    int count = layer_weight_count(layer), width = layer->outputs;
    unsigned char *codes = memset(must_alloc(width), 255, width);
    for (int at = 0; at < count; at++)
        while (codes[at % width] && fabsf(weights[at]) > 127 * network_scale(codes[at % width]))
            codes[at % width]--;
    fwrite(codes, 1, width, file);
    for (int at = 0; at < count; at++)
        fputc((int)lrintf(weights[at] / network_scale(codes[at % width])), file);
    free(codes);
}

static int positive(const char *text) {
    char *end;
    long value = strtol(text, &end, 10);
    if (*end || value < 1 || value > 100000)
        errx(2, "%s is not a number from 1 to 100000", text);
    return (int)value;
}

int main(int argc, char **argv) {
    if (argc != 5)
        errx(2, "usage: kritzel-train DRAWINGS_FOLDER MODELS_FOLDER SEED EPOCHS");
    uint64_t seed = positive(argv[3]);
    int epochs = positive(argv[4]);
    char name[32];
    snprintf(name, sizeof name, "seed-%d.weights", (int)seed);

    Examples examples = read_examples(argv[1], create(argv[2], "words.txt"));
    Learner learner = learner_new(random_seeded(&seed));
    train(&learner, examples, epochs);
    fprintf(stderr, "\n%.1f%% of held-out bitmaps right among %d random words\n",
            100 * measure(&learner, examples), RIVALS + 1);
    FILE *file = create(argv[2], name);
    for (int i = 0; i < LAYER_COUNT; i++)
        write_layer(file, &network_layers[i], learner.network.weights[i]);
    finish(file);
    learner_free(&learner);
    free(examples.rasters);
    return EXIT_SUCCESS;
}

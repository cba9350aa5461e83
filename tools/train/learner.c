#include "train/learner.h"

#include "bot/matrix.h"
#include "train/orthogonal.h"

#include <math.h>
#include <string.h>

static const float DROPOUT = 0.15F, SMOOTHING = 0.1F, DECAY = 0.1F;

float random_signed(Random random) {
    return random_below(random, 1 << 20) / (float)(1 << 19) - 1;
}

Learner learner_new(Random random) {
    Learner learner = {network_new(), network_new(), network_new(),
                       network_new(), network_new(), .random = random};
    for (int i = 0; i < LAYER_COUNT; i++) {
        const Layer *layer = &network_layers[i];
        learner.activities[i] = activity_new(layer, BATCH);
        learner.errors[i] = activity_new(layer, BATCH);
        for (int at = 0; at < layer_patch_size(layer) * layer->outputs; at++)
            learner.network.weights[i][at] =
                random_signed(random) * sqrtf(3.0F / layer_patch_size(layer));
    }
    return learner;
}

void learner_free(Learner *learner) {
    network_free(&learner->network);
    network_free(&learner->transposed);
    network_free(&learner->gradient);
    network_free(&learner->momentum);
    network_free(&learner->variance);
    for (int i = 0; i < LAYER_COUNT; i++) {
        activity_free(&learner->activities[i]);
        activity_free(&learner->errors[i]);
    }
}

// Dropout falls on the inputs of dense layers.
static float kept_after(int index) {
    return index + 1 < LAYER_COUNT && network_layers[index + 1].side == 1 ? 1 - DROPOUT : 1;
}

const float *learner_score(Learner *learner, float *features, bool dropout) {
    float *values = features;
    for (int i = 0; i < LAYER_COUNT; i++) {
        values = network_run_layer(&learner->network, i, BATCH, values, &learner->activities[i]);
        float kept = kept_after(i);
        int count = dropout && kept < 1 ? BATCH * layer_result_count(&network_layers[i]) : 0;
        for (int at = 0; at < count; at++)
            values[at] *= (random_below(learner->random, 1000) < kept * 1000) / kept;
    }
    return values;
}

// Cross entropy against a smoothed label.
static float judge(const float *scores, int word, float *errors) {
    float best = scores[0], total = 0;
    for (int i = 0; i < NETWORK_OUTPUTS; i++)
        best = fmaxf(best, scores[i]);
    for (int i = 0; i < NETWORK_OUTPUTS; i++)
        total += errors[i] = expf(scores[i] - best);
    for (int i = 0; i < NETWORK_OUTPUTS; i++)
        errors[i] = errors[i] / total - SMOOTHING / NETWORK_OUTPUTS;
    errors[word] -= 1 - SMOOTHING;
    return logf(total) + best - scores[word];
}

// A result's error goes to the sum that won its pool.
static void unpool(Learner *learner, int index) {
    const Layer *layer = &network_layers[index];
    const Activity *activity = &learner->activities[index], *errors = &learner->errors[index];
    int area = layer->side * layer->side, width = layer->outputs;
    float gain = 1 / kept_after(index);
    for (int place = 0; place < BATCH * area; place++) {
        int at =
            layer_pooled_at(layer, place / area, place % area / layer->side, place % layer->side);
        const float *sums = activity->sums + place * width, *results = activity->results + at;
        const float *given = errors->results + at;
        float *passed = errors->sums + place * width;
        for (int i = 0; i < width; i++) {
            bool won = (results[i] > 0) & (sums[i] * gain >= results[i] * 0.99999F);
            passed[i] = given[i] * (won ? gain : 0);
        }
    }
}

static void add_gradient(Learner *learner, int index) {
    const Layer *layer = &network_layers[index];
    int places = BATCH * layer->side * layer->side, size = layer_patch_size(layer);
    int width = layer->outputs;
    const float *errors = learner->errors[index].sums;
    float *gradient = learner->gradient.weights[index];
    matrix_add_product(gradient,
                       (Matrix){learner->activities[index].patches, size, places, 1, size}, errors,
                       width);
    for (int place = 0; place < places; place++)
        for (int i = 0; i < width; i++)
            gradient[size * width + i] += errors[place * width + i];
}

static void pass_back(Learner *learner, int index) {
    const Layer *layer = &network_layers[index];
    int places = BATCH * layer->side * layer->side, size = layer_patch_size(layer);
    const Activity *errors = &learner->errors[index];
    float *below = learner->errors[index - 1].results;
    memset(errors->patches, 0, sizeof(float) * places * size);
    matrix_add_product(errors->patches,
                       (Matrix){errors->sums, places, layer->outputs, layer->outputs, 1},
                       learner->transposed.weights[index], size);
    memset(below, 0, sizeof(float) * places * layer->inputs);
    layer_unfold(layer, BATCH, below, errors->patches, true);
    unpool(learner, index - 1);
}

float learner_study(Learner *learner, float *features, const int *words) {
    const float *scores = learner_score(learner, features, true);
    float loss = 0;
    for (int i = 0; i < BATCH; i++)
        loss += judge(scores + i * NETWORK_OUTPUTS, words[i],
                      learner->errors[LAYER_COUNT - 1].sums + i * NETWORK_OUTPUTS);
    for (int i = LAYER_COUNT - 1; i >= 0; i--) {
        add_gradient(learner, i);
        if (i > 0)
            pass_back(learner, i);
    }
    return loss / BATCH;
}

static void transpose(const Layer *layer, const float *weights, float *transposed) {
    int size = layer_patch_size(layer), width = layer->outputs;
    for (int first = 0; first < size; first += 16)
        for (int column = 0; column < width; column++)
            for (int row = first; row < first + 16; row++)
                transposed[column * size + row] = weights[row * width + column];
}

// Each optimiser turns its part of the gradient into the direction of the step.

static void muon(const Layer *layer, float *gradient, float *momentum) {
    int rows = layer_patch_size(layer), count = rows * layer->outputs;
    for (int at = 0; at < count; at++) {
        momentum[at] = 0.9F * momentum[at] + gradient[at];
        gradient[at] += 0.9F * momentum[at];
    }
    orthogonalise(gradient, rows, layer->outputs);
    for (int at = 0; at < count; at++)
        gradient[at] *= 0.25F * sqrtf(rows);
}

static void adam(float *gradient, float *momentum, float *variance, int count, int steps) {
    float warmth = sqrtf(1 - powf(0.99F, steps));
    for (int at = 0; at < count; at++) {
        momentum[at] += 0.1F * (gradient[at] - momentum[at]);
        variance[at] += 0.01F * (gradient[at] * gradient[at] - variance[at]);
        gradient[at] = warmth * momentum[at] / sqrtf(variance[at] + 1e-10F);
    }
}

// Muon moves the convolutions, and Adam the biases and dense layers.
void learner_step(Learner *learner, float rate) {
    learner->steps++;
    for (int i = 0; i < LAYER_COUNT; i++) {
        const Layer *layer = &network_layers[i];
        float *weights = learner->network.weights[i], *gradient = learner->gradient.weights[i];
        float *momentum = learner->momentum.weights[i], *variance = learner->variance.weights[i];
        int count = layer_weight_count(layer), rest = layer->side > 1 ? count - layer->outputs : 0;
        if (rest)
            muon(layer, gradient, momentum);
        adam(gradient + rest, momentum + rest, variance + rest, count - rest, learner->steps);
        for (int at = 0; at < count; at++) {
            weights[at] -= rate * (gradient[at] + DECAY * weights[at]);
            gradient[at] = 0;
        }
        if (i > 0)
            transpose(layer, weights, learner->transposed.weights[i]);
    }
}

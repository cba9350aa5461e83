#include "bot/network.h"

#include "base/memory.h"
#include "bot/features.h"
#include "bot/matrix.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

const Layer network_layers[LAYER_COUNT] = {
    {FEATURE_SIDE, FEATURE_CHANNELS, 3, 32, 2},
    {7, 32, 3, 64, 2},
    {4, 64, 3, 128, 2},
    {1, 2 * 2 * 128, 1, NETWORK_OUTPUTS, 1},
};

// Zeroed, and on a cache line: the matrix product is much slower off it.
static float *floats_new(int count) {
    size_t size = (count * sizeof(float) + 63) / 64 * 64;
    return memset(must(aligned_alloc(64, size)), 0, size);
}

static int pooled_side(const Layer *layer) {
    return (layer->side + layer->pool - 1) / layer->pool;
}

int layer_patch_size(const Layer *layer) {
    return layer->kernel * layer->kernel * layer->inputs;
}

int layer_weight_count(const Layer *layer) {
    return (layer_patch_size(layer) + 1) * layer->outputs;
}

int layer_result_count(const Layer *layer) {
    return pooled_side(layer) * pooled_side(layer) * layer->outputs;
}

int layer_pooled_at(const Layer *layer, int picture, int y, int x) {
    int side = pooled_side(layer);
    return ((picture * side + y / layer->pool) * side + x / layer->pool) * layer->outputs;
}

Network network_new(void) {
    Network network;
    for (int i = 0; i < LAYER_COUNT; i++)
        network.weights[i] = floats_new(layer_weight_count(&network_layers[i]));
    return network;
}

void network_free(Network *network) {
    for (int i = 0; i < LAYER_COUNT; i++)
        free(network->weights[i]);
}

float network_scale(unsigned char code) {
    return exp2f(code / -16.0F);
}

Network network_read(const char *data, size_t size) {
    Network network = network_new();
    for (int i = 0; i < LAYER_COUNT; i++) {
        size_t outputs = network_layers[i].outputs, count = layer_weight_count(&network_layers[i]);
        assert(size >= outputs + count);
        for (size_t output = 0; output < outputs; output++) {
            float scale = network_scale(data[output]);
            for (size_t at = output; at < count; at += outputs)
                network.weights[i][at] = (signed char)data[outputs + at] * scale;
        }
        data += outputs + count;
        size -= outputs + count;
    }
    assert(size == 0);
    return network;
}

Activity activity_new(const Layer *layer, int batch) {
    int places = batch * layer->side * layer->side;
    return (Activity){floats_new(places * layer_patch_size(layer)),
                      floats_new(places * layer->outputs),
                      floats_new(batch * layer_result_count(layer))};
}

void activity_free(Activity *activity) {
    free(activity->patches);
    free(activity->sums);
    free(activity->results);
}

// What lies off the picture is never written, and so stays zero.
static void unfold_at(const Layer *layer, float *picture, int y, int x, float *patch,
                      bool backward) {
    int reach = layer->kernel / 2, left = x < reach ? 0 : x - reach;
    int count = ((x + reach < layer->side ? x + reach + 1 : layer->side) - left) * layer->inputs;
    for (int row = y < reach ? 0 : y - reach; row <= y + reach && row < layer->side; row++) {
        float *strip = picture + (row * layer->side + left) * layer->inputs;
        float *copy =
            patch + ((row - y + reach) * layer->kernel + left - x + reach) * layer->inputs;
        if (backward)
            for (int i = 0; i < count; i++)
                strip[i] += copy[i];
        else
            memcpy(copy, strip, count * sizeof *copy);
    }
}

void layer_unfold(const Layer *layer, int batch, float *pictures, float *patches, bool backward) {
    for (int i = 0; i < batch; i++, pictures += layer->side * layer->side * layer->inputs)
        for (int y = 0; y < layer->side; y++)
            for (int x = 0; x < layer->side; x++, patches += layer_patch_size(layer))
                unfold_at(layer, pictures, y, x, patches, backward);
}

static void keep_maximum(float *results, const float *sums, int count) {
    for (int i = 0; i < count; i++)
        results[i] = sums[i] > results[i] ? sums[i] : results[i];
}

// Starting from zero rectifies as well.
static float *pool(const Layer *layer, int batch, const float *sums, float *results) {
    memset(results, 0, batch * sizeof *results * layer_result_count(layer));
    for (int i = 0; i < batch; i++)
        for (int y = 0; y < layer->side; y++)
            for (int x = 0; x < layer->side; x++, sums += layer->outputs)
                keep_maximum(results + layer_pooled_at(layer, i, y, x), sums, layer->outputs);
    return results;
}

float *network_run_layer(const Network *network, int index, int batch, float *input,
                         const Activity *activity) {
    const Layer *layer = &network_layers[index];
    const float *weights = network->weights[index];
    int places = batch * layer->side * layer->side, size = layer_patch_size(layer);
    layer_unfold(layer, batch, input, activity->patches, false);
    for (int i = 0; i < places; i++)
        memcpy(activity->sums + i * layer->outputs, weights + size * layer->outputs,
               layer->outputs * sizeof *weights);
    matrix_add_product(activity->sums, (Matrix){activity->patches, places, size, size, 1}, weights,
                       layer->outputs);
    return index == LAYER_COUNT - 1 ? activity->sums
                                    : pool(layer, batch, activity->sums, activity->results);
}

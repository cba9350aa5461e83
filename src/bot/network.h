// A small convolutional network, from a bitmap's features to a score for each word.
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { LAYER_COUNT = 4, NETWORK_OUTPUTS = 352 }; // the words, rounded up for the matrix product

// A dense layer is one whose input has a side of 1.
typedef struct {
    int side;
    int inputs; // channels
    int kernel; // its side
    int outputs;
    int pool; // the side of the squares of which only the maximum goes on
} Layer;

extern const Layer network_layers[LAYER_COUNT];

// How many values one output is made from.
int layer_patch_size(const Layer *layer);
// A row of weights for each value of a patch, then a row of biases.
int layer_weight_count(const Layer *layer);
// For one picture, after pooling.
int layer_result_count(const Layer *layer);

typedef struct {
    float *weights[LAYER_COUNT];
} Network;

// Zeroed.
Network network_new(void);
void network_free(Network *network);

// A stored layer is a signed byte for each weight, after a row with each output's scale.
float network_scale(unsigned char code);
Network network_read(const char *data, size_t size);

// What a layer makes of a batch of pictures.
typedef struct {
    float *patches;
    float *sums;
    float *results;
} Activity;

Activity activity_new(const Layer *layer, int batch);
void activity_free(Activity *activity);

// Copies the pictures into patches, or `backward` adds the patches onto the pictures.
void layer_unfold(const Layer *layer, int batch, float *pictures, float *patches, bool backward);
// Where in the results the sums of that picture, row and column go.
int layer_pooled_at(const Layer *layer, int picture, int y, int x);
// Returns the results: rectified, except for the last layer's scores.
float *network_run_layer(const Network *network, int index, int batch, float *input,
                         const Activity *activity);

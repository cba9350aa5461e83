#include "train/orthogonal.h"

#include "base/memory.h"
#include "bot/matrix.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

// Newton-Schulz with Muon's coefficients: X becomes X (a + b G + c G G), where G is X'X.
static void iterate(float *matrix, int rows, int width) {
    const float a = 3.4445F, b = -4.775F, c = 2.0315F;
    int square = width * width;
    float *gram = must_alloc(sizeof(float) * (2 * square + rows * width));
    float *factor = gram + square, *product = factor + square;
    matrix_add_product(gram, (Matrix){matrix, width, rows, 1, width}, matrix, width);
    matrix_add_product(factor, (Matrix){gram, width, width, width, 1}, gram, width);
    for (int i = 0; i < square; i++)
        factor[i] = b * gram[i] + c * factor[i];
    for (int i = 0; i < width; i++)
        factor[i * width + i] += a;
    matrix_add_product(product, (Matrix){matrix, rows, width, width, 1}, factor, width);
    memcpy(matrix, product, sizeof(float) * rows * width);
    free(gram);
}

void orthogonalise(float *matrix, int rows, int width) {
    float squares = 1e-12F;
    for (int i = 0; i < rows * width; i++)
        squares += matrix[i] * matrix[i];
    for (int i = 0; i < rows * width; i++)
        matrix[i] /= sqrtf(squares);
    for (int i = 0; i < 4; i++)
        iterate(matrix, rows, width);
}

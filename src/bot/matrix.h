// The matrix product, in which the network spends nearly all its time.
#pragma once

// The steps let one array serve as a matrix or as its transpose.
typedef struct {
    const float *values;
    int rows;
    int columns;
    int row_step;
    int column_step;
} Matrix;

// sum += left * right. Both `right` and `sum` lie row by row, `width` wide: a multiple of 16.
void matrix_add_product(float *sum, Matrix left, const float *right, int width);

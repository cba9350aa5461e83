#include "bot/matrix.h"

#ifdef __AVX__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { TILE_ROWS = 4, TILE_DEPTH = 128 };

typedef float Lanes __attribute__((vector_size(LANES * sizeof(float)), aligned(4), may_alias));

// A tile's sums stay in registers. Rows beyond the last repeat the first and are thrown away.
static void add_tile(float *sum, Matrix left, const float *right, int width) {
    Lanes sums[TILE_ROWS][2] = {0};
    for (int k = 0; k < left.columns; k++) {
        const Lanes *factors = (const Lanes *)(right + k * width);
#pragma GCC unroll 4
        for (int row = 0; row < TILE_ROWS; row++) {
            const float *values = left.values + (row < left.rows ? row * left.row_step : 0);
            sums[row][0] += values[k * left.column_step] * factors[0];
            sums[row][1] += values[k * left.column_step] * factors[1];
        }
    }
#pragma GCC unroll 4
    for (int row = 0; row < TILE_ROWS; row++) {
        if (row < left.rows) {
            ((Lanes *)(sum + row * width))[0] += sums[row][0];
            ((Lanes *)(sum + row * width))[1] += sums[row][1];
        }
    }
}

void matrix_add_product(float *sum, Matrix left, const float *right, int width) {
    for (int k = 0; k < left.columns; k += TILE_DEPTH) {
        for (int row = 0; row < left.rows; row += TILE_ROWS) {
            Matrix tile = left;
            tile.values += row * left.row_step + k * left.column_step;
            tile.rows -= row;
            tile.columns = left.columns - k < TILE_DEPTH ? left.columns - k : TILE_DEPTH;
            for (int column = 0; column < width; column += 2 * LANES)
                add_tile(sum + row * width + column, tile, right + k * width + column, width);
        }
    }
}

// The heart of the Muon optimiser, which here learns in far fewer epochs than Adam alone.
#pragma once

// Brings all singular values of the matrix near 1. `width` is a multiple of 16.
void orthogonalise(float *matrix, int rows, int width);

// What libFuzzer calls with each input. A finding is a sanitizer's report or a failed assertion.
#pragma once

#undef NDEBUG
#include <assert.h>
#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t size_max, unsigned seed);

// Its own mutator.
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t size_max);

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { float *allocated, *aligned; int64_t offset, size, stride; } Vector;
typedef struct { int64_t rank; Vector *ranked; } Unranked;
typedef struct { int8_t small; double real; Vector vector; } Mixed;
typedef struct { int64_t whole; double real; } Pair;

int8_t negate(int8_t value) { return -value; }
int widen(int value) { return value; }
Pair split(double value) { return (Pair){(int64_t)value, value - (int64_t)value}; }

float sum(float *allocated, float *aligned, int64_t offset, int64_t size, int64_t stride) {
  float total = 0;
  for (int64_t i = 0; i < size; i++) total += aligned[offset + i * stride];
  return total;
}

Vector iota(int64_t size) {
  float *data = malloc(size * sizeof(float));
  for (int64_t i = 0; i < size; i++) data[i] = i;
  return (Vector){data, data, 0, size, 1};
}

Unranked same(int64_t rank, Vector *ranked) {
  return (Unranked){rank, memcpy(malloc(sizeof(Vector)), ranked, sizeof(Vector))};
}

void _mlir_ciface_resize(Mixed *result, Unranked *source, int64_t size) {
  *result = (Mixed){-2, 0.5, *source->ranked};
  result->vector.size = size;
}

void say(void) { printf("from C\n"); }

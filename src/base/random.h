/* Seeded random numbers that are the same on every machine. Each purpose has its own stream, so
 * that a visual effect can never change a combat roll. A Random is a plain value: a copy gives
 * the same numbers. */
#pragma once

#include <stdint.h>

typedef enum Stream { STREAM_COMBAT, STREAM_MAP, STREAM_AI, STREAM_COSMETIC, STREAM_RUN } Stream;

typedef struct Random {
    uint64_t key;
    uint64_t drawn;
} Random;

Random seedRandom(uint64_t seed, Stream stream);
/* An independent stream that depends only on the parent's key and `label`. */
Random forkRandom(Random parent, uint64_t label);

uint64_t nextRandom(Random *random);
/* From 0 to limit - 1. The limit must be positive. */
int randomBelow(Random *random, int limit);
/* Both ends included. */
int randomBetween(Random *random, int low, int high);
/* At least 0 and below 1. For cosmetic use only: the rules use integers. */
double randomFraction(Random *random);

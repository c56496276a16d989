/* Seeded random numbers. Each purpose has a stream of its own, so that a spark drawn on screen can
 * never change a roll in battle. */
#pragma once

#include <stdint.h>

typedef enum Stream { STREAM_COMBAT, STREAM_MAP, STREAM_AI, STREAM_LOOKS } Stream;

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
/* From 0 up to 1. For looks only: the rules use integers. */
double randomFraction(Random *random);

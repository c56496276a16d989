/* A counter-based generator: the nth number of a stream is a hash of its key and n. */
#include "base/random.h"

#include <assert.h>

#include "base/hash.h"

Random seedRandom(uint64_t seed, Stream stream)
{
    return (Random){.key = hashNumber(hashNumber(0, seed), stream)};
}

Random forkRandom(Random parent, uint64_t label)
{
    return (Random){.key = hashNumber(~parent.key, label)};
}

uint64_t nextRandom(Random *random)
{
    return hashNumber(random->key, random->drawn++ * 0x9e3779b97f4a7c15U);
}

int randomBelow(Random *random, int limit)
{
    assert(limit > 0);
    /* Reducing 64 bits by a limit of at most 31 bits has a bias of under one in eight billion. */
    return (int)(nextRandom(random) % (uint64_t)limit);
}

int randomBetween(Random *random, int low, int high)
{
    return low + randomBelow(random, high - low + 1);
}

double randomFraction(Random *random)
{
    return (double)(nextRandom(random) >> 11) * 0x1p-53;
}

/* Hashing that gives the same value on every compiler and machine. Not for secrets. */
#pragma once

#include <stdint.h>

/* Folds `value` into `hash`. Every bit of either affects every bit of the result. */
static inline uint64_t hashNumber(uint64_t hash, uint64_t value)
{
    uint64_t mixed = hash * 0xd6e8feb86659fd93U + value + 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

static inline uint64_t hashText(uint64_t hash, const char *text)
{
    uint64_t folded = 0xcbf29ce484222325U;
    for (; *text; text++) {
        folded = (folded ^ (unsigned char)*text) * 0x100000001b3U;
    }
    return hashNumber(hash, folded);
}

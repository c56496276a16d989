/* File signatures, for live reload: hashes of sizes and modification times, which change when a
 * file is saved. Each function mixes its result into the signature that it is given. A missing file
 * is not an error. */
#pragma once

#include <stdint.h>

uint64_t fileSignature(uint64_t signature, const char *path);
/* For a file, or for everything under a folder. Only the kinds of file that the game reads
 * count. */
uint64_t treeSignature(uint64_t signature, const char *path);

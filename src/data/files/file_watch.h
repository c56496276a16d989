/* Numbers that change when files do, for noticing that one has been saved. Each function folds
 * what it finds into the stamp that it is given. */
#pragma once

#include <stdint.h>

uint64_t fileSignature(uint64_t signature, const char *path);
/* A file, or all that is in a folder, of the kinds that the game reads. */
uint64_t treeSignature(uint64_t signature, const char *path);

/* Lets any file name be stored in YAML, which holds only UTF-8. Each byte that is not valid UTF-8
 * is mapped to a private-use character, from U+10FF80 to U+10FFFF, and back. */
#pragma once

#include "base/allocation.h"

/* Both results belong to the arena. */
const char *escapeBytes(Arena *arena, const char *text);
const char *unescapeBytes(Arena *arena, const char *text);

/* YAML holds only UTF-8, but a file's name may be any bytes. These map each byte that is not valid
 * UTF-8 to a private-use character, from U+10FF80 to U+10FFFF, and back. */
#pragma once

#include "base/allocation.h"

/* Both results belong to the arena. */
const char *escapeBytes(Arena *arena, const char *text);
const char *unescapeBytes(Arena *arena, const char *text);

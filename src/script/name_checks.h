/* Finds mistakes in compiled Lua without running it: unknown names, members and ids, actions in an
 * expression, and a few things that are legal but never meant. */
#pragma once

#include "script/bytecode.h"
#include "script/chunk.h"

typedef struct NameCheck {
    Chunk *chunk; /* its literals, `assigned` and `reads` are filled in */
    Place place;  /* the chunk's, in a Source that has the text */
    const ScriptHost *host;
    Arena *arena; /* for what the chunk keeps */
    Diagnostics *diagnostics;
} NameCheck;

void checkNames(const NameCheck *check, const Prototype *function);

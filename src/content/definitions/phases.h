/* Keeps a unit or object from inheriting, through `extends`, a `becomes` that leads back to itself.
 * A boss's second phase usually extends its first, and would otherwise turn into itself for
 * ever. */
#pragma once

#include "data/schema.h"

/* A Schema's `filterInherited`. Removes the inherited keys that would close a loop. The changed
 * nodes belong to the arena. */
void dropInheritedLoops(Arena *arena, const Catalogue *catalogue, const Node **inherited);

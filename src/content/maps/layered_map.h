/* Reads a text map that the game and its mods may each have a version of. */
#pragma once

#include "data/layering.h"

/* A version changes only the keys that it gives, unless it is a separate map that happens to have
 * the same name. Reports a failure, and returns NULL. `conflicts` may be NULL. */
const Node *readLayeredMap(Reader *reader, const char *path, Conflicts *conflicts);

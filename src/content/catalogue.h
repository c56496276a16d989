/* Reading data files through every layer, and the files that hold records by id. */
#pragma once

#include "content/schema.h"

/* The game's file with each mod's laid over it. NULL, with the reason reported, if the game's own
 * is missing or any cannot be parsed. */
const Node *readLayeredFile(Reader *reader, const char *name);

/* Loading takes two passes, so that records can refer to one another in any order. The first
 * gives each id an empty record and works out what it `extends`; the second fills them in. */
void declareCatalogue(Reader *reader, Catalogue *catalogue, const Schema *schema, const char *name);
void fillCatalogue(Reader *reader, Catalogue *catalogue);

/* Reads a data file through every layer (the game, then each mod), and loads catalogues: files that
 * hold records by id. What is read belongs to the reader's arena, except for a catalogue's `byId`
 * table, which the caller frees. Mistakes go to the reader's diagnostics. */
#pragma once

#include "data/schema.h"

/* Whether `root`, read from `path`, replaces the file in the layer below instead of being merged
 * with it. `root` is NULL if the file could not be read. */
typedef bool (*ReplacementTest)(const Node *root, const char *path, const char *pathBelow);

/* The game's file with each mod's laid over it. One that is missing or cannot be parsed is reported
 * and left out; NULL if that leaves none. `replacesLower` may be NULL. */
const Node *readLayeredFile(Reader *reader, const char *name, ReplacementTest replacesLower);

/* Whether a mod may define that id without knowing that the game has it too. */
typedef bool (*NewIdTest)(const char *fileName, const char *id);

/* Loading takes two passes, so that records can refer to one another in any order. The first
 * gives each id an empty record and works out what it `extends`; the second fills them in.
 *
 * A layer may split the file into a folder of the same name, such as data/units/, and may have
 * both. A mod's record is merged with the one below it. But if the id is new, and the first mod
 * that has it gives a whole record, that replaces the game's, unless it `extends` its own id. */
void declareCatalogue(Reader *reader, Catalogue *catalogue, const Schema *schema, const char *name,
                      NewIdTest isNew);
void fillCatalogue(Reader *reader, Catalogue *catalogue);
/* Only between the two passes. The later records move up. */
void removeRecord(Catalogue *catalogue, int index);

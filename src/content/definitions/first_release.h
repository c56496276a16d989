/* The ids, references and keys that release 0.1.0 had. A mod that uses one of its ids means to
 * change the game's record. Any other id that the game has may be one that an older mod chose for a
 * record of its own. */
#pragma once

#include "content/definitions/content.h"

/* `fileName` is that of a catalogue, such as "data/units.yaml". */
bool isNewId(const char *fileName, const char *id);
/* True if the game has added this id since a mod may have chosen it. */
bool isNewToGame(const Content *content, CatalogueId catalogue, const char *id);
/* True if that field of the game's record, or of a file such as "generator", did not name the id.
 */
bool isNewReference(const char *owner, const char *key, const char *id);
/* True for a key that a Tiled map of that time could have as a custom property, which the game
 * ignored. `noun` is that of a schema, such as "unit". */
bool isNewKey(const char *noun, const char *key);

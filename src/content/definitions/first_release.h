/* The ids that release 0.1.0 had. A mod that uses one of these means to change the game's record.
 * Any other id that the game has may be one that an older mod chose for a record of its own. */
#pragma once

#include <stdbool.h>

/* `fileName` is that of a catalogue, such as "data/units.yaml". */
bool isNewId(const char *fileName, const char *id);

/* Identifies a mod by its contents, so that a save can find it after its folder or zip has been
 * renamed or moved. Files that cannot be read are skipped silently. */
#pragma once

#include "data/files/files.h"

/* A hash of the mod's data files and of the names of its other files. It is the same for a folder
 * and for a zip of that folder, and is never 0. */
uint64_t fingerprintMod(const Files *files, int layer);

/* False for a mod that has only text, art, sound or interface settings, such as a translation. */
bool canChangeBattles(const Files *files, int layer);

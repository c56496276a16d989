/* Reports files in a mod that the game would never read, such as data/unit.yaml, and suggests where
 * they belong. */
#pragma once

#include "data/files/files.h"

/* A file that was clearly meant to be read is an error. Any other under data/ is a warning. */
void checkUnusedFiles(const Files *files, int layer, Diagnostics *diagnostics);
/* True if the game would read a mod's file with that path, or its data could refer to it. */
bool mayBeUsed(const Files *files, const char *path);

/* Files in a mod that the game would never read, such as data/unit.yaml or Data/units.yaml. */
#pragma once

#include "data/files/files.h"

/* One that was surely meant to be read is an error, and any other under data/ is a warning. */
void checkUnusedFiles(const Files *files, int layer, Diagnostics *diagnostics);

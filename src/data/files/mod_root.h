/* Finds the mod inside a folder or a zip, where it may be wrapped in a few folders of any name. */
#pragma once

#include "data/files/mount.h"

/* The folders around the mod, such as "bog/", or "". Reports, and returns NULL, unless there is
 * exactly one mod. The text belongs to the arena. */
const char *findModRoot(const Mount *mount, Arena *arena, Diagnostics *diagnostics);

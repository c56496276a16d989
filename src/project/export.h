/* Packs a project as a zip that anyone can install. */
#pragma once

#include "project/project.h"

/* Packs the mod as it is saved, so save it first. Writes a zip in exports/ in the user's folder,
 * and returns its path, which belongs to the arena. Reports why, and returns NULL, if it fails.
 * With `backsUp`, a zip that it replaces is first copied to the backups. */
const char *exportProject(const Project *project, bool backsUp, Arena *arena,
                          Diagnostics *diagnostics);

/* Puts the mods of a set in the order that they ask for, and finds those that cannot load. */
#pragma once

#include "content/mod_set.h"

/* Each mod that is on moves behind those that it names under `requires` and `after`; otherwise the
 * order is kept. The infos must have been read.
 *
 * A mod cannot load if it lacks a mod that it requires, is part of a cycle, or shares its id with
 * another. One that is not `required` is then marked as broken, with a warning. For one that is,
 * this reports an error and returns false. */
bool orderMods(ModSet *set, Diagnostics *diagnostics);

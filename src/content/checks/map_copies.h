/* Recognises the names that file managers give to copies of a map. */
#pragma once

#include "base/allocation.h"

/* "den" for "den - Copy", "den copy 2", "den (1)" or "Copy of den". NULL for any other name. The
 * result is in the arena, in lower case. */
const char *originalMapName(const char *name, Arena *arena);

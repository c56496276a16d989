/* What a record must not inherit through `extends`: a `becomes` that leads back to itself. */
#pragma once

#include "data/schema.h"

/* `inherited` has the fields of each record with those of its ancestors, or NULL, while the
 * catalogue's nodes are still as written. Takes the keys that would close a loop out of it. */
void dropInheritedLoops(Arena *arena, const Catalogue *catalogue, const Node **inherited);

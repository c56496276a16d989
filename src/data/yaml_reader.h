/* Parses YAML into nodes, with anchors and merge keys resolved. The nodes belong to the arena. */
#pragma once

#include "data/files/files.h"
#include "data/node.h"

enum { MAX_NESTING = 32, MAX_NODES = 500000, MAX_PARSED_BYTES = 40 * 1024 * 1024 };

/* Returns NULL, having reported why, if the file is not YAML or is past a limit. An empty file
 * gives an empty map. `path` and the bytes must last as long as the arena. */
const Node *parseYaml(Arena *arena, const char *path, Bytes bytes, Diagnostics *diagnostics);
/* The same, reading the bytes first. Files that are loaded together share an arena, and a mod's
 * file is refused once that holds MAX_PARSED_BYTES, since many files that are each within the
 * limits could still exhaust memory. */
const Node *parseLayerFile(Arena *arena, const Files *files, int layer, const char *name,
                           Diagnostics *diagnostics);
const Node *parseDiskFile(Arena *arena, const char *path, Diagnostics *diagnostics);

/* Writes a tree of nodes as YAML text, with libyaml. */
#pragma once

#include "data/files/disk.h"
#include "data/node.h"

/* The text belongs to the arena. A scalar that is not valid UTF-8 is written as "?", so pass file
 * names through escapeBytes() first. */
Bytes writeYaml(const Node *tree, Arena *arena);

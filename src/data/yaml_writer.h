/* A tree as YAML. cJSON holds the tree, since the same records are also printed as JSON. */
#pragma once

#include <cJSON.h>

#include "data/files/disk.h"

/* The text belongs to the arena. */
Bytes writeYaml(const cJSON *tree, Arena *arena);

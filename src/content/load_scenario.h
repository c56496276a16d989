/* Loads a text map or a Tiled map as a Scenario, and checks that it can be played. The caller
 * releases the result with destroyScenario(). */
#pragma once

#include "content/maps/text_map.h"

/* `name` is a map in data/maps, or a file's own path, and may be a text map or a Tiled map. Reports
 * why, and returns NULL, if it is wrong or cannot be won. */
Scenario *loadScenario(const Content *content, const char *name, Diagnostics *diagnostics);
/* The same, with a seed for placing the squads on a Tiled map that has no units. */
Scenario *loadSeededScenario(const Content *content, const char *name, uint64_t seed,
                             Diagnostics *diagnostics);
/* The same, with all that a map can depend on. */
Scenario *loadScenarioWith(const Content *content, const char *name, const MapInputs *inputs,
                           Diagnostics *diagnostics);
/* A Tiled map's tile and image layers, even if it is themed or cannot be played. They belong to
 * the arena. Reports why, and returns NULL, if it is wrong. */
const TileArt *loadTileArt(const Content *content, const char *name, Arena *arena,
                           Diagnostics *diagnostics);

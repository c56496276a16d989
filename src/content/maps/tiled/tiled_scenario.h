/* Makes a Scenario from a Tiled map. The map's properties are read as a text map's keys, and
 * classes as legend entries, so both kinds of map have the same features. */
#pragma once

#include "content/maps/scenario.h"
#include "content/maps/tiled/tiled_file.h"

/* Fills an empty scenario, whose arena the reader must use. Reports every mistake. The seed places
 * the squads of a map that has no units. */
void readTiledScenario(Reader *reader, const Content *content, MapPath path, uint64_t seed,
                       Scenario *scenario);

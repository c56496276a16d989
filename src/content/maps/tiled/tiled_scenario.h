/* What a Tiled map means to the game. Its properties are read as a text map's keys, and its
 * classes as a legend's entries, so the two kinds of map can say the same things. */
#pragma once

#include "content/maps/scenario.h"
#include "content/maps/tiled/tiled_file.h"

/* Fills an empty scenario, whose arena the reader must use. Reports every mistake. The seed places
 * the squads of a map that has no units. */
void readTiledScenario(Reader *reader, const Content *content, MapPath path, uint64_t seed,
                       Scenario *scenario);

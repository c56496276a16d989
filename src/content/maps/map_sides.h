/* Works out a map's sides. The wizards and the ghosts come first, then those under the map's
 * `sides` key in the order written, and then any other in data/sides.yaml that the map needs.
 * Sides that the map already has keep their places. */
#pragma once

#include "content/maps/scenario.h"

/* Adds the sides in `node`, which is the value of `sides`, or NULL. Reports mistakes. */
void readMapSides(Reader *reader, const Node *node, Map *map);
/* Defines each side that has only an id, adds those that anything on the map can name, and gives
 * each placed unit that has no side its usual one. Reports an unknown side, and a ninth, whose
 * units become ghosts. Call it again after adding or changing placements. */
void completeSides(const Content *content, Scenario *scenario, Diagnostics *diagnostics);
/* Reports each side that a record names and data/sides.yaml lacks. */
void checkSidesOfContent(const Content *content, Diagnostics *diagnostics);
/* True if the map has a side of that id, which may be NULL, and its whole team is neutral. */
bool canNeverWin(const Map *map, const char *id);

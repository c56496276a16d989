/* Lines of sight. They run from centre to centre, and are symmetric: if A sees B, B sees A. */
#pragma once

#include "rules/state/ground.h"

typedef void (*TileVisitor)(void *context, Point tile);

/* True if nothing opaque lies between the two tiles. The ends themselves do not count. */
bool hasLineOfSight(const Battle *battle, Point from, Point to);
/* True if the tile is within the unit's sight range and in line, from any tile that it covers. */
bool canSee(const Battle *battle, const Entity *unit, Point tile);
/* True if a unit of the side's team has the tile in sight, or the map has no fog. */
bool sideSees(const Battle *battle, Side side, Point tile);
/* True if the team would see a unit or an object that covered those tiles. A unit on an opaque tile
 * cannot be seen. */
bool sideSeesBox(const Battle *battle, Side side, Box box, EntityKind kind);
/* The same, for one unit and whatever the fog. */
bool canSeeBox(const Battle *battle, const Entity *unit, Box box, EntityKind kind);

/* Visits each clear tile within `range` that hasLineOfSight() accepts, and each opaque one of
 * which any part shows. A tile may be visited twice. The cost does not depend on the map's size. */
void visitFieldOfView(const Battle *battle, Point from, int range, TileVisitor visit,
                      void *context);
/* Visits the tiles that the unit explores. These are all tiles of which any part is visible, so
 * that none of its lines of sight crosses unexplored ground, and the walls next to each visible
 * wall, so that rooms have corners and walls have thickness. */
void visitSurroundings(const Battle *battle, const Entity *unit, TileVisitor visit, void *context);

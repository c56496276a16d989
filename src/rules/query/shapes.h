/* The tiles that an ability hits when it lands. */
#pragma once

#include "rules/state/ground.h"

/* An ability as it lands. `from` gives a line, cone or mask its direction. */
typedef struct Landing {
    const Ability *ability;
    Point from, at;
    /* For a chain, which jumps between units of one relation to the caster. */
    EntityId caster;
    Side side;
} Landing;

/* Replaces the route's tiles with those that are hit, each once. A chain's are in the order of its
 * jumps, and a line's in order from the caster. */
void findArea(const Battle *battle, const Landing *landing, Route *tiles);
/* True if the tile is one of those. For a chain, call findArea() instead of asking about many. */
bool isInArea(const Battle *battle, const Landing *landing, Point tile);

/* Fills an empty route with the ground that has the tag and is joined by its sides to one of the
 * seeds, nearest first, up to a limit of 200 tiles. */
void findJoinedGround(const Battle *battle, const Route *seeds, const char *tag, Route *tiles);

/* The caster's tile for a line or a cone, and otherwise the target. */
Point centreOfArea(const Landing *landing);
/* The tile that is `step` steps along the line between two different tiles, or beyond its end.
 * Where the line runs exactly between two tiles, it is one that is clear. */
Point tileOnLine(const Battle *battle, Point from, Point towards, int step);

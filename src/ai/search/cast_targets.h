/* The tiles that are worth aiming a spell at. Of all the tiles in range, only those on, beside or
 * between entities are tried. Whether a cast there does any good is left to the real rules. */
#pragma once

#include "ai/evaluate/tile_score.h"

/* Stands for the caster's own tile, wherever that will be. */
static const Point OWN_TILE = {-1, -1};

/* Replaces the route's tiles. The caster may first move by up to `walk` tiles.
 */
void listCastTargets(Route *targets, const AiContext *ai, const GoalField *field,
                     const Battle *battle, const Ability *ability, int walk);
/* True for an ability that changes terrain, unless it is an attack that only leaves some behind. */
bool buildsGround(const Ability *ability);
/* True if the ability throws something other than its caster. */
bool throwsNeighbour(const Ability *ability);

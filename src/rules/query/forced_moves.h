/* What a push or a throw would move, and which way. */
#pragma once

#include "rules/state/battle.h"

/* The way that a push or pull moves a unit which is `gap` away from where it comes from. */
Point directionOfShove(const Effect *effect, Point gap);

/* What the effect would throw at the tile, if its thrower stood on `from`; or NO_ENTITY. With
 * `affects: self` that is the thrower. Otherwise it is a neighbour that `affects` allows, or an
 * enemy by default: a unit before an object, and then the nearest to the tile. Nothing large or
 * anchored can be thrown, and an object only if it is solid and has hit points. */
EntityId findThrown(const Battle *battle, EntityId thrower, Point from, const Effect *effect,
                    Point tile);

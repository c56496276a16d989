/* What terrain means to one unit: what it suffers or gains there, and which walls it can break.
 * Values are estimates in points, and are negative for harm. */
#pragma once

#include "ai/context/effect_values.h"

/* For stepping onto `at`, and for one turn there. A large unit gets its worst tile. */
int enteringValue(Subject unit, Point at);
int stayingValue(Subject unit, Point at);
/* True if the terrain has a `hurt` trigger for the element of the ability's damage. */
bool setsOffTerrain(const Ability *ability, const Terrain *terrain);
/* To a unit on that terrain, if the attacker sets it off. 0 if it has no ability that would. */
int setOffValue(Subject unit, const Terrain *terrain, const Entity *attacker);
/* True if the ability, cast on that terrain, can turn it into ground that can be walked on. */
bool breaksTerrain(const Ability *ability, const Terrain *terrain);
/* Makes an optimistic search lead through walls that the walker can break, and around ground that
 * harms it. `walker` is borrowed for as long as the search runs. */
void weighTerrain(PathQuery *query, const Subject *walker);

/* False for plain ground, which does nothing to anybody. */
static inline bool affectsUnits(const Terrain *terrain)
{
    return terrain->damage > 0 || terrain->features.triggers.count > 0 ||
           terrain->features.auras.count > 0;
}

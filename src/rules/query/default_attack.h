/* Which ability a unit attacks with for a plain click, for overwatch, and in estimates of danger.
 */
#pragma once

#include "rules/query/aiming.h"

bool isReadyNextTurn(const Battle *battle, const Entity *unit, int slot);
/* True if the ability damages an enemy that it is aimed at, at once. */
bool isAttack(const Ability *ability);
/* What a unit attacks with when nobody chooses: its first attack that is ready now or, if
 * `nextTurn`, will be by its next turn. NULL if there is none.
 *
 * `aim` may be NULL. With one, as for a plain click, an attack that can hit its tile comes first,
 * and none but the unit's very first may have a cooldown. If none is ready, that first one is
 * returned, so that its refusal can be shown. */
const Ability *defaultAttack(const Battle *battle, const Entity *unit, bool nextTurn,
                             const Aim *aim);

/* Casting abilities, and landing them. Private to src/rules. None of these runs the trigger queue.
 */
#pragma once

#include "rules/query/shapes.h"
#include "rules/resolve/resolver.h"

/* Pays for the ability, rolls to hit, and lands it or marks its tile. */
void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction);
/* Runs its effects. */
void landAbility(Resolver *resolver, const Landing *landing);
/* Emits the miss, and deals the ability's graze to the unit that it was aimed at. */
void grazeTarget(Resolver *resolver, const Landing *landing, bool reaction);

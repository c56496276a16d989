/* Casting abilities, and landing them. Private to src/rules. None of these runs the trigger queue,
 * except landDelayedCasts(). */
#pragma once

#include "rules/resolve/resolver.h"

/* Pays for the ability, rolls to hit, and lands it or marks its tile. */
void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction);
/* Lands those that are due, one at a time, each with the triggers that it sets off. */
void landDelayedCasts(Resolver *resolver);

/* Keeps the statuses that come from auras in step with where the units stand. Private to
 * src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* Gives and removes such statuses, for the events since it was last called. */
void refreshAuras(Resolver *resolver);
/* The same for every unit, at the start of a battle. */
void refreshAllAuras(Resolver *resolver);
/* In a view, a unit may be in the aura of a source that is hidden. This notes those statuses, so
 * that they are left alone. */
void findFixedAuras(Resolver *resolver);

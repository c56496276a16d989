/* Announcing, cancelling and landing delayed casts, of which intents are one kind. Private to
 * src/rules. */
#pragma once

#include "rules/query/intents.h"
#include "rules/resolve/resolver.h"

void addDelayedCast(Resolver *resolver, const Landing *landing, bool reaction);
/* Cancels the unit's own, and with `lockedOnIt` also the intents that follow it. */
void cancelDelayedCasts(Resolver *resolver, EntityId unit, bool lockedOnIt);
/* Lands those that are due, oldest first, each with the triggers that it sets off. */
void landDelayedCasts(Resolver *resolver);
/* For a cast that lands: UNMARK_LANDS, UNMARK_HITS or UNMARK_MISSES. Only the enemies that its side
 * knows of count, or the statistics would give away the others. */
UnmarkReason reasonForLanding(const Battle *battle, const Landing *landing);

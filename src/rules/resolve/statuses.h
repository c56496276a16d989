/* Giving and removing statuses and relics. Private to src/rules. `source` is who did it, or
 * NO_ENTITY. */
#pragma once

#include "rules/resolve/resolver.h"

/* `turns` is a number of rounds, PERMANENT or FROM_AURA. Giving a status again starts it afresh,
 * but one that is permanent stays so. Does nothing to an object, the dead or the immune. */
void giveStatus(Resolver *resolver, EntityId id, const Status *status, int turns, EntityId source);
/* The unit must have it. */
void removeStatus(Resolver *resolver, EntityId id, const Status *status, EntityId source);

static inline int usualTurnsOf(const Status *status)
{
    return status->isRelic ? PERMANENT : status->rounds;
}

/* Damage and death. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* Where damage comes from. Any of the pointers may be NULL. */
typedef struct Harm {
    EntityId source; /* may be gone, or NO_ENTITY */
    const Ability *ability;
    const Status *status;
    const char *element;
    bool isDirect; /* the ability's own damage, to which power and armour apply */
} Harm;

/* Takes off resistances and shields, and returns what gets through. It kills nobody, but queues a
 * check for that behind the `hit` and `hurt` triggers. */
int dealDamage(Resolver *resolver, const Harm *harm, EntityId victim, int amount);
/* The queued check. The context is that of the victim's `hurt`. */
void checkDeath(Resolver *resolver, const ActionContext *context);
/* Removes the entity now, and queues its `death` and its killer's `kill`. */
void killEntity(Resolver *resolver, const Harm *harm, EntityId victim);

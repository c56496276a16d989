/* The steps that turn an allowed command into events. Private to src/rules. */
#pragma once

#include "rules/resolve/resolver.h"

/* An ability as it lands. */
typedef struct Hit {
    EntityId source; /* may be dead, or NO_ENTITY for the ground itself */
    Side side;
    const Ability *ability; /* NULL for harm from the ground or a status */
    const Status *status;
    Point from, at;
} Hit;

/* movement.c */
void resolveMove(Resolver *resolver, const Paths *paths, EntityId unit, Point to);
void pushUnit(Resolver *resolver, const Hit *hit, EntityId unit, Point away, int tiles);
/* The ground's effect on a unit that has just entered its tile. */
void applyTerrainDamage(Resolver *resolver, const Hit *hit, EntityId unit);
void takePickup(Resolver *resolver, EntityId unit);

/* effects.c */
void resolveCast(Resolver *resolver, EntityId caster, const Ability *ability, Point at,
                 bool reaction);
void landHit(Resolver *resolver, const Hit *hit, bool isShot);
/* Does nothing to an object or the dead. A unit with no room for it loses the one that would end
 * soonest. */
void giveStatus(Resolver *resolver, EntityId id, const Status *status);
/* False if the tile has no room for it, or the battle is at its limit. */
bool spawnEntity(Resolver *resolver, const EntityType *type, Point at, Side side);

/* damage.c. dealDamage() kills nobody, so that a blast hits all its victims before any of them
 * explodes. resolveDamageQueue() then handles deaths, chain reactions and changes of phase. */
void dealDamage(Resolver *resolver, const Hit *hit, EntityId victim, int amount);
void resolveDamageQueue(Resolver *resolver);

/* turn.c */
void resolveNewTurn(Resolver *resolver);
/* Lands the delayed casts that are due. */
void landDelayedCasts(Resolver *resolver);

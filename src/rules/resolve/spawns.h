/* Bringing in what a trigger spawns or a death leaves. With no room near its tile, a spawn waits in
 * the battle's list, and is tried again after each command. */
#pragma once

#include "rules/resolve/resolver.h"

/* Brings in each waiting spawn that now has room, oldest first. */
void retrySpawns(Resolver *resolver);
/* False if every tile that it could take is held by something that will never go. */
bool mayFindRoom(const Battle *battle, const Spawn *spawn);
/* What a spawn effect brings in on the tile. Its side is the effect's, or else `summoner`, or else
 * the type's usual one, or else the ghosts. */
Spawn spawnOf(const Map *map, const Effect *effect, Point at, Side summoner);
/* On the spawn's own tile. NO_ENTITY if that has no room, or the battle is at its limit. */
EntityId spawnEntity(Resolver *resolver, const Spawn *spawn, EntityId summoner);
/* Gives a unit the relics of its type and of its side. */
void giveStartingRelics(Resolver *resolver, EntityId id);

/* Bringing in what a trigger spawns or a death leaves. With no room near its tile, a spawn waits in
 * the battle's list, and is tried again after each command. */
#pragma once

#include "rules/resolve/resolver.h"

/* On the nearest free tile, or else into the list. */
void spawnOrWait(Resolver *resolver, const Spawn *spawn);
/* Brings in each waiting spawn that now has room, oldest first. */
void retrySpawns(Resolver *resolver);
/* False if every tile that it could take is held by something that will never go. */
bool mayFindRoom(const Battle *battle, const Spawn *spawn);
/* What a trigger's spawn action brings in. */
Spawn spawnOf(const TriggerAction *action);

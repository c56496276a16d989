/* The part of a side's view that lies around one unit, copied into a small battle of its own. It
 * has its own entity ids and coordinates, and owns its arrays until freeLocalBattle().
 *
 * Trying a spell copies the battle once for each outcome, so a local battle makes that cost the
 * same on any map. Unexplored terrain is replaced by walls, so no evaluation can read it. Any
 * command that the rules allow in the local battle they must also allow in the view. It is a whole
 * battle: every id and tile in it is its own, so scripts run there and a turn can be ended. */
#pragma once

#include "rules/command.h"

enum {
    MAX_LOCAL_RADIUS = 40,
    MAX_LOCAL_ENTITIES = 112,
    MAX_LOCAL_UNITS = 40,
    MAX_LOCAL_LAST_KNOWN = 4
};

/* All zeroes is ready for use. Its battle points at its map, so it must not be moved. */
typedef struct LocalBattle {
    Battle battle;
    Map map;
    ARRAY(const Terrain *) terrain;
    EntityId viewIds[MAX_LOCAL_ENTITIES];
    /* Each entity's index among the side's units, used to seed random numbers. */
    int sideIndices[MAX_LOCAL_ENTITIES];
    LastKnownPosition lastKnownPositions[MAX_LOCAL_LAST_KNOWN];
    int lastKnownCount;
} LocalBattle;

void buildLocalBattle(LocalBattle *local, const Battle *view, EntityId unit);
void freeLocalBattle(LocalBattle *local);

/* NO_ENTITY if it is outside the local battle. */
EntityId toLocalId(const LocalBattle *local, EntityId viewId);
Command toViewCommand(const LocalBattle *local, Command command);

/* Puts a unit of a scratch battle on a tile without running the rules. Its intents, and those that
 * are locked on it, go with it. */
void placeUnit(Battle *battle, EntityId unit, Point tile);

static inline Point toLocalTile(const LocalBattle *local, Point viewTile)
{
    return subtractPoints(viewTile, local->battle.origin);
}

static inline Point toViewTile(const LocalBattle *local, Point localTile)
{
    return addPoints(localTile, local->battle.origin);
}

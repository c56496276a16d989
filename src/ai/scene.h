/* The part of a view that lies around one unit, cut out as a small battle of its own.
 *
 * Trying a spell copies the battle once for each outcome, so working on a scene makes that cost the
 * same on any map. Unexplored terrain is left out, so nothing that weighs a scene can read it.
 * Whatever the rules allow in the scene they also allow in the view. Private to src/tactics. */
#pragma once

#include "rules/command.h"

enum { MAX_SCENE_RADIUS = 40, MAX_SCENE_ENTITIES = 112, MAX_SCENE_UNITS = 40, MAX_SCENE_LEADS = 4 };

/* All zeroes is ready for use. Its battle points at its map, so it must not be moved. */
typedef struct Scene {
    Battle battle;
    Map map;
    ARRAY(const Terrain *) ground;
    Point origin; /* of its top left tile, in the view */
    EntityId viewIds[MAX_SCENE_ENTITIES];
    /* Its place among the side's units. An id would tell how many enemies had been summoned. */
    int ranks[MAX_SCENE_ENTITIES];
    LastKnownPosition lastKnownPositions[MAX_SCENE_LEADS];
    int lastKnownCount;
} Scene;

void cutScene(Scene *scene, const Battle *view, EntityId unit);
void freeScene(Scene *scene);

/* NO_ENTITY if it is outside the scene. */
EntityId idInScene(const Scene *scene, EntityId viewId);
Command commandInView(const Scene *scene, Command command);

static inline Point tileInScene(const Scene *scene, Point viewTile)
{
    return subtractPoints(viewTile, scene->origin);
}

static inline Point tileInView(const Scene *scene, Point sceneTile)
{
    return addPoints(sceneTile, scene->origin);
}

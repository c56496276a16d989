/* How each entity looks at present: where it is between tiles, its pose and its hit flash. The
 * rules never read this. core/actors.h updates it. */
#pragma once

#include "base/geometry.h"
#include "content/definitions/looks.h"
#include "rules/state/event.h"

typedef struct Actor {
    Vec2 at, previous; /* the middle of its tiles in the world, on this tick and the last */
    Vec2 facing;       /* in the world, so that it still holds when the view turns */
    Vec2 offset;       /* of its figure from `at`, as it leans or recoils; it springs back */
    Pose pose;
    double poseElapsed, poseSeconds;
    double opacity;
    double flash;     /* 1 when hit, fading to 0 */
    double health;    /* trails the hit points, to show how much a hit took */
    bool voicePlayed; /* each unit's voice plays once */
} Actor;

/* One for each entity of `shown`, by id. */
typedef ARRAY(Actor) Actors;

/* The middle, in the world, of something `size` tiles across with its top left on the tile. */
static inline Vec2 footprintCentre(Point tile, int size)
{
    double extra = (maxInt(size, 1) - 1) * TILE_SIZE / 2.0;
    return addVec(tileCentre(tile), (Vec2){extra, extra});
}

static inline Vec2 entityCentre(const Entity *entity)
{
    return footprintCentre(entity->at, entity->size);
}

static inline Actor newActor(const Entity *entity, double opacity)
{
    Vec2 at = entityCentre(entity);
    return (Actor){.at = at,
                   .previous = at,
                   .facing = {entity->side == SIDE_GHOSTS ? -1 : 1, 0},
                   .opacity = opacity,
                   .health = entity->hp};
}

/* How each entity looks just now: where it is between tiles, its pose, and its flashes. */
#pragma once

#include "base/geometry.h"
#include "content/definitions/looks.h"
#include "rules/state/event.h"

typedef struct Stage Stage;

typedef struct Actor {
    Vec2 at, previous; /* in the world, on this tick and the last */
    Vec2 facing;       /* in the world, so that it still holds when the view turns */
    Pose pose;
    double poseElapsed, poseSeconds;
    double opacity;
    double flash;    /* 1 as a blow lands, fading to 0 */
    double health;   /* lags behind the hit points, to show what a blow took */
    bool introduced; /* its voice has been heard */
} Actor;

/* A figure or prop, for sorting from back to front. */
typedef struct Standing {
    double depth;
    EntityId id; /* NO_ENTITY for a prop */
    Point tile;
} Standing;

/* One for each entity of `shown`, by id. */
typedef ARRAY(Actor) Actors;

void resetActors(Stage *stage);
void doActors(Stage *stage);
/* Stops drawing from interpolating, for a tick on which nothing moves. */
void settleActors(Actors *actors);
/* Call after the event is applied to `shown`. */
void followEvent(Stage *stage, const Event *event);

Actor *actorOf(Stage *stage, EntityId id);
/* It goes back to idle afterwards. A walk that is renewed keeps its stride. */
void setPose(Stage *stage, EntityId id, Pose pose, double seconds);
void faceTowards(Stage *stage, EntityId id, Point tile);
/* Plays its voice, unless that has been heard already. */
void introduce(Stage *stage, EntityId id);

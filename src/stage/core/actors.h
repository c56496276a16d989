/* Animates the stage's actors (state/actor.h). There is always one for each entity of `shown`,
 * with the same id. */
#pragma once

#include "stage/core/stage_state.h"

void resetActors(Stage *stage);
void doActors(Stage *stage);
/* Stops drawing from interpolating between ticks. Call on a tick when nothing moves. */
void stopInterpolation(Actors *actors);
/* Call after each event, which may have added entities to `shown`. */
void addMissingActors(Stage *stage);
/* Starts the actor afresh, for an entity that has just arrived or come into sight. */
void fadeInActor(Stage *stage, EntityId id);
/* Moves the actor straight to its entity's tile. */
void putOnTile(Stage *stage, EntityId id);

Actor *actorOf(Stage *stage, EntityId id);
/* The actor returns to idle after that time. Setting POSE_WALK again continues the walk cycle. */
void setPose(Stage *stage, EntityId id, Pose pose, double seconds);
void faceTowards(Stage *stage, EntityId id, Vec2 place);
/* Shifts its figure that many tiles along `way`, from where it springs back. */
void nudgeActor(Stage *stage, EntityId id, Vec2 way, double tiles);
/* Plays its voice, unless that has been heard already. */
void playVoiceOnce(Stage *stage, EntityId id);

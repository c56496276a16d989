/* How walking, pushes and teleports are shown, and units that come into sight or go out of it.
 * These are hooks for the table in event_animations.c. */
#pragma once

#include "stage/core/stage_state.h"

/* When several units walk in one command, a step of each is shown at the same time. */
void frameStep(Stage *stage, const Event *event);
double beginStep(Stage *stage, const Event *event);
void stepApplied(Stage *stage, const Event *event);
void updateStep(Stage *stage, const Event *event, double progress);
double beginInterrupt(Stage *stage, const Event *event);

/* A push, a pull or a charge. */
double beginPush(Stage *stage, const Event *event);
void updatePush(Stage *stage, const Event *event, double progress);
double beginBump(Stage *stage, const Event *event);
void updateBump(Stage *stage, const Event *event, double progress);

/* The seconds for which anything thrown is in the air. */
double flightTime(const Stage *stage);
/* A thrown object has no event for its flight: it flies during the impact that precedes its death.
 * Returns NO_ENTITY for any other event. */
EntityId objectThrownBy(const Stage *stage, const Event *impact);
void updateThrownObject(Stage *stage, const Event *impact, double progress);

double beginTeleport(Stage *stage, const Event *event);
void updateTeleport(Stage *stage, const Event *event, double progress);
void teleportApplied(Stage *stage, const Event *event);

double beginSpawn(Stage *stage, const Event *event);
double beginReveal(Stage *stage, const Event *event);
/* For both of those. */
void arrivalApplied(Stage *stage, const Event *event);
void logHide(Stage *stage, const Event *event);
double beginHide(Stage *stage, const Event *event);

/* The log's lines about events. These are the `log` hooks of the table in event_animations.c,
 * and run before the event is applied to `shown`. They name only entities that the viewer can
 * see. */
#pragma once

#include "stage/core/stage_state.h"

void logCast(Stage *stage, const Event *event);
void logMiss(Stage *stage, const Event *event);
void logDamage(Stage *stage, const Event *event);
void logDeath(Stage *stage, const Event *event);
void logAbsorb(Stage *stage, const Event *event);
void logGain(Stage *stage, const Event *event);
void logInterrupt(Stage *stage, const Event *event);
void logTransform(Stage *stage, const Event *event);

/* Looks ahead through the events for what a cast or a landing will do, so that it can be shown in
 * proportion. */
#pragma once

#include "stage/core/stage_state.h"

/* The blow that starts at the next event. */
Blow findBlow(const Stage *stage);
/* Where the entity will be when playback reaches that event. */
Vec2 placeAtEvent(const Stage *stage, EntityId id, int index);

/* The slow close-up on the last kill and on a boss's death, the hold as a hit lands, and skipping
 * them. Both work by slowing the stage's speed. */
#pragma once

#include "stage/core/stage_state.h"

/* What the stage's speed is multiplied by on this tick. */
double timeScaleOf(const Playback *playback, const Style *style);
/* Call once for each tick of playback. */
void countDownSlowTime(Stage *stage);

/* Starts the blow's close-up, if the next event leads to its big death. */
void closeInIfDue(Stage *stage);
/* Closes in on the place, at the usual speed, until the event on show and its scene are over. */
void closeInOn(Stage *stage, Vec2 place, double zoom);
/* Sends the camera back, if the close-up is over. */
void leaveCloseUpIfOver(Stage *stage);

/* The skip key drops the command's wind-ups, holds, close-ups and death scenes. During the last
 * two, so does confirming, or a click on the map. */
void takeSkipInput(Stage *stage, const Input *input);

static inline bool isMotionReduced(const Stage *stage)
{
    return stage->camera.settings.options.reducedMotion;
}

static inline bool skipsExtras(const Playback *playback)
{
    return playback->skipping || playback->skipsExtras;
}

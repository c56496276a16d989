/* How objectives and the cues of triggers are shown. These are hooks for the table in
 * event_animations.c. */
#pragma once

#include "stage/core/stage_state.h"

void frameCue(Stage *stage, const Event *event);
void logCue(Stage *stage, const Event *event);
double beginCue(Stage *stage, const Event *event);
void cueApplied(Stage *stage, const Event *event);
double beginAnswer(Stage *stage, const Event *event);
void objectiveApplied(Stage *stage, const Event *event);

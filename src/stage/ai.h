/* The AI's turn: it plans a little on each tick, brings the camera to the unit that is about to
 * act, and submits the command. The planning itself is in src/ai. A command that the rules
 * refuse is reported as a bug, and ends the turn. */
#pragma once

#include "stage/core/stage_state.h"

/* Unseen units act several to a tick, which still keeps the tick well within its time. */
enum { DECISIONS_PER_TICK = 4 };

void initAi(Ai *ai);
void freeAi(Ai *ai);
void doAI(Stage *stage);

/* A replay shows its commands with these too. */

/* Pauses on the last unit, and then brings the camera to this command's unit if the viewer can see
 * it. The unit is an id in `shown`, or NO_ENTITY. Call on each tick until it returns true, when the
 * command may go ahead. */
bool prepareToShow(Stage *stage, const Command *command);
/* Call once the command's events are in the playback. Returns true if there was nothing to wait
 * for, so that another command may follow in this tick. */
bool startShowing(Stage *stage, const Command *command);

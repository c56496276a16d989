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
/* Pauses on the last unit, and then brings the camera to this command's unit if the viewer can
 * see it. Call on each tick until it returns true, when the command may go ahead. */
bool prepareToShow(Stage *stage, const Command *command);

/* Where the AI's turn has got to. The planner is owned; stage/ai.c creates, runs and frees it. */
#pragma once

#include "ai/planner.h"

typedef struct Ai {
    Planner *planner;
    bool thinking;
    const Decision *decision; /* made, and waiting to be carried out */
    EntityId actor;           /* the last unit that the camera went to */
    double wait;              /* seconds left of the pause before the command */
    bool preparing;           /* prepareToShow() has begun on this command */
    bool framed;              /* the camera has been sent to its unit */
} Ai;

/* Abandons any planning in progress. */
static inline void resetAi(Ai *ai)
{
    *ai = (Ai){.planner = ai->planner, .actor = NO_ENTITY};
}

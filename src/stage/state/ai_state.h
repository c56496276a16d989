/* Where the AI's turn has got to. It owns the planner and the view; stage/ai.c runs and frees them.
 */
#pragma once

#include "ai/planner.h"

typedef struct Ai {
    Planner *planner;
    Battle view; /* scratch: that of the side to move */
    bool thinking;
    int quietTicks; /* spent on planning and hidden commands since the last beat; see stage/ai.c */
    const Decision *decision; /* made, and waiting to be carried out */
    EntityId actor;           /* the last unit that the camera went to, in `shown` */
    double wait;              /* seconds left of the pause before the command */
    bool preparing;           /* prepareToShow() has begun on this command */
    bool framed;              /* the camera has been sent to its unit */
} Ai;

/* Abandons any planning in progress. */
static inline void resetAi(Ai *ai)
{
    *ai = (Ai){.planner = ai->planner, .view = ai->view, .actor = NO_ENTITY};
}

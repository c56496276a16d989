/* The AI's turn on stage: it thinks a little on each tick, brings the camera to the unit that is
 * about to act, and submits the command. The thinking itself is in src/tactics. */
#pragma once

#include "ai/planner.h"

typedef struct Stage Stage;

/* Unseen units act several to a tick, which still keeps the tick well within its time. */
enum { DECISIONS_PER_TICK = 4 };

typedef struct Ai {
    Planner *planner;
    bool thinking;
    const Decision *decision; /* made, and waiting to be carried out */
    EntityId actor;           /* the last unit that the camera went to */
    double wait;              /* seconds */
    bool preparing, framed;
} Ai;

void initAi(Ai *ai);
/* Forgets any thought in progress. */
void resetAi(Ai *ai);
void freeAi(Ai *ai);
void doAI(Stage *stage);
/* Rests on the last unit, and brings the camera to this command's if it is worth seeing. Returns
 * true once the command may go ahead. */
bool prepareToShow(Stage *stage, const Command *command);
/* True if the viewer may see what the AI has decided, and why. */
bool isThoughtPublic(const Stage *stage);

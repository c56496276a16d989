/* Taking things back. Undo is free for an action that taught the player nothing. A rewind goes to
 * the start of the turn, and is rationed; the dice are part of the copy, so they fall the same. */
#pragma once

#include "rules/command.h"
#include "stage/discovery.h"

typedef struct Stage Stage;

/* The battle before a command, and the unit that made it. */
typedef struct Earlier {
    Battle battle;
    EntityId unit;
} Earlier;

typedef struct History {
    ARRAY(Earlier) undo;
    Earlier turnStart;
    bool acted; /* since the turn started */
    int rewinds[SIDE_COUNT];
    Discovery discovery;
} History;

void initHistory(Stage *stage);
void resumeHistory(Stage *stage, const Battle *turnStart, const int rewinds[SIDE_COUNT]);
void freeHistory(History *history);
/* Call after each command, while `shown` is still the battle from before it. */
void noteCommand(Stage *stage, const Command *command);

bool canUndo(const Stage *stage);
bool canRewind(const Stage *stage);
/* Each returns the unit that made the first command that it takes back. */
EntityId undo(Stage *stage);
EntityId rewindTurn(Stage *stage);

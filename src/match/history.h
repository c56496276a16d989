/* The earlier states of a battle that a player may go back to. Undo is free, and takes back a
 * command that showed the player nothing new, and neither asked nor answered a choice. A rewind
 * goes to the start of the turn, and each side has only a few. The dice are part of each copy, so
 * they fall the same way again.
 *
 * For both, the opening is a turn of its own, and a sighting that ends exploring starts a new one.
 */
#pragma once

#include "match/discovery.h"
#include "rules/state/command.h"

/* The battle before a command, and the unit that made the command. */
typedef struct Checkpoint {
    Battle battle;
    EntityId unit;
} Checkpoint;

/* All zeroes is ready for startHistory(). */
typedef struct History {
    ARRAY(Checkpoint) undo;
    Checkpoint turnStart;
    bool acted; /* since the turn started */
    int rewinds[MAX_SIDES];

    /* From prepareHistory(). */
    Battle before;
    bool mayUndo;
    int turnBefore;
    Side sideBefore;
    bool wasExploring;
    Discovery discovery;
} History;

void startHistory(History *history, const Battle *battle, const Battle *turnStart,
                  const int rewinds[MAX_SIDES]);
void freeHistory(History *history);

/* Call before each command. Only a person's commands can be undone. */
void prepareHistory(History *history, const Battle *battle, bool isHuman);
/* Call after each command that was allowed. */
void addToHistory(History *history, const Battle *after, const Command *command,
                  const EventList *events);

/* Each puts `battle` back, and returns the unit that made the first command that it takes back. */
EntityId restoreLastCommand(History *history, Battle *battle);
EntityId restoreTurnStart(History *history, Battle *battle);

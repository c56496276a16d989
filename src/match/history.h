/* The earlier states of a battle that a player may go back to. Undo is free, and takes back a
 * command that showed the player nothing new, and neither asked nor answered a choice. A rewind
 * goes to the start of the turn or, if nothing has been done in it, to the start of the last turn
 * that a person played. Each side has only a few. The dice are part of each copy, so they fall the
 * same way again.
 *
 * For both, the opening is a turn of its own, and a sighting that ends exploring starts a new one.
 * Once either has been left behind, no rewind leads back into it. */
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
    Checkpoint previousTurn; /* its battle has no map if there is none */
    bool acted;              /* since the turn started */
    int rewinds[MAX_SIDES];

    /* From prepareHistory(). */
    Battle before;
    bool mayUndo;
    int turnBefore;
    Side sideBefore;
    bool wasExploring, wasOpening, wasPlacing;
    Discovery discovery;
} History;

/* `previousTurn` may be NULL, or have no map. */
void startHistory(History *history, const Battle *battle, const Battle *turnStart,
                  const Battle *previousTurn, const int rewinds[MAX_SIDES]);
void freeHistory(History *history);

/* Call before each command. Only a person's commands can be undone. */
void prepareHistory(History *history, const Battle *battle, bool isHuman);
/* Call after each command that was allowed. */
void addToHistory(History *history, const Battle *after, const Command *command,
                  const EventList *events);

/* Each puts `battle` back, and returns the unit that made the first command that it takes back. */
EntityId restoreLastCommand(History *history, Battle *battle);
EntityId restoreTurnStart(History *history, Battle *battle);
EntityId restorePreviousTurn(History *history, Battle *battle);

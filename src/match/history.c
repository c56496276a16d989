#include "match/history.h"

#include <assert.h>
#include <string.h>

static void clearUndo(History *history)
{
    while (history->undo.count > 0) {
        freeBattle(&history->undo.items[--history->undo.count].battle);
    }
}

static void forgetPreviousTurn(History *history)
{
    freeBattle(&history->previousTurn.battle);
    history->previousTurn = (Checkpoint){.unit = NO_ENTITY};
}

void startHistory(History *history, const Battle *battle, const Battle *turnStart,
                  const Battle *previousTurn, const int rewinds[MAX_SIDES])
{
    forgetPreviousTurn(history);
    if (previousTurn && previousTurn->map) {
        copyBattle(&history->previousTurn.battle, previousTurn);
    }
    copyBattle(&history->turnStart.battle, turnStart);
    history->turnStart.unit = NO_ENTITY;
    history->acted = battle != turnStart && hashBattle(battle) != hashBattle(turnStart);
    memcpy(history->rewinds, rewinds, sizeof history->rewinds);
}

void freeHistory(History *history)
{
    clearUndo(history);
    ARRAY_FREE(&history->undo);
    freeDiscovery(&history->discovery);
    freeBattle(&history->turnStart.battle);
    forgetPreviousTurn(history);
    freeBattle(&history->before);
}

void prepareHistory(History *history, const Battle *battle, bool isHuman)
{
    history->turnBefore = battle->turn;
    history->sideBefore = sideToMove(battle);
    history->wasExploring = battle->exploring;
    history->wasOpening = battle->opening;
    history->wasPlacing = battle->placing;
    history->mayUndo = isHuman;
    if (isHuman) {
        copyBattle(&history->before, battle);
    }
}

static bool showedAnything(History *history, const Battle *after, const Command *command,
                           const EventList *events)
{
    return revealsAnything(&history->discovery, &history->before, events) ||
           wasSurprised(&history->before, command, after);
}

static bool startedTurn(const History *history, const Battle *after, const Command *command)
{
    return command->kind == COMMAND_BEGIN || after->turn != history->turnBefore ||
           sideToMove(after) != history->sideBefore || after->exploring != history->wasExploring ||
           after->placing != history->wasPlacing;
}

/* Call as a person's turn ends. */
static void keepAsPreviousTurn(History *history, const Command *command)
{
    forgetPreviousTurn(history);
    if (command->kind != COMMAND_BEGIN && !history->wasExploring && !history->wasOpening &&
        !history->wasPlacing) {
        history->previousTurn = history->turnStart;
        history->turnStart = (Checkpoint){.unit = NO_ENTITY};
    }
}

void addToHistory(History *history, const Battle *after, const Command *command,
                  const EventList *events)
{
    EntityId unit = commandHas(command, NEEDS_UNIT) ? command->unit : NO_ENTITY;
    if (!history->acted || history->turnStart.unit == NO_ENTITY) {
        history->turnStart.unit = unit;
    }
    history->acted = !startedTurn(history, after, command);
    if (!history->acted) {
        if (history->mayUndo) {
            keepAsPreviousTurn(history, command);
        }
        clearUndo(history);
        forgetSeenTiles(&history->discovery);
        copyBattle(&history->turnStart.battle, after);
    } else if (!history->mayUndo || (command->kind != COMMAND_CONSOLE &&
                                     showedAnything(history, after, command, events))) {
        clearUndo(history);
    } else {
        ARRAY_PUSH(&history->undo, (Checkpoint){history->before, unit});
        history->before = (Battle){0};
    }
}

EntityId restoreLastCommand(History *history, Battle *battle)
{
    assert(history->undo.count > 0);
    Checkpoint *last = &history->undo.items[--history->undo.count];
    copyBattle(battle, &last->battle);
    freeBattle(&last->battle);
    history->acted = hashBattle(battle) != hashBattle(&history->turnStart.battle);
    return last->unit;
}

EntityId restoreTurnStart(History *history, Battle *battle)
{
    history->acted = false;
    clearUndo(history);
    copyBattle(battle, &history->turnStart.battle);
    return history->turnStart.unit;
}

EntityId restorePreviousTurn(History *history, Battle *battle)
{
    assert(history->previousTurn.battle.map);
    freeBattle(&history->turnStart.battle);
    history->turnStart = history->previousTurn;
    history->previousTurn = (Checkpoint){.unit = NO_ENTITY};
    forgetSeenTiles(&history->discovery);
    return restoreTurnStart(history, battle);
}

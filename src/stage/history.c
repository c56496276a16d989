#include "stage/history.h"

#include "stage/stage.h"

void initHistory(Stage *stage)
{
    History *history = &stage->history;
    copyBattle(&history->turnStart.battle, &stage->battle);
    for (Side side = SIDE_WIZARDS; side < SIDE_NONE; side++) {
        /* Against a person, a second try with what one has learnt would be cheating. */
        Controller opponent = stage->setup.controllers[otherSide(side)];
        history->rewinds[side] =
            opponent == CONTROLLER_HUMAN ? 0 : stage->engine->content->skirmish.rewinds[opponent];
    }
}

void resumeHistory(Stage *stage, const Battle *turnStart, const int rewinds[SIDE_COUNT])
{
    History *history = &stage->history;
    copyBattle(&history->turnStart.battle, turnStart);
    history->turnStart.unit = NO_ENTITY;
    history->acted = hashBattle(&stage->battle) != hashBattle(turnStart);
    memcpy(history->rewinds, rewinds, sizeof history->rewinds);
}

static void forgetUndo(History *history)
{
    while (history->undo.count > 0) {
        freeBattle(&history->undo.items[--history->undo.count].battle);
    }
}

void freeHistory(History *history)
{
    forgetUndo(history);
    ARRAY_FREE(&history->undo);
    freeDiscovery(&history->discovery);
    freeBattle(&history->turnStart.battle);
}

static bool taughtAnything(Stage *stage, Side side)
{
    return revealsAnything(&stage->history.discovery, &stage->shown, &stage->playback.events) ||
           stage->battle.stats[side].explored != stage->shown.stats[side].explored;
}

void noteCommand(Stage *stage, const Command *command)
{
    History *history = &stage->history;
    history->turnStart.unit = history->acted ? history->turnStart.unit : command->unit;
    history->acted = stage->battle.turn == stage->shown.turn && command->kind != COMMAND_BEGIN;
    if (!history->acted) {
        forgetUndo(history);
        forgetSeenTiles(&history->discovery);
        copyBattle(&history->turnStart.battle, &stage->battle);
    } else if (!isHumanTurn(stage) || taughtAnything(stage, sideToMove(&stage->shown))) {
        forgetUndo(history);
    } else {
        Earlier before = {.unit = command->unit};
        copyBattle(&before.battle, &stage->shown);
        ARRAY_PUSH(&history->undo, before);
    }
}

bool canUndo(const Stage *stage)
{
    return stage->history.undo.count > 0 && stage->battle.outcome == OUTCOME_OPEN;
}

bool canRewind(const Stage *stage)
{
    return stage->history.acted && isHumanTurn(stage) && stage->battle.outcome == OUTCOME_OPEN &&
           stage->history.rewinds[sideToMove(&stage->battle)] > 0;
}

EntityId undo(Stage *stage)
{
    Earlier *before = &stage->history.undo.items[--stage->history.undo.count];
    restoreBattle(stage, &before->battle);
    recordSnapshot(&stage->recording, &stage->battle);
    freeBattle(&before->battle);
    stage->history.acted =
        hashBattle(&stage->battle) != hashBattle(&stage->history.turnStart.battle);
    return before->unit;
}

EntityId rewindTurn(Stage *stage)
{
    History *history = &stage->history;
    history->rewinds[sideToMove(&stage->battle)]--;
    history->acted = false;
    forgetUndo(history);
    restoreBattle(stage, &history->turnStart.battle);
    recordSnapshot(&stage->recording, &stage->battle);
    return history->turnStart.unit;
}

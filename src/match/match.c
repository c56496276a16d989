#include "match/match.h"

#include <assert.h>
#include <string.h>

static void initMatch(Match *match, const Setup *setup, bool records)
{
    *match = (Match){.records = records};
    match->setup = copySetup(setup, &match->arena);
}

static void recordState(Match *match)
{
    if (match->records) {
        recordSnapshot(&match->recording, &match->battle);
    }
}

static void startHistoryFor(Match *match, const Content *content)
{
    int rewinds[SIDE_COUNT];
    for (Side side = SIDE_WIZARDS; side < SIDE_NONE; side++) {
        /* Against a person, a second try with what one has learnt would be cheating. */
        Controller opponent = match->setup.controllers[otherSide(side)];
        rewinds[side] = opponent == CONTROLLER_HUMAN ? 0 : content->skirmish.rewinds[opponent];
    }
    startHistory(&match->history, &match->battle, &match->battle, rewinds);
}

void startMatch(Match *match, const Content *content, const Map *map, const Setup *setup,
                bool records)
{
    initMatch(match, setup, records);
    initBattle(&match->battle, map, &content->rules, setup->seed);
    recordState(match);
    startHistoryFor(match, content);
}

static void takeRecording(Match *match, SavedGame *game)
{
    initMatch(match, &game->setup, true);
    match->recording = game->recording;
    game->recording = (Recording){0};
}

void resumeMatch(Match *match, SavedGame *game)
{
    takeRecording(match, game);
    const Recording *recording = &match->recording;
    copyBattle(&match->battle, &game->battle);
    /* If the numbers have changed since, the recording no longer leads to this battle. */
    if (recording->entries.count == 0 ||
        recording->entries.items[recording->entries.count - 1].hash != hashBattle(&match->battle)) {
        recordState(match);
    }
    startHistory(&match->history, &match->battle, &game->turnStart, game->rewinds);
}

void startReplay(Match *match, const Content *content, SavedGame *game)
{
    takeRecording(match, game);
    if (match->recording.entries.count == 0) {
        recordSnapshot(&match->recording, &game->battle);
    }
    match->replaying = true;
    seekMatch(match, 1);
    startHistoryFor(match, content);
}

void freeMatch(Match *match)
{
    freeHistory(&match->history);
    freeRecording(&match->recording);
    freePaths(&match->paths);
    ARRAY_FREE(&match->events);
    freeBattle(&match->battle);
    freeArena(&match->arena);
}

SavedGame savedGameOf(const Match *match)
{
    SavedGame game = {.setup = match->setup,
                      .battle = match->battle,
                      .turnStart = match->history.turnStart.battle,
                      .recording = match->recording};
    memcpy(game.rewinds, match->history.rewinds, sizeof game.rewinds);
    if (match->replaying) {
        game.turnStart = match->battle;
        game.recording = recordingStart(&match->recording, match->replayed);
    }
    return game;
}

Refusal playCommand(Match *match, const Command *command)
{
    assert(!match->replaying);
    /* Undo history is kept only in a recorded match. */
    if (match->records) {
        prepareHistory(&match->history, &match->battle,
                       isHumanSide(match, sideToMove(&match->battle)));
    }
    match->events.count = 0;
    Refusal refusal = applyCommand(&match->battle, &match->paths, command, &match->events);
    if (refusal == ALLOWED && match->records) {
        addToHistory(&match->history, &match->battle, command, &match->events);
        recordCommand(&match->recording, command, &match->events, &match->battle);
    }
    return refusal;
}

bool isHumanSide(const Match *match, Side side)
{
    return side != SIDE_NONE && match->setup.controllers[side] == CONTROLLER_HUMAN &&
           !match->replaying;
}

bool canUndo(const Match *match)
{
    return match->history.undo.count > 0 && match->battle.outcome == OUTCOME_OPEN;
}

bool canRewind(const Match *match)
{
    Side side = sideToMove(&match->battle);
    return match->history.acted && isHumanSide(match, side) &&
           match->battle.outcome == OUTCOME_OPEN && match->history.rewinds[side] > 0;
}

EntityId undoCommand(Match *match)
{
    assert(canUndo(match));
    EntityId unit = restoreLastCommand(&match->history, &match->battle);
    recordState(match);
    return unit;
}

EntityId rewindTurn(Match *match)
{
    assert(canRewind(match));
    EntityId unit = restoreTurnStart(&match->history, &match->battle);
    recordState(match);
    return unit;
}

const ReplayEntry *nextReplayEntry(const Match *match)
{
    return match->replayed < match->recording.entries.count
               ? &match->recording.entries.items[match->replayed]
               : NULL;
}

void playReplayEntry(Match *match)
{
    assert(match->replaying && nextReplayEntry(match));
    const ReplayEntry *entry = &match->recording.entries.items[match->replayed++];
    match->events.count = 0;
    if (entry->snapshot) {
        copyBattle(&match->battle, entry->snapshot);
    }
    for (int i = 0; i < entry->eventCount; i++) {
        const Event *event = &match->recording.events.items[entry->firstEvent + i];
        ARRAY_PUSH(&match->events, *event);
        applyEvent(&match->battle, event);
    }
}

void seekMatch(Match *match, int count)
{
    match->replayed = clampInt(count, 1, match->recording.entries.count);
    seekRecording(&match->recording, match->replayed, &match->battle);
}

void takeOverMatch(Match *match, const Content *content, Side side)
{
    Controller *controllers = match->setup.controllers;
    if (controllers[side] != CONTROLLER_HUMAN && controllers[otherSide(side)] == CONTROLLER_HUMAN) {
        controllers[otherSide(side)] = controllers[side];
    }
    controllers[side] = CONTROLLER_HUMAN;
    match->setup.campaign = NULL; /* a mission counts only if it is played from its start */
    match->replaying = false;
    truncateRecording(&match->recording, match->replayed);
    /* Under changed numbers, a recording can leave a unit alive with no hit points. */
    uint64_t recorded = hashBattle(&match->battle);
    clampBattle(&match->battle);
    if (hashBattle(&match->battle) != recorded) {
        recordState(match);
    }
    startHistoryFor(match, content);
}
